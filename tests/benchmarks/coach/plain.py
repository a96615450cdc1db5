"""A plain player of each game, which knows the rules and shares nothing with Club or the judge.

Each gives a move a worth, and chance sways the choice. Only Detonator's looks at another hand.
"""

from sevens_gui.engine.cards import FACE, HELD, JOKER, RANK, RANKS, SUIT
from sevens_gui.games.detonator import HEIGHT, LIVE_PILE
from sevens_gui.games.nccc.grid import CONTROL
from sevens_gui.games.stanford.sets import VALUE, values_for

WHIM = 6
"""How far chance may sway a choice at Detonator, in cards."""


def plain_move(state, random):
    moves = state.moves()
    if state.ID == "detonator":
        return detonator_move(state, moves, random)
    worth = WORTHS[state.ID]
    return max(moves, key=lambda move: worth(state, move) + random()) if moves[1:] else moves[0]


def detonator_move(state, moves, random):
    """Blow big piles, save sevens, and avoid leaving a pile that the next seat can blow."""
    if state.phase == "target":
        left = state.cards_to_shed()
        return min(moves, key=lambda move: 2 * left[int(move.args[0])] + WHIM * random())
    ahead = {HEIGHT[card] for card in state.hands[(state.turn + 1) % state.players]}
    by_rank = {move.args and HEIGHT[move.args[0]]: move for move in moves}
    return max(by_rank.values(), key=lambda move: cards_won(state, move, ahead) + WHIM * random())


def cards_won(state, move, ahead):
    card = move.args[0] if move.args else min(state.hands[state.turn], key=HEIGHT.get)
    won, pile = -2 if state.stock and not move.args else 0, len(state.pile) + 1
    if state.detonates(card):
        won, pile = won + len(state.pile), 1
    elif HEIGHT[card] == 7:
        won -= 2
    if HEIGHT[card] in ahead or (7 in ahead and pile >= LIVE_PILE):
        won -= pile + 1
    return won


def in_suit(hand, suit):
    return sum(SUIT[card] == suit for card in hand)


def spike(state, move):
    """Shed many cards, keep sixes and wild cards, and pass threes to others."""
    seat, verb, args = move
    hand = state.hands[seat]
    if verb == "suit":
        return in_suit(hand, args[0])
    if verb in ("draw", "pass", "declare"):
        return -2
    rank, kept = RANK[args[0]], {"6": 4, JOKER: 5, "Q": 1.5, "J": 1.5}
    if verb in ("give", "discard"):
        held = len(state.hands[int(args[1])]) if verb == "give" else 0
        return 3 * (rank == "3") - kept.get(rank, 0) - sum(RANK[c] == rank for c in hand) - held
    attack = rank in "24A" and len(state.hands[state.after(seat)]) <= 2
    cost = sum(kept.get(HELD[card][0], 0) for card in args) + 5 * (rank == "3")
    return 2 * len(args) + 2 * attack + (rank in "5K") - cost


def russian(state, move):
    """Stay in a long suit, keep sevens, and aim penalties at a seat that is nearly out."""
    seat, verb, args = move
    hand = state.hands[seat]
    if verb == "suit":
        return in_suit(hand, args[0])
    if verb != "play":
        return -9
    rank, suit = args[0]
    attack = rank in "A234" and len(state.hands[state.after(seat)]) <= 2
    return in_suit(hand, suit) + 3 * attack - 6 * (rank == "7")


def stanford(state, move):
    """Score small sets, exact ones first, and steal. With no set, stash a small card."""
    seat, verb, args = move
    match verb:
        case "score":
            exact = sum(values_for(args, state.base)) == state.base
            return 20 + 4 * exact - sum(2 if card in state.hands[seat] else 1 for card in args)
        case "stash":
            return 5 - (VALUE[state.cells[args[0]][0]] if args[0] in state.face_up else 7) / 3
        case "flip":
            return 2 * (args[0] not in state.face_up)
        case "steal":
            return 9 + state.points[int(args[0])]
        case "invert":
            return sum(-1 if cell in state.face_up else 1 for cell in state.lines[args[0]])
        case "discard":
            return VALUE[args[0]]
    return 0


def nccc(state, move):
    """Lay what frees one's own cards, and give away what is dead or far from a seven."""
    seat, verb, args = move
    if verb == "ask":
        return 0
    hand, card = state.hands[seat], args[0]
    if verb == "give":
        if card == JOKER or card in state.filled:
            return -20 if card == JOKER else 20
        return abs(steps(card)) - 4 * (card in CONTROL) - 4 * (card in state.open)
    place = FACE[card]
    freed = sum(waits_for(other, place) for other in hand if other != JOKER)
    return 2 * freed - 2 * (place in CONTROL) - (20 if place in hand and card != place else 0)


def steps(card):
    return RANKS.index(card[0]) - RANKS.index("7")


def waits_for(card, place):
    """In its own row, or for the spades to reach its rank."""
    beyond = steps(card) * steps(place) >= steps(place) ** 2 and card != place
    return beyond and (card[1] == place[1] or (place[1] == "S" and place[0] != "7"))


WORTHS = {"spike": spike, "russian": russian, "stanford": stanford, "nccc": nccc}

"""A plain player of Detonator, which shares nothing with Club or the judge.

It blows big piles, saves its sevens, and avoids leaving a pile that the next seat can blow.
"""

from sevens_gui.games.detonator import HEIGHT, LIVE_PILE

WHIM = 6
"""How far chance may sway a choice, in cards."""


def plain_move(state, random):
    moves = state.moves()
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

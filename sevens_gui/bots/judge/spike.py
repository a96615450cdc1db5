"""Spike for the judge: the ranks left in hand, and what the top card is about to do."""

from typing import Final

from sevens_gui.engine.cards import DECK, FACE, HELD, JOKER, RANK, RANKS, SUITS, Card
from sevens_gui.engine.inference import BIT, JOKERS, NATURALS, Inference, bits
from sevens_gui.engine.moves import Move
from sevens_gui.engine.state import HAND
from sevens_gui.games.spike import Spike
from sevens_gui.games.spike.stacks import AFTER_EIGHT, AFTER_QUEEN, MATCHING
from sevens_gui.games.spike.state import DRAWS_BEFORE_SHOW

from .counting import OF_RANK, OF_SUIT, Count
from .features import Features, Reading, amount, flags, odds, one_hot

_PLACE: Final = {card: (RANKS + JOKER).index(RANK[HELD[card]]) for card in FACE}
_SIX: Final = RANKS.index("6")
_JOKER: Final = len(RANKS)
_MATCHING: Final = {card: bits(MATCHING[card]) | JOKERS for card in DECK}
_AFTER_EIGHT: Final = {suit: bits(AFTER_EIGHT[suit]) | JOKERS for suit in SUITS}
_AFTER_QUEEN: Final = {suit: bits(AFTER_QUEEN[suit]) | JOKERS for suit in SUITS}
_SUITS: Final = [OF_SUIT[suit] for suit in SUITS]
_SPADES: Final = OF_SUIT["S"]
_SPIKERS: Final = OF_RANK["6"] | JOKERS
_WILD: Final = OF_RANK["J"] | OF_RANK["Q"]
_THREES: Final = OF_RANK["3"]
_ATTACKS: Final = OF_RANK["A"] | OF_RANK["2"] | OF_RANK["4"] | OF_RANK["K"]
_STEPS: Final = ("draw", "discard", "give", "suit", "declare")
_GIFTS: Final = ("3", "6X", "JQ", "5", "K", "A24")
_SMALL_HAND: Final = 5
_LARGE_HAND: Final = 12
_MOST_MOVES: Final = 60
_MOST_CARDS: Final = 40


class SpikeFeatures(Features[Spike]):
    def read(self, state: Spike, seat: int, inference: Inference) -> Reading:
        return SpikeReading(state, Count(state, seat, inference, state.decks))

    def moves(self, state: Spike, seat: int, inference: Inference) -> list[Move]:
        moves = state.moves()
        if state.phase == "play" and not _may_draw(state, moves):
            moves.pop()
        if len(moves) > _MOST_MOVES and state.phase == "give":
            return _likeliest_gifts(state, moves)
        if len(state.hands[seat]) > _LARGE_HAND and state.phase in ("play", "forced", "add"):
            # With so many cards, only the largest stack under each top card.
            return list({(move.verb, move.args[-1:]): move for move in moves}.values())
        return moves

    def kind(self, state: Spike, inference: Inference, move: Move) -> object:
        if move.verb not in ("play", "add"):
            return move
        return move.verb, FACE[move.args[-1]], *sorted([HELD[card] for card in move.args])

    def next_seat(self, state: Spike, luck: float) -> int:
        for seat in range(state.players):
            if state.can_spike(seat):
                state.apply(Move(seat, "spike"))
                return seat
        if state.can_call_show():
            state.apply(Move(state.after(state.turn), "show"))
        return state.turn


def _may_draw(state: Spike, moves: list[Move]) -> bool:
    """With nothing good to lay, to look for an attack, or once with a small hand.

    Left to itself the judge draws on half of its turns, and games last three times as long.
    """
    if all(move.args[0][0] in "36X" for move in moves[:-1]):
        return True
    if len(state.hands[state.after(state.turn)]) <= 2:
        return state.draws < DRAWS_BEFORE_SHOW
    return not state.draws and len(state.hands[state.turn]) <= _SMALL_HAND


def _likeliest_gifts(state: Spike, moves: list[Move]) -> list[Move]:
    """One card of each rank, for whoever plays soonest or holds fewest."""
    seats = state.recipients()
    soonest = min(seats, key=lambda seat: (seat - state.turn) * state.direction % state.players)
    leader = min(seats, key=lambda seat: len(state.hands[seat]))
    gifts = [move for move in moves if int(move.args[1]) in (soonest, leader)]
    return list({(move.args[0][0], move.args[1]): move for move in gifts}.values())


class _Outcome:
    """What a move sets going."""

    def __init__(self, state: Spike, move: Move) -> None:
        verb, args = move.verb, move.args
        self.spent: tuple[Card, ...] = ()
        self.rank = ""
        """The rank that takes effect, if any."""
        self.stack = 0
        self.follows = _playable(state)
        self.steps = 1
        """How many seats on the next player to choose sits, or 0 if it is this seat again."""
        self.drawn = self.gifts = 0
        if verb in ("play", "add", "pass", "declare"):
            self.spent = args
            if verb == "declare":
                self.spent = tuple([c for c in state.hands[move.seat] if c[0] == args[0][0]])
            self.stack = len(self.spent) + (0 if verb == "play" else 1)
            self._take_effect(state, FACE[args[-1]] if args else state.top)
        elif verb == "suit":
            self.follows = _AFTER_QUEEN[args[0]]
        elif verb == "give":
            self.spent, self.gifts = args[:1], state.gifts_left - 1
        elif state.phase == "discard":
            self.spent = args
            self.steps = (state.ten_player - move.seat) * state.direction % state.players
            if args and args[0] != JOKER:
                self.follows = _MATCHING[args[0]]
        elif state.phase == "owe":
            self.drawn, self.steps = state.debt, (1 + state.aces_left if state.loses_turn else 0)
        else:
            self.drawn, self.steps = 1, 0

    def _take_effect(self, state: Spike, top: Card) -> None:
        self.rank = rank = top[0]
        self.follows = _AFTER_EIGHT[top[1]] if rank == "8" else _MATCHING[top]
        if rank in "5TJ":
            self.steps = 0
        elif rank == "2" and state.players > 2:
            self.steps = 2
        elif rank == "9":
            self.steps = state.players - 1
        elif rank == "A":
            self.steps = (self.stack + 1) % state.players
            self.drawn = self.stack // state.players
        elif rank == "3":
            self.drawn = 3
        elif rank == "K":
            self.gifts = min(self.stack, state.players - 1)
        if rank in "TJQ":  # The card to follow is not yet known.
            self.follows = 0


def _playable(state: Spike) -> int:
    if state.called_suit:
        return _AFTER_QUEEN[state.called_suit]
    return _AFTER_EIGHT[state.barred_suit] if state.barred_suit else _MATCHING[state.top]


class SpikeReading(Reading):
    def __init__(self, state: Spike, count: Count) -> None:
        super().__init__()
        seat, players = count.seat, state.players
        self._state, self._count = state, count
        self._ranks = [0] * (_JOKER + 1)
        self._hand = 0
        for card in state.hands[seat]:
            self._ranks[_PLACE[card]] += 1
            self._hand |= BIT[card]
        self._seats = [(seat + step * state.direction) % players for step in range(players)]
        sizes = [len(state.hands[rival]) for rival in self._seats[1:]]
        stocks_left = state.stock_limit - state.renewals if state.stock_limit else 3
        self.shared = [
            min(players, 7) - 2,
            min(state.decks, 3) - 1,
            *flags(bool(state.options["spike_must_match"]), state.shown, state.renewals > 0),
            min(count.number(JOKERS), 3),
            min(stocks_left, 3),
            min(len(state.stock), _MOST_CARDS),
            min(min(sizes), 7),
            min(sizes[1], 7) if players > 3 else 0,
            min(sum(sizes) // len(sizes), _MOST_CARDS),
        ]
        self.shared += [min(count.number(OF_RANK[rank]), 4) for rank in "A246TJQK"]
        for rival in (self._seats[1], self._seats[-1]):
            holding = count.hand(rival)
            self.shared += [
                min(holding.size, 7),
                min(holding.size, _MOST_CARDS),
                odds(holding.chance(_SPIKERS)),
                odds(holding.chance(_WILD)),
                odds(holding.chance(OF_RANK["K"])),
                amount(holding.expected(_ATTACKS)),
                min(len(holding.known), 3),
                min(count.inference.laid.get(HAND[rival], 0), 20),
            ]

    def after(self, move: Move) -> list[int]:
        state, outcome = self._state, _Outcome(self._state, move)
        ranks, hand, held = self._ranks.copy(), self._hand, state.hands[move.seat]
        for card in outcome.spent:
            ranks[_PLACE[card]] -= 1
            if not ranks[_PLACE[card]] or held.count(HELD[card]) <= outcome.spent.count(card):
                hand &= ~BIT[card]
        size = len(held) - len(outcome.spent)
        row = [min(copies, 3) for copies in ranks]
        row += one_hot(len(RANKS), RANKS.index(outcome.rank) if outcome.rank else -1)
        row += one_hot(len(_STEPS), _STEPS.index(move.verb) if move.verb in _STEPS else -1)
        row += [
            min(size, 7),
            min(size + outcome.drawn, _MOST_CARDS),
            min(outcome.drawn, 4),
            min(outcome.stack, 4) if outcome.rank == "A" else 0,
            min(outcome.gifts, 3),
            min(state.draws + 1, 4) if move.verb == "draw" and state.phase == "play" else 0,
        ]
        row += _burdens(ranks, hand, outcome)
        row += self._on_top(hand, outcome)
        return row + self._gift(move)

    def _on_top(self, hand: int, outcome: _Outcome) -> list[int]:
        """Who plays next, and how well the top card suits each side."""
        count, follows = self._count, outcome.follows
        steps = outcome.steps % len(self._seats)
        rival, last = self._seats[steps or 1], self._seats[-1]
        ahead = count.hand(rival)
        suit = 0
        for cards in _SUITS:
            if follows & cards == cards:
                suit |= cards
        theirs = mine = 0.0
        if not follows:
            for cards in _SUITS:
                theirs = max(theirs, 1 - ahead.chance(cards | _WILD))
        for cards in _SUITS:
            if hand & cards & ~_SPIKERS:
                mine += ahead.expected(cards)
        return [
            min(steps, 3),
            min(ahead.size, 7) if steps else 0,
            odds(ahead.chance(follows & ~_THREES)),
            odds(ahead.chance(follows & _ATTACKS)),
            amount(ahead.expected(follows)),
            odds(count.hand(last).chance(follows & ~_THREES)),
            odds(theirs),
            odds(min(1.0, mine / max(ahead.size, 1))),
            1 if count.inference.favoured.get(HAND[rival], 0) & suit else 0,
            odds(count.number(follows & ~_THREES) / max(1, count.number(NATURALS | JOKERS))),
            min(_ranks_of(hand & follows & ~_THREES & ~_SPIKERS).bit_count(), 4),
            min(_ranks_of(hand & suit & ~_THREES & ~_SPIKERS & ~_WILD).bit_count(), 3),
            *flags(hand & follows & _ATTACKS != 0, hand & follows & OF_RANK["5"] != 0),
            *flags(hand & follows & OF_RANK["K"] != 0, hand & follows & _SPIKERS != 0),
        ]

    def _gift(self, move: Move) -> list[int]:
        if move.verb != "give":
            return [0] * (len(_GIFTS) + 5)
        card, receiver = move.args[0], int(move.args[1])
        holding = self._count.hand(receiver)
        row = [1 if card[0] in ranks else 0 for ranks in _GIFTS]
        return [
            *row,
            min(holding.size + 1, 7),
            *flags(receiver == self._seats[1], receiver == self._seats[-1]),
            odds(holding.chance(OF_RANK.get(card[0], JOKERS))),
            1 if BIT[card] & _playable(self._state) else 0,
        ]


def _ranks_of(cards: int) -> int:
    return (cards | cards >> 13 | cards >> 26 | cards >> 39) & _SPADES


def _burdens(ranks: list[int], hand: int, outcome: _Outcome) -> list[int]:
    """How many turns the hand needs, since a rank goes in one and the sixes go free."""
    groups = sorted([ranks[place] for place in range(_JOKER) if ranks[place] and place != _SIX])
    left, gifts = len(groups), outcome.gifts
    for copies in groups:
        if copies <= gifts:
            gifts, left = gifts - copies, left - 1
    burdens = hand & ~_SPIKERS
    lengths = sorted([(burdens & ~_WILD & ~_THREES & suit).bit_count() for suit in _SUITS])
    fives = 0
    """The cards that could follow one of the hand's fives."""
    for suit in _SUITS:
        if hand & suit & OF_RANK["5"]:
            fives |= suit | _WILD
    spiker = ranks[_SIX] + ranks[_JOKER] > 0
    return [
        min(left, 7),
        left,
        min(groups.count(1), 5),
        min(left, 4) + 1 if spiker else 0,
        4 - lengths.count(0),
        min(lengths[-1], 4),
        min(_ranks_of(burdens & fives & ~OF_RANK["5"] & ~_THREES).bit_count(), 2),
        min(_ranks_of(burdens & (OF_RANK["3"] | OF_RANK["5"] | OF_RANK["J"])).bit_count(), 3),
    ]

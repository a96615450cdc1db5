"""Russian Crazy Sevens for the judge. Suits are listed with the top card's first."""

from typing import Final

from sevens_gui.engine.cards import DECK, SUITS
from sevens_gui.engine.inference import BIT, Inference, bits
from sevens_gui.engine.moves import Move
from sevens_gui.engine.state import HAND
from sevens_gui.games.russian import DEBTS, FOLLOWERS, Russian

from .counting import OF_RANK, OF_SUIT, Count
from .features import Features, Reading, amount, flags, odds, one_hot

_POWERS: Final = "A2347"
_SEVENS: Final = OF_RANK["7"]
_ATTACKS: Final = OF_RANK["A"] | OF_RANK["2"] | OF_RANK["3"] | OF_RANK["4"]
_SUITS: Final = [OF_SUIT[suit] & ~_SEVENS for suit in SUITS]
_FOLLOWERS: Final = {BIT[card]: bits(FOLLOWERS[card]) for card in DECK}
_SPADES: Final = OF_SUIT["S"]
_EACH_SUIT: Final = OF_RANK["A"]
_MOST_CARDS: Final = 60
_LONGEST_RUN: Final = 5
_RACES_LOST: Final = 0.1
"""How often one given rival names the suit before the seven's player, at the usual reactions."""


class RussianFeatures(Features[Russian]):
    def read(self, state: Russian, seat: int, inference: Inference) -> Reading:
        return RussianReading(state, Count(state, seat, inference, state.decks))

    def moves(self, state: Russian, seat: int, inference: Inference) -> list[Move]:
        if state.phase == "suit":
            return [Move(seat, "suit", (suit,)) for suit in SUITS]
        return state.moves()

    def next_seat(self, state: Russian, luck: float) -> int:
        if state.phase == "suit" and state.suit_race:
            share = _RACES_LOST * min(state.players - 1, 3)
            if luck < share:
                return (state.turn + 1 + int(luck / share * (state.players - 1))) % state.players
        return state.turn


class RussianReading(Reading):
    def __init__(self, state: Russian, count: Count) -> None:
        super().__init__()
        seat, players = count.seat, state.players
        self._state, self._count = state, count
        self._hand = bits(state.hands[seat])
        self._next, self._last = state.after(seat), (seat - state.direction) % players
        ahead, behind = count.hand(self._next), count.hand(self._last)
        sizes = [len(state.hands[(seat + step) % players]) for step in range(1, players)]
        stocks_left = state.stock_limit - state.renewals if state.stock_limit else 4
        self.shared = [
            min(players, 7) - 2,
            min(state.decks, 3) - 1,
            *flags(state.suit_race, state.free_draw, state.jacks_reverse),
            *flags(state.stock_penalty != "never", state.renewals > 0),
            min(stocks_left, 4),
            min(len(state.pile), _MOST_CARDS),
            min(min(sizes), 7),
            min(max(sizes), _MOST_CARDS),
            min(count.number(_ATTACKS), 16),
            odds(
                count.number(count.inference.stock & _ATTACKS)
                / max(1, count.number(count.inference.stock))
            ),
        ]
        for rival in (self._next, self._last):
            holding = count.hand(rival)
            self.shared += [min(holding.size, 7), min(holding.size, _MOST_CARDS)]
            self.shared += [odds(holding.chance(OF_RANK[rank])) for rank in _POWERS]
            self.shared += [amount(holding.expected(_ATTACKS)), amount(holding.expected(_SEVENS))]
            self.shared.append(min(count.inference.laid.get(HAND[rival], 0), 20))
        self._unanswered = [1 - ahead.chance(OF_RANK[rank]) for rank in "A234"]
        self._safe = 0
        """The penalty cards that the next seat is unlikely to answer."""
        for index, rank in enumerate("A234"):
            if self._unanswered[index] > 0.75:
                self._safe |= OF_RANK[rank]
        favoured = count.inference.favoured
        self._rivals_suits = [
            [
                odds(ahead.chance(suit)),
                amount(ahead.expected(suit)),
                odds(ahead.chance(suit & _ATTACKS)),
                odds(behind.chance(suit)) if players > 2 else 0,
                min(count.number(suit), 12),
                1 if favoured.get(HAND[self._next], 0) & suit else 0,
                1 if players > 2 and favoured.get(HAND[self._last], 0) & suit else 0,
            ]
            for suit in _SUITS
        ]

    def after(self, move: Move) -> list[int]:
        state, seat, verb = self._state, move.seat, move.verb
        hand, size, debt = self._hand, len(state.hands[seat]), state.debt
        top = "7" + state.called_suit if state.called_suit else state.pile[-1]
        follower, drawn, power = state.after(state.turn), 0, -1
        if verb == "play":
            top, size = move.args[0], size - 1
            if state.decks == 1 or state.hands[seat].count(top) == 1:
                hand ^= BIT[top]
            power = _POWERS.find(top[0])
            debt += DEBTS.get(top[0], 0)
            if top[0] == "J" and state.jacks_reverse:
                follower = self._last
        elif verb == "suit":
            top = "7" + move.args[0]
        elif verb == "draw":
            drawn, debt = debt or 1, 0
        naming = power == _POWERS.index("7")
        row = one_hot(len(_POWERS), power)
        row += [
            min(debt, 12),
            min(drawn, 12),
            min(size + drawn, 7),
            min(size + drawn, _MOST_CARDS),
            min(max(len(state.stock) - drawn - debt, 0), 7),
            min(max(len(state.stock) - drawn - debt, 0), _MOST_CARDS),
            min((seat - follower) * state.direction % state.players, 3),
            *flags(drawn >= len(state.stock), follower not in (self._next, seat)),
        ]
        row += [min((hand & OF_RANK[rank]).bit_count(), 3) for rank in _POWERS]
        row += self._on_top(hand, top, follower) if not naming else [0] * 8
        row += self._runs(hand, size + drawn, top, drawn == 0 and 0 <= power < 4)
        return row + self._suits(hand, -1 if naming else SUITS.index(top[1]))

    def _on_top(self, hand: int, top: str, follower: int) -> list[int]:
        """Who can follow the top card."""
        count = self._count
        follows, rank = _FOLLOWERS[BIT[top]], OF_RANK[top[0]]
        ahead = count.hand(self._next if follower == count.seat else follower)
        behind = count.hand(self._last)
        return [
            odds(ahead.chance(follows)),
            odds(ahead.chance(follows & ~_SEVENS)),
            odds(ahead.chance(rank)),
            odds(ahead.chance(follows & _ATTACKS)),
            odds(behind.chance(follows)),
            odds(behind.chance(rank)),
            min((hand & rank & ~_SEVENS).bit_count(), 2),
            min((hand & follows & ~_SEVENS).bit_count(), 4),
        ]

    def _runs(self, hand: int, size: int, top: str, attacking: bool) -> list[int]:
        """At a table of two an unanswered penalty gives another turn, so penalties make runs."""
        attacks = (hand & _ATTACKS).bit_count()
        plain = min((hand & ~_ATTACKS & ~_SEVENS).bit_count(), 12)
        if self._state.players > 2:
            return [plain, 0, 0, 0, 0]
        from_here = from_anywhere = attacks
        if attacks <= _LONGEST_RUN:
            from_here, from_anywhere = _run(hand, _FOLLOWERS[BIT[top]]), _run(hand, hand)
        unanswered = 1.0
        for index, rank in enumerate("A234"):
            if hand & OF_RANK[rank] or (attacking and rank == top[0]):
                unanswered *= self._unanswered[index]
        return [
            plain,
            min(size - from_here, 7),
            min(size - from_anywhere, 7),
            odds(unanswered),
            odds(unanswered) if attacking and from_here == size else 0,
        ]

    def _suits(self, hand: int, first: int) -> list[int]:
        once = twice = 0
        for index in range(len(SUITS)):
            ranks = hand >> 13 * index & _SPADES
            twice |= once & ranks
            once |= ranks
        linked = twice * _EACH_SUIT
        blocks: list[list[int]] = []
        for index, suit in enumerate(_SUITS):
            cards = hand & suit
            block = [
                min((cards & ~_ATTACKS).bit_count(), 5),
                min((cards & _ATTACKS).bit_count(), 3),
                min((cards & linked).bit_count(), 3),
                min((cards & self._safe).bit_count(), 2),
            ]
            blocks.append(block + self._rivals_suits[index])
        row = blocks.pop(first) if first >= 0 else []
        blocks.sort(reverse=True)
        for block in blocks:
            row += block
        row.append(sum([1 for suit in _SUITS if hand & suit]))
        return row


def _run(hand: int, playable: int) -> int:
    """The most cards that can be laid one after another, starting with one of these."""
    if not hand & playable:
        return 0
    longest, attacks = 1, hand & playable & _ATTACKS
    while attacks:
        card = attacks & -attacks
        attacks ^= card
        longest = max(longest, 1 + _run(hand ^ card, _FOLLOWERS[card]))
    return longest

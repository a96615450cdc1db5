"""NCCC Sevens for the judge: what our cards wait for, and what waits for our cards."""

from typing import Final

from sevens_gui.engine.cards import DECK, FACE, JOKER, Card
from sevens_gui.engine.inference import ANY, BIT, CARD_OF, JOKERS, NATURALS, Inference, bits
from sevens_gui.engine.moves import Move
from sevens_gui.engine.state import HAND
from sevens_gui.games.nccc import Nccc
from sevens_gui.games.nccc.grid import CONTROL, NEEDS, UNLOCKS, VALUE

from .counting import OF_RANK, Count
from .features import Features, Reading, amount, flags, odds, signed

WIN_POINTS: Final = 100.0
"""What winning the game counts as in its last hand, where points alone would mislead."""
_PASSED_ON: Final = 0.35
"""How often a seat that gives a card passes on a live one that it was given."""


def _before(card: Card) -> int:
    earlier = bits(NEEDS[card])
    for need in NEEDS[card]:
        earlier |= _before(need)
    return earlier


_BEFORE: Final = {BIT[card]: _before(card) for card in DECK}
"""Every place that must be filled before a card's own."""
_AFTER: Final = {bit: sum([later for later in _BEFORE if _BEFORE[later] & bit]) for bit in _BEFORE}
_UNLOCKS: Final = {BIT[card]: [BIT[later] for later in UNLOCKS[card]] for card in DECK}
_VALUE: Final = {BIT[card]: VALUE[card] for card in DECK}
_CONTROL: Final = bits(CONTROL)
_SEVENS: Final = OF_RANK["7"]
_DISTANCES: Final = [0, 1, 2, 3, 3, 4, 4, *[5] * 8]


class NcccFeatures(Features[Nccc]):
    def read(self, state: Nccc, seat: int, inference: Inference) -> Reading:
        return NcccReading(state, Count(state, seat, inference))

    def passed_on(self, state: Nccc, card: Card) -> float:
        return _passed_on(state, card)

    def round(self, state: Nccc) -> int:
        return len(state.sheet)

    def points(self, state: Nccc, seat: int) -> float:
        """How many fewer than the average rival."""
        scores = state.sheet[-1]
        return (sum(scores) - scores[seat]) / (state.players - 1) - scores[seat]

    def in_points(self, state: Nccc) -> bool:
        return True

    def prize(self, state: Nccc) -> float:
        return WIN_POINTS if state.in_last_hand else 0.0


def _passed_on(state: Nccc, card: Card) -> float:
    return 1.0 if card in state.filled else _PASSED_ON


class _Opponent:
    """The chance that one rival holds each card."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.cards: list[int] = []
        """Those about which something is known."""
        self.chances: list[float] = []
        self.usual = 0.0
        """For any other unseen card."""

    def expected(self, cards: int, ordinary: int) -> float:
        total = self.usual * (cards & ordinary).bit_count()
        for index, card in enumerate(self.cards):
            if card & cards:
                total += self.chances[index]
        return total

    def lacks(self, cards: int, ordinary: int) -> float:
        chance = 1.0
        for _ in range((cards & ordinary).bit_count()):
            chance *= 1 - self.usual
        for index, card in enumerate(self.cards):
            if card & cards:
                chance *= 1 - self.chances[index]
        return chance


class _Grid:
    """The layout and the seat's hand after a move."""

    def __init__(self, filled: int, open_: int, held: int, jokers: int, move: Move) -> None:
        self.given = 0
        if move.verb != "ask":
            card = BIT[move.args[0]]
            if card == JOKERS:
                jokers -= 1
            else:
                held ^= card
            if move.verb == "give":
                self.given = card
            else:
                place = BIT[FACE[move.args[0]]]
                filled |= place
                open_ &= ~place
                for later in _UNLOCKS[place]:
                    if not _BEFORE[later] & ~filled:
                        open_ |= later
        self.filled, self.open, self.jokers = filled, open_, jokers
        self.live, self.dead = held & ~filled, (held & filled).bit_count()
        self.size = held.bit_count() + jokers
        self.theirs = NATURALS & ~filled & ~held
        self.cards: list[int] = []
        self.needed = self.blocked = self.blocked_twice = 0
        """The rivals' cards that ours wait for, and those that wait for one or two of ours."""
        rest = self.live
        while rest:
            card = rest & -rest
            rest ^= card
            self.cards.append(card)
            self.needed |= _BEFORE[card] & self.theirs
            self.blocked_twice |= self.blocked & _AFTER[card]
            self.blocked |= _AFTER[card] & self.theirs


class NcccReading(Reading):
    def __init__(self, state: Nccc, count: Count) -> None:
        super().__init__()
        seat, players = count.seat, state.players
        self._state = state
        self._filled, self._open = bits(state.filled), bits(state.open)
        self._held = bits(state.hands[seat]) & NATURALS
        self._jokers = state.hands[seat].count(JOKER)
        self._laid = bits(state.layout) & NATURALS
        others = [(seat + step) % players for step in range(1, players)]
        across = min(others[1:-1], key=lambda other: len(state.hands[other]))
        self._seats = [others[0], across, others[-1]]
        self._rivals = [_Opponent(len(state.hands[other])) for other in self._seats]
        self._ordinary = count.unseen
        self._place_cards(count, others)
        scores, hands_left = state.scores(), state.rounds - state.round - 1
        best = min([scores[other] for other in others])
        self.shared = [
            min(players - 4, 21),
            *flags(players == 4, bool(state.options["hold_jokers"]), state.round == 0),
            *flags(bool(state.options["protect_last_card"])),
            hands_left,
            signed((best - scores[seat]) // 5, 30),
            signed((best - scores[seat]) // 4, 12) if not hands_left else 12,
            *[signed((scores[other] - scores[seat]) // 10, 15) for other in self._seats],
            count.number(JOKERS),
            min(state.asks, 4),
            min(min([len(state.hands[other]) for other in others]), 7),
        ]
        for rival in self._rivals:
            self.shared.append(odds(min(1.0, rival.expected(JOKERS, self._ordinary))))

    def _place_cards(self, count: Count, others: list[int]) -> None:
        """Every unseen card is in a rival's hand, so each card's chances add up to 1."""
        slots = [count.slots(HAND[other]) for other in others]
        telling = 0
        for hand in slots:
            for slot in hand:
                if slot != ANY:
                    telling |= slot if slot in CARD_OF else count.unseen & ~slot
        trails = {BIT[t.card]: t for t in count.inference.trails if t.seat == count.seat}
        for card in trails:
            telling |= card & count.unseen
        self._ordinary &= ~telling
        while telling:
            card = telling & -telling
            telling ^= card
            if card in trails:
                trail = trails[card]
                passed_on = _passed_on(self._state, trail.card)
                weights = [trail.chance(HAND[other], passed_on) for other in others]
            elif card & count.unseen:
                weights = [float(_room(hand, card)) for hand in slots]
            else:
                weights = [
                    1.0 if (JOKERS if card & JOKERS else card) in hand else 0.0 for hand in slots
                ]
            total = 0.0
            for weight in weights:
                total += weight
            for index, rival in enumerate(self._rivals):
                if weight := weights[others.index(self._seats[index])]:
                    rival.cards.append(card)
                    rival.chances.append(weight / total)
        for rival in self._rivals:
            unplaced = max(0.0, rival.size - rival.expected(ANY, 0))
            rival.usual = min(1.0, unplaced / max(1, self._ordinary.bit_count()))

    def after(self, move: Move) -> list[int]:
        state = self._state
        grid = _Grid(self._filled, self._open, self._held, self._jokers, move)
        giving, asking = move.verb == "give", move.verb == "ask"
        wait = (move.seat - state.resumes) % state.players if giving else state.players - 1
        row = [
            *flags(asking, giving, grid.given == JOKERS, grid.given & grid.filled != 0),
            min(wait, 4),
            min(grid.size, 7),
            min(grid.size, 20),
            grid.jokers,
            grid.dead,
            grid.filled.bit_count(),
            min((grid.open & ~_CONTROL).bit_count(), 4),
            (grid.filled & ~self._laid & ~self._held & ~_just_laid(move)).bit_count(),
        ]
        row += _waiting(grid) + _blocking(grid)
        fewest = 99
        for index, rival in enumerate(self._rivals):
            receives = giving and self._seats[index] == state.receiver
            size = rival.size + (1 if receives else 0) - (1 if asking and index == 2 else 0)
            fewest = min(fewest, size)
            row += [min(size, 7), signed(size - grid.size, 7)]
            row += self._prospects(rival, grid, grid.given if receives else 0)
        row.append(signed(fewest - grid.size, 3))
        return row

    def _prospects(self, rival: _Opponent, grid: _Grid, gift: int) -> list[int]:
        ordinary, playable = self._ordinary, grid.open & grid.theirs
        lacks = 0.0 if gift & playable else rival.lacks(playable, ordinary)
        distance = float((_BEFORE.get(gift, 0) & ~grid.filled).bit_count())
        for index, card in enumerate(rival.cards):
            distance += rival.chances[index] * (_BEFORE.get(card, 0) & ~grid.filled).bit_count()
        free = rival.lacks(grid.blocked, ordinary) if not gift & grid.blocked else 0.0
        dead = grid.filled & NATURALS
        return [
            odds(lacks),
            amount(rival.expected(playable, ordinary) + (1 if gift & playable else 0)),
            amount(rival.expected(grid.blocked, ordinary) + (1 if gift & grid.blocked else 0)),
            odds(free),
            amount(rival.expected(grid.needed, ordinary) + (1 if gift & grid.needed else 0)),
            amount(2 * rival.expected(dead, ordinary) + (2 if gift & dead else 0)),
            amount(distance / 2),
        ]


def _just_laid(move: Move) -> int:
    return BIT[move.args[0]] if move.verb == "play" else 0


def _room(slots: list[int], card: int) -> int:
    return sum([1 for slot in slots if slot & card and slot not in CARD_OF])


def _waiting(grid: _Grid) -> list[int]:
    """How far the seat's cards are from being laid."""
    by_distance = [0] * 6
    distances = [0, 0, 0]
    points = far_points = deepest = worst = total = 0
    for card in grid.cards:
        distance = (_BEFORE[card] & grid.theirs).bit_count()
        by_distance[_DISTANCES[distance]] += 1
        if distance > distances[0]:
            worst = card
            distances = [distance, distances[0], distances[1]]
        elif distance > distances[1]:
            distances = [distances[0], distance, distances[1]]
        elif distance > distances[2]:
            distances[2] = distance
        total += distance
        points += _VALUE[card]
        far_points += _VALUE[card] if distance > 1 else 0
        deepest = max(deepest, (_BEFORE[card] & ~grid.filled).bit_count())
    needed_by_the_rest = 0
    for card in grid.cards:
        if card != worst:
            needed_by_the_rest |= _BEFORE[card] & grid.theirs
    needed = grid.needed
    return [
        *[min(cards, 7) for cards in by_distance],
        *distances,
        min(total, 80),
        deepest,
        points // 2,
        far_points // 2,
        needed.bit_count(),
        min(needed.bit_count(), 7),
        needed_by_the_rest.bit_count(),
        min((needed & grid.open).bit_count(), 6),
        (needed & _CONTROL).bit_count(),
        (needed & _SEVENS).bit_count(),
        (needed & grid.blocked).bit_count(),
        min((grid.live & grid.open).bit_count(), 7),
        min((grid.live & ~_CONTROL & grid.open).bit_count(), 4),
        min((grid.live & _CONTROL).bit_count(), 7),
    ]


def _blocking(grid: _Grid) -> list[int]:
    """What the seat holds back, and for how long it can go on doing so."""
    alone = grid.blocked & ~grid.blocked_twice
    releases: list[int] = []
    harmless = 0
    for card in grid.cards:
        if not _BEFORE[card] & grid.theirs:
            released = (_AFTER[card] & alone).bit_count()
            harmless += 0 if _AFTER[card] & grid.theirs else 1
            if card & grid.open:
                releases.append(released)
    releases.sort()
    free = grid.theirs & ~grid.blocked
    return [
        grid.blocked.bit_count(),
        min(grid.blocked.bit_count(), 7),
        grid.blocked_twice.bit_count(),
        free.bit_count(),
        min(free.bit_count(), 7),
        min((free & ~grid.needed).bit_count(), 30),
        min((grid.open & grid.theirs).bit_count(), 7),
        min(harmless, 5),
        min(releases.count(0), 4),
        *[min(released, 14) + 1 for released in releases[:3]],
        *[0] * (3 - len(releases)),
        min(releases[-1], 20) if releases else 0,
    ]

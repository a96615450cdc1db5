"""Stanford Sevens for the judge: the sets within reach, and the cards that would make more.

A bag of cards is an integer, with six bits for how many it has of each value.
"""

from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement
from typing import Final

from sevens_gui.engine.cards import DECK
from sevens_gui.engine.inference import CARD_OF, Inference, bits
from sevens_gui.engine.moves import Move
from sevens_gui.games.stanford import Stanford
from sevens_gui.games.stanford.sets import HIGH_ACE, VALUE, values_for
from sevens_gui.games.stanford.state import HAND_LIMIT

from .counting import Count
from .features import Features, Reading, flags, odds, one_hot, signed

_VALUES: Final = list(range(1, 11))
_ONE: Final = [0, *[1 << 6 * (value - 1) for value in _VALUES]]
_GUARDS: Final = sum(_ONE) << 5
"""A spare bit above each count, which survives a subtraction unless that count is too small."""
_OF_VALUE: Final = [bits(card for card in DECK if VALUE[card] == value) for value in range(11)]
_USUAL_BASE: Final = 7
_LARGEST_SET: Final = 4
_MOST_SETS: Final = 20
_PHASES: Final = ("flip", "choose", "score", "bonus", "discard", "ended")
_POINTS_A_CARD: Final = 0.4
_UNKNOWN: Final = 0
_GAP: Final = -1


class StanfordFeatures(Features[Stanford]):
    def read(self, state: Stanford, seat: int, inference: Inference) -> Reading:
        return StanfordReading(state, Count(state, seat, inference))

    def moves(self, state: Stanford, seat: int, inference: Inference) -> list[Move]:
        moves = state.moves()
        if len(moves) > _MOST_SETS and state.phase in ("choose", "score"):
            sets = [move for move in moves if move.verb == "score"]
            sets.sort(key=lambda move: len(move.args) - 2 * _is_exact(move, state.base))
            moves = sets[:_MOST_SETS] + [move for move in moves if move.verb != "score"]
        elif state.phase == "bonus":
            moves = moves[-1:] + moves[:-1]  # So that a pass stands for inverting an empty line.
        return self.one_of_each(state, inference, moves)

    def kind(self, state: Stanford, inference: Inference, move: Move) -> object:
        verb, args = move.verb, move.args
        if verb == "flip" or verb == "stash":
            return verb, _value_at(state, inference, args[0]), args[0] in state.face_up
        if verb == "invert" or verb == "pass":
            cells = [cell for cell in state.lines[args[0]] if state.cells[cell]] if args else []
            faces = [(_value_at(state, inference, cell), cell in state.face_up) for cell in cells]
            return "invert", *sorted(faces)
        if verb == "score" or verb == "discard":
            hand = state.hands[move.seat]
            return verb, *sorted([(VALUE[card], card in hand) for card in args])
        return move

    def round(self, state: Stanford) -> int:
        return len(state.sheet)

    def points(self, state: Stanford, seat: int) -> float:
        totals = [sum([scores[n] for scores in state.sheet]) for n in range(state.players)]
        mine = totals.pop(seat)
        return float(mine - (max(totals) if totals else state.unscored))

    def in_points(self, state: Stanford) -> bool:
        return state.players == 1

    def prize(self, state: Stanford) -> float:
        return 0.0 if state.players == 1 else 1.0


def _value_at(state: Stanford, inference: Inference, cell: str) -> int:
    if not state.cells[cell]:
        return _GAP
    if cell in state.face_up:
        return VALUE[state.cells[cell][0]]
    for slot in inference.slots.get(cell, []):
        if slot in CARD_OF:
            return VALUE[CARD_OF[slot]]
    return _UNKNOWN


def _is_exact(move: Move, base: int) -> bool:
    return sum(values_for(move.args, base)) == base


class _Table:
    """The seat's hand, the board and the points after a move."""

    def __init__(self, state: Stanford, cells: dict[str, int], hand: int, move: Move) -> None:
        self.hand, self.size = hand, len(state.hands[move.seat])
        self.up = self.down = self.unknown = self.gaps = 0
        self.blind_flips = self.blind_takes = self.discarded = 0
        self.gained = 0
        self.victim = -1
        for cell, value in cells.items():
            if value == _GAP:
                self.gaps += 1
            elif value == _UNKNOWN:
                self.unknown += 1
            elif cell in state.face_up:
                self.up += _ONE[value]
            else:
                self.down += _ONE[value]
        self.phase = self._make(state, cells, move)
        if self.phase == "ended" and self.size > HAND_LIMIT:
            self.phase = "discard"

    def _make(self, state: Stanford, cells: dict[str, int], move: Move) -> str:
        verb, args = move.verb, move.args
        if verb == "flip":
            self._turn_over(cells[args[0]], args[0] in state.face_up)
            return "choose"
        if verb == "score":
            for card in args:
                if card in state.hands[move.seat]:
                    self.hand -= _ONE[VALUE[card]]
                    self.size -= 1
                else:
                    self.up -= _ONE[VALUE[card]]
                    self.gaps += 1
            self.gained = 1
            return "bonus" if _is_exact(move, state.base) else "score"
        if state.phase == "bonus":
            if verb == "steal":
                self.gained, self.victim = 1, int(args[0])
            elif verb == "invert":
                for cell in state.lines[args[0]]:
                    self._turn_over(cells[cell], cell in state.face_up)
            return "score"
        if verb == "draw":
            self.blind_takes, self.size = 1, self.size + 1
            return "flip"
        if verb == "stash":
            self._stash(cells[args[0]], args[0] in state.face_up)
        elif verb == "discard":
            self.hand -= _ONE[VALUE[args[0]]]
            self.discarded, self.size = 1, self.size - 1
        return "ended"

    def _turn_over(self, value: int, face_up: bool) -> None:
        if value == _UNKNOWN:
            self.unknown -= 1
            self.blind_flips += 1
        elif value != _GAP:
            change = -_ONE[value] if face_up else _ONE[value]
            self.up += change
            self.down -= change

    def _stash(self, value: int, face_up: bool) -> None:
        self.hand += _ONE[value]
        self.size += 1
        self.gaps += 1
        if value == _UNKNOWN:
            self.unknown -= 1
            self.blind_takes = 1
        elif face_up:
            self.up -= _ONE[value]
        else:
            self.down -= _ONE[value]


class StanfordReading(Reading):
    def __init__(self, state: Stanford, count: Count) -> None:
        super().__init__()
        seat, players, base = count.seat, state.players, state.base
        self._state, self._seat = state, seat
        self._cells = {cell: _value_at(state, count.inference, cell) for cell in state.cells}
        self._hand = sum([_ONE[VALUE[card]] for card in state.hands[seat]])
        self._unseen = [count.number(cards) for cards in _OF_VALUE]
        self._all_unseen = max(1, sum(self._unseen))
        self._unseen_bag = sum([_ONE[value] * self._unseen[value] for value in _VALUES])
        self._chances: dict[int, int] = {}
        self._totals = state.scores()
        self._next = (seat + 1) % players
        self._rivals_known = rivals_size = 0
        if players > 1:
            rival = count.hand(self._next)
            rivals_size = rival.size
            self._rivals_known = sum([_ONE[VALUE[CARD_OF[card]]] for card in rival.known])
        usual = base == _USUAL_BASE
        self.shared = [
            players - 1,
            *flags(players == 1, usual, state.singles, base < 5, base > 11),
            *flags(bool(state.options["stash_face_down"]), bool(state.options["last_turn"])),
            base,
            min(len(state.bases) - state.round - 1, 3),
            0 if state.last_turns is None else min(state.last_turns, 3) + 1,
            rivals_size,
            rivals_size - _size(self._rivals_known),
            self._chance(_sets(0, base, state.singles).exact_outs),
            *self._by_value(self._rivals_known, 2),
            *self._by_value(self._unseen_bag if players > 1 else 0, 16),
        ]

    def banked(self, move: Move) -> float:
        table = _Table(self._state, self._cells, self._hand, move)
        if self._state.players > 1:
            return float(self._lead(table))
        in_play = _size(self._unseen_bag + table.hand + table.up + table.down)
        score = self._totals[0] + table.gained - self._state.unscored - table.discarded
        return score + _POINTS_A_CARD * in_play

    def after(self, move: Move) -> list[int]:
        state = self._state
        table = _Table(state, self._cells, self._hand, move)
        base, singles, alone = state.base, state.singles, state.players == 1
        stock = max(0, len(state.stock) - table.gaps - (1 if move.verb == "draw" else 0))
        row = one_hot(len(_PHASES), _PHASES.index(table.phase))
        row += [
            table.blind_flips,
            table.blind_takes,
            min(table.size, 12),
            max(0, min(table.size - HAND_LIMIT + 3, 6)),
            _size(table.up),
            _size(table.down),
            table.unknown,
            table.gaps,
            min(stock, 7),
            min(stock, 48),
            stock % state.players if stock < 12 else 0,
        ]
        row += self._points(table, stock)
        reach = table.hand + table.up
        for bag in (table.hand, reach, reach + table.down, table.up + self._rivals_known):
            sets = _sets(bag, base, singles)
            row += [min(sets.count, 5), min(sets.exact, 3), min(sets.left, 12)]
            row += [self._chance(sets.outs), self._chance(sets.exact_outs)]
        exposed = _sets(table.up + table.down + self._rivals_known, base, singles)
        row += [min(exposed.count, 3), min(exposed.exact, 2)]
        row += self._by_value(table.hand, 3) + self._by_value(table.up, 2)
        row += self._by_value(table.down, 1)
        in_play = self._unseen_bag + reach + table.down if alone else 0
        sets = _sets(in_play, base, singles)
        return row + self._by_value(in_play, 16) + [sets.count, min(sets.left, 20), _size(in_play)]

    def _points(self, table: _Table, stock: int) -> list[int]:
        state, seat = self._state, self._seat
        if state.players == 1:
            return [0] * 7
        lead = self._lead(table)
        exposed = sum(state.points) - state.points[seat] - (1 if table.victim >= 0 else 0)
        steals = table.phase == "bonus" and exposed > 0
        # What the sets in sight would add, which near the end is all that is still to come.
        sets = _sets(table.hand + table.up, state.base, state.singles)
        hoped = lead + 2 * steals + sets.count + 2 * min(sets.exact, exposed - steals)
        rounds_left = len(state.bases) - state.round - 1
        scale = 24 / (stock + 40 * rounds_left + 4) ** 0.5
        return [
            min(state.points[seat] + table.gained, 4),
            min(exposed, 4),
            signed(lead + 2 * steals, 3),
            signed(lead + 2 * steals, 20),
            signed(round((lead + 2 * steals) * scale / 2), 40),
            signed(round(hoped * scale / 2), 40),
            signed(self._totals[seat] + table.gained - self._totals[self._next], 20),
        ]

    def _lead(self, table: _Table) -> int:
        totals = self._totals.copy()
        if table.victim >= 0:
            totals[table.victim] -= 1
        return totals.pop(self._seat) + table.gained - max(totals)

    def _chance(self, values: int) -> int:
        """That an unseen card has one of these values."""
        if values not in self._chances:
            fitting = sum([self._unseen[value] for value in _VALUES if values >> value & 1])
            self._chances[values] = odds(fitting / self._all_unseen)
        return self._chances[values]

    def _by_value(self, bag: int, most: int) -> list[int]:
        """A count for each value at the usual base. At another, counts of the telling cards."""
        if not bag:
            return [0] * 14
        counts = [bag >> 6 * place & 31 for place in range(10)]
        base = self._state.base
        if base == _USUAL_BASE:
            return [min(count, most) for count in counts] + [0] * 4
        lone = sum([counts[value - 1] for value in _VALUES if value % base == 0])
        fit_tens = sum([counts[value - 1] for value in _VALUES if (value + 10) % base == 0])
        return [0] * 10 + [min(count, most) for count in (counts[0], counts[9], lone, fit_tens)]


def _size(bag: int) -> int:
    return bag % 63  # The sum of its digits in base 64.


class _Sets:
    """What a bag comes to if its smallest sets are taken first."""

    def __init__(self, bag: int, base: int, singles: bool) -> None:
        self.count = self.exact = 0
        inexact = bag
        for pattern, exact in _patterns(base, singles):
            while ((bag | _GUARDS) - pattern) & _GUARDS == _GUARDS:
                bag -= pattern
                self.count += 1
            while exact and ((inexact | _GUARDS) - pattern) & _GUARDS == _GUARDS:
                inexact -= pattern
                self.exact += 1
        self.left = _size(bag)
        self.outs = _completing(bag, base, 4 * base)
        """A bit for each value that would make another set."""
        self.exact_outs = _completing(inexact, base, base)


@lru_cache(maxsize=1 << 17)
def _sets(bag: int, base: int, singles: bool) -> _Sets:
    return _Sets(bag, base, singles)


def _completing(bag: int, base: int, most: int) -> int:
    """The values that would make a multiple of the base, up to `most`, with part of the bag."""
    sums, limit = 1, (1 << min(most, 44)) - 1
    for value in _VALUES:
        for _ in range(min(bag >> 6 * (value - 1) & 31, _LARGEST_SET)):
            sums = (sums | sums << value | (sums << HIGH_ACE if value == 1 else 0)) & limit
    values = 0
    for total in range(base, most + 1, base):
        for value in range(1, min(total, HIGH_ACE) + 1):
            if sums >> total - value & 1:
                values |= 1 << (1 if value == HIGH_ACE else value)
    return values


@cache
def _patterns(base: int, singles: bool) -> list[tuple[int, bool]]:
    """The small sets with no part that scores, as bags, and whether each is exactly the base."""
    scoring: dict[tuple[int, ...], bool] = {}
    for size in range(1 if singles else 2, _LARGEST_SET + 1):
        for values in combinations_with_replacement(_VALUES[::-1], size):
            totals = [sum(values) + (HIGH_ACE - 1) * aces for aces in range(values.count(1) + 1)]
            if any(total % base == 0 for total in totals) and not any(
                part in scoring for fewer in range(1, size) for part in combinations(values, fewer)
            ):
                scoring[values] = base in totals
    return [(sum([_ONE[value] for value in values]), exact) for values, exact in scoring.items()]

"""Stanford Sevens: score small sets, spend the board before the hand, and time the steals."""

from functools import cache, lru_cache
from math import sqrt
from typing import Final

from sevens_gui.engine.cards import DECK, Card
from sevens_gui.engine.moves import Move
from sevens_gui.games.stanford import Stanford
from sevens_gui.games.stanford.sets import HIGH_ACE, VALUE, minimal_sets
from sevens_gui.games.stanford.state import HAND_LIMIT

from ..recall import Recall
from .base import TO_THE_END, Rated, Tactics, Weights, only

_TEN: Final = 10
_OF_VALUE: Final = [[card for card in DECK if VALUE[card] == value] for value in range(_TEN + 1)]
_SETS_WEIGHED: Final = 8
_CLOSING_CARDS: Final = 6
"""Over the last this many cards of the stock, holding cards back stops being worth it."""
_STOCK_OF_A_ROUND: Final = 42


@lru_cache(maxsize=1 << 16)
def _patterns(
    values: tuple[int, ...], base: int, singles: bool
) -> list[tuple[tuple[int, ...], bool]]:
    """The smallest sets among these sorted values, and whether each is exactly the base."""
    cards = [_OF_VALUE[value][index - values.index(value)] for index, value in enumerate(values)]
    found: dict[tuple[int, ...], bool] = {}
    for chosen in minimal_sets(cards, [], base, singles):
        pattern = tuple([VALUE[card] for card in chosen])
        raised, rest = divmod(base - sum(pattern), HIGH_ACE - 1)
        found[pattern] = rest == 0 and 0 <= raised <= pattern.count(1)
    ranked = sorted(found.items(), key=lambda idea: (len(idea[0]) - 2 * idea[1], -sum(idea[0])))
    return ranked[:_SETS_WEIGHED]


class StanfordTactics(Tactics[Stanford]):
    def __init__(self, weights: Weights, standing_weights: Weights) -> None:
        super().__init__(weights, standing_weights)
        self._worths: dict[int, list[float]] = {}

    def _worth(self, base: int) -> list[float]:
        """For each value, how much more use such a card is than an ordinary one."""
        if base not in self._worths:
            self._worths[base] = [self._worth_of(value, base) for value in range(_TEN + 1)]
        return self._worths[base]

    def _worth_of(self, value: int, base: int) -> float:
        weights = self.weights
        worth = weights["alone"] * (value % base == 0) + weights["small"] * (value < base)
        worth += weights["ace"] * (value == 1) + weights["ten"] * (value == _TEN)
        worth += weights["like a ten"] * ((value - _TEN) % base == 0)
        return worth + weights["fits a ten"] * _pair(value, _TEN, base)

    def rate(self, state: Stanford, recall: Recall | None) -> Rated:
        phase = state.phase
        if phase == "draw":
            return only(state.moves()[0])
        if phase == "flip":
            return self._rate_flips(state, recall)
        if phase == "bonus":
            return self._rate_bonuses(state, recall)
        if phase == "discard":
            kinds = {VALUE[move.args[0]]: move for move in state.moves()}
            return [(-self._use(state, move.args[0]), move) for move in kinds.values()]
        return self._rate_choices(state, recall)

    def _use(self, state: Stanford, card: Card) -> float:
        """What a card would be worth beside the others in hand."""
        value, base = VALUE[card], state.base
        partners = _partners(value, base)
        exact = pair = False
        for held in state.hands[state.turn]:
            if held in partners and held != card:
                pair = True
                exact = exact or value + VALUE[held] == base
        weights = self.weights
        return self._worth(base)[value] + weights["pair"] * pair + weights["exact pair"] * exact

    def _rate_flips(self, state: Stanford, recall: Recall | None) -> Rated:
        weights = self.weights
        ideas: dict[tuple[int, int], tuple[float, Move]] = {}
        for move in state.moves():
            cell = move.args[0]
            card = _known(state, cell, recall)
            in_line = 0
            for other in state.face_up:
                in_line += other[0] == cell[0] or other[1] == cell[1]
            if cell in state.face_up:
                rating = weights["hide"] + weights["hide use"] * self._use(state, card)
            elif card:
                rating = weights["show known"] + weights["show use"] * self._use(state, card)
            else:
                rating = weights["in line"] * in_line
            if card:
                ideas[VALUE[card], cell in state.face_up] = (rating, move)
            else:
                ideas[0, in_line] = (rating, move)
        return list(ideas.values())

    def _rate_bonuses(self, state: Stanford, recall: Recall | None) -> Rated:
        moves, weights = state.moves(), self.weights
        if moves[0].verb == "steal":
            scores = state.scores()
            steals = [move for move in moves if move.verb == "steal"]
            return [(float(scores[int(move.args[0])]), move) for move in steals]
        rated = only(moves.pop())
        for move in moves:
            rating, changes = 0.0, False
            for cell in state.lines[move.args[0]]:
                if state.cells[cell]:
                    changes = True
                    card = _known(state, cell, recall)
                    use = weights["invert use"] * self._use(state, card) if card else 0.0
                    up = cell in state.face_up
                    rating += weights["invert down"] - use if up else weights["invert up"] + use
            if changes:
                rated.append((rating, move))
        return rated

    def _rate_choices(self, state: Stanford, recall: Recall | None) -> Rated:
        seat = state.turn
        left = len(state.stock) - sum([not cards for cards in state.cells.values()])
        closing = min(1.0, max(0.0, 1 - (left - state.players + 1) / _CLOSING_CARDS))
        rated = self._rate_sets(state, closing)
        if rated and left < state.players:
            return rated  # There may be no other turn in which to score.
        full = len(state.hands[seat]) >= HAND_LIMIT
        if state.phase == "choose":
            stashes = self._rate_stashes(state, closing, recall)
            rated += stashes
            if stashes and not full:
                return rated
        rating = (
            self.weights["end full"] * (len(state.hands[seat]) - HAND_LIMIT + 1) if full else 0.0
        )
        if state.phase == "choose":
            rating += self.weights["idle"]
        rated.append((rating, Move(seat, "end")))
        return rated

    def _rate_sets(self, state: Stanford, closing: float) -> Rated:
        weights, seat, base = self.weights, state.turn, state.base
        hand, board = state.hands[seat], list(state.showing())
        cards = board + hand  # Board first: of two equal cards, spend the one on the board.
        values = [VALUE[card] for card in cards]
        patterns = _patterns(tuple(sorted(values)), base, state.singles)
        if not patterns:
            return []
        worth = self._worth(base)
        point = 1 + weights["closing"] * closing + weights["first point"] * (not state.points[seat])
        bonus = weights["steal" if sum(state.points) > state.points[seat] else "invert"]
        from_board = weights["board card"] + weights["closing card"] * closing
        from_hand = weights["hand card"] + weights["closing card"] * closing
        from_hand += weights["hand size"] * len(hand)
        rated: Rated = []
        on_board = len(board)
        for pattern, exact in patterns:
            rating = point + bonus if exact else point
            chosen: list[Card] = []
            index = previous = -1
            for value in pattern:
                index = values.index(value, index + 1 if value == previous else 0)
                previous = value
                chosen.append(cards[index])
                rating += (from_board if index < on_board else from_hand) - worth[value]
            rated.append((rating, Move(seat, "score", tuple(chosen))))
        return rated

    def _rate_stashes(self, state: Stanford, closing: float, recall: Recall | None) -> Rated:
        weights, seat = self.weights, state.turn
        over = max(0, len(state.hands[seat]) + 1 - HAND_LIMIT)
        any_card = weights["stash"] + weights["stash full"] * over
        any_card += weights["stash closing"] * closing
        ideas: dict[int, tuple[float, Move]] = {}
        for cell in state.stashable():
            card = _known(state, cell, recall)
            use = weights["stash use"] * self._use(state, card) if card else weights["stash blind"]
            ideas[VALUE[card] if card else 0] = (any_card + use, Move(seat, "stash", (cell,)))
        return list(ideas.values())

    def horizon(self, state: Stanford) -> int:
        if len(state.stock) > 12:
            return 4
        # To the end of this round only: playing all the later ones takes many times as long.
        return TO_THE_END if state.in_last_round else len(state.stock) + state.players

    def opens_turn(self, state: Stanford) -> bool:
        return state.phase == "draw"

    def counts_points(self, state: Stanford) -> bool:
        return state.players == 1

    def points(self, state: Stanford, seat: int) -> float:
        return float(state.scores()[0]) if state.winners else self.strength(state, seat)

    def standing(self, state: Stanford, seat: int) -> Weights:
        """In a solo game the weighted sum is the final score, not log-odds."""
        base, solo = state.base, state.players == 1
        to_come = len(state.stock) + _STOCK_OF_A_ROUND * (len(state.bases) - state.round - 1)
        values = [VALUE[card] for card in state.hands[seat]]
        board = [VALUE[card] for card in state.showing()] if seat == state.turn else []
        held = len(values)
        values += board
        features: Weights = {
            "score": state.scores()[seat] - (state.unscored if solo else 0),
            "to come": to_come,
            "on turn": seat == state.turn,
            "exposed": min(state.points[seat], 2),
            "held": held,
            "full": max(0, held - HAND_LIMIT + 2),
            "face up": len(board),
            "alone": sum([value % base == 0 for value in values]),
            "small": sum([value < base for value in values]),
            "aces": values.count(1),
            "tens": values.count(_TEN),
            "fit a ten": sum([_pair(value, _TEN, base) for value in values]),
            "exact pairs": _exact_pairs(values, base),
        }
        if solo:
            return features | _still_in_play(state)
        scale = 1 / sqrt(to_come + 4)
        return {name: amount * scale for name, amount in features.items()}


def _still_in_play(state: Stanford) -> Weights:
    """Features of all unspent cards, since a solo player will draw every one of them."""
    base = state.base
    zones = (state.stock, state.hands[0], *state.cells.values())
    values = [VALUE[card] for cards in zones for card in cards]
    return {
        "alone in play": sum([value % base == 0 for value in values]),
        "small in play": sum([value < base for value in values]),
        "tens in play": values.count(_TEN),
        "pairs in play": _exact_pairs(values, base),
    }


def _exact_pairs(values: list[int], base: int) -> int:
    return sum([min(values.count(n), values.count(base - n)) for n in range(1, (base + 1) // 2)])


def _pair(first: int, second: int, base: int) -> bool:
    total = first + second
    return total % base == 0 or ((first == 1 or second == 1) and (total + HIGH_ACE - 1) % base == 0)


@cache
def _partners(value: int, base: int) -> frozenset[Card]:
    return frozenset(card for card in DECK if _pair(value, VALUE[card], base))


def _known(state: Stanford, cell: str, recall: Recall | None) -> Card:
    """The card in a cell, or "" if it is face down and not remembered."""
    if cell in state.face_up:
        return state.cells[cell][0]
    remembered = recall.placed(cell) if recall is not None else None
    return remembered[0] if remembered else ""

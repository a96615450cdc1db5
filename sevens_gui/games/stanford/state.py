"""The state of a game of Stanford Sevens, and what it allows."""

from collections import Counter
from typing import Final, Literal, Self

from sevens_gui.engine.cards import JOKER, Card, pack
from sevens_gui.engine.errors import Malformed, unknown
from sevens_gui.engine.moves import Move
from sevens_gui.engine.options import Options, numbers
from sevens_gui.engine.state import State
from sevens_gui.engine.text import Text

from .board import CELLS, LINES, read_board, spell_cell
from .sets import minimal_sets, values_for

Phase = Literal["draw", "flip", "choose", "score", "bonus", "discard"]

HAND_SIZE: Final = 3
HAND_LIMIT: Final = 7

_PHASE_VERBS: Final[dict[Phase, tuple[str, ...]]] = {
    "draw": ("draw",),
    "flip": ("flip",),
    "choose": ("stash", "score", "end"),
    "score": ("score", "end"),
    "bonus": ("steal", "invert", "pass"),
    "discard": ("discard",),
}
_WAITING_FOR: Final[dict[Phase, str]] = {
    "draw": "A turn starts with a draw",
    "flip": "A board card must be flipped first",
    "choose": "After the flip, a player stashes, scores or ends the turn",
    "score": "After scoring, a player may only score again or end the turn",
    "bonus": "The bonus comes first: steal, invert or pass",
    "discard": "The turn is over, and the hand must come down to seven cards",
}


class StanfordState(State):
    """Each cell of the board is a zone of its own, which holds one card or none."""

    ID = "stanford"
    VERBS = {
        "draw": (),
        "flip": ("place",),
        "stash": ("place",),
        "score": ("cards",),
        "steal": ("seat",),
        "invert": ("place",),
        "pass": (),
        "end": (),
        "discard": ("card",),
    }
    OPEN_ZONES = frozenset({"out"})

    def __init__(self, players: int, options: Options) -> None:
        super().__init__(players, options)
        self.side = 2 if players <= 2 else 3
        self.stock = self._zone("stock")
        self.cells = {cell: self._zone(cell) for cell in CELLS[self.side]}
        self.lines = LINES[self.side]
        self.out = self._zone("out")
        self.bases = numbers(options, "bases")
        self.singles = bool(options["single_card_sets"])
        self.phase: Phase = "draw"
        self.round = 0
        self.face_up: set[str] = set()
        self.points = [0] * players
        """The points of this round. Those of earlier rounds cannot be stolen."""
        self.sheet: tuple[tuple[int, ...], ...] = ()
        """The points of each finished round."""
        self.unscored = 0
        """Cards discarded, or left over at the end of a round: a solo player's penalty."""
        self.last_turns: int | None = None
        """How many turns are still to start, once the stock is out."""

    def _share_facts(self, twin: Self) -> None:
        twin.phase = self.phase
        twin.round = self.round
        twin.face_up = self.face_up.copy()
        twin.points = self.points.copy()
        twin.sheet = self.sheet
        twin.unscored = self.unscored
        twin.last_turns = self.last_turns

    @property
    def in_last_round(self) -> bool:
        return self.round + 1 == len(self.bases)

    @property
    def base(self) -> int:
        return self.bases[self.round]

    def pack(self) -> list[Card]:
        return pack()

    def deal(self) -> None:
        self.stock += self._shuffled_pack()
        self._deal_hands(self.stock, HAND_SIZE)
        for cards in self.cells.values():
            cards.append(self.stock.pop())

    def place(self, zone: str, text: str) -> None:
        if zone in self.cells:
            raise unknown("zone", zone, self.spell_zones())
        if zone != "board":
            super().place(zone, text)
            return
        for cell, (card, face_up) in read_board(text, self.side).items():
            self.cells[cell][:] = [card]
            if face_up:
                self.face_up.add(cell)

    def resume(self) -> None:
        if not self.stock:
            raise Malformed(
                'The position needs a card in "stock", since a turn starts with a draw.'
            )
        counts = Counter(card for cards in self.zones.values() for card in cards)
        for card, count in counts.items():
            if card[0] == JOKER:
                raise Malformed("Stanford Sevens has no jokers.")
            if count > 1:
                raise Malformed("The position has {c} twice, and there is only one deck.", c=card)

    def spell_zones(self) -> dict[str, str]:
        zones = {
            name: text for name, text in super().spell_zones().items() if name not in self.cells
        }
        cells = (spell_cell(cards, cell in self.face_up) for cell, cards in self.cells.items())
        return zones | {"board": " ".join(cells)}

    def shows(self, zone: str, seat: int) -> bool:
        return zone in self.face_up or super().shows(zone, seat)

    def scores(self) -> list[int]:
        totals = [sum(column) for column in zip(self.points, *self.sheet, strict=True)]
        return [totals[0] - self.unscored] if self.winners and self.players == 1 else totals

    def showing(self) -> dict[Card, str]:
        """The face-up cards of the board, and the cell of each."""
        return {cards[0]: cell for cell, cards in self.cells.items() if cell in self.face_up}

    def moves(self) -> list[Move]:
        if self.winners:
            return []
        seat = self.turn
        match self.phase:
            case "draw":
                return [Move(seat, "draw")]
            case "flip":
                return [Move(seat, "flip", (cell,)) for cell, cards in self.cells.items() if cards]
            case "choose" | "score":
                sets = minimal_sets(self.hands[seat], list(self.showing()), self.base, self.singles)
                moves = [Move(seat, "score", cards) for cards in sets]
                if self.phase == "choose":
                    moves += [Move(seat, "stash", (cell,)) for cell in self.stashable()]
                return [*moves, Move(seat, "end")]
            case "bonus":
                moves = [Move(seat, "steal", (str(other),)) for other in self._victims()]
                moves += [Move(seat, "invert", (line,)) for line in self.lines]
                return [*moves, Move(seat, "pass")]
            case "discard":
                return [Move(seat, "discard", (card,)) for card in self.hands[seat]]

    def stashable(self) -> list[str]:
        blind = self.options["stash_face_down"]
        return [
            cell for cell, cards in self.cells.items() if cards and (blind or cell in self.face_up)
        ]

    def _victims(self) -> list[int]:
        return [seat for seat, points in enumerate(self.points) if points and seat != self.turn]

    def _refusal(self, move: Move) -> Text | None:
        seat, verb, args = move
        if verb not in _PHASE_VERBS[self.phase]:
            return Text(_WAITING_FOR[self.phase])
        match verb:
            case "flip" | "stash" if args[0] not in self.cells:
                return Text("The board's cells run from a1 to {last}", last=CELLS[self.side][-1])
            case "flip" | "stash" if not self.cells[args[0]]:
                return Text("There is no card in {cell}", cell=args[0])
            case "stash" if args[0] not in self.stashable():
                return Text("At this table only a face-up card may be stashed")
            case "score":
                return self._refuse_set(args)
            case "steal" if int(args[0]) not in self._victims():
                return Text("A point is stolen only from an opponent who has one in this round")
            case "invert" if args[0] not in self.lines:
                return Text(
                    "Only a row or a column can be inverted: {lines}", lines=", ".join(self.lines)
                )
            case "discard":
                return self._missing(seat, args)
        return None

    def _refuse_set(self, cards: tuple[Card, ...]) -> Text | None:
        within_reach = {*self.hands[self.turn], *self.showing()}
        for card in cards:
            if card not in within_reach:
                return Text("{card:card} is neither in hand nor face up on the board", card=card)
        if len(set(cards)) < len(cards):
            return Text("A card counts only once in a set")
        total = sum(values_for(cards, self.base))
        if total % self.base:
            return Text(
                "That makes {total}, which is not a multiple of {base}", total=total, base=self.base
            )
        if len(cards) == 1 and not self.singles:
            return Text("At this table a set needs at least two cards")
        return None

"""The table for Stanford Sevens: a board that flips, and a running sum of the chosen cards."""

from collections.abc import Callable
from functools import partial
from typing import Final

from pygame import FRect

from sevens_gui.engine.cards import HIDDEN, Card, card_name
from sevens_gui.engine.moves import Move
from sevens_gui.engine.text import Text
from sevens_gui.games.stanford import Stanford
from sevens_gui.games.stanford.sets import values_for
from sevens_gui.games.stanford.state import HAND_LIMIT

from ..cards import arrangements
from ..cards.layer import Spots
from ..cards.motion import Pose, Spot
from ..paint.canvas import Canvas
from ..paint.typeset import FIGURE, SMALL, Style
from ..widgets.buttons import Action, button
from ..widgets.rects import cut_top
from .layout import Table, Whereabouts
from .piles import caption_under, empty_place, lay_stock
from .stage import Stage
from .stanford_board import Board

_SUM: Final = Style(FIGURE.face, 30)


class StanfordTable(Table[Stanford]):
    TALL = True
    FIGURE = "Points"
    HIGHEST_WINS = True

    _cells: tuple[str, ...] = ()
    """The chosen part of the board."""

    def step(self) -> object:
        return self.state.phase, len(self.state.out)

    def clear_choice(self) -> bool:
        had, self._cells = bool(self._cells), ()
        return super().clear_choice() or had

    # Gestures.

    @property
    def _choosing(self) -> bool:
        return self.on_turn and self.state.phase in ("choose", "score")

    def _set(self) -> list[Card]:
        board = [self.state.cells[cell][0] for cell in self._cells]
        return [self.hand[index] for index in self.chosen] + board

    def move_for(self, card: Card) -> Move:
        return self.move("discard" if self.state.phase == "discard" else "score", card)

    def playable(self, index: int) -> bool | None:
        return (self._choosing or (self.on_turn and self.state.phase == "discard")) or None

    def pick(self, index: int) -> None:
        if not self._choosing:
            super().pick(index)
        elif index in self.chosen:
            self.chosen.remove(index)
        else:
            self.chosen.append(index)
            self._cells = tuple(cell for cell in self._cells if cell in self.state.face_up)

    def _pick_cell(self, cell: str) -> None:
        if not self._choosing:
            self.attempt(self.move("flip", cell))
        elif cell in self._cells:
            self._cells = tuple(other for other in self._cells if other != cell)
        elif cell in self.state.face_up:
            self._cells = (*(other for other in self._cells if other in self.state.face_up), cell)
        elif reason := self.state.refusal(self.move("stash", cell)):
            self.remark(reason)
        else:
            self.chosen, self._cells = [], (cell,)

    def drop(self, card: Whereabouts, target: str) -> None:
        if card[0] in self.state.cells and target == "hand":
            self.attempt(self.move("stash", card[0]))
        else:
            super().drop(card, target)

    def seat_action(self, seat: int) -> Callable[[], object] | None:
        return self.maker(self.move("steal", str(seat))) if self.state.phase == "bonus" else None

    def actions(self) -> list[Action]:
        if self.on_turn and self.state.phase == "bonus":
            return [self.action("No bonus", self.move("pass"), "P")]
        if self.on_turn and self.state.phase == "draw":
            return [self.action("Draw", self.move("draw"), "D")]
        cards = self._set()
        score = self.maker(self.move("score", *cards)) if cards and HIDDEN not in cards else None
        stash = (
            self.maker(self.move("stash", *self._cells))
            if len(cards) == len(self._cells) == 1
            else None
        )
        return [
            Action("do:score", Text("Score"), score, "Enter", primary=True),
            Action("do:stash", Text("Stash"), stash, "S", primary=not score),
            self.action("End turn", self.move("end"), "E"),
        ]

    # What is shown.

    def lay_out(self, canvas: Canvas, stage: Stage) -> Spots:
        state = self.state
        board = self._board = Board(stage.middle, state.side, canvas.em, with_sum=self.hosted)
        self.places |= {f"line:{line}": board.middle_of(line) for line in state.lines}
        canvas.plate(board.frame, canvas.theme.well, 16)
        spots = {cell: self._lay_cell(canvas, cell, board.pose_of(cell)) for cell in state.cells}
        for line in state.lines:
            self._draw_handle(canvas, line, board.handle_of(line))
        empty_place(canvas, board.out)
        caption_under(canvas, board.out, f"{len(state.out)} out of play", board.margin)
        return spots | {
            "stock": lay_stock(self, canvas, board.stock),
            "out": arrangements.heap(len(state.out), board.out._replace(width=board.out.width - 6)),
        }

    def _lay_cell(self, canvas: Canvas, cell: str, pose: Pose) -> list[Spot]:
        cards = self.state.cells[cell]
        if not cards:
            empty_place(canvas, pose)
            return []
        chosen = cell in self._cells
        spot = Spot(pose, 1, self.finish(cards[0], chosen))
        if self.hints_at(cell, "place") and not chosen:
            spot = spot._replace(finish="hinted")
        if not self.active:
            return [spot]
        flipping = self.on_turn and self.state.phase == "flip"
        label = f"{cell}, {card_name(cards[0])}{', chosen' if chosen else ''}"
        press = partial(self._pick_cell, cell)
        feel = self.offer_card(
            canvas, f"cell:{cell}", label, (cell, 0), pose, press, flipping or self._choosing
        )
        if flipping:
            canvas.panel(pose.rect.inflate(6, 6), canvas.theme.gold, 10, line=1.5)
        if feel.hovered and (flipping or self._choosing):
            spot = spot._replace(pose=pose.moved(0, -3))
        return [spot._replace(focused=feel.focused)]

    def _draw_handle(self, canvas: Canvas, line: str, rect: FRect) -> None:
        """A row's or a column's name, which becomes the button that inverts it."""
        press = self.maker(self.move("invert", line))
        if press is None:
            canvas.text(line, rect, SMALL, canvas.theme.quiet, "centre")
            return
        spoken = f"Invert row {line}" if line.isdigit() else f"Invert column {line}"
        button(canvas, rect, Action(f"line:{line}", line, press, primary=True, spoken=spoken))
        if self.hints_at(line, "place"):
            canvas.panel(rect.inflate(8, 8), canvas.theme.hint, 14, line=4)

    def draw_over(self, canvas: Canvas, stage: Stage) -> None:
        if not self.hosted:
            return
        headline, verdict, scores = self._running_sum()
        canvas.plate(self._board.sum, canvas.theme.panel)
        inside = self._board.sum.inflate(-20, -16)
        ink = canvas.theme.gold if scores else canvas.theme.text
        style = _SUM if canvas.measure(headline, _SUM)[0] < inside.w * canvas.em else SMALL
        canvas.text(headline, cut_top(inside, inside.h * 0.46), style, ink, "centre")
        canvas.text(str(verdict), inside, SMALL, align="centre")

    def _running_sum(self) -> tuple[str, Text, bool]:
        cards, base = self._set(), self.state.base
        if not self._choosing:
            return f"Base {base}", Text("A set scores if its sum is a multiple of this"), False
        if not cards or HIDDEN in cards:
            return (
                f"{base}, {2 * base}, {3 * base}…",
                Text("Pick cards that add up to one of these"),
                False,
            )
        values = values_for(cards, base)
        total = sum(values)
        headline = f"{' + '.join(map(str, values))} = {total}" if len(values) > 1 else str(total)
        if total % base:
            return (
                headline,
                Text("{n} more makes {goal}", n=-total % base, goal=total + -total % base),
                False,
            )
        if reason := self.state.refusal(self.move("score", *cards)):
            return headline, reason, False
        return (
            headline,
            Text(
                "Exactly the base: a point and a bonus"
                if total == base
                else "A multiple of {base}: a point",
                base=base,
            ),
            True,
        )

    def spoken_choice(self) -> str:
        headline, verdict, _ = self._running_sum()
        return f"{headline}. {verdict}" if self._choosing and self._set() else ""

    def instruction(self) -> Text:
        state = self.state
        match state.phase:
            case "draw":
                return Text("Your turn: you draw a card")
            case "flip":
                return Text("Flip one card on the board")
            case "choose":
                return Text("Score a multiple of {base}, or stash a board card", base=state.base)
            case "score":
                return Text(
                    "Score again, or end your turn"
                    if len(self.moves()) > 1
                    else "Nothing more to score"
                )
            case "bonus" if any(move.verb == "steal" for move in self.moves()):
                return Text("Bonus: steal a point from a rival, or invert a row or column")
            case "bonus":
                return Text("Bonus: choose a row or column to invert")
            case "discard":
                return Text("Discard down to {n} cards", n=HAND_LIMIT)

    def seat_note(self, seat: int) -> str:
        return str(Text("{n:points}", n=self.figure(seat)))

    def caption(self) -> str:
        state, rounds = self.state, len(self.state.bases)
        return (
            f"Base {state.base}"
            if rounds == 1
            else f"Base {state.base}, round {state.round + 1} of {rounds}"
        )

    def figure(self, seat: int) -> int:
        return self.state.scores()[seat]

    def rounds(self) -> tuple[tuple[int, ...], ...]:
        return self.state.sheet if len(self.state.bases) > 1 else ()

    def footnote(self) -> Text | None:
        if self.state.players == 1 and self.state.over:
            points = self.figure(0) + self.state.unscored
            return Text(
                "{n:points}, less one each for {left:cards} not scored",
                n=points,
                left=self.state.unscored,
            )
        return None

    def standing(self) -> Text:
        return Text(
            "You have {n:points}, with {left} to draw",
            n=self.figure(self.seat),
            left=len(self.state.stock),
        )

    def describe(self) -> list[Text]:
        cells = self.state.cells.items()
        board = [
            Text("{cell} is {card:card}", cell=cell, card=cards[0])
            if cards
            else Text("{cell} is empty", cell=cell)
            for cell, cards in cells
        ]
        return [
            Text("The base is {n}", n=self.state.base),
            *board,
            Text("The stock has {n:cards}", n=len(self.state.stock)),
        ]

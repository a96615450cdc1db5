"""One decision, on the table: its verdict, its reason, and a value for each move there was."""

from collections.abc import Iterator
from functools import partial
from math import radians, sin
from typing import Final

from pygame import FRect

from sevens_gui.bots.judge import Valued
from sevens_gui.choices import choices_for
from sevens_gui.coach.reasons import compare
from sevens_gui.coach.review import Decision
from sevens_gui.coach.wording import amount, describe_made, name_of
from sevens_gui.engine.cards import HELD
from sevens_gui.engine.moves import Move
from sevens_gui.engine.state import HAND, State
from sevens_gui.engine.text import BLANK, Text, sentences
from sevens_gui.engine.view import View
from sevens_gui.ui.app import App
from sevens_gui.ui.cards.motion import Spot
from sevens_gui.ui.cards.pictures import Finish
from sevens_gui.ui.input.controls import Control
from sevens_gui.ui.paint.canvas import Canvas, Point
from sevens_gui.ui.paint.typeset import LABEL, SMALL, TAG, Style
from sevens_gui.ui.scene.scene import Scene
from sevens_gui.ui.widgets.chips import chip, chip_size
from sevens_gui.ui.widgets.rects import centred, cut_bottom, cut_left, cut_top

from . import verdicts

_LARGEST_CHIP: Final = 1.2
"""Times its usual size. A larger one would cover the cards next to it."""
_REASON: Final = SMALL._replace(size=16)
_CLEAR_OF_HAND: Final = 8


class Explanation:
    """Each value is a control, which asks why that move would not have done as well."""

    def __init__(
        self, app: App, scene: Scene, view: View[State], decision: Decision, unit: str
    ) -> None:
        """`view` is the one that the seat had, without the hands that the review shows."""
        self._app, self._scene, self._view = app, scene, view
        self.decision = decision
        self._unit = unit
        self._asked: Move | None = None
        self._lead, self._why = self._verdict_in_words()
        self._on_cards, self._elsewhere = self._place_values()
        self.finishes = self._mark_cards()

    @property
    def title(self) -> Text:
        decision = self.decision
        if decision.missed:
            words = Text("Move {n}: a call was missed", n=decision.number)
        else:
            words = describe_made(self._view, decision.move, decision.number)
        return self._named(words)

    @property
    def _words(self) -> Text:
        return self._named(sentences(self._lead, self._why))

    def spoken(self) -> Text:
        decision = self.decision
        cost = Text("It cost {n}", n=amount(decision.loss, self._unit))
        verdict = verdicts.verdict_name(decision)
        return sentences(self.title, verdict, cost if decision.faulty else BLANK, self._words)

    def draw(self, canvas: Canvas, row: FRect) -> None:
        theme, decision = canvas.theme, self.decision
        style = TAG._replace(size=TAG.size * min(canvas.em, _LARGEST_CHIP) / canvas.em)
        words, lead = _for_the_eye(self._words), _for_the_eye(self._named(self._lead))
        line = chip_size(canvas, Text("Best"), style)[1] + 2
        needed = canvas.measure(words, _REASON, row.w - 44)[1] + line * (1 + bool(self._elsewhere))
        row = FRect(row.topleft, (row.w, row.h - _CLEAR_OF_HAND))
        row = cut_bottom(row, min(row.h, max(needed + 18, 76)))
        canvas.plate(row, theme.panel, 16)
        inside = row.inflate(-32, -12)
        head = cut_top(inside, line, 2)
        verdict = Text(
            "{verdict} {loss}",
            verdict=verdicts.verdict_name(decision),
            loss=verdicts.loss(decision, self._unit),
        )
        width = chip_size(canvas, verdict, style)[0]
        title = FRect(head.topleft, (head.w - width - 10, head.h))
        cut_left(head, canvas.text(self.title, title, LABEL, elide=True).w, 10)
        place = cut_left(head, width, 10)
        chip(canvas, place.center, verdict, verdicts.ink(decision, theme), theme.ink, style)
        if self._elsewhere:
            self._draw_strip(canvas, cut_bottom(inside, head.h - 2, 2), style)
        canvas.text(words, inside, _REASON, lead=lead)
        self._draw_on_cards(canvas, style)

    def _named(self, text: Text) -> Text:
        """The seat under review is "you", whoever else is at the table."""
        return text.among([seat.name for seat in self._scene.seats], self._view.seat)

    def _verdict_in_words(self) -> tuple[Text, Text]:
        """What was better, if anything, and why."""
        decision = self.decision
        if decision.verdict == "best" or decision.missed:
            return BLANK, decision.reason.text
        lead = "Better was {move}" if decision.faulty else "Only just ahead was {move}"
        return Text(lead, move=decision.best_name), decision.reason.text

    def _ask(self, valued: Valued) -> None:
        decision, view = self.decision, self._view
        self._asked = None if valued.move in (self._asked, decision.move) else valued.move
        names = {"move": name_of(view, valued.move), "best": decision.best_name}
        if self._asked is None or valued.move == decision.best:
            self._lead, self._why = self._verdict_in_words()
        elif valued.value < decision.values[0].value:
            self._lead = Text("Why not {move}?", **names)
            self._why = compare(view, decision.best, valued.move).text
        else:
            self._lead = BLANK
            self._why = Text("There is nothing between {move} and {best}", **names)
        self._app.say(self._words, interrupt=True)

    # The values.

    def _place_values(self) -> tuple[dict[tuple[str, int], Valued], list[Valued]]:
        """By zone and place in it, the move that a card stands for. Then the other moves."""
        decision = self.decision
        first = sorted(
            decision.values, key=lambda one: (one.move != decision.best, one.move != decision.move)
        )
        on_cards: dict[tuple[str, int], Valued] = {}
        elsewhere: list[Valued] = []
        for valued in first:
            free = [place for place in self._places(valued.move) if place not in on_cards]
            on_cards |= dict.fromkeys(free, valued)
            telling = valued.move in (decision.best, decision.move)
            if not free and (telling or not any(self._places(valued.move))):
                elsewhere.append(valued)
        return on_cards, elsewhere

    def _places(self, move: Move) -> Iterator[tuple[str, int]]:
        view = self._view
        if move.verb in ("flip", "stash"):
            yield move.args[0], 0
        elif move.verb not in ("declare", "suit"):
            named = {HELD[arg] for arg in move.args if arg in HELD}
            yield from ((HAND[view.seat], at) for at, card in enumerate(view.hand) if card in named)

    def _mark_cards(self) -> dict[tuple[str, int], Finish]:
        """Dim what the table dimmed at the time, and outline the best move and a faulty one."""
        view, decision = self._view, self.decision
        choices = choices_for(view, on_turn=view.state.turn == view.seat)
        marks: dict[tuple[str, int], Finish] = {
            (HAND[view.seat], at): "dimmed"
            for at, card_id in enumerate(choices.hand)
            if choices.picks[card_id].dimmed and (HAND[view.seat], at) not in self._on_cards
        }
        for place, valued in self._on_cards.items():
            if valued.move == decision.best:
                marks[place] = "hinted"
            elif decision.faulty and valued.move == decision.move:
                marks[place] = "mistaken" if decision.verdict == "mistake" else "chosen"
        return marks

    def _draw_on_cards(self, canvas: Canvas, style: Style) -> None:
        """Figures go on the cards' top edges. "Best" and "yours" join them where there is room."""
        placed: dict[tuple[str, int], FRect] = {}
        for place, valued in self._on_cards.items():
            size = chip_size(canvas, self._figure(valued), style)
            if rect := self._free_lane(canvas, place, size, list(placed.values()), slice(None)):
                placed[place] = rect
        taken, worded = list(placed.values()), set[Move]()
        for place, rect in placed.items():
            valued = self._on_cards[place]
            text = self._figure(valued)
            if (word := self._word(valued)) and valued.move not in worded:
                worded.add(valued.move)
                others, both = [other for other in taken if other != rect], self._label(valued)
                size, alone = chip_size(canvas, both, style), chip_size(canvas, word, style)
                if wider := self._free_lane(canvas, place, size, others, slice(1)):
                    rect, text = wider, both
                    taken.append(wider)
                elif low := self._free_lane(canvas, place, alone, taken, slice(1, None)):
                    taken.append(low)
                    self._draw_chip(canvas, low, word, valued, style)
            self._draw_value(canvas, f"value:{place[0]}:{place[1]}", rect, text, valued, style)

    def _free_lane(
        self, canvas: Canvas, place: tuple[str, int], size: Point, taken: list[FRect], lanes: slice
    ) -> FRect | None:
        (zone, at), (width, height) = place, size
        spot = self._scene.spots[zone][at]
        card = spot.pose.rect
        covers = [other.pose.rect.left for other in self._scene.spots[zone] if _hides(other, spot)]
        x = (card.left + min([card.right, *covers])) / 2  # The middle of the part that shows.
        drop = (x - spot.pose.x) * sin(radians(spot.pose.angle))
        edge = -0.3 * height if zone in HAND else card.h / 2  # A board has labels above it.
        below = card.w * 0.72 if zone in HAND else edge + height + 1
        depths = [edge, below, below + height + 1]
        for depth in () if spot.buried else depths[lanes]:
            lean = (card.h / 2 - depth) * sin(radians(spot.pose.angle))
            rect = centred((x + lean, card.top + depth + drop), width, height)
            if canvas.box.contains(rect) and rect.collidelist(taken) < 0:
                return rect
        return None

    def _draw_strip(self, canvas: Canvas, strip: FRect, style: Style) -> None:
        for valued in self._elsewhere:
            name = self._named(name_of(self._view, valued.move))
            text = Text("{move} {value}", move=name, value=self._figure(valued))
            if (width := chip_size(canvas, text, style)[0]) <= strip.w:
                place = cut_left(strip, width, 6)
                self._draw_value(canvas, f"value:{valued.move}", place, text, valued, style)

    def _figure(self, valued: Valued) -> Text:
        """In points, where only the gap means anything, a value is shown against the best."""
        if self._unit == "chance":
            return Text("{n:.0%}", n=valued.value)
        return verdicts.points_lost(self.decision.values[0].value - valued.value)

    def _word(self, valued: Valued) -> Text:
        words = {self.decision.move: Text("yours"), self.decision.best: Text("best")}
        return words.get(valued.move, BLANK)

    def _label(self, valued: Valued) -> Text:
        word, figure = self._word(valued), self._figure(valued)
        return Text("{word} {figure}", word=word, figure=figure) if word else figure

    def _draw_value(
        self, canvas: Canvas, control_id: str, rect: FRect, text: Text, valued: Valued, style: Style
    ) -> None:
        name = self._named(name_of(self._view, valued.move))
        spoken = Text("{move}: {value}", move=name, value=self._label(valued))
        highlight = canvas.control(Control(control_id, rect, spoken, partial(self._ask, valued)))
        self._draw_chip(canvas, rect, text, valued, style)
        if highlight.hovered or valued.move == self._asked:
            canvas.panel(rect.inflate(4, 4), canvas.theme.gold, rect.h / 2 + 2, line=3)
        if highlight.focused:
            canvas.focus_ring(rect, rect.h / 2)

    def _draw_chip(
        self, canvas: Canvas, rect: FRect, text: Text, valued: Valued, style: Style
    ) -> None:
        theme, decision = canvas.theme, self.decision
        fills = {decision.move: verdicts.ink(decision, theme), decision.best: theme.hint_text}
        chip(canvas, rect.center, text, fills.get(valued.move, theme.text), theme.ink, style)
        canvas.panel(rect, theme.ink, rect.h / 2, line=1)


def _for_the_eye(words: Text) -> Text:
    return Text("{words:sentence}", words=words).with_signs() if words else BLANK


def _hides(other: Spot, spot: Spot) -> bool:
    """Whether a card lies over the right of another in its row."""
    return other.depth > spot.depth and other.pose.x > spot.pose.x

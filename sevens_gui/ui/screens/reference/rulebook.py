"""The rules in force at a table, illustrated with its own cards."""

from collections.abc import Sequence
from functools import partial
from typing import Final, NamedTuple

from pygame import FRect

from sevens_gui.engine.game import Deal
from sevens_gui.engine.text import Text, sentences
from sevens_gui.games.rulebook import MARK_MEANINGS, Mark, Paragraph, Section, rulebook
from sevens_gui.ui.app import App
from sevens_gui.ui.art.faces import ASPECT
from sevens_gui.ui.cards.pictures import still_card
from sevens_gui.ui.input.controls import Control
from sevens_gui.ui.paint.canvas import Canvas, Point
from sevens_gui.ui.paint.typeset import BODY, HEADING, NAME, SMALL, TAG
from sevens_gui.ui.theme import Colour
from sevens_gui.ui.widgets.buttons import Action, button_height, list_entry, row_width
from sevens_gui.ui.widgets.form import rule
from sevens_gui.ui.widgets.inputs import spoken_value
from sevens_gui.ui.widgets.rects import centred, columns, cut_bottom, cut_left, cut_top
from sevens_gui.ui.widgets.scroller import BAR_WIDTH

from ..scrolling_sheet import ScrollingSheet

_CARD: Final = 58
_CARD_STEP: Final = 36
_AIR: Final = 16
_INDENT: Final = 14
_MARKS: Final = {"ruling": Text("Ruling"), "added": Text("Added"), "house": Text("House rule")}


class Placed(NamedTuple):
    item: Section | Paragraph
    top: float
    height: float


class RulebookSheet(ScrollingSheet):
    opened_by = "R"

    def __init__(self, app: App, deal: Deal) -> None:
        super().__init__(app)
        self._book = rulebook(deal.game, deal.players, deal.options)
        self.title = Text("How to play {game}", game=deal.game.title)
        self._game = deal.game
        self._placed: list[Placed] = []
        self._placed_for: tuple[Point, float] | None = None

    def introduction(self, canvas: Canvas) -> Text:
        return Text("{title}. Tab to a section, and press Space to hear it.", title=self.title)

    def actions(self) -> Sequence[Action]:
        strategy = partial(self.app.routes.strategy, self._game)
        return [Action("Strategy", Text("Strategy"), strategy), *super().actions()]

    def body_size(self, canvas: Canvas) -> Point:
        return 940 * canvas.em, 760

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        self._draw_legend(canvas, body)
        contents = cut_left(body, 60 + 150 * canvas.em, 28)
        if self._placed_for != (canvas.size, canvas.em):
            self._placed_for = (canvas.size, canvas.em)
            self._placed = self._lay_out(canvas, body.w - BAR_WIDTH)
        last = self._placed[-1]
        # Any section can be brought to the top, even a short last one.
        height = max(last.top + last.height, self._headings()[-1].top + body.h)
        with self.scroller.showing(canvas, body, height) as page:
            for item, top, tall in self._placed:
                room = FRect(page.x, page.y + top, page.w, tall)
                if not room.colliderect(body):
                    continue
                if isinstance(item, Section):
                    canvas.text(item.title, room, HEADING, canvas.theme.gold)
                else:
                    _draw_paragraph(canvas, room, item)
        self._draw_contents(canvas, contents)

    def _headings(self) -> list[Placed]:
        return [placed for placed in self._placed if isinstance(placed.item, Section)]

    def _lay_out(self, canvas: Canvas, width: float) -> list[Placed]:
        placed, top = [], 0.0
        for section in self._book.sections:
            placed.append(Placed(section, top, canvas.line_height(HEADING)))
            top += placed[-1].height + _AIR / 2
            for paragraph in section.paragraphs:
                words = _words_height(canvas, paragraph, width - _picture_width(paragraph))
                height = max(words, _CARD * ASPECT + 6 if paragraph.cards else 0)
                placed.append(Placed(paragraph, top, height))
                top += height + _AIR
            top += _AIR
        return placed

    def _draw_contents(self, canvas: Canvas, room: FRect) -> None:
        theme, sections = canvas.theme, self._book.sections
        tops = [heading.top for heading in self._headings()]
        current = sum(top <= self.scroller.offset + 2 * _AIR for top in tops) - 1
        height = min(room.h / len(sections), 18 + 22 * canvas.em)
        for index, section in enumerate(sections):
            row = cut_top(room, height).inflate(0, -2)
            press = partial(self._turn_to, section, tops[index])
            list_entry(
                canvas, Control(f"section:{index}", row, section.title, press), index == current
            )
            ink = theme.text if index == current else theme.quiet
            canvas.text(section.title, row.inflate(-22, 0), NAME, ink)

    def _draw_legend(self, canvas: Canvas, body: FRect) -> None:
        """In the row beneath `body`, beside the button."""
        marks = self._book.marks
        if not marks:
            return
        lines = {mark: sentences(_MARKS[mark], MARK_MEANINGS[mark]) for mark in marks}
        width = body.w - row_width(canvas, self.actions()) - _AIR
        each = (width + _AIR) / len(marks) - _AIR - _INDENT
        height = max(canvas.measure(line, SMALL, each)[1] for line in lines.values())
        cut_bottom(body, max(0, height - button_height(canvas)))
        rule(canvas, FRect(body.bottomleft, body.size))
        strip = FRect(body.x, body.bottom + _AIR, width, height)
        for mark, cell in zip(marks, columns(strip, len(marks), _AIR), strict=True):
            _draw_margin(canvas, cell, mark)
            canvas.text(lines[mark], cell, SMALL, canvas.theme.quiet)

    def _turn_to(self, section: Section, top: float) -> None:
        self.scroller.offset = top
        words = (
            spoken_value(_MARKS[each.mark], each.text) if each.mark else each.text
            for each in section.paragraphs
        )
        self.app.say(sentences(*words), interrupt=True)


def _mark_colour(canvas: Canvas, mark: Mark) -> Colour:
    theme = canvas.theme
    return {"ruling": theme.hint_text, "added": theme.warning, "house": theme.gold}[mark]


def _draw_margin(canvas: Canvas, room: FRect, mark: Mark) -> None:
    """A coloured bar, cut from the left of `room`."""
    canvas.panel(cut_left(room, 4, _INDENT - 4), _mark_colour(canvas, mark), 2)


def _picture_width(paragraph: Paragraph) -> float:
    cards = len(paragraph.cards)
    return _CARD + (cards - 1) * _CARD_STEP + _AIR + 4 if cards else 0


def _words_height(canvas: Canvas, paragraph: Paragraph, width: float) -> float:
    if not paragraph.mark:
        return canvas.measure(paragraph.text, BODY, width)[1]
    return canvas.measure(paragraph.text, BODY, width - _INDENT)[1] + canvas.line_height(TAG)


def _draw_paragraph(canvas: Canvas, room: FRect, paragraph: Paragraph) -> None:
    cards = paragraph.cards
    picture = cut_left(room, _picture_width(paragraph))
    words = centred(room.center, room.w, _words_height(canvas, paragraph, room.w))
    if mark := paragraph.mark:
        _draw_margin(canvas, words, mark)
        label = cut_top(words, canvas.line_height(TAG))
        canvas.text(_MARKS[mark], label, TAG, _mark_colour(canvas, mark))
    canvas.text(paragraph.text, words, BODY, top=True)
    for index, card in enumerate(cards):
        x = picture.x + _CARD / 2 + 2 + index * _CARD_STEP
        still_card(canvas, card, (x, picture.centery), _CARD)

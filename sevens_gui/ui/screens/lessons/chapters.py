"""A game's first lesson and its chapters, to pick from."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from pygame import FRect

from sevens_gui.coach.lessons import Chapter, chapters
from sevens_gui.engine.game import Game
from sevens_gui.engine.text import BLANK, Text, dotted, sentences
from sevens_gui.match.record import Record
from sevens_gui.ui.app import App
from sevens_gui.ui.input.controls import Control
from sevens_gui.ui.paint.canvas import Canvas, Point
from sevens_gui.ui.paint.typeset import LABEL, SMALL, TAG
from sevens_gui.ui.widgets.buttons import Action, list_entry
from sevens_gui.ui.widgets.rects import cut_right, cut_top, rows

from ..sheet import Sheet
from .screen import LessonScreen

_GAP: Final = 6


class ChaptersSheet(Sheet):
    def __init__(self, app: App, game: Game, then: Record | None = None) -> None:
        """`then` is the deal that was waiting when the first lesson was offered."""
        super().__init__(app)
        self.title = Text("Learn {game}", game=game.title)
        self._chapters = chapters(game.id)
        self._game, routes = game, app.routes
        self._play = partial(routes.play, then) if then else partial(routes.new_game, game)

    def start_first(self) -> None:
        self._start(self._chapters[0])

    def _start(self, chapter: Chapter) -> None:
        self.app.open(LessonScreen(self.app, chapter, self._play))

    @property
    def _suggested(self) -> Chapter | None:
        done = self.app.settings.chapters_done
        return next((chapter for chapter in self._chapters if chapter.id not in done), None)

    def body_size(self, canvas: Canvas) -> Point:
        height = canvas.line_height(LABEL) + canvas.line_height(SMALL) + 14
        return 600 * canvas.em, len(self._chapters) * (height + _GAP)

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        for number, row in enumerate(rows(body, len(self._chapters), _GAP)):
            self._draw_chapter(canvas, row, number)

    def _draw_chapter(self, canvas: Canvas, row: FRect, number: int) -> None:
        chapter, theme = self._chapters[number], canvas.theme
        moves = sum(bool(beat.prompt) for step in chapter.steps for beat in step.beats)
        done = Text("Done") if chapter.id in self.app.settings.chapters_done else BLANK
        length = Text("{n:# move|# moves}", n=moves)
        titles = [step.title for step in chapter.steps if step.title != chapter.title]
        about = dotted(*titles) if number else Text("The least that you need to start")
        spoken = sentences(chapter.title, about, length, done)
        control = Control(f"chapter:{number}", row, spoken, partial(self._start, chapter))
        list_entry(canvas, control, chapter is self._suggested)
        inside = row.inflate(-28, -6)
        ink = theme.gold if done else theme.quiet
        canvas.text(done or length, cut_right(inside, 76 * canvas.em, 8), TAG, ink, "right")
        if about:
            canvas.text(chapter.title, cut_top(inside, inside.h * 0.55), LABEL)
            canvas.text(about, inside, SMALL, theme.quiet)
        else:
            canvas.text(chapter.title, inside, LABEL)

    def actions(self) -> Sequence[Action]:
        chapter = self._suggested
        actions = [
            Action("Close", Text("Close"), self.app.back, "Esc"),
            Action("Strategy", Text("Strategy"), partial(self.app.routes.strategy, self._game)),
            Action("Play a game", Text("Play a game"), self._play, primary=not chapter),
        ]
        if chapter:
            label = Text("Start" if chapter is self._chapters[0] else "Next chapter")
            actions.append(Action("Start", label, partial(self._start, chapter), primary=True))
        return actions

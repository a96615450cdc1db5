"""One game's ladder: the eight rivals, those who are beaten, and the one to play next."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from sevens_gui.bots.levels import RIVALS, rating
from sevens_gui.engine.game import Game
from sevens_gui.engine.text import BLANK, Text, dotted, sentences, verbatim
from sevens_gui.match.setup import fresh_seed
from sevens_gui.progress.ladder import RUNGS, challenge, terms
from sevens_gui.ui.app import App
from sevens_gui.ui.input.controls import Control
from sevens_gui.ui.paint.canvas import Canvas, Point
from sevens_gui.ui.paint.typeset import BODY, HEADING, NAME, SMALL, TAG
from sevens_gui.ui.widgets.avatar import draw_rival
from sevens_gui.ui.widgets.buttons import Action, list_entry
from sevens_gui.ui.widgets.rects import centred, columns, cut_bottom, cut_top

from ..sheet import Sheet

_FACE = 72
_RISE = 9
"""Each rival stands this much higher than the last."""


class LadderSheet(Sheet):
    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app)
        self.title = Text("The ladder: {game}", game=game.title)
        self._game = game
        self._picked: int | None = None

    @property
    def _height(self) -> int:
        standings = self.app.tracker.standings
        return standings.games[self._game.id].height if standings else 0

    @property
    def _rung(self) -> int:
        """The one on show."""
        return min(self._height, len(RUNGS) - 1) if self._picked is None else self._picked

    def introduction(self, canvas: Canvas) -> Text:
        beaten = Text("{n} of {all} rivals beaten", n=self._height, all=len(RUNGS))
        return sentences(self.title, beaten, self._describe(self._rung), self._terms())

    def actions(self) -> Sequence[Action]:
        play = self._play if self._rung <= self._height else None
        label = Text("Play {name}", name=RIVALS[RUNGS[self._rung]].name)
        return [
            Action("Close", Text("Close"), self.app.back, "Esc"),
            Action("Challenge", label, play, primary=True),
        ]

    def body_size(self, canvas: Canvas) -> Point:
        words = canvas.line_height(HEADING) + 2 * canvas.line_height(BODY)
        return 860 * canvas.em, _rung_height(canvas) + _RISE * (len(RUNGS) - 1) + words + 18

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        theme, level, line = canvas.theme, RUNGS[self._rung], canvas.line_height(BODY)
        canvas.text(self._terms(), cut_bottom(body, line), BODY, theme.quiet)
        canvas.text(RIVALS[level].line, cut_bottom(body, line), BODY)
        canvas.text(
            self._heading(level), cut_bottom(body, canvas.line_height(HEADING), 18), HEADING
        )
        for rung, column in enumerate(columns(body, len(RUNGS), 6)):
            self._draw_rung(
                canvas, cut_bottom(column, _rung_height(canvas)).move(0, -_RISE * rung), rung
            )

    def _draw_rung(self, canvas: Canvas, room: FRect, rung: int) -> None:
        theme, level, reached = canvas.theme, RUNGS[rung], rung <= self._height
        press = partial(self._pick, rung)
        list_entry(
            canvas, Control(f"rung:{level}", room, self._describe(rung), press), rung == self._rung
        )
        inside = room.inflate(-6, -16)
        face = centred(cut_top(inside, _FACE, 6).center, _FACE, _FACE)
        draw_rival(canvas, level, face)
        if not reached:
            canvas.panel(face.inflate(2, 2), theme.shade, _FACE / 2)
        elif rung == self._height:
            canvas.panel(face.inflate(8, 8), theme.gold, _FACE / 2 + 4, line=3)
        name = cut_top(inside, canvas.line_height(NAME))
        canvas.text(
            verbatim(RIVALS[level].name), name, NAME, None if reached else theme.quiet, "centre"
        )
        figure = verbatim(rating(self._game.id, level))
        canvas.text(
            figure, cut_top(inside, canvas.line_height(SMALL)), SMALL, theme.quiet, "centre"
        )
        canvas.text(self._state(rung), inside, TAG, theme.gold, "centre")

    def _state(self, rung: int) -> Text:
        if rung == self._height:
            return Text("Next")
        return Text("Beaten") if rung < self._height else BLANK

    def _heading(self, level: str) -> Text:
        name = Text("{name}, level {n}", name=RIVALS[level].name, n=level)
        return dotted(name, Text("Rated {n}", n=rating(self._game.id, level)))

    def _describe(self, rung: int) -> Text:
        state = self._state(rung) or Text("Not reached yet")
        return sentences(self._heading(RUNGS[rung]), state, RIVALS[RUNGS[rung]].line)

    def _terms(self) -> Text:
        if self._rung <= self._height:
            return terms(self._game)
        below = RIVALS[RUNGS[self._rung - 1]].name
        return Text("Beat {name} first. Any level can be chosen in Set up.", name=below)

    def _pick(self, rung: int) -> None:
        self._picked = rung

    def _play(self) -> None:
        record = challenge(self._game, RUNGS[self._rung], fresh_seed())
        if self._game.id in self.app.settings.lessons_offered:
            self.app.routes.play(record)
        else:
            self.app.routes.offer_lesson(record)


def _rung_height(canvas: Canvas) -> float:
    return _FACE + 22 + sum(map(canvas.line_height, (NAME, SMALL, TAG)))

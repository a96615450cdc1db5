"""The puzzles to choose from: a person's own mistakes, and each game's by theme."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from math import ceil
from typing import Final

from pygame import FRect

from sevens_gui.coach.kinds import KINDS
from sevens_gui.coach.puzzles.finding import DIFFICULTIES
from sevens_gui.engine.game import Game
from sevens_gui.engine.text import Text, sentences, verbatim
from sevens_gui.games import GAMES
from sevens_gui.progress.puzzles import INTERVALS, Puzzle, Shelf
from sevens_gui.ui.app import App
from sevens_gui.ui.input.controls import Control
from sevens_gui.ui.paint.canvas import Canvas
from sevens_gui.ui.paint.typeset import BODY, DISPLAY, HEADING, LABEL, SMALL, Style
from sevens_gui.ui.widgets.buttons import Action, button, button_height, button_row
from sevens_gui.ui.widgets.emblem import draw_emblem
from sevens_gui.ui.widgets.inputs import control_height, segments, segments_width
from sevens_gui.ui.widgets.rects import columns, cut_bottom, cut_left, cut_right, cut_top, rows

from ..page import GAP, Page, panel
from .screen import open_puzzle

_ANY: Final = 0
_DIFFICULTIES: Final = {_ANY: Text("Any")} | DIFFICULTIES
_OWN: Final = Text("Your own mistakes")
_LEAST_FOR_CARDS: Final = 90
_TALLEST_THEME: Final = 150


class PuzzlesScreen(Page):
    title = Text("Puzzles")

    def __init__(self, app: App, game: Game | None) -> None:
        super().__init__(app)
        latest = [] if game else app.store.past_games(0, 1)
        self._game = game or GAMES[latest[0].game_id if latest else next(iter(GAMES))]
        self._difficulty = _ANY

    @property
    def caption(self) -> Text:
        return Text("Positions from real play, with one best move.")

    @property
    def _shelf(self) -> Shelf:
        return self.app.tracker.shelf

    def _listed(self) -> list[Puzzle]:
        puzzles = self._shelf.at(self._game.id)
        return [each for each in puzzles if self._difficulty in (_ANY, each.finding.difficulty)]

    def start(self, theme: str = "") -> None:
        """With no theme, of them all."""
        if puzzles := [each for each in self._listed() if theme in ("", each.finding.theme)]:
            open_puzzle(self.app, self._shelf.in_order(puzzles))

    def introduction(self, canvas: Canvas) -> Text:
        return sentences(self.title, self._shelf.news, self._summary())

    def _summary(self) -> Text:
        return sentences(self._game.title, self._solved(self._listed()))

    def _solved(self, puzzles: list[Puzzle]) -> Text:
        solved = sum(map(self._shelf.is_solved, puzzles))
        return Text("{n} of {all} solved", n=solved, all=len(puzzles))

    def _choose_game(self, game_id: str) -> None:
        self._game = GAMES[game_id]
        self.app.say(self._summary())

    def _choose_difficulty(self, difficulty: int) -> None:
        self._difficulty = difficulty
        self.app.say(self._summary())

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        titles = {game.id: game.title for game in GAMES.values()}
        games = cut_top(body, control_height(canvas), GAP)
        segments(canvas, games, "game", Text("Game"), titles, self._game.id, self._choose_game)
        self._draw_own(canvas, panel(canvas, cut_left(body, body.w * 0.29, GAP)))
        room, listed = panel(canvas, body), self._listed()
        head = cut_top(room, control_height(canvas), 12)
        levels = cut_right(head, segments_width(canvas, _DIFFICULTIES.values()), GAP)
        title, choose = Text("Difficulty"), self._choose_difficulty
        segments(canvas, levels, "difficulty", title, _DIFFICULTIES, self._difficulty, choose)
        canvas.text(self._solved(listed), head, HEADING)
        foot = cut_bottom(room, button_height(canvas), 12)
        self._draw_themes(canvas, room, listed)
        actions = [
            Action("Strategy", Text("Strategy"), partial(self.app.routes.strategy, self._game)),
            Action(
                "Every theme",
                Text("Mix all themes"),
                self.start if listed else None,
                primary=not self._shelf.due,
            ),
        ]
        button_row(canvas, foot, actions, "right")

    def _draw_own(self, canvas: Canvas, room: FRect) -> None:
        shelf, theme = self._shelf, canvas.theme
        canvas.text(_OWN, cut_top(room, canvas.line_height(HEADING), 4), HEADING)
        waiting = [each for each in shelf.own if not shelf.is_solved(each)]
        press: Callable[[], object] | None = None
        if puzzles := shelf.due or waiting:
            press = partial(open_puzzle, self.app, puzzles)
        label = Text("Practise early" if waiting and not shelf.due else "Put them right")
        spoken = sentences(label, shelf.news)
        action = Action("Own", label, press, primary=bool(shelf.due), spoken=spoken)
        button(canvas, cut_bottom(room, button_height(canvas), 12), action)
        figure = cut_top(room, 76, 4)
        ink, large = theme.gold if shelf.due else theme.quiet, Style(DISPLAY.face, 56 / canvas.em)
        cut_left(figure, canvas.text(verbatim(len(shelf.due)), figure, large, ink).w, 10)
        cut_top(figure, 20)
        canvas.text(Text("due today"), figure, BODY, theme.quiet)
        for line in _coming(shelf, waiting):
            canvas.text(line, cut_top(room, canvas.measure(line, BODY, room.w)[1], 4), BODY)
        cut_top(room, 8)
        how = Text(
            "A clear mistake in your games becomes a puzzle. It comes back at growing intervals, "
            "until you get it right {n} times running.",
            n=len(INTERVALS),
        )
        height = min(room.h, canvas.measure(how, SMALL, room.w)[1])
        canvas.text(how, cut_top(room, height, 12), SMALL, theme.quiet, top=True)
        if room.h > _LEAST_FOR_CARDS:
            draw_emblem(canvas, room.inflate(-40, -12), self._game.emblem)

    def _draw_themes(self, canvas: Canvas, room: FRect, listed: list[Puzzle]) -> None:
        by_theme = defaultdict(list)
        for puzzle in listed:
            by_theme[puzzle.finding.theme].append(puzzle)
        themes = [theme for theme in KINDS if theme in by_theme]
        count = max(ceil(len(themes) / 2), 1)
        room.h = min(room.h, count * (_TALLEST_THEME + 8))
        cells = (cell for row in rows(room, count, 8) for cell in columns(row, 2, 8))
        for theme, cell in zip(themes, cells, strict=False):
            self._draw_theme(canvas, cell, theme, by_theme[theme])

    def _draw_theme(self, canvas: Canvas, cell: FRect, kind: str, puzzles: list[Puzzle]) -> None:
        theme, (name, nudge), shelf = canvas.theme, KINDS[kind], self._shelf
        spoken = sentences(name, self._solved(puzzles))
        highlight = canvas.control(
            Control(f"theme:{kind}", cell, spoken, partial(self.start, kind))
        )
        canvas.plate(cell, theme.control_hover if highlight.hovered else theme.control, 12)
        if highlight.focused:
            canvas.focus_ring(cell.inflate(-3, -3), 12)
        inside, solved = (
            cell.inflate(-28, -min(24, cell.h * 0.2)),
            sum(map(shelf.is_solved, puzzles)),
        )
        bar = cut_bottom(inside, 5, 4)
        canvas.panel(bar, theme.panel, 2.5)
        if solved:
            canvas.panel(FRect(bar.topleft, (bar.w * solved / len(puzzles), 5)), theme.gold, 2.5)
        lines = canvas.measure(nudge, SMALL, inside.w)[1]
        if inside.h >= canvas.line_height(LABEL) + lines:
            canvas.text(nudge, cut_bottom(inside, lines + 2), SMALL, theme.quiet, top=True)
        count = Text("{n}/{all}", n=solved, all=len(puzzles))
        width = canvas.measure(count, SMALL)[0] + 2
        canvas.text(count, cut_right(inside, width, 8), SMALL, theme.quiet, "right")
        canvas.text(name, inside, LABEL)


def _coming(shelf: Shelf, unsolved: list[Puzzle]) -> list[Text]:
    waits = [days for each in unsolved if (days := shelf.days_until(each))]
    lines = []
    if waits:
        words = "{n} back {days:tomorrow|in # days}"
        lines.append(Text(words, n=waits.count(min(waits)), days=min(waits)))
    if shelf.own:
        solved = len(shelf.own) - len(unsolved)
        lines.append(Text("{n} of {all} solved", n=solved, all=len(shelf.own)))
    return lines

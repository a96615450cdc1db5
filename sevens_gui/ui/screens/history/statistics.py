"""How the player has done at each game, against each level."""

from collections.abc import Sequence
from datetime import datetime
from statistics import fmean
from typing import Final, NamedTuple

from pygame import FRect

from sevens_gui.bots.levels import LEVEL_NAMES, RIVALS
from sevens_gui.engine.game import Game
from sevens_gui.engine.text import BLANK, Text, sentences, verbatim
from sevens_gui.games import GAMES
from sevens_gui.store.past.statistics import Statistics
from sevens_gui.ui.app import App
from sevens_gui.ui.paint.canvas import Canvas
from sevens_gui.ui.paint.typeset import BODY, HEADING, SMALL, TITLE
from sevens_gui.ui.widgets.chart import line_chart, thinned
from sevens_gui.ui.widgets.inputs import control_height, segments, segments_width
from sevens_gui.ui.widgets.rects import columns, cut_bottom, cut_left, cut_top

from ..page import GAP, panel
from .page import HistoryPage

_ANY: Final = "all"
_LEVELS: Final = {_ANY: Text("All levels")} | {level: verbatim(level) for level in RIVALS}
_LEVELS.update((level, name) for level, name in LEVEL_NAMES.items() if level not in RIVALS)
_RECENT: Final = 10
"""The share of wins is taken over this many games."""


class Chart(NamedTuple):
    title: Text
    note: Text
    empty: Text
    points: Sequence[tuple[datetime, float]]
    percent: bool = False

    @property
    def values(self) -> list[float]:
        return thinned([value for _, value in self.points]) if self.points else []


def figures(totals: Statistics) -> dict[Text, Text]:
    shown = {
        Text("Played"): totals.played,
        Text("Won"): totals.won,
        Text("Assisted wins"): totals.assisted_wins,
        Text("Streak"): totals.current_streak,
        Text("Best streak"): totals.best_streak,
        Text("Best score"): totals.best_score,
    }
    return {name: Text("{n:,}", n=n) for name, n in shown.items() if n is not None}


def recent_win_shares(results: Sequence[bool]) -> list[float]:
    ends = range(1, len(results) + 1)
    return [100 * fmean(results[max(0, end - _RECENT) : end]) for end in ends]


def charts(game: Game, totals: Statistics) -> list[Chart]:
    shares = recent_win_shares([won for _, won in totals.results])
    wins = Chart(
        Text("Wins"),
        Text("Over {n} games at a time", n=_RECENT),
        Text("Finish a game against someone to start this chart."),
        [(when, share) for (when, _), share in zip(totals.results, shares, strict=True)],
        percent=True,
    )
    better = Text("Lower is better") if game.rules.LOWEST_WINS else Text("Higher is better")
    scores = Chart(Text("Scores"), better, BLANK, totals.scores)
    empty = Text("Review a game to start this chart.")
    mistakes = Chart(Text("Mistakes"), Text("In each reviewed game"), empty, totals.mistakes)
    return [wins, scores, mistakes] if totals.scores else [wins, mistakes]


class StatisticsScreen(HistoryPage):
    title = Text("Statistics")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        latest = app.store.past_games(0, 1)
        self._game = GAMES[latest[0].game_id] if latest else next(iter(GAMES.values()))
        self._level = _ANY
        self._figures: dict[Text, Text] = {}
        self._charts: list[Chart] = []

    @property
    def caption(self) -> Text:
        return self.progress or Text("A win after an undo or a hint counts as assisted.")

    def arrive(self) -> None:
        level = None if self._level == _ANY else self._level
        totals = self.app.store.statistics(self._game.id, level)
        self._figures, self._charts = figures(totals), charts(self._game, totals)

    def introduction(self, canvas: Canvas) -> Text:
        return sentences(self.title, self._summary())

    def _summary(self) -> Text:
        facts = [Text("{name}: {n}", name=name, n=n) for name, n in self._figures.items()]
        for chart in self._charts:
            if values := chart.values:
                words = "{name}: {first:.0f}{unit} at first, and {last:.0f}{unit} lately"
                unit = "%" if chart.percent else ""
                facts.append(
                    Text(words, name=chart.title, first=values[0], last=values[-1], unit=unit)
                )
        return sentences(self._game.title, LEVEL_NAMES.get(self._level, _LEVELS[_ANY]), *facts)

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        titles = {game.id: game.title for game in GAMES.values()}
        games = cut_top(body, control_height(canvas), GAP)
        wanted = [segments_width(canvas, each.values()) for each in (titles, _LEVELS)]
        if sum(wanted) + GAP <= games.w:
            levels = games.copy()
            games = cut_left(levels, (games.w - GAP) * wanted[0] / sum(wanted), GAP)
        else:
            levels = cut_top(body, games.h, 8).move(0, 8 - GAP)
        segments(canvas, games, "game", Text("Game"), titles, self._game.id, self._choose_game)
        segments(canvas, levels, "level", Text("Level"), _LEVELS, self._level, self._choose_level)
        strip = cut_top(body, 28 + canvas.line_height(TITLE) + canvas.line_height(SMALL), GAP)
        tiles = columns(strip, len(self._figures), GAP)
        for tile, (name, figure) in zip(tiles, self._figures.items(), strict=True):
            canvas.plate(tile, canvas.theme.panel, 16)
            inside = tile.inflate(-16, -24)
            label = cut_bottom(inside, canvas.line_height(SMALL))
            canvas.text(figure, inside, TITLE, align="centre")
            canvas.text(name, label, SMALL, canvas.theme.quiet, "centre")
        for room, chart in zip(columns(body, len(self._charts), GAP), self._charts, strict=True):
            _draw_chart(canvas, panel(canvas, room), chart)

    def _choose_game(self, game_id: str) -> None:
        self._game = GAMES[game_id]
        self._refresh()

    def _choose_level(self, level: str) -> None:
        self._level = level
        self._refresh()

    def _refresh(self) -> None:
        self.arrive()
        # Otherwise speech would cut the figures short to read the button's label.
        self.app.keyboard.key_pressed = False
        self.app.say(self._summary(), interrupt=True)


def _draw_chart(canvas: Canvas, room: FRect, chart: Chart) -> None:
    theme = canvas.theme
    canvas.text(chart.title, cut_top(room, canvas.line_height(HEADING)), HEADING)
    canvas.text(chart.note, cut_top(room, canvas.line_height(SMALL), 16), SMALL, theme.quiet)
    if chart.points:
        first, last = (Text("{day:date}", day=chart.points[end][0].date()) for end in (0, -1))
        line_chart(canvas, room, chart.values, (first, last), theme.gold, chart.percent)
    else:
        canvas.panel(room, theme.well, 12)
        canvas.text(chart.empty, room.inflate(-40, 0), BODY, theme.quiet, "centre")

"""How the player has done at each game, against each level."""

from collections.abc import Sequence
from statistics import fmean
from typing import Final

from pygame import FRect

from sevens_gui.bots.levels import LEVEL_NAMES
from sevens_gui.engine.game import Game
from sevens_gui.engine.text import BLANK, Text, sentences
from sevens_gui.games import GAMES
from sevens_gui.store.past.statistics import Statistics
from sevens_gui.ui.app import App
from sevens_gui.ui.paint.canvas import Canvas
from sevens_gui.ui.widgets.inputs import control_height, cycler, segments
from sevens_gui.ui.widgets.rects import columns, cut_right, cut_top

from ..page import GAP, panel
from .figures import Chart, draw_chart, draw_figures
from .page import HistoryPage

_ANY: Final = "all"
_LEVELS: Final = {_ANY: Text("All levels")} | LEVEL_NAMES
_RECENT: Final = 10
"""The share of wins is taken over this many games."""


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
        top=100,
        unit="%",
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
        self._levels = {_ANY}
        self._figures: dict[Text, Text] = {}
        self._charts: list[Chart] = []

    @property
    def caption(self) -> Text:
        return self.progress or Text("A win after an undo or a hint counts as assisted.")

    def arrive(self) -> None:
        level = None if self._level == _ANY else self._level
        totals = self.app.store.statistics(self._game.id, level)
        self._levels = {_ANY, self._level, *totals.levels}
        self._figures, self._charts = figures(totals), charts(self._game, totals)

    def introduction(self, canvas: Canvas) -> Text:
        return sentences(self.title, self._summary())

    def _summary(self) -> Text:
        facts = [Text("{name}: {n}", name=name, n=n) for name, n in self._figures.items()]
        trends = [chart.trend for chart in self._charts]
        return sentences(self._game.title, _LEVELS[self._level], *facts, *trends)

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        titles = {game.id: game.title for game in GAMES.values()}
        games = cut_top(body, control_height(canvas), GAP)
        levels = cut_right(games, 2 * games.h + 110 * canvas.em, GAP)
        segments(canvas, games, "game", Text("Game"), titles, self._game.id, self._choose_game)
        met = {level: name for level, name in _LEVELS.items() if level in self._levels}
        cycler(canvas, levels, "level", Text("Against"), met, self._level, self._choose_level)
        draw_figures(canvas, body, self._figures)
        for room, chart in zip(columns(body, len(self._charts), GAP), self._charts, strict=True):
            draw_chart(canvas, panel(canvas, room), chart)

    def _choose_game(self, game_id: str) -> None:
        self._game = GAMES[game_id]
        self._refresh()

    def _choose_level(self, level: str) -> None:
        self._level = level
        self._refresh()

    def _refresh(self) -> None:
        self.arrive()
        self.say_instead(self._summary())

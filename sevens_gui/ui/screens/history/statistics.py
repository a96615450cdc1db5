"""How the player has done at each game, against each level."""

from collections.abc import Sequence
from datetime import datetime
from statistics import fmean
from typing import Final, NamedTuple

from pygame import FRect

from sevens_gui.bots.levels import LEVELS
from sevens_gui.engine.game import Game
from sevens_gui.games import GAMES
from sevens_gui.store.statistics import Statistics
from sevens_gui.ui.app import App
from sevens_gui.ui.paint.canvas import Canvas
from sevens_gui.ui.paint.typeset import BODY, HEADING, SMALL, TITLE
from sevens_gui.ui.widgets.chart import line_chart, thinned
from sevens_gui.ui.widgets.inputs import control_height, segments, segments_width
from sevens_gui.ui.widgets.rects import columns, cut_bottom, cut_left, cut_top

from ..page import GAP, Page, panel
from .outcomes import day_in_words

_ANY: Final = "all"
_LEVELS: Final = {_ANY: "All levels"} | {level: level.title() for level in LEVELS}
_RECENT: Final = 10
"""The share of wins is taken over this many games."""


class Chart(NamedTuple):
    title: str
    note: str
    empty: str
    values: list[float]
    ends: tuple[str, str]
    percent: bool = False


def figures(record: Statistics) -> dict[str, str]:
    shown = {
        "Played": f"{record.played:,}",
        "Won": f"{record.won:,}",
        "Assisted wins": f"{record.assisted_wins:,}",
        "Streak": f"{record.current_streak:,}",
        "Best streak": f"{record.best_streak:,}",
    }
    return shown if record.best_score is None else shown | {"Best score": str(record.best_score)}


def recent_win_shares(results: Sequence[bool]) -> list[float]:
    ends = range(1, len(results) + 1)
    return [100 * fmean(results[max(0, end - _RECENT) : end]) for end in ends]


def charts(game: Game, record: Statistics) -> list[Chart]:
    def series(
        dated: Sequence[tuple[datetime, float]], values: Sequence[float] = ()
    ) -> tuple[list[float], tuple[str, str]]:
        if not dated:
            return [], ("", "")
        ends = day_in_words(dated[0][0]), day_in_words(dated[-1][0])
        return thinned(values or [value for _, value in dated]), ends

    wins = Chart(
        "Wins",
        f"Over {_RECENT} games at a time",
        "Finish a game against someone to start this chart.",
        *series(record.results, recent_win_shares([won for _, won in record.results])),
        percent=True,
    )
    better = "Lower is better" if game.rules.LOWEST_WINS else "Higher is better"
    scores = Chart("Scores", better, "", *series(record.scores))
    mistakes = Chart(
        "Mistakes",
        "In each reviewed game",
        "Review a game to start this chart.",
        *series(record.mistakes),
    )
    return [wins, scores, mistakes] if record.scores else [wins, mistakes]


class StatisticsScreen(Page):
    title = "Statistics"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        latest = app.store.past_games(0, 1)
        self._game = GAMES[latest[0].game_id] if latest else next(iter(GAMES.values()))
        self._level = _ANY
        self._figures: dict[str, str] = {}
        self._charts: list[Chart] = []

    @property
    def caption(self) -> str:
        return "A win after an undo or a hint counts as assisted."

    def arrive(self) -> None:
        record = self.app.store.statistics(
            self._game.id, None if self._level == _ANY else self._level
        )
        self._figures, self._charts = figures(record), charts(self._game, record)

    def introduction(self, canvas: Canvas) -> str:
        return f"{self.title}. {self._summary()}"

    def _summary(self) -> str:
        facts = [f"{name}: {figure}" for name, figure in self._figures.items()]
        for chart in self._charts:
            if chart.values:
                unit = "%" if chart.percent else ""
                first, last = (f"{chart.values[end]:.0f}{unit}" for end in (0, -1))
                facts.append(f"{chart.title}: {first} at first, and {last} lately")
        return ". ".join([str(self._game.title), _LEVELS[self._level], *facts])

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        titles = {game.id: game.title for game in GAMES.values()}
        games = cut_top(body, control_height(canvas), GAP)
        wanted = [segments_width(canvas, each.values()) for each in (titles, _LEVELS)]
        if sum(wanted) + GAP <= games.w:
            levels = games.copy()
            games = cut_left(levels, (games.w - GAP) * wanted[0] / sum(wanted), GAP)
        else:
            levels = cut_top(body, games.h, 8).move(0, 8 - GAP)
        segments(canvas, games, "game", "Game", titles, self._game.id, self._choose_game)
        segments(canvas, levels, "level", "Against", _LEVELS, self._level, self._choose_level)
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
        self.app.keyboard.key_pressed = (
            False  # Or the button's own label would cut the figures off.
        )
        self.app.say(self._summary(), interrupt=True)


def _draw_chart(canvas: Canvas, room: FRect, chart: Chart) -> None:
    theme = canvas.theme
    canvas.text(chart.title, cut_top(room, canvas.line_height(HEADING)), HEADING)
    canvas.text(chart.note, cut_top(room, canvas.line_height(SMALL), 16), SMALL, theme.quiet)
    if chart.values:
        line_chart(canvas, room, chart.values, chart.ends, theme.gold, chart.percent)
    else:
        canvas.panel(room, theme.well, 12)
        canvas.text(chart.empty, room.inflate(-40, 0), BODY, theme.quiet, "centre")

"""How a person's play has changed at one game, and which mistakes cost them most."""

from functools import partial
from typing import Final

from pygame import FRect

from sevens_gui.bots.levels import RIVALS
from sevens_gui.coach.kinds import JUDGEMENT, KINDS
from sevens_gui.engine.text import BLANK, Text, dotted, sentences, verbatim
from sevens_gui.games import GAMES
from sevens_gui.progress.ladder import RUNGS
from sevens_gui.progress.rating import FIRM_GAMES, WINDOW, Rating
from sevens_gui.progress.standings import Standing, Weakness
from sevens_gui.ui.app import App
from sevens_gui.ui.paint.canvas import Canvas
from sevens_gui.ui.paint.typeset import BODY, HEADING, LABEL, SMALL
from sevens_gui.ui.widgets.buttons import Action, button_height, button_row
from sevens_gui.ui.widgets.inputs import control_height, segments
from sevens_gui.ui.widgets.rects import centred, columns, cut_bottom, cut_right, cut_top, rows

from ..page import GAP, panel
from .figures import Chart, draw_chart, draw_figures
from .page import HistoryPage
from .past_games import with_past_record

_MOST_WEAKNESSES: Final = 3
_LATELY: Final = 10
_NO_GAMES: Final = Text("Finish a game with no hint or undo to start this chart.")
_COSTS: Final = Text("What costs you most")
_NONE: Final = verbatim("–")


class ProgressScreen(HistoryPage):
    title = Text("Progress")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        latest = app.store.past_games(0, 1)
        self._game = GAMES[latest[0].game_id] if latest else next(iter(GAMES.values()))
        self._charted: tuple[Standing | None, list[Chart]] = None, []

    @property
    def _standing(self) -> Standing:
        standings = self.app.tracker.standings
        return standings.games[self._game.id] if standings else Standing(self._game.id)

    @property
    def caption(self) -> Text:
        waiting = self.app.tracker.waiting
        judging = Text("Judging past games: {n:,} to go.", n=waiting) if waiting else BLANK
        usual = Text("Your rating follows your moves, not your cards.")
        return self.progress or judging or usual

    def introduction(self, canvas: Canvas) -> Text:
        return sentences(self.title, self._summary())

    def _summary(self) -> Text:
        standing = self._standing
        figures = [
            Text("{name}: {n}", name=name, n=n)
            for name, n in _figures(standing).items()
            if n != _NONE
        ]
        costs = [sentences(_name(each), _toll(each)) for each in _weaknesses(standing)]
        trends = [chart.trend for chart in self._charts(standing)]
        return sentences(self._game.title, *figures, *trends, _COSTS if costs else BLANK, *costs)

    def _charts(self, standing: Standing) -> list[Chart]:
        if standing is not self._charted[0]:
            self._charted = standing, _charts(standing)
        return self._charted[1]

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        standing, titles = self._standing, {game.id: game.title for game in GAMES.values()}
        games = cut_top(body, control_height(canvas), GAP)
        segments(canvas, games, "game", Text("Game"), titles, self._game.id, self._choose_game)
        side = cut_right(body, body.w * 0.35, GAP)
        draw_figures(canvas, body, _figures(standing))
        for room, chart in zip(columns(body, 2, GAP), self._charts(standing), strict=True):
            draw_chart(canvas, panel(canvas, room), chart)
        self._draw_ladder(canvas, cut_bottom(side, button_height(canvas) + 24, GAP), standing)
        self._draw_weaknesses(canvas, panel(canvas, side), standing)

    def _draw_ladder(self, canvas: Canvas, room: FRect, standing: Standing) -> None:
        canvas.plate(room, canvas.theme.panel, 16)
        inside, level = room.inflate(-44, -24), standing.next_rival
        ladder = Action("Ladder", Text("Ladder"), partial(self.app.routes.ladder, self._game))
        cut_right(inside, button_row(canvas, inside, [ladder], "right").w, 10)
        words = Text("All {n} rivals beaten", n=len(RUNGS))
        if level:
            words = Text("Next: {name}, level {n}", name=RIVALS[level].name, n=level)
        canvas.text(words, inside, LABEL)

    def _draw_weaknesses(self, canvas: Canvas, room: FRect, standing: Standing) -> None:
        theme, weaknesses = canvas.theme, _weaknesses(standing)
        canvas.text(_COSTS, cut_top(room, canvas.line_height(HEADING)), HEADING)
        note = Text("In your last {n} games", n=WINDOW)
        canvas.text(note, cut_top(room, canvas.line_height(SMALL), 12), SMALL, theme.quiet)
        if not weaknesses:
            judged = any(game.appraisal for game in standing.games)
            empty = Text("No mistakes lately." if judged else "Finish a game to find out.")
            canvas.panel(room, theme.well, 12)
            canvas.text(empty, room.inflate(-40, 0), BODY, theme.quiet, "centre")
        for row, weakness in zip(rows(room, _MOST_WEAKNESSES, 8), weaknesses, strict=False):
            canvas.plate(row, theme.well, 12)
            self._draw_weakness(canvas, row.inflate(-24, -20 / canvas.em), weakness)

    def _draw_weakness(self, canvas: Canvas, room: FRect, weakness: Weakness) -> None:
        theme = canvas.theme
        bar = cut_bottom(room, 5, 6)
        canvas.panel(bar, theme.control, 2.5)
        canvas.panel(FRect(bar.topleft, (bar.w * weakness.share, bar.h)), theme.warning, 2.5)
        toll = cut_bottom(room, canvas.line_height(SMALL))
        canvas.text(_toll(weakness), toll, SMALL, theme.quiet)
        line = centred(room.center, room.w, min(room.h, button_height(canvas)))
        cut_right(room, button_row(canvas, line, self._offers(weakness), "right").w, 8)
        canvas.text(_name(weakness), room, LABEL)

    def _offers(self, weakness: Weakness) -> list[Action]:
        """Where a kind of mistake leads."""
        record_id, lapse = weakness.worst
        look = partial(self.app.routes.look_back, number=lapse.number)
        spoken = Text(
            "Show the costliest: {kind}. {toll}", kind=_name(weakness), toll=_toll(weakness)
        )
        press = partial(with_past_record, self.app, record_id, look)
        show = Action(f"example:{weakness.kind}", Text("Show"), press, spoken=spoken)
        return [show, self._practice(weakness)]

    def _practice(self, weakness: Weakness) -> Action:
        """A kind that makes no puzzles, such as a missed call, is practised in a coached game."""
        app, game, kind = self.app, self._game, weakness.kind
        label, press = Text("Practise"), partial(app.routes.practise, game)
        if any(puzzle.finding.theme == kind for puzzle in app.tracker.shelf.at(game.id)):
            label, press = Text("Puzzles"), partial(app.routes.puzzles, game, kind)
        spoken = Text("{do}: {kind}", do=label, kind=_name(weakness))
        return Action(f"practise:{kind}", label, press, spoken=spoken)

    def _choose_game(self, game_id: str) -> None:
        self._game = GAMES[game_id]
        self.say_instead(self._summary())


def _weaknesses(standing: Standing) -> list[Weakness]:
    """A matter of judgement is nothing that can be practised by name."""
    named = [each for each in standing.weaknesses if each.kind in KINDS.keys() - {JUDGEMENT}]
    return named[:_MOST_WEAKNESSES]


def _name(weakness: Weakness) -> Text:
    return KINDS[weakness.kind].name


def _toll(weakness: Weakness) -> Text:
    share = Text("{share:.0%} of the cost", share=weakness.share)
    return dotted(Text("{n:# time|# times}", n=weakness.times), share)


def _figures(standing: Standing) -> dict[Text, Text]:
    rating, lately = standing.rating, standing.rating_after(len(standing.rated), _LATELY)
    title = Text("Provisional rating" if rating and rating.provisional else "Rating")
    return {
        title: verbatim(rating.value) if rating else _NONE,
        Text("Plays like level"): _level(rating) if rating else _NONE,
        Text("Accuracy lately"): verbatim(round(lately.accuracy)) if lately else _NONE,
    }


def _level(rating: Rating) -> Text:
    return Text("{n:.1f}", n=rating.level) if rating.level >= 1 else Text("Under 1")


def _charts(standing: Standing) -> list[Chart]:
    ratings, accuracies = [], []
    for count, (game, _) in enumerate(standing.rated, start=1):
        rating, lately = standing.rating_after(count), standing.rating_after(count, _LATELY)
        if rating and lately:
            ratings.append((game.when, rating.value))
            accuracies.append((game.when, lately.accuracy))
    note = Text("From your last {n} rated games", n=WINDOW)
    if not standing.rating or standing.rating.provisional:
        more = FIRM_GAMES - len(ratings)
        note = Text("Firm after {n:# more game|# more games}", n=more)
        note = note if more > 0 else Text("Firm after a few more moves")
    return [
        Chart(Text("Rating"), note, _NO_GAMES, ratings, from_zero=False),
        Chart(
            Text("Accuracy"),
            Text("Over {n} games at a time", n=_LATELY),
            _NO_GAMES,
            accuracies,
            top=100,
        ),
    ]

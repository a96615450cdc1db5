"""Visits every screen but the table, at its fullest, stopping at each tab and page."""

from dataclasses import replace
from datetime import date

from sevens_gui.coach.kinds import KINDS
from sevens_gui.coach.puzzles.shipped import shipped
from sevens_gui.games import GAMES
from sevens_gui.match.seat_format import LONGEST_NAME
from sevens_gui.match.seats import Seat
from sevens_gui.match.setup import Setup
from sevens_gui.progress.rating import judge_name
from sevens_gui.store.past.ledger import Appraisal, Lapse, Par
from sevens_gui.ui.screens.home.people import NameSheet
from tests.ui.driver import dealt
from tests.ui.screens.history.past import begun, finished

LONG_NAMES = ("Wolfeschlegelsteinhausenbergerdorff " * 5, "山田太郎" * 50, "محمد علي " * 20)


def crowd(app, game):
    seats = [Seat(LONG_NAMES[at % 3], "expert" if at else None) for at in range(game.seats[-1])]
    options = {"first": 0} | ({"bases": (21,) * 7} if game.id == "stanford" else {})
    app.store.remember_setup(Setup(game.id, tuple(seats), options))


def fill_history(app):
    for number in range(1, 31):
        game = "nccc" if number % 2 else "russian"
        record = finished(game, number, number % 3 > 0, 40 * number, assisted=True)
        app.store.save(replace(record, daily=str(date.today())))
        app.store.note_review(record.id, number)
    lapses = tuple(Lapse(1, kind, len(str(name))) for kind, (name, *_) in KINDS.items())
    for game in GAMES:
        for number in range(31, 35):
            record = replace(finished(game, number), id=f"{game}-{number}")
            app.store.save(record)
            app.store.ledger.keep(record.id, judge_name(game), Appraisal(80, 9, 1, number, lapses))
        app.store.ledger.keep_par(str(date.today()), game, judge_name(game), Par("lost", 188, 100))
    app.store.flush()


def fill_roster(app):
    first = app.store.person
    for name in ("", "", "", *LONG_NAMES):
        app.store.add_person(name[:LONGEST_NAME])
    app.store.switch_to(first)


def at_home(window):
    for game in GAMES:
        window.app.store.save(replace(begun(dealt(game)), id=f"{game}-save"))
    window.app.go_home()


def each_page(window):
    yield
    for pager in [name for name in window.ids if name.endswith(":right")]:
        for _ in range(2):
            window.click(pager)
            yield


def each_part(window):
    """Stops at every tab and section of the screen on show."""
    tabs = [name for name in window.ids if name.startswith(("tab:", "half:", "licence:"))]
    for tab in tabs or [None]:
        if tab:
            window.click(tab)
        yield from each_page(window)
    if "scroll" in window.ids:
        for key in ("Page Down", "Page Down", "End"):
            window.press(key)
            yield


def tour(window, games):
    games = list(games)
    app, routes = window.app, window.app.routes
    visits = [(route, ()) for route in (routes.past_games, routes.statistics, routes.progress)]
    visits += [(fill_history, (app,)), *visits, (at_home, (window,))]
    visits += [(routes.ladder, (games[0],))]
    visits += [
        (route, ()) for route in (routes.settings, routes.daily_deal, routes.keys, routes.about)
    ]
    for game in games:
        visits += [(routes.set_up, (game,)), (crowd, (app, game)), (routes.set_up, (game,))]
        visits += [(routes.rules, (game.deal(),)), (routes.crib, (game,))]
        visits += [(routes.strategy, (game,)), (routes.puzzles, (game,))]
        visits += [(routes.puzzles, (game, shipped(game.id)[0][1].theme))]
    visits += [(fill_roster, (app,)), (at_home, (window,)), (routes.people, ())]
    visits += [(lambda: app.open(NameSheet(app, None)), ())]
    for route, arguments in visits:
        route(*arguments)
        if len(app.screens) > 1 or route is at_home:
            window.step()
            yield from each_part(window)
            app.go_home()
    routes.set_up(next(iter(games)))
    window.step()
    window.click("seat:1")
    yield
    app.go_home()

"""Visits every screen but the table, at its fullest, stopping at each tab and page."""

from dataclasses import replace
from datetime import date

from sevens_gui.match.seats import Seat
from sevens_gui.match.setup import Setup
from tests.ui.screens.history.past import finished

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
    app, routes = window.app, window.app.routes
    visits = [(route, ()) for route in (routes.past_games, routes.statistics)]
    visits += [(fill_history, (app,)), *visits]
    visits += [
        (route, ()) for route in (routes.settings, routes.daily_deal, routes.keys, routes.about)
    ]
    for game in games:
        visits += [(routes.set_up, (game,)), (crowd, (app, game)), (routes.set_up, (game,))]
        visits += [(routes.rules, (game.deal(),)), (routes.crib, (game,))]
    for route, arguments in visits:
        route(*arguments)
        if len(app.screens) > 1:
            window.step()
            yield from each_part(window)
            app.go_home()
    routes.set_up(next(iter(games)))
    window.step()
    window.click("seat:1")
    yield
    app.go_home()

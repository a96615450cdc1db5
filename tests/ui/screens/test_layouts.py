"""Every screen but the table, at its fullest, in every size of window and of text."""

from dataclasses import replace
from datetime import date

import pytest

from sevens_gui.games import GAMES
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


@pytest.mark.parametrize(
    ("size", "text_size", "games"),
    [
        ((960, 600), 100, GAMES),
        ((960, 600), 150, GAMES),
        ((1280, 720), 100, GAMES),
        ((1280, 720), 125, ["russian"]),
        ((1280, 720), 150, GAMES),
        ((2560, 1080), 100, ["stanford"]),
        ((2560, 1080), 150, ["nccc"]),
        ((3840, 2160), 100, ["nccc"]),
        ((3840, 2160), 150, ["spike"]),
    ],
)
def test_nothing_is_clipped_or_overlaps(open_window, size, text_size, games):
    window = open_window(size, text_size=text_size)
    faults = {
        f"{window.showing}: {fault}"
        for _ in tour(window, [GAMES[game] for game in games])
        for fault in window.faults()
    }
    assert sorted(faults) == []


def test_every_screen_rests_and_tab_reaches_all_of_it(window):
    controls, seen = window.app.controls, set()
    for _ in tour(window, [GAMES["stanford"]]):
        window.step()
        assert not window.step(5), window.showing
        if window.showing not in seen:
            seen.add(window.showing)
            reached = set()
            for _ in range(len(controls.focusable) + 1):
                window.press("Tab")
                reached.add(controls.focused)
            assert reached == {control.id for control in controls.focusable}
            assert all(control.label for control in controls.all)
            assert str(window.screen.title) in str(window.screen.introduction(window.canvas))
    assert len(seen) == 9


@pytest.mark.parametrize(
    ("route", "words"),
    [
        (lambda app: app.routes.set_up(GAMES["spike"]), "Who starts"),
        (lambda app: app.routes.settings(), "How quickly the computers take their turns."),
        (lambda app: app.routes.statistics(), "Assisted wins"),
        (lambda app: app.routes.daily_deal(), "Not played yet"),
        (lambda app: app.routes.keys(), "Move the focus"),
        (lambda app: app.routes.crib(GAMES["spike"]), "Next draws 2, skipped if 3+ play"),
    ],
)
def test_large_text_is_really_larger(window, route, words):
    route(window.app)
    widths = []
    for text_size in (100, 150):
        window.app.change_settings(text_size=text_size)
        window.step()
        widths.append(next(each.rect.w for each in window.canvas.writings if each.text == words))
    assert widths[1] > 1.4 * widths[0]

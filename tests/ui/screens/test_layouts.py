"""Every screen but the table, at its fullest, in every size of window and of text."""

import pytest

from sevens_gui.games import GAMES
from tests.ui.screens.tour import tour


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
        window.settle()
        assert not window.step(5), window.showing
        if window.showing not in seen:
            seen.add(window.showing)
            reached = set()
            for _ in range(len(controls.focusable) + 1):
                window.press("Tab")
                reached.add(controls.focused)
            assert reached == {control.id for control in controls.focusable}
            assert all(control.label for control in controls.all)
            assert str(getattr(window.screen, "title", "Sevens")) in str(
                window.screen.introduction(window.canvas)
            )
    assert len(seen) == 18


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

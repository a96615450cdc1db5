"""The page in real Chromium, driven as a screen reader or an outside test would drive it."""

import time

import pytest

from sevens_gui.engine.cards import DECK
from sevens_gui.games import GAMES
from sevens_gui.phones import server
from tests.support import position_deal

SHORT_GAMES = {
    "spike": (2, {"stock_limit": 1}),
    "detonator": (4, {"fuse": 1}),
    "stanford": (6, {}),
    "russian": (3, {"stock_limit": 1}),
    "nccc": (10, {"hands": 2}),
}


@pytest.fixture
def page(browser):
    size, errors = {"width": 320, "height": 568}, []
    context = browser.new_context(viewport=size, reduced_motion="reduce")
    page = context.new_page()
    page.set_default_timeout(20_000)
    page.on("pageerror", lambda error: errors.append(error))
    yield page
    context.close()
    assert errors == []


def wait_for(table, locator):
    table.until(locator.is_visible)
    return locator


def join(table, page, name="Ann"):
    page.goto(table.party.url("127.0.0.1"))
    wait_for(table, page.get_by_label("Name")).fill(name)
    page.get_by_role("button", name="Join").click()
    table.until(lambda: table.party.company.guests)


def card(page, name):
    return page.get_by_role("main").get_by_role("button", name=name, exact=True)


def seat_at_russian(hosting, page, name="Ann"):
    table = hosting("russian", 2)
    join(table, page, name)
    table.play(position_deal("russian", ["KS 9S 5D", "6S 5C"], pile="8S", stock="KD QD"))
    wait_for(table, card(page, "king of spades"))
    return table


@pytest.mark.parametrize("game", GAMES)
def test_a_phone_joins_and_plays_to_the_end(hosting, page, game):
    players, options = SHORT_GAMES[game]
    table = hosting(game, players)
    # The pause that makes a double tap one move would be most of this test's time.
    page.add_init_script(
        "let skipped = 0; const now = performance.now.bind(performance);"
        "performance.now = () => now() + (skipped += 400);"
    )
    join(table, page)
    table.play(GAMES[game].deal(players, 2, options))
    hosted, taps = table.party.game, 0

    def tap(pick_id):
        (visit,) = table.party._visits.values()
        answered = visit.answered
        table.party.send_pages(0)
        shown = f'main[data-revision="{hosted.public.revision}"] button[data-id="{pick_id}"]'
        page.locator(f"{shown}:enabled").dispatch_event("click")
        while visit.answered == answered:
            time.sleep(0.002)
            table.party.poll()

    while not table.host.record.result:
        if hosted.public.between_rounds and not hosted.ready:
            tap("ready")
        elif hosted.public.chooser == 0:
            for pick_id in table.next_picks(0):
                tap(pick_id)
            taps += 1
        else:
            hosted.advance(3, False)
    assert taps > 1
    wait_for(table, page.get_by_text("The game is over"))
    assert page.locator("#result li").count() == players


def test_a_double_tap_makes_one_move_and_a_misfit_says_why(hosting, page):
    table = hosting("spike", 2)
    join(table, page)
    table.play(position_deal("spike", ["KH 5S", "6C 5C"], pile="9S", stock="4S 3S 2D 4D"))
    misfit = wait_for(table, card(page, "king of hearts"))
    assert misfit.is_disabled()
    misfit.click(force=True)
    assert page.locator("#prompt span").inner_text() == misfit.get_attribute("aria-description")
    draw = card(page, "Draw").bounding_box()
    for _ in range(2):
        page.mouse.click(draw["x"] + 9, draw["y"] + 9)
        table.until(lambda: table.host.record.moves)
    table.until(lambda: card(page, "5 of spades").is_enabled())
    assert len(table.host.record.moves) == 1


def test_a_reload_or_a_dropped_socket_gets_the_seat_back(hosting, page):
    table = seat_at_russian(hosting, page, "<img src=x>")
    page.reload()
    wait_for(table, card(page, "king of spades"))
    assert page.locator("header .name").inner_text() == "<img src=x>"
    (old,) = table.party._visits
    old._connection.loop.call_soon_threadsafe(old._connection.transport.abort)
    table.until(lambda: table.party._visits and old not in table.party._visits)
    table.until(lambda: card(page, "king of spades").is_enabled())
    card(page, "king of spades").click()
    table.until(lambda: table.host.record.moves)


def test_a_wrong_code_is_said_and_can_be_put_right(hosting, page, monkeypatch):
    monkeypatch.setattr(server, "WRONG_CODE_SECONDS", 0.05)
    table = hosting()
    page.goto(f"http://127.0.0.1:{table.port}/#WRONG1")
    wait_for(table, page.get_by_label("Name")).fill("Ann")
    page.get_by_role("button", name="Join").click()
    wait_for(table, page.get_by_text("That code is wrong"))
    page.get_by_label("Code").fill(table.code.lower())
    page.get_by_role("button", name="Join").click()
    wait_for(table, page.get_by_text("You are in"))


def test_a_hand_of_50_fits_with_thumb_sized_targets_and_nothing_from_elsewhere(hosting, page):
    table, fetched = hosting("spike", 2), []
    page.on("request", lambda request: fetched.append(request.url))
    join(table, page)
    table.play(position_deal("spike", [" ".join(DECK[:50]), "6C"], pile="9S", stock="4S"))
    wait_for(table, card(page, "Draw"))
    for width, height in ((320, 568), (568, 320), (1280, 720)):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
        boxes = page.locator("main button").evaluate_all(
            "all => all.map(button => button.getBoundingClientRect().toJSON())"
        )
        assert len(boxes) == 51
        assert all(min(box["width"], box["height"]) >= 44 for box in boxes)
        assert all(0 <= box["left"] < box["right"] <= width for box in boxes)
        assert boxes[-1]["bottom"] <= height
    assert all(url.startswith(f"http://127.0.0.1:{table.port}/") for url in fetched)

"""No clipped text, overlapping controls or unreachable card, at any size of window or table."""

from dataclasses import replace

import pytest
from pygame import FRect

from sevens_gui.engine.cards import DECK
from sevens_gui.engine.text import verbatim
from sevens_gui.games import GAMES
from sevens_gui.match.playthrough import Playthrough
from sevens_gui.match.seats import Seat
from sevens_gui.ui.input.controls import Control
from sevens_gui.ui.layouts.seating import Needs, Plan
from sevens_gui.ui.layouts.stage import Stage
from sevens_gui.ui.paint.typeset import BODY
from tests.games.random_play import finished
from tests.ui.driver import dealt, set_position

SIZES = [(960, 600), (1280, 720), (2560, 1080), (3840, 2160)]
LONG_NAME = "Wolfgang-Amadéus Λεωνίδας Владимирович"


@pytest.fixture(params=[(size, text) for size in SIZES for text in (100, 150)], ids=str)
def window(open_window, request):
    size, text = request.param
    return open_window(size, text_size=text, reduced_motion=True)


def with_long_names(record):
    return replace(record, seats=tuple(Seat(LONG_NAME, seat.level) for seat in record.seats))


def moments(record):
    """The first time in a game that seat 0 faces each kind of decision or call, and its end."""
    game = finished(record.deal)
    played, seen = Playthrough(record), set()
    for move in game.moves:
        table = played.view(0).state
        kind = (table.turn == 0 and table.phase, *sorted({call.verb for call in table.calls(0)}))
        if kind not in seen:
            seen.add(kind)
            yield played.record
        played.play(move)
    yield played.record


def check(window, what):
    window.settle()
    faults = window.faults()
    assert not faults, f"{what}: {faults}"


@pytest.mark.parametrize("game", GAMES)
def test_every_kind_of_moment_with_the_fewest_and_most_seats(window, game):
    seats = GAMES[game].seats
    for players in (seats[0], seats[-1]):
        options = {"jokers": 2} if game == "spike" else {}
        for record in moments(with_long_names(dealt(game, players, seed=2, **options))):
            window.app.routes.play(record)
            check(window, (players, len(record.moves)))
        window.wait(1, tick=0.5)
        window.click("See the table")
        window.press("L")
        check(window, "log")
        window.press("Esc", "Esc")
        check(window, "menu")
        window.press("Esc")
        window.click("Result")
        check(window, "result")
        window.click("Review")
        check(window, "review")
        window.press("Page Up")
        check(window, "review, earlier")


@pytest.mark.parametrize("game", GAMES)
def test_a_full_table_of_humans(window, game):
    players = GAMES[game].seats[-1]
    window.open(with_long_names(dealt(game, players, humans=players)))
    window.wait(3, tick=0.5)  # Stanford's first draw is made for the player.
    check(window, "curtain")
    window.click("Show my cards")
    check(window, "lifted")
    window.press("Q")
    check(window, "calls")


@pytest.mark.parametrize("held", [17, 19, 36, 50, 110, 200])
def test_every_card_of_a_large_hand_can_be_clicked(window, held):
    hand = " ".join((DECK * 4)[:held])
    screen = window.open(set_position("spike", [hand, "2C"], pile="5S", stock="3C 4C"))
    reached = set()
    for _ in range(4):
        check(window, held)
        reached |= screen.scene.choices.hand.keys() & window.ids
        window.press("Page Down")
    assert len(reached) == held


def test_the_home_screen_and_what_opens_from_it(window):
    check(window, "new")
    for game in GAMES:
        window.open(dealt(game))
    window.app.go_home()
    check(window, "with games to continue")
    window.app.routes.offer_lesson(dealt("russian"))
    check(window, "lesson offer")
    window.app.routes.show_notice(verbatim(f"It is at /{'long folder/' * 12}{'x' * 90}.sevens"))
    check(window, "notice")
    for game in GAMES.values():
        window.app.routes.learn(game)
        check(window, "lesson")


def test_the_audit_finds_each_kind_of_fault(open_window):
    canvas = (window := open_window()).canvas
    first = window.app.controls.all[0]
    canvas.control(Control("cover", first.rect.inflate(20, 20), verbatim("Cover")))
    canvas.text(verbatim("Far too many words. " * 9), canvas.writings[0].rect, BODY)
    kinds = {fault.partition(":")[0] for fault in window.faults()}
    assert kinds == {
        "clipped text",
        "overlapping text",
        "overlapping controls",
        "cannot be clicked",
    }


def test_a_call_at_a_crowded_table_is_not_shown_over_another_seat():
    needs = Needs(25, 0, 2, em=1, prompt_lines=2, looking_back=False)
    chairs = Stage(FRect(0, 48, 1280, 672), needs, Plan()).chairs.values()
    for speaker in (chair for chair in chairs if chair.side in ("left", "right")):
        assert not any(chair.badge.collidepoint(speaker.voice) for chair in chairs)

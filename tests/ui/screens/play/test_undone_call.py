"""At a shared screen, the table says who it waits for once a call from a hidden hand is undone."""

import pytest

from tests.ui.driver import set_position


@pytest.mark.parametrize("calls", ["wait", "timed", "automatic"])
def test_an_undone_six_can_be_let_go(open_window, calls):
    window, hands = open_window(calls=calls), ["9H KH", "6S 4C 9C", "2H 4S 7S"]
    record = set_position("spike", hands, ["1 play 6S"], 2, turn=2, pile="5S", stock="3C TC QC 8C")
    screen = window.open(record)
    screen.host.undo()
    window.wait(10)
    assert not screen.record.moves
    assert window.says("Player 2 has a call to make")
    window.press("N")
    window.wait(10)
    assert screen.record.moves

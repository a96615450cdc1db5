"""Set positions with empty zones or overfull hands, in the window."""

import pytest

from sevens_gui.games import GAMES
from sevens_gui.match.record import Record
from sevens_gui.match.seats import default_seats
from tests.games.computer_play import odd_position
from tests.ui.driver import set_position


def test_a_table_with_nothing_to_deal_offers_a_draw(window):
    window.open(set_position("stanford", ["", ""], board="-- -- -- --", stock="7C 4D 7D KC 6D"))
    window.wait(1)
    assert window.says("Draw")


@pytest.mark.parametrize("game", GAMES)
def test_computers_play_on_from_odd_positions(window, game):
    for seed in range(3):
        deal = odd_position(game, seed).deal
        screen = window.open(Record(deal, default_seats(deal.players, 0, "club")))
        window.wait(12, tick=2)
        assert screen.record.moves, seed
        window.app.go_home()

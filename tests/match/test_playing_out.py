"""The Host's part in a decided game, and its pause for a set to be read."""

from sevens_gui.engine.state import NOBODY
from sevens_gui.match import pacing
from sevens_gui.match.host import Host
from tests.match.sitting import TICK, Sitting, sit
from tests.support import position_deal


def one_blast_from_decided(humans=1):
    """Seat 0's nine uses up the fuse, and leaves seat 1 too many cards."""
    hands = ["9H 2H KH AH", "3S 4S QS"]
    return sit("detonator", hands, humans=humans, pile="2C 9C", stock="", options={"fuse": 1})


def test_a_decided_game_is_announced_and_then_played_out_quickly_for_people_too():
    table = one_blast_from_decided(humans=2)
    table.submit("0 play 9H")
    waits = []
    while made := table.next_move():
        waits.append(made[1])
    assert waits[0] >= pacing.BEFORE_PLAYING_OUT
    assert max(waits[1:]) <= pacing.PLAYING_OUT + TICK
    record = table.host.record
    assert record.result.winners == record.replay().state.winners == (0,)
    assert not record.assisted
    for seat in (0, 1):
        assert not any(u.on_turn or u.chooser != NOBODY for u in table.updates[seat][1:])


def test_undo_passes_over_the_moves_that_the_table_made():
    table = one_blast_from_decided()
    table.submit("0 play 9H")
    while sum(move.startswith("0 play") for move in table.moves) < 2:
        table.next_move()
    table.host.undo()
    assert table.moves == []
    assert table.latest().on_turn
    assert table.next_move() is None


def test_a_lesson_is_never_played_out():
    table = one_blast_from_decided(humans=2)
    table.submit("0 play 9H")
    host = Host(table.host.record)
    host.advance(60)
    assert len(host.record.moves) == 1
    assert host.update_for(1).on_turn


def pause_after(set_of_cards, players=2, pace=1.0):
    hands = ["2C", "7H 4H TH 5S 6S", "2D", "2H"][:players]
    board = "~2S ~3S ~4S ~8S" + " --" * 5 * (players > 2)
    moves = ("1 draw", "1 flip a1", f"1 score {set_of_cards}")
    deal = position_deal("stanford", hands, turn=1, board=board, stock="KC KD KH KS")
    return Sitting(deal, moves, pace=pace).next_move()[1]


def test_a_rivals_set_lies_long_enough_to_be_added_up_at_any_table():
    assert 2 <= pause_after("4H TH") < pause_after("4H TH 7H")
    assert pause_after("4H TH", players=4) == pause_after("4H TH")
    assert pause_after("4H TH", pace=pacing.PACES["fast"]) >= 1.5

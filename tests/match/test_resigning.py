from dataclasses import replace

import pytest

from sevens_gui.choices import choices_for
from sevens_gui.engine.errors import IllegalMove
from sevens_gui.games import GAMES
from sevens_gui.match.host import Host
from sevens_gui.match.record_format import checked, dump_record, load_record
from sevens_gui.match.replay import Replay
from tests.match.sitting import IdleWorkers, sit
from tests.records import after, finished, resigned


@pytest.mark.parametrize("game", GAMES)
def test_a_game_can_be_given_up_at_any_point_and_nothing_follows(game):
    whole = finished(game)
    for count in range(0, min(len(whole.moves), 120), 3):
        kept = []
        host = Host(after(whole, count), IdleWorkers(), kept.append, "automatic")
        host.resign(0)
        host.advance(60)
        update, record = host.update_for(0), kept[-1]
        assert (update.resigned, update.in_play, host.can_undo) == (0, False, False)
        assert not choices_for(update.view, update.calls, update.on_turn).on_turn
        assert record.moves == whole.moves[:count]
        assert record.result.winners == tuple(range(1, whole.deal.players))
        assert load_record(dump_record(record)) == record


def test_resigning_in_the_break_between_hands_ends_the_break():
    whole = finished("nccc")
    hosts = (Host(after(whole, count)) for count in range(len(whole.moves)))
    host = next(host for host in hosts if host.update_for(0).between_rounds)
    host.resign(0)
    assert not host.update_for(0).between_rounds
    assert not Host(host.record).update_for(0).between_rounds


def test_what_was_undone_cannot_be_redone_after_resigning():
    table = sit("russian", ["4S 9D 6D", "KD QD JD"], "0 play 4S")
    table.host.undo()
    table.host.resign(0)
    assert (table.host.can_redo, table.kept[-1].moves) == (False, ())


def test_the_replay_ends_with_the_resignation():
    replay = Replay(resigned(finished(), 6))
    for position, gave_up in [(6, 0), (5, None), (6, 0), (0, None)]:
        replay.wind_to(position)
        assert replay.update_for(0).resigned == gave_up
    assert replay.record.practice_from(6).resigned is None


def test_a_game_that_its_moves_have_ended_cannot_be_resigned():
    with pytest.raises(IllegalMove, match="cannot resign a game that is over"):
        checked(replace(finished(), resigned=0))

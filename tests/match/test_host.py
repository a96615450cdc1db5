from random import Random

import pytest

from sevens_gui.bots.player import choose_move
from sevens_gui.bots.seeds import decision_seed
from sevens_gui.choices import choices_for
from sevens_gui.coach.decisions import judge_move
from sevens_gui.engine.moves import Move
from sevens_gui.engine.state import NOBODY
from sevens_gui.games import GAMES
from sevens_gui.match import computers
from sevens_gui.match.host import Host
from sevens_gui.match.record import Record
from sevens_gui.match.replay import Replay
from sevens_gui.match.seats import default_seats
from tests.choices.picking import make
from tests.match.sitting import Sitting, play_as_club, sit
from tests.support import position_deal, snapshot


def russian(*moves):
    sitting = sit("russian", ["9S 8S KH", "9H 8H QD QC", "5D 6D TC"], level="casual")
    assert not moves or sitting.submit(*moves) is None
    return sitting


def played(game, moves):
    rng, sitting = Random(1), Sitting(GAMES[game].deal(seed=1))
    while len(sitting.moves) < moves and not sitting.host.record.result:
        sitting.host.deal()
        sitting.submit(str(rng.choice(sitting.host.record.replay().state.moves())))
    return sitting.host.record


def end_of_a_hand():
    deal = position_deal("nccc", ["8S", "2H QD", "3C JD", "8H QC"], layout="7S")
    return Sitting(deal, ["0 play 8S"])


def test_the_host_makes_a_step_with_no_choice_and_no_other():
    assert sit("russian", ["9H KH", "8H QD"]).next_move()[0] == "0 draw"
    assert sit("russian", ["9S KH", "8H QD"]).next_move() is None
    assert sit("russian", ["2H KH 4D", "2S QD 9D"], "1 play 2S", turn=1).next_move() is None


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("calls", ["wait", "timed"])
def test_a_whole_game_is_played_through_the_host_and_choices_alone(game, calls):
    def by_picks(update, move):
        return make(choices_for(update.view, update.calls, update.on_turn), move)

    deal = GAMES[game].deal(seed=4)
    record = play_as_club(Record(deal, default_seats(deal.players, 1, "club")), calls, by_picks)
    assert record.replay().state.over
    assert any(move.seat == 0 for move in record.moves)


def test_every_change_is_kept():
    sitting = russian("0 play 9S", "1 play 9H")
    sitting.host.undo()
    assert [len(record.moves) for record in sitting.kept] == [0, 1, 2, 0]
    assert len({record.id for record in sitting.kept}) == 1


def test_a_seat_is_sent_each_change_once_and_in_order():
    sitting = russian("0 play 9S", "1 play 9H")
    sitting.host.undo()
    updates = sitting.updates[0]
    assert [update.change for update in updates] == ["jump", "move", "move", "jump"]
    assert [update.revision for update in updates] == [1, 2, 3, 4]


def test_a_stale_repeated_or_illegal_move_is_refused_and_changes_nothing():
    sitting = sit("spike", ["9H KH", "8H QD"])
    draw, seen = Move(0, "draw"), sitting.latest().revision
    assert sitting.host.submit(draw, seen) is None
    before = sitting.host.record, len(sitting.updates[0])
    assert "moved on" in str(sitting.host.submit(draw, seen))
    assert "not in that hand" in sitting.submit("0 play 5D")
    assert (sitting.host.record, len(sitting.updates[0])) == before


def test_an_update_hides_the_card_of_a_gift_between_others():
    deal = position_deal("nccc", ["QD KD 2C", "2H 3H", "4H 5H", "9H TH"], turn=1, layout="7S")
    sitting = Sitting(deal, ["1 ask"], humans=3)
    sitting.submit("0 give KD")
    seen = [sitting.latest(seat).move.args[0] for seat in (0, 1, 2, NOBODY)]
    assert seen == ["KD", "KD", "??", "??"]


def test_undo_passes_over_computers_and_calls_to_the_last_decision():
    sitting = russian("0 play 9S", "1 play 9H", "2 draw", "0 play KH", "0 one", "1 play 8H")
    sitting.host.undo()
    assert len(sitting.moves) == 3
    sitting.host.undo()
    assert (sitting.moves, sitting.host.can_undo) == ([], False)


def test_redo_returns_to_each_decision_and_then_to_the_end():
    sitting = russian("0 play 9S", "1 play 9H", "2 draw", "0 play KH", "1 play 8H")
    host = sitting.host
    host.undo()
    host.undo()
    host.redo()
    assert len(sitting.moves) == 3
    host.redo()
    assert (len(sitting.moves), host.can_redo) == (5, False)


def test_a_new_move_ends_the_redo():
    sitting = russian("0 play 9S", "1 play 9H", "2 draw", "0 play KH")
    sitting.host.undo()
    sitting.host.undo()
    sitting.submit("0 play 8S")
    assert not sitting.host.can_redo
    sitting.host.undo()
    assert sitting.moves == []


def test_a_hint_agrees_with_the_review_where_expert_would_not():
    host = Sitting(GAMES["detonator"].deal(2, 10)).host
    host._workers = None
    view = host.record.replay().view(0)
    experts = judge_move(view, choose_move(view, "expert", decision_seed(10, 0, 0)), 1)
    advice = host.hint(0).answer()
    assert experts.faulty
    assert (advice.move, tuple(advice.every_value)) == (experts.best, experts.values)


def test_undo_and_hints_mark_a_game_as_assisted():
    undone, hinted = russian("0 play 9S"), russian()
    assert not undone.kept[-1].assisted
    undone.host.undo()
    hinted.host.hint(0)
    assert undone.kept[-1].assisted
    assert hinted.kept[-1].assisted


@pytest.mark.parametrize("game", GAMES)
def test_undo_never_changes_the_deal_and_works_after_a_restart(game):
    record = played(game, 30)
    host = Host(record)
    assert host.can_undo
    while host.can_undo:
        host.undo()
        assert host.update_for(0).on_turn
    while host.can_redo:
        host.redo()
    assert snapshot(host.record.replay().state) == snapshot(record.replay().state)


def test_play_waits_between_rounds_with_the_old_hands_shown():
    sitting = end_of_a_hand()
    assert sitting.latest().between_rounds
    assert sitting.latest().view.state.hands[1] == ["2H", "QD"]
    assert sitting.next_move() is None
    sitting.host.deal()
    assert sitting.latest().change == "deal"
    assert set(sitting.latest().view.state.hands[1]) == {"??"}


def test_redo_stops_at_the_end_of_a_round():
    sitting = end_of_a_hand()
    sitting.host.deal()
    sitting.submit(str(sitting.host.record.replay().state.moves()[0]))
    while sitting.host.can_undo:
        sitting.host.undo()
    sitting.host.redo()
    assert sitting.latest().between_rounds
    assert sitting.host.can_redo


def test_a_finished_game_stays_finished_and_shows_its_hands():
    host = Host(played("detonator", 10_000))
    state = host.update_for(0).view.state
    assert not host.can_undo
    assert not any("??" in hand for hand in state.hands)
    assert set(state.zones["stock"]) <= {"??"}


def test_a_replay_winds_both_ways_and_stops_at_the_ends():
    record = played("detonator", 10_000)
    replay, updates = Replay(record), []
    replay.follow(0, updates.append)
    for position in (20, 9, 10, -5, 10_000):
        replay.wind_to(position)
        state = record.replay(replay.position).state
        assert updates[-1].view.state.hands == state.hands
    assert [update.change for update in updates[1:]] == ["jump", "jump", "move", "jump", "jump"]
    assert (replay.position, replay.record) == (len(record.moves), record)


def test_a_crowded_table_moves_faster():
    def beat(players):
        sitting = Sitting(GAMES["nccc"].deal(players, seed=2), humans=0)
        sitting.next_move()
        return sitting.next_move()[1]

    assert beat(25) * 24 < beat(4) * 7


def test_club_takes_the_move_when_experts_process_fails():
    sitting = sit("russian", ["9H KH", "9S 8S 5D KC"], turn=1, level="expert")
    club = choose_move(sitting.host.record.replay().view(1), "club", decision_seed(0, 1, 0))
    assert sitting.next_move() is None
    sitting.workers.tasks[0].status = "failed"
    assert sitting.next_move()[0] == str(club)


def test_undo_cancels_experts_thinking():
    sitting = sit("russian", ["9S KH 4D", "9H 8S 5D KC"], "0 play 9S", level="expert")
    sitting.host.undo()
    assert [task.status for task in sitting.workers.tasks] == ["cancelled"]


def _raise(*args, **keywords):
    raise KeyError("a gremlin")


@pytest.mark.parametrize("broken", [_raise, lambda *_: Move(0, "catch", ("0",))])
def test_with_every_computer_broken_the_fault_is_logged_and_the_game_ends(
    broken, monkeypatch, caplog
):
    monkeypatch.setattr(computers, "choose_move", broken)
    monkeypatch.setattr(computers, "choose_call", _raise)
    sitting = Sitting(GAMES["russian"].deal(2, seed=3), humans=0, level="casual")
    for _ in range(3000):
        sitting.host.advance(60)
    assert sitting.host.record.result
    assert "a gremlin" in caplog.text


def test_a_broken_coach_still_hints_at_a_legal_move(monkeypatch, caplog):
    monkeypatch.setattr("sevens_gui.match.host.hint", _raise)
    sitting = russian()
    question = sitting.host.hint(0)
    sitting.workers.tasks[0].status = "failed"
    assert sitting.submit(str(question.answer().move)) is None
    assert "a gremlin" in caplog.text

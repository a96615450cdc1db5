from dataclasses import replace
from random import Random

import pytest

from sevens_gui.engine.errors import IllegalMove
from sevens_gui.engine.moves import parse_move
from sevens_gui.games import GAMES
from sevens_gui.match.match import Match
from sevens_gui.match.record import Record
from sevens_gui.match.seats import default_seats
from sevens_gui.match.timeline import Timeline
from tests.support import position_deal, snapshot


def russian(*moves, keep=lambda _: None):
    hands = ["9S 8S KH", "9H 8H QD QC", "5D 6D TC"]
    deal = position_deal("russian", hands, pile="5S", stock="3C 3H 8C 9C TS JS")
    match = Match(Record(deal, default_seats(3, 1, "casual")), keep)
    for move in moves:
        match.play(parse_move(move, deal.game.rules.VERBS))
    return match


def played(game, moves, seed=1):
    rng, deal = Random(seed), GAMES[game].deal(seed=seed)
    match = Match(Record(deal, default_seats(deal.players, 1, "random")))
    while match.length < moves and not match.over:
        match.play(rng.choice(match.view(match.turn).state.moves()))
    return match


def test_every_change_is_kept():
    kept = []
    match = russian("0 play 9S", "1 play 9H", keep=kept.append)
    match.undo()
    assert [len(record.moves) for record in kept] == [1, 2, 0]
    assert len({record.id for record in kept}) == 1


def test_a_refused_move_changes_nothing():
    match = russian("0 play 9S")
    before = match.record
    with pytest.raises(IllegalMove):
        match.play(parse_move("1 play QD", match.deal.game.rules.VERBS))
    assert match.record == before


def test_undo_passes_over_computers_and_calls_to_the_last_decision():
    match = russian("0 play 9S", "1 play 9H", "2 draw", "0 play KH", "0 one", "1 play 8H")
    match.undo()
    assert match.length == 3
    match.undo()
    assert match.length == 0
    assert not match.can_undo


def test_redo_returns_to_each_decision_and_then_to_the_end():
    match = russian("0 play 9S", "1 play 9H", "2 draw", "0 play KH", "1 play 8H")
    match.undo()
    match.undo()
    match.redo()
    assert match.length == 3
    match.redo()
    assert match.length == 5
    assert not match.can_redo


def test_a_new_move_ends_the_redo():
    match = russian("0 play 9S", "1 play 9H", "2 draw", "0 play KH")
    match.undo()
    match.undo()
    match.play(parse_move("0 play 8S", match.deal.game.rules.VERBS))
    assert not match.can_redo
    match.undo()
    assert match.length == 0


def test_undo_and_hints_mark_a_game_as_assisted_across_a_restart():
    undone, hinted = russian("0 play 9S"), russian()
    assert not undone.record.assisted
    undone.undo()
    hinted.note_help()
    assert Match(undone.record).record.assisted
    assert Match(hinted.record).record.assisted


@pytest.mark.parametrize("game", GAMES)
def test_undo_never_changes_the_deal_and_works_after_a_restart(game):
    match = Match(played(game, 30).record)
    before = snapshot(match.record.replay().state)
    assert match.can_undo
    while match.can_undo:
        match.undo()
        assert match.turn == 0
    while match.can_redo:
        match.redo()
    assert snapshot(match.record.replay().state) == before


def test_a_finished_game_stays_finished_and_shows_its_hands():
    match = played("detonator", 10_000)
    assert match.record.result
    assert not match.can_undo
    assert not any("??" in hand for hand in match.view(0).state.hands)
    assert set(match.view(0).state.zones["stock"]) <= {"??"}


def test_playing_on_from_a_timeline_is_a_new_assisted_game():
    record = replace(played("detonator", 10_000).record, daily="2027-01-31")
    timeline = Timeline(record)
    timeline.wind_to(20)
    timeline.wind_to(9)
    branch = timeline.branch()
    assert branch == replace(
        record, moves=record.moves[:9], id="", assisted=True, daily="", result=None
    )
    assert Match(branch).record.id != record.id

"""Matches and resigned games, as saves and as past games."""

from dataclasses import replace

import pytest

from sevens_gui.match.record_format import dump_record
from sevens_gui.match.seats import default_seats
from sevens_gui.match.setup import Setup, next_game
from tests.records import after, finished, played_out, resigned
from tests.store.helpers import plant


@pytest.fixture
def first():
    """A best of three whose first game the person has lost."""
    return resigned(played_out(Setup("russian", default_seats(2, 1, "club"), {}, 3).record(1)), 4)


def test_the_next_game_is_the_save_as_soon_as_one_ends(store, window, first):
    store.save(first)
    assert store.saves() == [next_game(first)]
    store.flush()
    assert window().saves() == [next_game(first)]


@pytest.mark.parametrize("next_was_written", [False, True])
def test_a_kill_between_games_loses_nothing_and_counts_once(home, window, first, next_was_written):
    for record in (first, next_game(first))[: 1 + next_was_written]:
        plant(home, f"tables/{record.id}.sevens", dump_record(record))
    for store in (window(), window()):
        assert store.saves() == [next_game(first)]
        assert store.statistics("russian").played == 1


def test_a_late_copy_of_one_game_does_not_bring_back_the_next(home, store, window, first):
    store.save(first)
    store.save(resigned(next_game(first), 0))
    store.flush()
    plant(home, f"tables/{first.id}.sevens", dump_record(first))
    later = window()
    assert (later.saves(), later.statistics("russian").played) == ([], 2)


def test_a_match_is_found_again_from_its_records_alone(home, store, window, first):
    store.save(first)
    store.save(resigned(next_game(first), 0))
    store.close()
    for name in ("past-games.jsonl", "index.sqlite3"):
        (home / name).unlink()
    later = window()
    later.past_count()
    later.flush()
    games = sorted((g.match_game, g.match, g.match_outcome) for g in later.past_games(0, 9))
    assert games == [(1, first.match.id, ""), (2, first.match.id, "lost")]


def test_a_match_that_another_game_displaces_can_be_taken_up_again(store, first):
    store.save(first)
    store.flush()
    store.save(after(finished(), 3))
    store.flush()
    assert store.load_past(next_game(first).id) == next_game(first)


def test_another_ending_of_the_same_game_cannot_rewrite_the_score(store, first):
    other = resigned(replace(first, result=None), 4, seat=1)
    for record in (first, other, next_game(other)):
        store.save(record)
        store.flush()
    assert store.load_past(next_game(first).id).match.games == ((1,),)
    stats = store.statistics("russian")
    assert (stats.played, stats.won) == (1, 0)


def test_resigning_is_a_loss_that_ends_a_streak_and_sets_no_score(store):
    won = resigned(finished("nccc", 1), 5, seat=1)
    for record in (won, resigned(finished("nccc", 2), 5)):
        store.save(record)
    stats = store.statistics("nccc")
    assert (stats.played, stats.won, stats.current_streak, stats.best_score) == (2, 1, 0, None)
    assert [game.resigned for game in store.past_games(0, 9)] == [True, False]

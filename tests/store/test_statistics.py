from dataclasses import replace
from datetime import date
from itertools import count

import pytest

from sevens_gui.match.record import Result
from sevens_gui.match.seats import Seat
from tests.records import finished


@pytest.fixture
def play(store):
    """Saves a game with a made-up result, for the human in seat 0 unless told otherwise."""
    ids = count()

    def save(game="russian", winners=(0,), scores=(0, 0, 0, 0), players=None, **fields):
        record = finished(game, players=players)
        result = Result(winners, scores[: record.deal.players])
        store.save(replace(record, id=f"game-{next(ids)}", result=result, **fields))
        store.flush()

    return save


def test_wins_and_streaks(store, play):
    for winners in [(0,), (0,), (0, 1), (2,), (0,)]:
        play(winners=winners, assisted=len(winners) == 2 or winners == (2,))
    stats = store.statistics("russian", "club")
    assert (stats.played, stats.won, stats.assisted_wins) == (5, 4, 1)
    assert (stats.current_streak, stats.best_streak) == (1, 3)
    assert [won for _, won in stats.results] == [True, True, True, False, True]
    assert (stats.best_score, stats.scores) == (None, ())
    assert store.statistics("spike").played == 0


@pytest.mark.parametrize(("game", "best"), [("nccc", 0), ("stanford", 30)])
def test_the_best_score_follows_the_game(store, play, game, best):
    for score in (12, 0, 30):
        play(game, scores=(score, 5, 5, 5))
    stats = store.statistics(game)
    assert (stats.best_score, [score for _, score in stats.scores]) == (best, [12, 0, 30])


def test_a_mixed_table_counts_under_its_strongest_computer(store, play):
    play(seats=(Seat("Me"), Seat("A", "expert"), Seat("B", "casual")))
    played = [store.statistics("russian", level).played for level in ("casual", "expert", None)]
    assert played == [0, 1, 1]


def test_several_humans_count_for_the_one_in_the_lowest_seat(store, play):
    for winner in (1, 2):
        play(winners=(winner,), seats=(Seat("A", "club"), Seat("Me"), Seat("Guest")))
    assert [won for _, won in store.statistics("russian").results] == [True, False]


def test_a_solo_game_has_a_score_and_no_winner(store, play):
    play("stanford")
    play("stanford", scores=(19,), players=1)
    stats = store.statistics("stanford")
    assert (stats.played, stats.won, stats.current_streak, stats.best_score) == (2, 1, 1, 19)
    assert store.statistics("stanford", "club").played == 1


def test_reviews_are_charted_and_leave_the_list_in_order(store, window, play):
    for _ in range(4):
        play()
    store.note_review("game-2", 0)
    store.note_review("game-0", 4)
    store.note_review("no such game", 1)
    store.flush()
    later = window()
    assert [mistakes for _, mistakes in later.statistics("russian").mistakes] == [4, 0]
    assert [game.id for game in later.past_games(1, 2)] == ["game-2", "game-1"]
    assert later.past_count() == 4


def test_a_days_deals_are_listed_oldest_first(store, play):
    play(daily="2027-01-31", winners=(1,))
    play(daily="2027-01-31")
    assert [game.outcome for game in store.daily_games(date(2027, 1, 31))] == ["lost", "won"]
    assert store.daily_games(date(2027, 2, 1)) == []


def test_practice_never_counts_even_after_a_restart(window):
    theirs = finished(daily="2027-01-31")
    for attempt in range(3):
        store = window()
        store.save(replace(theirs.practice_from(9), id=f"attempt-{attempt}"))
        store.close()
        store = window()
        store.save(replace(store.saves()[0], moves=theirs.moves, result=theirs.result))
        store.close()
    assert [game.practice for game in window().past_games(0, 9)] == [True] * 3
    assert window().statistics("russian").played == 0
    assert window().daily_games("2027-01-31") == []

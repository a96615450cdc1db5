from dataclasses import replace
from datetime import date

import pytest

from sevens_gui.games import GAMES
from sevens_gui.match.record import Result
from sevens_gui.match.record_format import checked, dump_record, load_record
from sevens_gui.match.setup import next_game
from sevens_gui.progress.ladder import challenge
from sevens_gui.progress.standings import read_standings
from sevens_gui.store.past.past_game import climbs
from tests.progress.playing import keep, won


def beat(store, level, seed, **first_game):
    first = won(replace(challenge(GAMES["spike"], level, seed), **first_game))
    keep(store, first, won(next_game(first)))


def next_rival(store, game="spike"):
    return read_standings(store, store.person, date.today()).games[game].next_rival


@pytest.mark.parametrize("game", GAMES.values())
def test_every_game_has_a_short_contest_that_is_saved_as_one(game):
    record = load_record(dump_record(challenge(game, "5", 1)))
    assert record.ladder and [seat.level for seat in record.seats].count("5") == 1
    assert (record.match.best_of if record.match else game.rounds(record.deal.options)) == 3


def test_each_rival_leads_to_the_next(store, window, home):
    keep(store, first := won(challenge(GAMES["spike"], "1", 1)))
    assert next_rival(store) == "1"
    keep(store, won(next_game(first)))
    assert (next_rival(store), next_rival(store, "nccc")) == ("2", "1")
    for level in "2345678":
        beat(store, level, int(level))
    store.close()
    for name in ("index.sqlite3", "past-games.jsonl"):
        (home / name).unlink()
    assert next_rival(window()) is None


@pytest.mark.parametrize("spoiler", [{"assisted": True}, {"imported": True}, {"ladder": False}])
def test_only_ones_own_unaided_match_climbs(store, spoiler):
    beat(store, "1", 1, **spoiler)
    assert next_rival(store) == "1"


def test_no_rung_is_skipped_and_a_loss_is_no_win(store):
    beat(store, "2", 1)
    first = checked(replace(challenge(GAMES["spike"], "1", 2), resigned=0))
    keep(store, first, checked(replace(next_game(first), resigned=0)))
    assert next_rival(store) == "1"


def test_a_game_of_several_hands_must_be_won_outright():
    record = challenge(GAMES["nccc"], "1", 1)
    endings = [
        replace(record, result=Result(winners, (0,) * 4)) for winners in [(0,), (0, 2), (1,)]
    ]
    assert list(map(climbs, endings)) == [True, False, False]

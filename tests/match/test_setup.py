from dataclasses import replace
from datetime import date

import pytest

from sevens_gui.bots.levels import RIVALS
from sevens_gui.games import GAMES
from sevens_gui.match.seat_format import parse_seats
from sevens_gui.match.seats import default_seats
from sevens_gui.match.setup import daily_record, default_setup, fresh_seed


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_default_setup_is_one_human_at_the_usual_table(game):
    record = default_setup(game).record(7)
    assert record.deal == game.deal(seed=7)
    assert [seat.human for seat in record.seats] == [True] + [False] * (game.default_seats - 1)


def test_a_first_game_is_against_the_lowest_level():
    assert {seat.level for game in GAMES.values() for seat in default_setup(game).seats} == {
        None,
        "1",
    }


@pytest.mark.parametrize("level", RIVALS)
def test_a_table_of_one_level_has_its_rival_once_and_no_other_rival(level):
    names = [seat.name for seat in parse_seats([{"level": level}] * 25)]
    assert len(set(names)) == 25
    assert [name for name in names if name in {r.name for r in RIVALS.values()}] == [
        RIVALS[level].name
    ]


def test_the_older_levels_keep_their_names():
    assert [seat.name for seat in default_seats(3, 1, "club")] == ["Player 1", "Heron", "Fox"]


def test_who_starts_is_drawn_unless_it_was_chosen():
    drawn = default_setup(GAMES["spike"])
    for setup, starters in ((drawn, {0, 1, 2, 3}), (replace(drawn, options={"first": 2}), {2})):
        assert {setup.record(seed).deal.options["first"] for seed in range(40)} == starters


def test_fresh_deal_numbers_are_short_and_differ():
    seeds = {fresh_seed() for _ in range(100)}
    assert len(seeds) > 90
    assert all(1 <= seed <= 999_999 for seed in seeds)


def test_the_daily_deal_is_the_same_for_everyone():
    day = date(2027, 1, 31)
    record = daily_record(GAMES["spike"], day, "expert")
    assert (record.deal.seed, record.daily) == (8079, "2027-01-31")
    assert record.deal == daily_record(GAMES["spike"], "2027-01-31", "casual").deal
    assert record.deal != daily_record(GAMES["spike"], date(2027, 2, 1), "expert").deal
    assert record.seats[1].level == "expert"

from dataclasses import replace
from datetime import date

import pytest

from sevens_gui.bots.levels import RIVALS, rating
from sevens_gui.coach.level_errors import ERROR_RATES, SMALL_TABLES
from sevens_gui.games import GAMES
from sevens_gui.match.seats import Seat
from sevens_gui.progress import standings
from sevens_gui.progress.judging import appraise
from sevens_gui.progress.rating import judge_name, rate
from sevens_gui.progress.standings import Standing, read_standings
from sevens_gui.store.past.ledger import Appraisal, Judged, Lapse
from tests.progress.playing import game_by, keep
from tests.records import after


def erring(rate, decisions=12, lapses=()):
    return Appraisal(50.0, decisions, 100 * rate, 100.0, lapses)


def standing_of(*appraisals):
    games = [Judged(str(n), None, True, appraisal) for n, appraisal in enumerate(appraisals)]
    return Standing("russian", games)


def rated(store):
    games = read_standings(store, store.person, date.today()).games["russian"].games
    return [game.id for game in games if game.rated]


@pytest.mark.parametrize("game", GAMES)
def test_erring_as_a_level_does_earns_its_rating(game):
    for level in RIVALS:
        found = rate(game, [erring(ERROR_RATES[game][int(level)])] * 30)
        assert found.value == pytest.approx(rating(game, level), abs=2)


def test_better_moves_rate_higher():
    def value(level):
        records = [game_by(level, seed) for seed in range(6)]
        return rate("russian", [appraise(each.deal, each.moves, 0) for each in records]).value

    assert value("random") < value("2") < value("7")


def test_it_is_provisional_until_there_are_enough_games_and_decisions():
    assert rate("russian", []) is None
    sizes = [(9, 50), (10, 9), (10, 10)]
    found = [rate("russian", [erring(0.2, decisions)] * games) for games, decisions in sizes]
    assert [each.provisional for each in found] == [True, True, False]


def test_one_short_game_does_not_top_the_scale():
    assert rate("russian", [erring(0, decisions=3)]).level < 4


def test_old_games_drop_out():
    lately = [erring(0.5)] * 30
    assert standing_of(erring(1), *lately).rating == standing_of(*lately).rating
    assert standing_of(erring(1), *lately[1:]).rating.value < standing_of(*lately).rating.value


def test_weaknesses_are_ranked_by_cost_and_not_by_count():
    small = tuple(Lapse(number, "shape", 0.02) for number in range(5))
    standing = standing_of(erring(0.2, 9, small), erring(0.2, 9, (Lapse(7, "calls", 0.3),)))
    assert [(each.kind, each.times, round(each.share, 2)) for each in standing.weaknesses] == [
        ("calls", 1, 0.75),
        ("shape", 5, 0.25),
    ]
    assert standing.weaknesses[0].worst == ("1", Lapse(7, "calls", 0.3))


@pytest.mark.parametrize(
    "change",
    [
        {"assisted": True},
        {"practice": True},
        {"imported": True},
        {"seats": (Seat("Ann"), Seat("Ben"), Seat("Fox", "club"))},
        {"seats": (Seat("Ann", guest=True), Seat("Ben", guest=True), Seat("Fox", "club"))},
    ],
)
def test_what_is_not_rated(store, change):
    keep(store, game_by("club", 1), replace(game_by("club", 2), **change))
    assert rated(store) == ["game-1"]


def test_a_deal_is_rated_only_the_first_time_that_a_person_meets_it(store):
    one, two = game_by("club", 1), game_by("club", 2)
    keep(store, one, replace(one, id="again"), replace(after(two, 9), id="left"))
    keep(store, after(two, 3), two)
    assert rated(store) == ["game-1"]
    store.start_afresh(store.person)
    keep(store, replace(one, id="afresh"))
    assert rated(store) == []
    store.add_person("Ben")
    keep(store, replace(one, id="bens"))
    assert rated(store) == ["bens"]


def test_unrated_games_do_not_crowd_out_the_rated(store, monkeypatch):
    monkeypatch.setattr(standings, "HISTORY", 3)
    keep(store, *(replace(game_by("club", seed), assisted=seed in (4, 5)) for seed in range(7)))
    assert rated(store) == ["game-2", "game-3", "game-6"]


@pytest.mark.parametrize(
    ("scale", "key", "value"), [(ERROR_RATES, "spike", (1.0, 0.5)), (SMALL_TABLES, ("spike", 2), 2)]
)
def test_a_new_scale_has_only_its_own_game_judged_again(monkeypatch, scale, key, value):
    before = {game: judge_name(game) for game in GAMES}
    monkeypatch.setitem(scale, key, value)
    assert [game for game in GAMES if judge_name.__wrapped__(game) != before[game]] == ["spike"]

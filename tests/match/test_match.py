import json
from dataclasses import replace

import pytest

from sevens_gui.engine.errors import BadInput
from sevens_gui.games import GAMES
from sevens_gui.match.match import Match
from sevens_gui.match.record_format import dump_record, load_record
from sevens_gui.match.seats import default_seats
from sevens_gui.match.setup import Setup, next_game
from tests.records import finished, played_out, resigned


def table(game="russian", players=2, best_of=3, **options):
    return Setup(game, default_seats(players, 1, "club"), options, best_of)


@pytest.mark.parametrize(
    ("best_of", "players", "games", "winners"),
    [
        (5, 2, "0 0", ()),
        (5, 2, "0 0 0", (0,)),
        (5, 2, "0 1 1 0", ()),
        (5, 2, "0 1 1 1", (1,)),
        (3, 2, "0 1 01", ()),
        (3, 2, "0 1 01 1", (1,)),
        (3, 2, "01 01 0", (0,)),
        (5, 4, "0 1 2 0", ()),
        (5, 4, "0 1 2 0 3", (0,)),
        (5, 3, "0 1 2 0 1", ()),
        (5, 3, "0 1 2 0 1 2", ()),
        (5, 3, "0 1 2 0 1 2 2", (2,)),
    ],
)
def test_a_match_is_won_once_nobody_can_draw_level(best_of, players, games, winners):
    results = tuple(tuple(map(int, game)) for game in games.split())
    assert Match("m", best_of, results).winners(players) == winners


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_match_goes_through_its_files_and_the_start_goes_round(game):
    players = GAMES[game].default_seats
    options = {"hands": 1} if game == "nccc" else {}
    record, games = table(game, players, first=1, **options).record(5), []
    while record:
        games.append(played_out(record))
        assert load_record(dump_record(games[-1])) == games[-1]
        record = next_game(games[-1])
    firsts = [each.deal.options["first"] for each in games]
    assert firsts == [(1 + number) % players for number in range(len(games))]
    assert len({each.id for each in games}) == len({each.deal.seed for each in games}) == len(games)
    assert games[-1].match_now.games == tuple(each.result.winners for each in games)
    assert [len(each.match_winners) for each in games] == [0] * (len(games) - 1) + [1]


@pytest.mark.parametrize(
    ("setup", "is_match"),
    [
        (table(best_of=1), False),
        (table("stanford"), True),
        (table("stanford", players=1), False),
        (table("stanford", bases=(7, 9)), False),
        (table("nccc", 4), False),
        (table("nccc", 4, hands=1), True),
    ],
)
def test_only_a_table_with_rivals_and_no_rounds_plays_a_match(setup, is_match):
    assert bool(setup.record(1).match) == is_match


def test_help_marks_its_own_game_and_the_match_but_not_the_next_game():
    second = next_game(played_out(table().record(1).restarted()))
    assert (second.assisted, second.match.assisted) == (False, True)


def test_a_finished_game_is_tried_again_outside_its_match():
    again = resigned(table().record(1), 0).restarted()
    assert (again.match, again.resigned, again.result) == (None, None, None)


def test_a_conceded_match_goes_to_the_best_of_the_rest_even_if_the_leader_gave_up():
    record = table(players=3, best_of=9).record(1)
    record = replace(record, match=replace(record.match, games=((0,), (0,), (0,), (2,))))
    assert next_game(resigned(record, 0)).match.games[-1] == (1, 2)
    conceded = load_record(dump_record(resigned(record, 0, whole_match=True)))
    assert (conceded.match_winners, next_game(conceded)) == ((2,), None)


def test_only_a_match_a_resignation_or_a_rival_is_written_in_format_2():
    records = finished(), table().record(1), resigned(finished(), 3), finished(level="3")
    assert [json.loads(dump_record(record))["format"] for record in records] == [1, 2, 2, 2]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"resigned": 3}, "a seat from 0 to 2"),
        ({"resigned": True}, "a whole number"),
        ({"resignd": 0}, "resigned"),
        ({"match": 5}, "an object"),
        ({"match": {}}, 'no "best_of"'),
        ({"match": {"best_of": 0}}, "from 1 to 99"),
        ({"match": {"best_of": 3, "games": [0]}}, "a list"),
        ({"match": {"best_of": 3, "games": [[7]]}}, "a seat from 0 to 2"),
        ({"match": {"best_of": 3, "games": [[1], [1]]}}, "over before this game"),
        ({"match": {"best_of": 3, "conceded": True}}, "no seat has"),
        ({"game": "stanford", "players": 1, "match": {"best_of": 3}}, "two players or more"),
    ],
)
def test_a_bad_match_or_resignation_is_refused_with_its_cause(fields, cause):
    with pytest.raises(BadInput, match=cause):
        load_record(json.dumps({"game": "russian"} | fields).encode())

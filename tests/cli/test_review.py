import json
from pathlib import Path

import pytest

from sevens_gui.cli import main
from sevens_gui.engine.game import Position
from sevens_gui.engine.moves import Move
from sevens_gui.games import GAMES
from sevens_gui.match.record import Record
from sevens_gui.match.record_format import dump_record
from sevens_gui.match.seats import default_seats

FAULTS = Path(__file__).parents[1] / "samples" / "faults"


@pytest.fixture
def run(tmp_path, capsys):
    def run(command, name, *flags, **changes):
        record = json.loads((FAULTS / f"{name}.sevens").read_text())
        record["moves"] += changes.pop("then", [])
        path = tmp_path / "game.sevens"
        path.write_text(json.dumps(record | changes))
        return main([command, str(path), *flags]), *capsys.readouterr()

    return run


@pytest.fixture
def review(run):
    return lambda *words, **changes: json.loads(run("review", *words, "--json", **changes)[1])


def test_json_has_the_documented_fields(review):
    answer = review("spike-discard-review")
    assert (answer["seat"], answer["unit"]) == (0, "chance")
    assert 0 <= answer["accuracy"] <= 100
    assert 1 <= answer["level"] <= 8
    for decision in answer["decisions"]:
        assert decision.keys() >= {"number", "move", "best", "loss", "verdict", "reason"}
        assert decision["verdict"] in ("best", "fine", "slip", "mistake")
        assert 0 <= decision["loss"] <= 1


def test_the_seat_is_the_first_persons_unless_one_is_named(review):
    seats = [{"name": "Fox", "level": "club"}, {"name": "Jo", "level": "human"}] * 2
    assert review("spike-discard-review", seats=seats)["seat"] == 1
    assert review("spike-discard-review", "--seat", "3")["seat"] == 3


def test_a_seat_with_no_choice_has_no_accuracy(review, run):
    answer = review("russian-caught-and-lost", moves=[])
    assert (answer["accuracy"], answer["level"], answer["decisions"]) == (None, None, [])
    assert (
        run("review", "russian-caught-and-lost", moves=[])[1] == "Seat 0 had no choice to make.\n"
    )


@pytest.mark.parametrize(
    ("flags", "then", "cause"),
    [
        (["--seat", "3"], [], "no seat 3"),
        (["--seat", "-1"], [], "no seat -1"),
        (["--seat", "me"], [], "--seat"),
        ([], ["0 draw"], "Move 8"),
    ],
)
def test_bad_input_names_its_cause(run, flags, then, cause):
    status, out, err = run("review", "russian-caught-and-lost", *flags, then=then)
    assert (status, out) == (2, "")
    assert cause in err


def test_a_game_lost_to_a_forgotten_call_says_so(run):
    out = run("review", "russian-caught-and-lost")[1]
    assert "mistake" in out
    assert "The forgotten call cost seven cards." in out


def test_a_joker_on_the_players_own_card_killed_it(review):
    last = review("nccc-own-joker", then=["0 play X=6C"])["decisions"][-1]
    assert (last["number"], last["verdict"], last["kind"]) == (11, "mistake", "jokers")
    assert "kills your own card" in last["reason"]
    assert "50 points" in last["reason"]


def test_a_discard_is_told_from_the_better_one_by_what_differs(review):
    [discard] = (one for one in review("spike-discard-review")["decisions"] if one["number"] == 29)
    assert discard["kind"] != "judgement"
    assert "5" in discard["reason"]


def test_a_six_out_of_turn_is_listed_apart_since_waiting_is_no_move(tmp_path, capsys):
    deal = GAMES["spike"].deal(
        2, 0, {}, Position(1, {"hand0": "6H JD", "hand1": "8D TD KD 2D 3H 9S 7S", "pile": "9H"})
    )
    record = Record(deal, default_seats(2, 1, "club"), (Move(0, "play", ("6H",)),))
    (path := tmp_path / "six.sevens").write_bytes(dump_record(record))
    main(["review", str(path), "--json"])
    answer = json.loads(capsys.readouterr().out)
    assert (answer["decisions"], [one["best"] for one in answer["out_of_turn"]]) == ([], [None])


def test_random_play_at_detonator_is_very_inaccurate(review):
    assert review("detonator-at-random")["accuracy"] < 40


def test_a_hint_says_why_the_six_rather_than_the_ten(run):
    out = run("hint", "nccc-six-or-ten", "--level", "club", "--against", "0 play TC")[1]
    reason = out.splitlines()[1].replace("the 6 of clubs", "6♣").replace("the 10 of clubs", "10♣")
    assert "6♣" in reason or "6♦" in reason
    assert "10♣" in reason
    assert "judgement" not in reason

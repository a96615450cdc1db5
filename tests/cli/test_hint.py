import json

import pytest

from sevens_gui.bots.player import choose_move
from sevens_gui.bots.seeds import decision_seed
from sevens_gui.cli import main
from sevens_gui.store.files import read_record

ZONES = {"hand0": "2S 9H 5D", "hand1": "2C KD 8C", "pile": "5S", "stock": "3C 3H 8S 9S TS JS"}


@pytest.fixture
def ask(tmp_path, capsys):
    def ask(*flags, moves=(), **zones):
        record = {"format": 1, "game": "russian", "players": 2, "seed": 12, "moves": moves}
        path = tmp_path / "game.sevens"
        path.write_text(json.dumps(record | {"position": {"turn": 0, "zones": ZONES | zones}}))
        return main(["hint", str(path), *flags]), *capsys.readouterr()

    return ask


def test_json_has_the_move_and_the_reason(ask):
    status, out, _ = ask("--json", "--level", "club", moves=["0 play 2S"])
    assert status == 0
    answer = json.loads(out)
    best, other = answer.pop("moves")
    assert (best["move"], other["move"]) == ("1 play 2C", "1 draw")
    assert 0 < other["value"] < best["value"] < 1
    assert answer == {
        "unit": "chance",
        "move": "1 play 2C",
        "reason": "After 2♣ you hold 2 cards, and after paying the debt you hold 5.",
    }


@pytest.mark.parametrize("level", ["random", "expert"])
def test_it_is_the_move_that_the_level_would_make(ask, tmp_path, level):
    _, out, _ = ask("--level", level)
    view = read_record(tmp_path / "game.sevens").replay().view(0)
    assert out.splitlines()[0] == str(choose_move(view, level, decision_seed(12, 0, 0)))


def test_cards_out_of_sight_do_not_change_it(ask):
    assert ask() == ask(hand1="3C 3H 8S", stock="JS TS 9S 2C KD 8C")


def test_a_finished_game_is_bad_input(ask):
    status, out, err = ask(hand0="2S", moves=["0 play 2S"])
    assert (status, out) == (2, "")
    assert "The game is over" in err


def test_an_unknown_level_is_bad_input(ask):
    status, _, err = ask("--level", "exprt")
    assert status == 2
    assert "expert" in err


def test_against_compares_the_hint_with_that_move(ask):
    status, out, _ = ask("--json", "--against", "1 draw", moves=["0 play 2S"])
    answer = json.loads(out)
    assert (status, answer["move"], answer["against"]) == (0, "1 play 2C", answer["moves"][1])
    assert answer["reason"].startswith("After 2♣ you hold 2 cards, and after paying the debt")
    assert ask("--json", "--against", "DRAW", moves=["0 play 2S"])[1] == out


def test_against_says_when_the_hint_is_not_better(ask):
    assert "That is the hint" in ask("--against", "1 play 2♣", moves=["0 play 2S"])[1]


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("0 play 9H", "matches neither"),
        ("0 play KS", "not in that hand"),
        ("1 play 2C", "seat 0"),
        ("0 plya 2S", "play"),
        ("0 play ZZ", "not a card"),
        ("", "a seat and a verb"),
    ],
)
def test_a_move_that_cannot_be_compared_is_bad_input(ask, move, cause):
    status, out, err = ask("--against", move)
    assert (status, out) == (2, "")
    assert cause in err

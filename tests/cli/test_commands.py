import json
import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest

import sevens_gui.ui
from sevens_gui import __version__
from sevens_gui.cli import main
from sevens_gui.games import GAMES
from sevens_gui.store.files import read_record, write_record
from tests.records import after, finished

ROOT = Path(__file__).parents[2]
EXAMPLE = str(ROOT / "tests" / "samples" / "position.sevens")


@pytest.fixture(autouse=True)
def opened(monkeypatch, tmp_path):
    """What the window was opened with. It stands in for the real one."""
    records = []
    launch = SimpleNamespace(run=lambda record=None: records.append(record) or 0)
    monkeypatch.setattr(sevens_gui.ui, "launch", launch, raising=False)
    monkeypatch.setattr("sevens_gui.cli.failures.show_error", lambda message: None)
    monkeypatch.setenv("SEVENS_HOME", str(tmp_path / "home"))
    return records


def python(*words, **details):
    details = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | details
    return subprocess.run([sys.executable, *words], cwd=ROOT, check=False, **details)


def replay(capsys, *words):
    assert main(["replay", *words, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_replay_says_where_a_record_stands(capsys):
    assert replay(capsys, EXAMPLE) == {
        "over": False,
        "turn": 0,
        "winners": [],
        "scores": [0, 0, 0],
        "zones": {
            "hand0": "9H 4D",
            "hand1": "KD 8C",
            "hand2": "5D 6D JS TS 9S 8S",
            "pile": "5S 2S 2C",
            "stock": "3C 3H",
        },
    }


def test_replay_tells_of_a_resignation_and_its_match_and_there_is_no_hint(capsys):
    [path] = map(str, (ROOT / "tests" / "samples" / "record-2" / "past").iterdir())
    told = replay(capsys, path, "--seat", "0")
    assert (told["over"], told["winners"], told["resigned"]) == (True, [1], 0)
    assert told["match"] == {"best_of": 3, "game": 1, "wins": [0, 1], "winners": []}
    assert main(["hint", path]) == 2
    assert "over" in capsys.readouterr().err


def test_a_seat_is_shown_only_what_it_can_see(capsys, tmp_path):
    zones = replay(capsys, EXAMPLE, "--seat", "0")["zones"]
    assert (zones["hand0"], zones["hand1"], zones["stock"]) == ("9H 4D", "?? ??", "?? ??")
    write_record(tmp_path / "new.sevens", after(finished("stanford"), 0))
    zones = replay(capsys, str(tmp_path / "new.sevens"), "--seat", "1")["zones"]
    assert (zones["board"], zones["out"]) == ("~?? ~?? ~?? ~??", "")


@pytest.mark.parametrize("game", GAMES)
def test_replay_of_a_finished_game(capsys, tmp_path, game):
    path, result = tmp_path / "done.sevens", finished(game).result
    write_record(path, finished(game))
    for seat in ([], ["--seat", "0"]):
        stand = replay(capsys, str(path), *seat)
        assert (stand["over"], stand["turn"]) == (True, None)
        assert (stand["winners"], stand["scores"]) == (list(result.winners), list(result.scores))
    assert main(["replay", str(path)]) == 0
    assert f"won by   seat {result.winners[0]}" in capsys.readouterr().out


def test_an_illegal_move_is_given_with_its_number_and_rule(capsys, tmp_path, opened):
    path = tmp_path / "bad.sevens"
    path.write_text(Path(EXAMPLE).read_text().replace("1 play 2C", "2 play 5D"))
    for command in (["replay"], ["open"], []):
        assert main([*command, str(path)]) == 2
        assert 'Move 2, "2 play 5D", is not allowed. Out of turn' in capsys.readouterr().err
    assert opened == []


def test_the_ways_into_the_window(opened):
    assert [main(words) for words in ([], ["open", EXAMPLE], [EXAMPLE])] == [0, 0, 0]
    assert opened == [None, *[replace(read_record(Path(EXAMPLE)), imported=True)] * 2]


def test_play_sets_the_table(opened):
    words = "play Stanford --players 3 --humans 2 --level Expert --seed 0 --option bases=7,9"
    assert main(words.split()) == 0
    assert opened[0].deal == GAMES["stanford"].deal(3, 0, {"bases": (7, 9)})
    assert [seat.level for seat in opened[0].seats] == [None, None, "expert"]


def test_play_takes_a_fresh_deal_each_time(opened):
    for _ in range(4):
        main(["play", "spike"])
    assert len({record.deal.seed for record in opened}) > 1


def test_rules_follow_the_options(capsys):
    assert main(["rules", "russian"]) == 0
    usual = capsys.readouterr().out
    assert main(["rules", "russian", "--players", "5", "--option", "jacks_reverse=yes"]) == 0
    assert usual.startswith("Russian Crazy Sevens") and "(house rule)" not in usual
    assert "(house rule)" in capsys.readouterr().out


def test_version_help_and_self_check(capsys, monkeypatch):
    monkeypatch.setattr(sevens_gui.ui, "selfcheck", SimpleNamespace(run=lambda: 7), raising=False)
    assert [main([flag]) for flag in ("--version", "--help", "--self-check")] == [0, 0, 7]
    output = capsys.readouterr().out
    assert output.startswith(f"Sevens {__version__}\n") and "simulate" in output


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("paly spike", 'Did you mean "play"'),
        ("--fast", "--fast"),
        ("--", "sevens --help"),
        ("play", "GAME"),
        ("play poker", '"poker"'),
        ("play spike --players 1", "2 to 10 players"),
        ("play spike --players two", "'two'"),
        ("play spike --humans 5", "from 0 to 4"),
        ("play spike --humans -1", "from 0 to 4"),
        ("play spike --level best", '"best"'),
        ("play spike --seed -3", "seed"),
        ("play spike --option jokers", "KEY=VALUE"),
        ("play spike --option joker=1", 'Did you mean "jokers"'),
        ("play spike --option jokers=9", "from 0 to 2"),
        ("play spike extra\x1b", "extra?"),
        ("rules nccc --players 3", "4 to 25"),
        ("missing.sevens", "missing.sevens cannot be opened"),
        ("open .", "cannot be opened"),
        ("replay a\0b", "cannot be opened"),
        ("replay EXAMPLE --seat 3", "from 0 to 2"),
    ],
)
def test_bad_input_gets_one_message_and_no_window(capsys, opened, words, cause):
    assert main([EXAMPLE if word == "EXAMPLE" else word for word in words.split()]) == 2
    output = capsys.readouterr()
    [message] = output.err.splitlines()
    assert cause in message
    assert (output.out, opened) == ("", [])


def raising(error):
    def run():
        raise error

    return SimpleNamespace(run=run)


@pytest.mark.parametrize("system", ["linux", "windows"])
def test_a_double_clicked_file_is_left_for_the_window_to_judge(opened, monkeypatch, system):
    if system == "linux":
        monkeypatch.setenv("SEVENS_DESKTOP", "1")
    else:
        monkeypatch.setattr(sys, "__stderr__", None)
    assert main(["open", "missing.sevens"]) == 0
    assert opened == [Path("missing.sevens")]


def test_ctrl_c_is_quiet(capsys, monkeypatch):
    monkeypatch.setattr(sevens_gui.ui, "launch", raising(KeyboardInterrupt()))
    assert (main([]), capsys.readouterr().err) == (130, "")


def test_an_unexpected_error_goes_to_a_log(capsys, monkeypatch, tmp_path):
    monkeypatch.setattr(sevens_gui.ui, "launch", raising(ZeroDivisionError("oh\ndear")))
    assert main([]) == 1
    [log], [message] = (tmp_path / "home" / "logs").iterdir(), capsys.readouterr().err.splitlines()
    assert str(log) in message and "Traceback" in log.read_text()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no broken-pipe status")
@pytest.mark.parametrize("words", [["rules", "spike"], ["replay", EXAMPLE], ["--version"]])
def test_a_closed_pipe_is_quiet(words, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    reader, writer = os.pipe()
    os.close(reader)
    done = python("-m", "sevens_gui", *words, stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


def test_a_terminal_that_cannot_show_suits(tmp_path):
    path = tmp_path / "names.sevens"
    path.write_text('{"game": "stanford", "seats": [{"name": "9♥ 李"}]}', encoding="utf-8")
    done = python(
        "-m", "sevens_gui", "replay", path, env=os.environ | {"PYTHONIOENCODING": "ascii"}
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"(9H ?)" in done.stdout


def test_no_terminal_at_all():
    script = (
        "import sys; from sevens_gui.cli import main; sys.stdout = sys.stderr = None;"
        "sys.exit(main(['rules', 'spike']) * 10 + main(['rules']))"
    )
    assert python("-c", script).returncode == 2


def modules_after(script):
    done = python("-c", f"import sys; {script}; print(*sys.modules, file=sys.stderr)")
    assert done.returncode == 0, done.stderr
    return set(done.stderr.decode().split())


@pytest.mark.parametrize(
    "words",
    [
        ["replay", EXAMPLE],
        ["rules", "nccc"],
        ["hint", EXAMPLE, "--level", "casual"],
        ["simulate", "russian", "--games", "1", "--jobs", "1", "--levels", "random"],
        ["--version"],
    ],
    ids=lambda words: words[0],
)
def test_a_command_without_a_window_never_imports_pygame(words):
    modules = modules_after(f"from sevens_gui.cli import main; assert main({words!r}) == 0")
    assert "sevens_gui.cli.commands" in modules and "pygame" not in modules


def test_the_home_screen_is_reached_with_nothing_else_imported():
    stand_in = "import sevens_gui.ui as ui; ui.launch = type('launch', (), {'run': lambda: 0})"
    added = modules_after(f"{stand_in}; from sevens_gui.cli import main; assert main([]) == 0")
    assert added - modules_after(stand_in) == {"sevens_gui.cli", "gc"}


def test_the_manuals_example_gives_the_output_that_it_shows(capsys, tmp_path):
    manual = (ROOT / "docs" / "command-line.md").read_text(encoding="utf-8")
    record, _, output, *_ = (block.partition("```")[0] for block in manual.split("```json")[1:])
    (tmp_path / "example.sevens").write_text(record, encoding="utf-8")
    assert replay(capsys, str(tmp_path / "example.sevens")) == json.loads(output)

import json
import shutil
import struct
import subprocess
import sys
from random import Random

import pytest

from sevens_gui.bots import judge
from sevens_gui.bots.judge import NoJudge, check_weights, judge_for
from sevens_gui.bots.judge.network import Network
from sevens_gui.bots.judge.weights import (
    FIRST_SCALE,
    LATER_SCALE,
    Weights,
    parse_weights,
    spell_weights,
)
from sevens_gui.bots.player import choose_move
from sevens_gui.cli import main
from sevens_gui.engine.referee import Referee
from sevens_gui.games import GAMES


def test_packed_sums_equal_the_sums_unit_by_unit():
    rng, units, levels = Random(0), [6, 4, 2], [3, 2, 5]
    first, second, third = (
        [[rng.randint(-6000, 6000) for _ in range(width)] for _ in range(1 + height)]
        for width, height in zip(units, (sum(levels), *units), strict=False)
    )
    rows = b"".join(struct.pack(f"<{len(row)}h", *row) for row in first + second + third)
    network = Network(parse_weights(spell_weights(Weights(units, 1, levels, rows))))

    def layer(weights, below):
        inputs = [1, *(max(unit, 0) for unit in below)]
        columns = zip(*weights, strict=True)
        return [sum(x * w for x, w in zip(inputs, c, strict=True)) / LATER_SCALE for c in columns]

    for a, b, c in [(0, 0, 0), (2, 1, 4), (1, 0, 3), (200, 1, 255)]:
        chosen = (first[0], first[1 + min(a, 2)], first[4 + b], first[6 + min(c, 4)])
        hidden = [sum(column) / FIRST_SCALE for column in zip(*chosen, strict=True)]
        expected = layer(third, layer(second, hidden))
        assert network.finish(network.begin([a]), [b, c]) == pytest.approx(expected, abs=1e-9)


@pytest.mark.parametrize("game", GAMES)
def test_the_shipped_weights_are_whole(game):
    assert check_weights(game) is None


DAMAGE = {
    "missing": lambda file: file.unlink(),
    "empty": lambda file: file.write_bytes(b""),
    "cut short": lambda file: file.write_bytes(file.read_bytes()[:-100]),
    "one byte changed": lambda file: file.write_bytes(file.read_bytes().replace(b"\0", b"\1", 1)),
    "not text": lambda file: file.write_bytes(b"\xff\xfe\xfd\n"),
    "a list": lambda file: file.write_text("[1]\n"),
    "another game's": lambda file: shutil.copy(file.with_name("spike.bin"), file),
    "a folder": lambda file: (file.unlink(), file.mkdir()),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_bad_weights_give_a_message_and_clubs_play(damage, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(judge, "WEIGHTS", shutil.copytree(judge.WEIGHTS, tmp_path / "judge"))
    DAMAGE[damage](judge.WEIGHTS / "russian.bin")
    fault = "russian.bin is missing" if damage == "missing" else "russian.bin is damaged"
    with pytest.raises(NoJudge, match=fault):
        judge_for("russian")
    referee = Referee(GAMES["russian"].deal(seed=3))
    for seed in range(20):
        view = referee.view(referee.state.turn)
        clubs = choose_move(view, "club", seed)
        assert {choose_move(view, level, seed) for level in ("1", "7", "expert")} == {clubs}
        referee.play(clubs)

    record = tmp_path / "game.sevens"
    record.write_text(json.dumps({"format": 1, "game": "russian", "seed": 3, "moves": []}))
    assert main(["hint", str(record), "--json"]) == 0
    out, err = capsys.readouterr()
    assert json.loads(out)["move"] == str(referee.moves[0])
    assert fault in err
    assert main(["simulate", "russian", "--levels", "3", "--games", "1", "--jobs", "1"]) == 0
    assert fault in capsys.readouterr().err


def test_knowing_the_levels_does_not_load_the_judge():
    code = "import sys, sevens_gui.bots.levels; print('sevens_gui.bots.judge' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"

import importlib
from pathlib import Path
from random import Random

import pytest

from sevens_gui.coach.strategy import maxims
from sevens_gui.engine.moves import parse_move
from sevens_gui.games import GAMES
from sevens_gui.progress.positions import position_of

ROOT = Path(__file__).parents[2]


@pytest.fixture
def script(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "packaging" / "assets")
    return importlib.import_module


@pytest.mark.parametrize("game", GAMES)
def test_each_maxim_is_borne_out_and_its_position_shows_it(script, game):
    tests = script("maxims").MAXIMS[game]
    assert {maxim.id for maxim in maxims(game)} == tests.keys()
    assert 4 <= len(tests) <= 7
    for maxim in maxims(game):
        assert maxim.worth.is_borne_out, maxim.id
        referee = position_of(maxim.source, maxim.example).replay()
        view = referee.view(referee.state.turn)
        keeping, breaking = tests[maxim.id](view, view.state.moves())
        assert parse_move(maxim.example.answer, view.state.VERBS) in keeping
        assert parse_move(maxim.example.foil, view.state.VERBS) in breaking


@pytest.mark.parametrize("game", GAMES)
def test_the_page_in_the_docs_is_fresh(script, game):
    written = (ROOT / "docs" / "strategy" / f"{game}.md").read_text("utf-8")
    assert written == script("make_strategy").page(GAMES[game]), "Run make_strategy.py"


def test_a_maxim_that_is_turned_round_is_not_borne_out(script):
    measuring, rng = script("measure_maxims"), Random(1)
    met = measuring.positions("nccc", 6)["own"]
    assert measuring.measure(met, 100, rng).is_borne_out
    backwards = [each._replace(sides=each.sides[::-1]) for each in met]
    assert measuring.measure(backwards, 100, rng).mean < 0

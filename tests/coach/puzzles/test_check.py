"""The check, with a judge and a search that say what each test needs."""

import pytest

from sevens_gui.bots.judge import Judge, Valued
from sevens_gui.coach import decisions
from sevens_gui.coach.puzzles import check
from sevens_gui.engine.moves import Move
from sevens_gui.engine.referee import Referee
from tests.support import position_deal

PLAIN, SEVEN, OTHER = (Move(0, "play", (card,)) for card in ("9H", "7C", "KH"))
DEAL = position_deal("russian", ["9H 7C KH 5S", "2C 5D QC 8D", "3S JD AD 6C"], pile="6H")


@pytest.fixture
def opinions(monkeypatch):
    def hold(judged, searched):
        def ranked(values):
            moves = zip((PLAIN, SEVEN, OTHER), values, strict=True)
            return sorted((Valued(move, v, v) for move, v in moves), key=lambda one: -one.value)

        monkeypatch.setattr(Judge, "values", lambda self, view: ranked(judged))
        monkeypatch.setattr(check, "refine", lambda *_: ranked(searched))
        monkeypatch.setattr(check, "does_best", lambda *_: True)

    return hold


def test_a_clear_best_move_makes_a_puzzle_with_the_smaller_lead(opinions):
    opinions((0.5, 0.4, 0.3), (0.5, 0.43, 0.3))
    (finding,) = check.among_mistakes(DEAL, [SEVEN], [1])
    assert finding[:5] == (1, "0 play 9H", "0 play 7C", 0.07, "reserve")


@pytest.mark.parametrize(
    ("judged", "searched"),
    [
        ((0.5, 0.3, 0.47), (0.5, 0.3, 0.3)),
        ((0.5, 0.4, 0.3), (0.5, 0.3, 0.47)),
        ((0.5, 0.4, 0.3), (0.5, 0.6, 0.3)),
        ((0.4, 0.5, 0.3), (0.4, 0.5, 0.3)),
    ],
    ids=["close by the judge", "close by the search", "they disagree", "it was no mistake"],
)
def test_anything_less_makes_none(opinions, judged, searched):
    opinions(judged, searched)
    assert check.among_mistakes(DEAL, [SEVEN], [1]) == []


def test_an_answer_that_the_review_ranks_second_makes_none(opinions, monkeypatch):
    opinions((0.5, 0.4, 0.3), (0.5, 0.43, 0.3))
    reviewed = [Valued(OTHER, 0.51, 0.51), Valued(PLAIN, 0.5, 0.5), Valued(SEVEN, 0.3, 0.3)]
    monkeypatch.setattr(decisions, "in_practice", lambda *_: reviewed)
    assert check.among_mistakes(DEAL, [SEVEN], [1]) == []


def test_an_answer_that_the_play_outs_refute_makes_none(opinions, monkeypatch):
    opinions((0.5, 0.4, 0.3), (0.5, 0.43, 0.3))
    monkeypatch.setattr(check, "does_best", lambda *_: False)
    assert check.among_mistakes(DEAL, [SEVEN], [1]) == []


def test_the_cards_out_of_sight_change_nothing(monkeypatch):
    monkeypatch.setattr(check, "CLEAR", 0.0)
    monkeypatch.setattr(check, "_EFFORT", 0.02)
    found = []
    for rivals in (["2C 5D QC 8D", "3S JD AD 6C"], ["2H 3H 4H 7S", "AS QS TS 8C"]):
        view = Referee(position_deal("russian", ["9H 7C 5S", *rivals], pile="6H")).view(0)
        likely = check.shortlist(view, 1)
        found.append((likely, check.confirm(view, likely)))
    assert found[0] == found[1]

"""Every puzzle that ships, replayed. Nothing here depends on the judge's weights."""

from collections import Counter
from itertools import groupby

import pytest

from sevens_gui.bots.judge import NoJudge
from sevens_gui.coach.kinds import JUDGEMENT, KINDS
from sevens_gui.coach.puzzles import answers
from sevens_gui.coach.puzzles.answers import answer_to, mark, same_move, solution
from sevens_gui.coach.puzzles.finding import CLEAR, DIFFICULTIES
from sevens_gui.coach.puzzles.shipped import dump, shipped
from sevens_gui.coach.reasons import compare
from sevens_gui.engine.moves import parse_move
from sevens_gui.engine.referee import Referee
from sevens_gui.games import GAMES
from sevens_gui.resources import ASSETS


@pytest.fixture(autouse=True)
def no_judge(monkeypatch):
    def missing(game):
        raise NoJudge("It is missing.")

    monkeypatch.setattr(answers, "judge_for", missing)


def replayed(game):
    for source, group in groupby(shipped(game), key=lambda found: found[0]):
        referee = Referee(source.deal)
        for _, finding in group:
            for move in source.moves_before(finding.number)[len(referee.moves) :]:
                referee.play(move)
            yield referee.view(referee.state.turn), finding


@pytest.mark.parametrize("game", GAMES)
def test_there_are_enough_of_enough_kinds(game):
    findings = [finding for _, finding in shipped(game)]
    themes = Counter(finding.theme for finding in findings)
    assert len({(source.seed, finding.number) for source, finding in shipped(game)}) >= 100
    assert sum(count >= 5 for count in themes.values()) >= 4
    assert themes.keys() <= KINDS.keys() - {JUDGEMENT}
    assert {finding.difficulty for finding in findings} == DIFFICULTIES.keys()
    assert min(finding.lead for finding in findings) >= CLEAR


@pytest.mark.parametrize("game", GAMES)
def test_each_has_a_legal_answer_and_a_reason_of_its_theme(game):
    strays = 0  # A change to the coach's measures may move a few to another theme.
    for view, finding in replayed(game):
        answer, foil = answer_to(view, finding), parse_move(finding.foil, view.state.VERBS)
        assert not view.state.refusal(answer) and not view.state.refusal(foil), finding
        reason = compare(view, answer, foil, finding.theme)
        assert reason.kind != JUDGEMENT, "Run python packaging/assets/make_puzzles.py"
        strays += reason.kind != finding.theme
        right, wrong = mark(view, finding, answer), mark(view, finding, foil)
        assert right.right and right.reason == solution(view, finding).reason == reason.text
        assert not wrong.right and str(wrong.reason.slots["good"]) == "the best move"
    assert strays <= 5, "Run python packaging/assets/make_puzzles.py"


def test_a_twin_of_the_answer_is_right_and_no_other_move_is():
    twins = 0
    for view, finding in replayed("detonator"):
        answer = answer_to(view, finding)
        for move in view.state.moves():
            same_rank = move.verb == answer.verb == "play" and move.args[0][0] == answer.args[0][0]
            assert mark(view, finding, move).right == (same_rank or move == answer)
            twins += same_move(view, answer, move) and move != answer
    assert twins


@pytest.mark.parametrize("game", GAMES)
def test_the_file_is_what_the_script_would_write(game):
    assert dump(shipped(game)) == (ASSETS / "puzzles" / f"{game}.txt").read_text()

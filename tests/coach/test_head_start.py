import pytest

from sevens_gui.bots import judge
from sevens_gui.coach import head_start
from sevens_gui.coach.head_start import HeadStart
from sevens_gui.coach.review import review_seat
from sevens_gui.coach.reviewer import Reviewer
from sevens_gui.games import GAMES
from tests.coach.inline import Inline
from tests.coach.playing import short_game
from tests.support import position


def catch_up(start, workers, moves):
    start.follow(moves)
    start.keep_up()
    while workers.busy:
        workers.poll()
        start.keep_up()


def finished(deal, moves, start):
    reviewer = Reviewer(deal, moves, 0, Inline(), start.begun)
    while not reviewer.done:
        reviewer.poll()
    return reviewer.review


@pytest.mark.parametrize("game", GAMES)
def test_a_game_that_is_judged_as_it_goes_gets_the_same_review(game):
    deal, moves = short_game(game)
    start = HeadStart(deal, 0, workers := Inline())
    for length in range(len(moves)):
        catch_up(start, workers, moves[:length])
    assert start.begun.length > len(moves) - 10
    assert finished(deal, moves, start) == review_seat(deal, moves, 0)


@pytest.mark.parametrize(("ending", "missed"), [("0 one", 0), ("2 catch 0", 1)])
def test_a_call_that_is_still_open_waits_for_its_outcome(ending, missed, monkeypatch):
    monkeypatch.setattr(head_start, "_STRETCH", 1)
    hands = ["5H 9D", "8H TH JH KD", "QH JS TS 9S"]
    scene = position("russian", hands, pile="6H", stock="2C 3C 4C 5C 6C 8C TC JC QC KC")
    referee = scene.play("0 play 5H", "1 play 8H", ending).referee
    start, moves = HeadStart(referee.deal, 0, workers := Inline()), tuple(referee.moves)
    catch_up(start, workers, moves[:2])
    assert start.begun.length == 1
    catch_up(start, workers, moves)
    assert start.begun.length == 3
    assert sum(decision.missed for decision in start.begun.decisions) == missed


@pytest.mark.parametrize("under_way", [False, True])
def test_an_undo_loses_only_the_moves_that_it_takes_back(under_way):
    (deal, moves), (_, others) = short_game("stanford"), short_game("stanford", "club")
    start = HeadStart(deal, 0, workers := Inline())
    catch_up(start, workers, moves[:16])
    if under_way:
        start.follow(moves[:20])
        start.keep_up()
    start.follow(moves[:14])
    assert start.begun.length == 12
    assert others[:4] != moves[:4]
    catch_up(start, workers, others[:24])
    assert start.begun == (24, review_seat(deal, others[:24], 0).decisions)


def test_nothing_is_judged_while_a_computer_or_a_hint_is_thinking():
    deal, moves = short_game("stanford")
    start = HeadStart(deal, 0, workers := Inline())
    workers.submit(int)
    start.follow(moves)
    start.keep_up()
    assert len(workers.jobs) == 1


def test_after_a_failure_the_review_does_all_the_work():
    deal, moves = short_game("stanford")
    start = HeadStart(deal, 0, workers := Inline(failing=True))
    start.follow(moves)
    start.keep_up()
    workers.poll()
    start.keep_up()
    assert not workers.busy
    assert finished(deal, moves, start) == review_seat(deal, moves, 0)


def test_missing_weights_are_left_for_the_review_to_name(monkeypatch, tmp_path):
    deal, moves = short_game("stanford")
    monkeypatch.setattr(judge, "WEIGHTS", tmp_path)
    start = HeadStart(deal, 0, workers := Inline())
    catch_up(start, workers, moves)
    assert start.begun == (0, ())

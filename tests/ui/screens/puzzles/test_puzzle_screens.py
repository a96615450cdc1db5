import pytest

from sevens_gui.coach.puzzles.shipped import shipped
from sevens_gui.coach.strategy import maxims
from sevens_gui.engine.cards import HIDDEN
from sevens_gui.engine.moves import parse_move
from sevens_gui.games import GAMES
from tests.progress.mistakes import mistaken_game
from tests.progress.playing import keep
from tests.progress.test_tracker import OnTheSpot
from tests.ui.gestures import Hands
from tests.ui.monkey import SilentVoice

SMALLEST = (960, 600)


class Listener(SilentVoice):
    heard = ""

    def say(self, words, interrupt=False):
        self.heard += f"{words}\n"


def answer(window, touch, right=True):
    screen = window.screen
    spelt = screen.puzzle.finding.answer if right else screen.puzzle.finding.foil
    Hands(window, touch).gesture(parse_move(spelt, screen.host.game.rules.VERBS))


def runs(window):
    store = window.app.store
    return [attempt.run for attempt in store.attempts.of(store.person).values()]


@pytest.mark.parametrize("game", GAMES)
def test_a_puzzle_of_each_theme_is_missed_and_then_solved(open_window, game):
    window = open_window(SMALLEST, text_size=150, reduced_motion=True)
    window.click("Puzzles")
    window.click(f"game:{game}")
    for theme in {finding.theme for _, finding in shipped(game)}:
        window.click(f"theme:{theme}")
        screen, before = window.screen, window.screen.record.moves
        hands = screen.scene.choices.state.hands
        assert all(set(hand) <= {HIDDEN} for at, hand in enumerate(hands) if at != screen.viewer)
        answer(window, window.click, right=False)
        assert window.says("Try again") and screen.record.moves == before
        assert not window.faults()
        answer(window, window.click)
        assert window.says("Right") and len(screen.record.moves) == len(before) + 1
        assert not window.faults()
        window.press("Esc")
    store = window.app.store
    assert set(runs(window)) == {0}, "only a first try counts"
    assert (store.saves(), store.past_count()) == ([], 0)


def test_solving_by_keyboard_and_speech(open_window):
    window = open_window(reduced_motion=True)
    window.app.voice = voice = Listener()
    window.app.change_settings(spoken=True)
    for control in ("Puzzles", "game:russian", "Every theme"):
        window.activate(control)
    first = window.screen.puzzle
    assert "You hold" in voice.heard and "Find the best move" in voice.heard
    answer(window, window.activate)
    assert voice.heard.count(str(window.screen.prompt().detail)) == 1
    window.press("U")
    answer(window, window.activate, right=False)
    answer(window, window.activate)
    window.press("Enter")
    assert window.screen.puzzle != first and runs(window) == [1]
    window.press("Esc")
    assert window.says("1 of ")


def test_a_nudge_is_free_and_the_answer_is_a_miss(window):
    window.click("Puzzles")
    window.click("Every theme")
    window.press("H")
    assert runs(window) == [] and window.screen.scene.layout.hinted is None
    window.press("H")
    assert window.says("The answer is") and runs(window) == [0]
    assert str(window.screen.scene.layout.hinted) == window.screen.puzzle.finding.answer


@pytest.fixture
def mistake(window, monkeypatch):
    record, finding = mistaken_game(monkeypatch)
    keep(window.app.store, record)
    window.app.tracker.workers = OnTheSpot()
    for _ in range(8):
        window.allow_judging()
        window.step()
        window.app.tracker.wait()
        window.app.store.flush()
    window.settle()
    return finding


def test_ones_own_mistake_is_offered_at_home_and_comes_back(window, mistake):
    assert window.says("1 of your own mistakes is due")
    window.click("Puzzles")
    window.click("Own")
    answer(window, window.click)
    assert window.says("It comes back in 3 days")
    window.click("Next")
    assert window.says("1 back in 3 days")
    window.press("Esc")
    assert not window.says("is due")


def test_a_kind_of_mistake_in_progress_leads_to_its_puzzles(window, mistake):
    window.click("Progress")
    window.click(f"practise:{mistake.theme}")
    assert window.screen.puzzle.is_own
    window.click("Skip")
    assert (window.screen.puzzle.is_own, window.screen.puzzle.finding.theme) == (
        False,
        mistake.theme,
    )


def test_the_review_says_that_it_was_added(window, mistake):
    window.app.workers = OnTheSpot()
    window.app.routes.look_back(window.app.store.load_past("slip"), mistake.number)
    window.wait(1)
    assert window.says("Added to your puzzles")
    window.press("Home")
    assert not window.says("Added to your puzzles")


def test_a_puzzle_whose_record_has_gone_is_left_out(window, mistake):
    window.app.routes.puzzles(GAMES["russian"])
    window.step()
    window.app.store.ledger.path("slip").unlink()
    window.click(f"theme:{mistake.theme}")
    assert window.says("record is missing")
    window.press("Enter")
    assert not window.screen.puzzle.is_own


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_rules_lead_to_every_maxim_and_back(open_window, game):
    window = open_window(SMALLEST, text_size=150, reduced_motion=True)
    window.app.routes.rules(game.deal())
    window.step()
    window.click("Strategy")
    for maxim in maxims(game.id):
        assert window.says(maxim.why) and window.says(maxim.measured) and not window.faults()
        window.press(".")
    window.press("Esc")
    assert window.showing == "RulebookSheet"

import pytest

from sevens_gui.coach.lessons import chapters
from sevens_gui.games import GAMES
from sevens_gui.ui import timing
from tests.ui.driver import set_position
from tests.ui.gestures import Hands

STOCK = "3C 3H 8C 9C TS JS QS KS"


def play_through(window, chapter):
    for step in chapter.steps:
        if step is not chapter.steps[0]:
            window.press("Enter")
        screen = window.screen
        assert screen.step is step
        while beat := screen.beat:
            assert window.faults() == []
            if beat.prompt:
                assert window.says(beat.prompt)
                Hands(window, window.click).make(beat.move)
            else:
                window.step(2.0)
        assert window.says(step.outro)
        assert window.faults() == []


def learn(window, game):
    window.app.routes.learn(GAMES[game])
    window.step()


def test_a_lesson_is_offered_once(open_window):
    window = open_window(lessons_offered=())
    for screen in ("LessonOffer", "PlayScreen"):
        window.app.routes.new_game(GAMES["russian"])
        assert window.showing == screen


def test_the_offer_leads_through_the_first_lesson_to_the_deal_that_was_waiting(window):
    record = set_position("russian", ["4S 9D", "KD QD"], pile="5S", stock=STOCK)
    window.app.routes.offer_lesson(record)
    window.step()
    window.click("Teach me")
    play_through(window, chapters("russian")[0])
    window.press("Enter")
    assert window.screen.record.deal == record.deal


@pytest.mark.parametrize("game", GAMES)
def test_every_chapter_is_played_on_the_real_table_and_marked_as_done(open_window, game):
    window = open_window((960, 600), reduced_motion=True, text_size=150)
    learn(window, game)
    for done, chapter in enumerate(chapters(game)):
        assert (window.faults(), window.texts.count("Done")) == ([], done)
        window.click("Start")
        play_through(window, chapter)
        window.click("Chapters")
    window.click("Play a game")
    assert window.showing == "PlayScreen"
    assert window.app.store.past_count() == 0


def test_a_wrong_try_in_a_lesson_is_explained_and_not_made(window):
    learn(window, "spike")
    window.activate("chapter:1")
    screen = window.screen
    window.click("do:draw")
    assert len(screen.record.moves) == 0
    assert window.says(screen.beat.objection(screen.scene.choices.picks["do:draw"].result))


def test_a_special_card_is_explained_aloud_once_and_remembered(open_window, monkeypatch):
    window, said = open_window(cards_explained=()), []
    monkeypatch.setattr(window.app, "say", lambda text, interrupt=False: said.append(str(text)))
    record = set_position("russian", ["2D 4S 3D", "KD QD"], pile="5S", stock=STOCK)
    window.open(record)
    window.step()
    assert window.says("A four costs the next player a turn")
    window.wait(timing.EXPLANATION + 1, tick=0.25)
    assert not window.says("costs the next player")
    assert sum("costs the next player" in line for line in said) == 1
    assert window.app.settings.cards_explained == ("russian:4?",)
    window.open(record)
    window.step()
    assert window.says("A two costs the next player two cards")


def test_at_a_shared_screen_only_cards_that_are_laid_are_explained(open_window):
    window = open_window(cards_explained=())
    record = set_position("russian", ["2S 4S 3D", "KD QD"], humans=2, pile="5S", stock=STOCK)
    table = window.open(record)
    table.host.follow(0, table.receive)
    window.step()
    assert window.app.settings.cards_explained == ()
    table.attempt(next(move for move in table.scene.choices.state.moves() if "2S" in move.args))
    window.step()
    assert window.says("A two costs the next player two cards")

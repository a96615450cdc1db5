import pytest

from sevens_gui.coach import tips
from sevens_gui.coach.tips import tip
from sevens_gui.engine.moves import Move
from tests.coach.playing import NAMES, TABLES, positions
from tests.support import position


def said(scene, card, seat=0):
    return tip(scene.referee.view(seat), card).render(NAMES, seat)


def after(referee, move):
    state = referee.state.copy()
    state.play(move)
    return state


@pytest.mark.parametrize(("game", "players", "options"), TABLES)
def test_every_card_has_one_short_line_in_every_position(game, players, options):
    for referee in positions(game, players, options, games=2):
        view = referee.view(0)
        for card in set(view.hand):
            line = tip(view, card).render(NAMES, 0)
            assert 10 < len(line) <= 85, line
            assert not line.endswith("."), line


@pytest.mark.parametrize(("game", "players", "options"), TABLES)
def test_what_a_tip_promises_is_what_the_rules_do(game, players, options):
    checked = 0
    for referee in positions(game, players, options):
        state = referee.state
        seat = state.turn
        view = referee.view(seat)
        for card in set(view.hand) - {"X"}:
            text = tip(view, card)
            words, slots = text.template, text.slots
            if "a point" in words and "others" in slots:
                then = after(referee, Move(seat, "score", (card, *slots["others"])))
                assert (then.phase == "bonus") == ("bonus" in words)
            elif "play" not in state.VERBS or state.phase in ("add", "give", "discard"):
                continue
            elif reason := state.refusal(Move(seat, "play", (card,))):
                assert text == reason or "in a stack" in words or "Spike!" in words
            else:
                then = after(referee, Move(seat, "play", (card,)))
                assert then.over or "wins the game" not in words
                if "would owe" in words or "would draw {n" in words:
                    assert (then.turn, then.debt) == (slots["to"], slots["n"])
                elif "would be next" in words or "would pass to" in words:
                    assert then.turn == slots["to"]
                elif "onto {to" in words and then.phase != "target":
                    gained = len(then.backups[slots["to"]]) - len(state.backups[slots["to"]])
                    assert gained == slots["n"]
                elif "open the way" in words:
                    assert then.open - state.open == set(slots["cards"])
            checked += 1
    assert checked > 20


def test_a_two_skips_only_at_a_table_of_three():
    assert said(position("spike", ["2H 9C", "KD"], pile="5H"), "2H").endswith("then play")
    three = position("spike", ["2H 9C", "KD", "KC"], pile="5H")
    assert said(three, "2H") == "Heron would draw 2 cards and miss a turn"


def test_a_card_that_cannot_lead_may_follow_in_a_stack():
    scene = position("spike", ["7H 7C 9S", "KD"], pile="5H")
    assert said(scene, "7C") == "Cannot lead, but can follow the 7 of hearts in a stack"


def test_a_six_speaks_up_out_of_turn():
    scene = position("spike", ["6H 9S", "KD 4H", "6C"], turn=1, pile="5H")
    assert said(scene, "6H") == "Can be slipped in now, out of turn"
    assert said(scene, "9S").startswith("On your turn")
    assert "Spike!" in said(scene, "6C", seat=2)


def test_a_last_three_is_not_promised_a_win():
    assert said(position("spike", ["3H", "KD"], pile="5H"), "3H").startswith("You would draw 3")


def test_a_seven_counts_the_pile():
    scene = position("detonator", ["7H 2C", "KD", "KC"], pile="2S 3S 5S 9S JS")
    assert said(scene, "7H") == "Would detonate 5 cards onto an opponent you choose"


def test_the_second_of_two_equal_cards_finds_its_set_too():
    scene = position("stanford", ["KH QH 4C"], board="~2C ~2D ~2H ~2S", stock="9S JD")
    scene.play("0 draw", "0 flip a1")
    assert {said(scene, card) for card in ("KH", "QH", "JD")} == {"With 4♣ it makes 14: a point"}


def test_a_dead_card_says_so_on_any_turn():
    scene = position("nccc", ["8H 2C", "3C", "4C", "5C"], turn=2, layout="7S 8S 7H X=8H")
    assert said(scene, "8H") == "The 8 of hearts is dead: a joker took its place"


def test_a_tip_that_fails_is_blank_and_is_logged_once(monkeypatch, caplog):
    monkeypatch.setitem(tips._TIPS, "russian", lambda view, card: 1 / 0)
    monkeypatch.setattr(tips, "_failed", set())
    view = position("russian", ["9C 9D", "5H"], pile="9H").referee.view(0)
    assert not tip(view, "9C")
    assert not tip(view, "9C")
    assert caplog.text.count("ZeroDivisionError") == 1

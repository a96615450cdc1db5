"""Every reason is checked against the whole state, which the coach itself never sees."""

from itertools import combinations
from string import Formatter
from types import SimpleNamespace

import pytest

from sevens_gui.coach.reasons import advantage, facts
from sevens_gui.coach.wording import describe, describe_made, describe_missed
from sevens_gui.engine.cards import DECK, FACE, HELD, RANKS
from sevens_gui.engine.moves import Move
from sevens_gui.games.detonator import HEIGHT
from sevens_gui.games.stanford.sets import VALUE, values_for
from tests.coach.playing import NAMES, TABLES, positions
from tests.support import position


def scores(cards, state):
    enough = state.singles or len(cards) > 1
    return enough and sum(values_for(cards, state.base)) % state.base == 0


def can_score_with(size, state):
    reach = [*state.hands[state.turn], *state.showing()]
    return any(scores(cards, state) for cards in combinations(reach, size))


def needs(card):
    """The places that must be filled first, worked out from the rule and not from the grid."""
    low, high = sorted((RANKS.index(card[0]), RANKS.index("7")))
    return {rank + suit for rank in RANKS[low : high + 1] for suit in (card[1], "S")} - {card}


def suited(hand, suit):
    return sum(card != "X" and card[1] == suit for card in hand)


def laid(c):
    return FACE[c.move.args[0]]


# What each slot claims, given its value and a case: `before`, `after`, `move`, `hand` and `slots`.
CLAIMS = {
    "to": lambda v, c: v != c.move.seat,
    "held": lambda v, c: v == len(c.before.hands[c.slots["to"]]),
    "left": lambda v, c: v == len(c.hand),
    "shed": lambda v, c: v == len(c.before.hands[c.move.seat]) - len(c.hand),
    "keep": lambda v, c: v in c.hand,
    "owed": lambda v, c: (c.after.turn, c.after.debt) == (c.slots["to"], v),
    "debt": lambda v, c: v == c.before.debt,
    "suit": lambda v, c: v == (c.after.called_suit or c.after.pile[-1][-1]),
    "mine": lambda v, c: v == suited(c.hand, c.slots["suit"]),
    "long": lambda v, c: suited(c.hand, v) == max(suited(c.hand, suit) for suit in "SHDC"),
    "most": lambda v, c: v == suited(c.hand, c.slots["long"]),
    "void": lambda v, c: not suited(c.hand, v),
    "lacked": lambda v, c: not suited(c.before.hands[c.slots["to"]], v),
    "lacking": lambda v, c: v <= c.slots["held"],
    "off": lambda v, c: (
        suited(c.before.hands[c.slots["to"]], v) <= c.slots["held"] - c.slots["lacking"]
    ),
    "missing": lambda v, c: v == c.before.pile[-1][0] and c.before.moves() == [c.move],
    "single": lambda v, c: all(card[0] != v for card in c.hand),
    "alike": lambda v, c: v == sum(card[0] == c.after.top[0] for card in c.hand),
    "rank": lambda v, c: v == c.after.top[0],
    "top": lambda v, c: v == c.before.top,
    "barred": lambda v, c: v == c.after.barred_suit,
    "gifts": lambda v, c: v == c.after.gifts_left,
    "follower": lambda v, c: c.after.refusal(Move(c.move.seat, "play", (v,))) is None,
    "pile": lambda v, c: v == len(c.before.pile),
    "blast": lambda v, c: (
        v == len(c.after.backups[c.slots["to"]]) - len(c.before.backups[c.slots["to"]])
    ),
    "to_shed": lambda v, c: (
        v == len(c.before.hands[c.slots["to"]] + c.before.backups[c.slots["to"]])
    ),
    "unbeaten": lambda v, c: all(HEIGHT[card] <= HEIGHT[v] for card in c.before.hands[c.move.seat]),
    "beaten": lambda v, c: all(HEIGHT[card] <= HEIGHT[laid(c)] for card in c.before.hands[v]),
    "lower": lambda v, c: HEIGHT[v] < HEIGHT[laid(c)],
    "low": lambda v, c: v == min(c.before.hands[c.move.seat], key=HEIGHT.get)[0],
    "cost": lambda v, c: v == c.before.cost(HELD[c.move.args[0]]),
    "killed": lambda v, c: c.after.layout[-1] == f"X={v}" and v not in c.hand,
    "own": lambda v, c: v == sum(laid(c) in needs(card) for card in c.hand if card != "X"),
    "behind": lambda v, c: (
        v == sum(c.slots["keep"] in needs(card) for card in set(DECK) - {*c.hand, laid(c)})
    ),
    "waits": lambda v, c: v == len(needs(laid(c)) - c.before.filled),
    "taken": lambda v, c: v == len(c.before.face_up - c.after.face_up),
    "stock": lambda v, c: v == len(c.before.stock),
    "base": lambda v, c: not any(can_score_with(size, c.before) for size in range(1, 8)),
    "needed": lambda v, c: (
        can_score_with(v, c.before) and not can_score_with(v - 1 or 99, c.before)
    ),
    "set": lambda v, c: scores(v, c.before) and not set(v) & set(c.after.out),
    "total": lambda v, c: (
        (v == c.before.base) == (c.after.phase == "bonus") and not v % c.before.base
    ),
    "there": lambda v, c: c.before.cells[c.move.args[0]] == [v],
    "yours": lambda v, c: v == c.after.scores()[c.move.seat],
    "theirs": lambda v, c: v == c.after.scores()[c.slots["to"]],
    "shown": lambda v, c: v == len(c.after.face_up - c.before.face_up),
    "hidden": lambda v, c: v == len(c.before.face_up - c.after.face_up),
    "up": lambda v, c: v == len(c.after.face_up),
    "value": lambda v, c: v == VALUE[laid(c)],
    "equal": lambda v, c: v == sum(VALUE[card] == VALUE[laid(c)] for card in c.hand),
    "unseen": lambda v, c: len(c.before.stock) < v <= 52 - len(c.before.out) - len(c.hand),
    "useful": lambda v, c: 0 < v <= c.slots["unseen"],
}
# What a sentence claims in its own words.
PHRASES = {
    "wins the game at once": lambda c: c.after.winners == (c.move.seat,),
    "you can call “Spike!” and win": lambda c: c.after.can_spike(c.move.seat),
    "give away all that you have left": lambda c: c.after.gifts_left == len(c.hand),
    "Nothing in your hand can be laid": lambda c: c.before.moves() == [c.move],
    "Nothing else in your hand fits": lambda c: len(c.before.moves()) == 2,
    "the only card that fits": lambda c: sum(m.verb == "play" for m in c.before.moves()) == 1,
    "It is dead": lambda c: f"X={laid(c)}" in c.before.layout,
    "None of your cards has an open": lambda c: c.before.moves() == [c.move],
    "the only card that you can lay": lambda c: c.before.moves() == [c.move],
    "Nothing scores now": lambda c: all(move.verb != "score" for move in c.before.moves()),
    "the hand ends with nothing against": lambda c: c.after.sheet[-1][c.move.seat] == 0,
    "and miss a turn": lambda c: c.after.loses_turn,
    "or miss a turn": lambda c: (c.after.turn, c.after.phase) == (c.slots["to"], "skip"),
    "turns play away": lambda c: c.after.turn != c.slots["to"],
    "It sends": lambda c: c.after.backups[c.slots["to"]][-1] == c.before.pile[-1],
}


def said_slots(text):
    return [name for _, name, _, _ in Formatter().parse(text.template) if name]


def check(text, before, move):
    line = text.render(NAMES, move.seat)
    assert len(line) <= 95, line
    after = before.copy()
    after.play(move)
    case = SimpleNamespace(
        before=before, after=after, move=move, hand=after.hands[move.seat], slots=text.slots
    )
    redealt = getattr(after, "round", 0) != getattr(before, "round", 0)
    for name in [] if redealt else said_slots(text):
        assert CLAIMS[name](text.slots[name], case), (name, line, move)
    for phrase, holds in PHRASES.items():
        assert phrase not in text.template or holds(case), (line, move)


@pytest.mark.parametrize(("game", "players", "options"), TABLES)
def test_every_move_has_a_short_reason_and_it_is_true(game, players, options):
    templates = set()
    for referee in positions(game, players, options):
        before = referee.state
        offered = before.moves()
        calls = [call for seat in range(players) for call in before.calls(seat)]
        for move in offered[:: len(offered) // 8 + 1] + calls:
            view = referee.view(move.seat)
            texts = list(facts(view, move, [other for other in offered if other != move]))
            assert texts
            for text in texts:
                check(text, before, move)
                templates.add(text.template)
            for words in (describe(view, move), describe_missed(view, move)):
                assert len(words.render(NAMES, move.seat)) <= 70
            assert describe_made(view, move, 23).render(NAMES).startswith("Move 23: you ")
    assert len(templates) >= 8


def reason(scene, text):
    move = scene.move(text)
    rivals = [other for other in scene.state.moves() if other != move]
    return next(facts(scene.referee.view(move.seat), move, rivals)).render(NAMES, move.seat)


def test_a_control_card_counts_what_it_holds_back():
    scene = position("nccc", ["QS KH AS", "2C", "3C", "4C"], layout="7S 8S 9S TS JS 6S 5S 4S 3S 2S")
    assert reason(scene, "0 play AS") == (
        "Keep the queen of spades: it holds back 6 cards that are not yours"
    )


def test_a_rival_who_drew_is_known_to_lack_the_suit():
    scene = position("russian", ["9H 5H 5C KD", "KC QC JS"], pile="8H", stock="6C 8C TC")
    scene.play("0 play 9H", "1 draw")
    assert reason(scene, "0 play 5H") == (
        "Heron holds 4 cards, and at least 3 are known not to be hearts"
    )


def test_a_debt_passed_on_is_counted():
    scene = position("russian", ["2S 9C", "2H KC"], turn=1, pile="8H").play("1 play 2H")
    assert reason(scene, "0 play 2S") == (
        "It saves you drawing 2 cards, and Heron must answer it or draw 4"
    )


def test_a_seven_is_aimed_at_the_leader():
    scene = position("detonator", ["7H KC", "2C 3C 4C", "5C"], pile="2S 3S 5S 9S JS")
    assert reason(scene, "0 play 7H") == "It can send 5 cards to Fox, who has 1 left to shed"


def test_what_is_as_true_of_the_move_that_was_made_is_not_given_as_the_reason():
    hands = ["KS 4D TS TC", "2C", "3C 5C"]
    scene = position("spike", hands, pile="9S", stock="2H 3H").play("0 play KS")
    why = advantage(scene.referee.view(0), scene.move("0 give 4D 1"), scene.move("0 give TS 1"))
    assert str(why) == "You have no other 4 to stack it with"


def test_a_smaller_gain_is_not_given_as_the_reason():
    scene = position("nccc", ["6S 8S KH", "2C", "3C", "4C"], layout="7S")
    six, eight = scene.move("0 play 6S"), scene.move("0 play 8S")
    assert "6 points" not in str(advantage(scene.referee.view(0), six, eight))


def test_a_place_on_the_board_is_named_as_a_player_sees_it():
    scene = position("stanford", ["KH"], board="~2C ~2D ~2H ~2S", stock="9S JD")
    advice = [describe(scene.referee.view(0), scene.move(m)) for m in ("0 flip b1", "0 invert 2")]
    assert list(map(str, advice)) == ["Flip the top right card", "Invert the bottom row"]

from itertools import permutations, product

import pytest

from sevens_gui.coach.lessons import LEARNER, chapters, special_cards
from sevens_gui.engine.cards import AS_JOKER, DECK, HELD, JOKER, RANK, SUITS
from sevens_gui.engine.moves import Move
from sevens_gui.games import GAMES

SPECIAL_RANKS = {
    "spike": "A23456789TJQKX",
    "detonator": "7X",
    "stanford": "A7K",
    "russian": "A2347J",
    "nccc": "7X",
}
PLACES = ("a1", "b1", "a2", "b2", "1", "2", "a", "b")


def steps_of(game):
    return [step for chapter in chapters(game) for step in chapter.steps]


STEPS = {f"{game}: {step.title}": step for game in GAMES for step in steps_of(game)}

every_game = pytest.mark.parametrize("game", GAMES)
every_step = pytest.mark.parametrize("step", STEPS.values(), ids=list(STEPS))


def opening(step):
    state = step.deal.start()
    for move in step.prelude:
        state.play(move)
    return state


def every_legal_move(state):
    """All that the learner could try, where the rules' own list has only one of each kind."""
    showing = [zone for zone in state.zones if zone in PLACES and state.shows(zone, LEARNER)]
    cards = state.hands[LEARNER] + [card for zone in showing for card in state.zones[zone]]
    groups = [group for size in range(1, 6) for group in permutations(cards, size)]
    groups += [
        tuple(AS_JOKER[name] if card == JOKER else card for card in group)
        for group in groups
        if JOKER in group
        for name in DECK
    ]
    arguments = {
        "card": [*DECK, JOKER, *AS_JOKER.values()],
        "seat": [str(seat) for seat in range(state.players)],
        "suit": SUITS,
        "place": PLACES,
    }
    for verb, kinds in state.VERBS.items():
        for args in groups if kinds == ("cards",) else product(*map(arguments.get, kinds)):
            if state.refusal(move := Move(LEARNER, verb, args)) is None:
                yield move


def walk(state, beats):
    """Each of the learner's tries and the beat it answers, along every accepted path."""
    if not beats:
        return
    beat, *rest = beats
    accepted = [beat.move]
    if beat.prompt:
        tries = list(every_legal_move(state))
        yield from ((beat, move) for move in tries)
        accepted = [move for move in tries if beat.objection(move) is None]
        assert beat.move in accepted
    for move in accepted:
        twin = state.copy()
        twin.play(move)
        yield from walk(twin, rest)


@every_step
def test_every_accepted_path_is_legal_and_every_wrong_try_has_its_own_explanation(step):
    tries = list(walk(opening(step), step.beats))
    assert tries
    for beat, move in tries:
        assert beat.objection(move) != beat.prompt, move
    for beat in step.beats:
        given = {beat.objection(move) for asked, move in tries if asked is beat}
        assert {why for _, why in beat.wrong} <= given


@every_step
def test_the_table_makes_no_choice_for_the_learner(step):
    state = opening(step)
    for beat in step.beats:
        if beat.move.seat == LEARNER and not beat.prompt:
            assert beat.move == state.forced_step()
        assert beat.move.seat == LEARNER or not beat.prompt
        state.play(beat.move)


@every_step
def test_a_step_is_small_and_its_cards_could_come_from_one_deck(step):
    state = step.deal.start()
    cards = [HELD[card] for zone in state.zones.values() for card in zone if HELD[card] != JOKER]
    assert len(cards) == len(set(cards))
    assert len(state.hands[LEARNER]) <= 6
    for beat in step.beats:
        for line in (step.outro, beat.prompt, *(why for _, why in beat.wrong)):
            assert len(str(line)) <= 130, line


@every_game
def test_the_learner_makes_every_kind_of_move_and_meets_every_special_card(game):
    moves = [beat.move for step in steps_of(game) for beat in step.beats if beat.prompt]
    assert {move.verb for move in moves} == set(GAMES[game].rules.VERBS)
    shown = [beat.move for step in steps_of(game) for beat in step.beats]
    laid = [card for move in shown if move.verb in ("play", "score") for card in move.args]
    assert {RANK[HELD[card]] for card in laid} >= set(SPECIAL_RANKS[game])


@every_game
def test_the_first_lesson_is_five_or_six_moves_and_under_150_words_and_ends_in_a_win(game):
    """Every word counts, even those that only a wrong try brings up."""
    first = chapters(game)[0]
    beats = [beat for step in first.steps for beat in step.beats]
    lines = [first.title, *(line for step in first.steps for line in (step.title, step.outro))]
    lines += [line for beat in beats for line in (beat.prompt, *(why for _, why in beat.wrong))]
    assert sum(beat.move.seat == LEARNER for beat in beats) in (5, 6)
    assert sum(len(str(line).split()) for line in lines) < 150
    state = opening(first.steps[-1])
    for beat in first.steps[-1].beats:
        state.play(beat.move)
    assert state.winners == (LEARNER,)


@every_game
def test_the_rest_are_short_chapters(game):
    assert 4 <= len(chapters(game)) <= 6
    assert all(1 <= len(chapter.steps) <= 4 for chapter in chapters(game))


@pytest.mark.parametrize(
    ("game", "players", "options", "ranks"),
    [
        ("spike", 4, {}, "A2345689TJQKX"),
        ("spike", 2, {}, "A234568TJQKX"),
        ("russian", 3, {}, "A2347"),
        ("russian", 3, {"jacks_reverse": True, "suit_race": False}, "A2347J"),
        ("detonator", 3, {}, "7X"),
        ("stanford", 2, {}, "A7JQK"),
        ("stanford", 2, {"bases": (9,)}, "AJQK"),
        ("nccc", 4, {}, "7X"),
    ],
)
def test_each_card_that_is_special_at_a_table_has_one_short_line(game, players, options, ranks):
    special = special_cards(game, players, GAMES[game].deal(players, 0, options).options)
    cards = [*(card for card in DECK if card[1] == "H"), JOKER]
    explained = [card[0] for card in cards for each in special if each.covers(card)]
    assert sorted(explained) == sorted(ranks)
    assert all(len(str(each.line)) <= 70 for each in special)

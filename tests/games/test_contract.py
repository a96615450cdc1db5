"""What every game promises, over random seats, options and moves."""

import os
import subprocess
import sys
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from sevens_gui.engine.cards import FACE, HELD, HIDDEN, JOKER
from sevens_gui.engine.errors import IllegalMove, Malformed
from sevens_gui.engine.events import Moved, Redealt, Told
from sevens_gui.engine.game import Position
from sevens_gui.engine.moves import parse_move
from sevens_gui.engine.referee import Referee
from sevens_gui.engine.state import NOBODY
from sevens_gui.engine.view import sample
from sevens_gui.games import GAMES
from tests.games.random_play import (
    all_calls,
    arbitrary_move,
    finished,
    playthrough,
    random_deal,
    random_move,
    reshuffle_unseen,
)
from tests.support import snapshot

SEEDS = range(int(os.environ.get("SEVENS_TEST_DEALS", "12")))
"""Set that variable to a few hundred for a longer search."""

pytestmark = pytest.mark.parametrize("game", GAMES)


def steps(game, every=1):
    for seed in SEEDS:
        for referee in playthrough(random_deal(game, seed)):
            if referee.state.over or len(referee.moves) % every == 0:
                yield referee


def held(cards):
    return Counter(HELD[card] for card in cards)


def facts(state):
    return {key: value for key, value in vars(state).items() if key not in ("shuffler", "log")}


def fits(cards, limits):
    """Whether each limit can have a card of its own. Each limit includes the next."""
    return all(
        sum(card not in ruled_out for card in cards) > index
        for index, ruled_out in enumerate(limits)
    )


def assert_agrees(memory, state):
    for zone, cards in state.zones.items():
        placed = Counter(memory.placed.get(zone, ()))
        assert placed <= held(cards), zone
        assert fits(list((held(cards) - placed).elements()), memory.ruled_out.get(zone, ())), zone


def test_cards_are_conserved(game):
    for referee in steps(game):
        state = referee.state
        assert held(card for cards in state.zones.values() for card in cards) == held(state.pack())


def test_a_game_with_default_options_ends_and_then_offers_nothing(game):
    for seed in SEEDS:
        state = finished(GAMES[game].deal(seed=seed)).state
        assert state.winners
        assert (state.moves(), all_calls(state), state.forced_step()) == ([], [], None)
        assert not state.may_call()


def test_listed_moves_and_calls_are_accepted_and_can_be_written_down(game):
    for referee in steps(game, every=2):
        state = referee.state
        assert state.moves() or state.over
        assert state.may_call() or not all_calls(state)
        for move in (*state.moves(), *all_calls(state)):
            assert state.refusal(move) is None, move
            assert parse_move(str(move), state.VERBS) == move


def test_any_move_is_refused_with_a_reason_or_is_of_a_listed_kind(game):
    rng, accepted = Random(1), 0
    for referee in steps(game, every=3):
        state = referee.state
        before = (snapshot(state), state.shuffler.state, len(referee.events), len(referee.moves))
        listed, forced = [*state.moves(), *all_calls(state)], state.forced_step()
        for move in (arbitrary_move(state, rng) for _ in range(12)):
            if reason := state.refusal(move):
                assert reason.render([f"P{seat}" for seat in range(state.players)], reader=0)
                with pytest.raises(IllegalMove):
                    referee.play(move)
                continue
            accepted += 1
            assert move[:2] in [other[:2] for other in listed], move
            assert forced in (None, move) or move[:2] in [call[:2] for call in all_calls(state)]
            twin = state.copy()
            twin.log = []
            twin.play(move)
        after = (snapshot(state), state.shuffler.state, len(referee.events), len(referee.moves))
        assert after == before
    assert accepted


def test_the_same_moves_replay_to_the_same_state_with_or_without_a_log(game):
    for seed in SEEDS:
        referee = finished(random_deal(game, seed))
        deal = referee.deal
        state = deal.game.deal(deal.players, deal.seed, deal.options).start()
        for move in referee.moves:
            state.play(move)
        assert facts(state) == facts(referee.state)


def test_a_copy_loses_no_fact_and_shares_nothing_that_changes(game):
    for referee in steps(game, every=2):
        state, twin = referee.state, referee.state.copy()
        assert facts(twin) == facts(state)
        assert twin.shuffler is not state.shuffler
        assert (twin.shuffler.state, twin.log) == (state.shuffler.state, None)
        for key, value in facts(state).items():
            if isinstance(value, list | set | dict) and key not in ("options", "lines"):
                assert vars(twin)[key] is not value, key
        assert all(twin.zones[zone] is not cards for zone, cards in state.zones.items())


def test_memory_is_never_wrong(game):
    for referee in steps(game, every=2):
        for seat in {0, referee.state.players - 1}:
            assert_agrees(referee.view(seat).memory, referee.state)


def test_a_sampled_state_gives_back_its_view_honours_its_memory_and_plays_on(game):
    rng = Random(2)
    for referee in steps(game, every=3):
        view = referee.view(referee.state.turn)
        state = sample(view, rng)
        assert facts(state.seen_by(view.seat)) == facts(view.state)
        assert held(card for cards in state.zones.values() for card in cards) == held(state.pack())
        assert_agrees(view.memory, state)
        for _ in range(3):
            if not state.over:
                state.play(random_move(state, rng))


def test_what_a_seat_sees_is_enough_to_say_what_it_may_do(game):
    rng = Random(3)
    for referee in steps(game, every=4):
        state = referee.state
        assert state.seen_by(state.turn).moves() == state.moves()
        assert state.seen_by(NOBODY).may_call() == state.may_call()
        for move in (arbitrary_move(state, rng) for _ in range(5)):
            seat = move.seat % state.players
            seen = state.seen_by(seat)
            assert seen.calls(seat) == state.calls(seat)
            assert seen.refusal(move) == state.refusal(move)


def test_reshuffling_what_a_seat_cannot_see_does_not_change_its_view(game):
    rng = Random(4)
    for referee in steps(game, every=5):
        state, twin = referee.state, referee.state.copy()
        seat = rng.randrange(state.players)
        reshuffle_unseen(twin, seat, rng)
        assert facts(twin.seen_by(seat)) == facts(state.seen_by(seat))
        assert state.seen_by(seat).shuffler.state == 0
        assert state.seen_by(seat).log is None


def cards_named(event):
    if isinstance(event, Moved):
        return {HELD[card] for card in event.cards} - {HIDDEN}
    if not isinstance(event, Told):
        return set()
    assert event.secret is None
    assert event.text.render()
    slots = [slot if isinstance(slot, tuple) else (slot,) for slot in event.text.slots.values()]
    return {HELD[word] for slot in slots for word in slot if word in FACE}


def in_sight(state, seat):
    return {HELD[card] for cards in state.seen_by(seat).zones.values() for card in cards}


def test_no_event_names_a_card_that_its_seat_could_not_see(game):
    for seed in SEEDS:
        before, read, face_up_draws = set(), 0, False
        for referee in playthrough(random_deal(game, seed)):
            state, events = referee.state, referee.events_for(0, read)
            now = in_sight(state, 0)
            known = before | now
            if referee.moves and referee.moves[-1].verb == "declare":
                known |= set(referee.moves[-1].args)
            if face_up_draws and referee.moves[-1].verb == "draw":
                known |= set(state.hands[referee.moves[-1].seat][-1:])
            for event in events:
                if isinstance(event, Redealt):
                    assert event.ending.shuffler.state == 0
                    known |= in_sight(event.ending, 0)
            for event in events:
                if not (isinstance(event, Moved) and event.source == "box"):
                    assert cards_named(event) <= known, event
            before, read = now, len(referee.events)
            face_up_draws = getattr(state, "shown", False)


def test_following_the_moved_events_reproduces_the_zones(game):
    for seed in SEEDS:
        zones, read = None, 0
        for referee in playthrough(random_deal(game, seed)):
            for event in referee.events[read:]:
                if isinstance(event, Redealt):
                    assert zones == {z: held(cards) for z, cards in event.ending.zones.items()}
                    zones = None
                elif isinstance(event, Moved):
                    if event.source != "box":
                        assert held(event.cards) <= zones[event.source]
                        zones[event.source] -= held(event.cards)
                    zones[event.target] += held(event.cards)
                    assert event.source == "box" or event.emptied == (not zones[event.source])
            actual = {zone: held(cards) for zone, cards in referee.state.zones.items()}
            assert zones in (None, actual)
            zones, read = actual, len(referee.events)


def test_any_position_is_malformed_or_can_be_played(game):
    rng, played = Random(5), 0
    words = ["7S", "8S", "6S", "7H", "8H", "JD", "AC", "TC", JOKER, "X=8H", "~4C", "--", "??"]
    for seed in range(60 * len(SEEDS)):
        deal = random_deal(game, seed)
        start = deal.start()
        zones = {
            zone: text if zone == "board" else " ".join(text.split()[: rng.randint(1, 4)])
            for zone, text in start.spell_zones().items()
        }
        zones[rng.choice([*zones, "table"])] = " ".join(rng.choices(words, k=rng.randint(0, 4)))
        position = Position(rng.choice((start.turn,) * 8 + (-1, deal.players)), zones)
        try:
            referee = Referee(deal.game.deal(deal.players, seed, deal.options, position))
        except Malformed:
            continue
        played += 1
        while not referee.state.over and len(referee.moves) < 15:
            referee.play(random_move(referee.state, rng))
        view = referee.view(0)
        assert facts(sample(view, rng).seen_by(0)) == facts(view.state)
    assert played


def test_nothing_depends_on_the_hash_seed(game):
    script = f"""
from random import Random
from sevens_gui.engine.view import sample
from tests.games.random_play import playthrough, random_deal
for referee in playthrough(random_deal({game!r}, 1)):
    print(referee.state.moves(), sample(referee.view(0), Random(0)).zones)
"""
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", script],
            cwd=Path(__file__).parents[2],
            env=os.environ | {"PYTHONHASHSEED": hash_seed},
        )
        for hash_seed in "12"
    )
    assert first
    assert first == second

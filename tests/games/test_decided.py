"""Once Sevens Detonator calls a game decided, no cards and no play can give another winner."""

from random import Random

import pytest

from sevens_gui.engine.cards import pack
from sevens_gui.engine.state import NOBODY
from sevens_gui.games import GAMES
from tests.games.random_play import extreme_deal, reshuffle_unseen
from tests.support import position


def possible_winners(state, known):
    """By trying every move. Suits do not matter, so positions are told apart by their ranks."""
    if state.over:
        return set(state.winners)
    held = tuple("".join(sorted(c[0] for c in cards)) for cards in (*state.hands, *state.backups))
    pile = state.pile[-1][0], "".join(sorted(card[0] for card in state.pile))
    key = (held, pile, len(state.stock), state.turn, state.phase, state.detonations)
    if key not in known:
        known[key] = winners = set()  # With no fuse, play can come back to a position.
        for move in state.moves():
            after = state.copy()
            after.apply(move)
            winners |= possible_winners(after, known)
            if len(winners) > 1:
                break
    return known[key]


def small_ending(rng):
    """Few ranks, with sevens among them, so that piles go off all the time."""
    players, jokers, fuse = rng.randint(2, 4), rng.randint(0, 2), rng.choice((0, 1, 2, 3))
    cards = [card for card in pack(jokers=jokers) if card[0] in "23789KAX"]
    rng.shuffle(cards)

    def take(least, most):
        return " ".join(cards.pop() for _ in range(rng.randint(least, most)))

    spare = 10 // players + 1
    zones = {f"backup{seat}": take(0, spare) for seat in range(players)}
    zones |= {"pile": take(1, 6), "stock": take(0, rng.choice((0, 2)))}
    hands = [take(1, 2) for _ in range(players)]
    options = {"jokers": jokers, "fuse": fuse}
    state = position(
        "detonator", hands, turn=rng.randrange(players), options=options, **zones
    ).state
    state.detonations = rng.randint(0, fuse)
    return state.copy()


def test_no_line_of_play_overturns_a_decided_ending():
    rng, kinds = Random(1), set()
    for _ in range(300):
        state, winner = small_ending(rng), NOBODY
        for _ in range(40):
            if state.over:
                break
            if winner != NOBODY:
                assert state.certain_winner() == winner
            elif state.decided:
                winner = state.certain_winner()
                assert possible_winners(state, {}) == {winner}, state.spell_zones()
                kinds.add((state.fuse_burnt, bool(state.stock)))
                kinds.add(state.phase)
            state.apply(rng.choice(state.moves()))
    every_fuse_and_stock = {(burnt, stock) for burnt in (False, True) for stock in (False, True)}
    assert kinds == every_fuse_and_stock | {"play", "lowest", "target"}


def test_whole_games_under_any_options_end_as_foretold_wherever_the_unseen_cards_lie():
    rng, foretold = Random(2), 0
    for seed in range(60):
        state = extreme_deal("detonator", seed).start()
        for _ in range(600):
            if state.over or state.decided:
                break
            state.apply(rng.choice(state.moves()))
        if not state.decided:
            continue
        foretold += 1
        winner = state.seen_by(NOBODY).certain_winner()
        for _ in range(8):
            other = state.copy()
            reshuffle_unseen(other, NOBODY, rng)
            while not other.over:
                assert other.certain_winner() == winner
                other.apply(rng.choice(other.moves()))
            assert other.winners == (winner,)
    assert foretold > 25


@pytest.mark.parametrize(
    ("hands", "stock", "blasts_left", "winner"),
    [
        (["2H 3H", "2S 3S"], "", 0, 0),
        (["2H 3H 4H", "2S 3S"], "", 0, 1),
        (["2H 3H", "2S 3S"], "4D", 0, NOBODY),
        (["2H 3H", "2S 3S 4S"], "4D", 0, 0),
        (["2H 3H", "2S 3S 4S"], "", 1, NOBODY),
        (["2H 3H", "2S 3S 4S 5S"], "", 1, 0),
        (["2H", "2S"], "", 1, 0),
    ],
)
def test_the_lead_must_outlast_the_stock_and_the_fuse(hands, stock, blasts_left, winner):
    state = position("detonator", hands, pile="9C", stock=stock).state
    state.detonations = state.fuse - blasts_left
    assert state.certain_winner() == winner


@pytest.mark.parametrize("game", GAMES)
def test_no_game_is_decided_at_the_deal(game):
    assert not GAMES[game].deal().start().decided

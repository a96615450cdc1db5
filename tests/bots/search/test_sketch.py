from random import Random

import pytest

from sevens_gui.bots.search.practice import Whim, choose
from sevens_gui.bots.search.sketch import ABOVE, OF_HEIGHT, ranks_of, sketch_of
from sevens_gui.engine.moves import Move
from sevens_gui.games import GAMES
from sevens_gui.games.detonator import HEIGHT


def heights(cards):
    """Lowest first."""
    return [h for h, rank in enumerate(OF_HEIGHT) for _ in range((cards & rank).bit_count())]


def facts(sketch):
    zones = (*sketch.hands, *sketch.backups, *sketch.stock, sketch.pile)
    return list(map(heights, zones)), sketch.top, sketch.fuse, sketch.turn


def take_turn(state, height):
    """By the real rules, which refuse an illegal move. With no height, the seat draws."""
    seat = state.turn
    if not height:
        state.play(Move(seat, "draw"))
        height = min(HEIGHT[card] for card in state.hands[seat])
    state.play(Move(seat, "play", (next(c for c in state.hands[seat] if HEIGHT[c] == height),)))
    if state.phase == "target":
        rivals = [(seat + step) % state.players for step in range(1, state.players)]
        state.play(Move(seat, "target", (str(min(rivals, key=state.cards_to_shed().__getitem__)),)))


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("seed", range(9))
def test_a_whole_game_goes_as_it_does_by_the_real_rules(seats, seed):
    rng = Random(seed)
    options = {"jokers": seed % 3, "fuse": rng.choice([1, 4, 30])}
    state = GAMES["detonator"].deal(seats, seed, options).start()
    sketch = sketch_of(state)
    while not state.winners:
        assert facts(sketch) == facts(sketch_of(state))
        seat, cards = sketch.turn, choose(sketch, Whim(rng.random() < 0.5, rng.choice(ABOVE)))
        assert bool(cards) == any(move.verb == "play" for move in state.moves())
        take_turn(state, cards and heights(cards)[0])
        if not cards:
            sketch.draw()
        sketch.lay_lowest(cards or sketch.hands[seat])
    assert state.winners == tuple(seat for seat in range(seats) if not sketch.hands[seat])


def test_a_copy_plays_on_by_itself():
    sketch = sketch_of(GAMES["detonator"].deal(2, 1).start())
    before, twin = facts(sketch), sketch.copy()
    assert facts(twin) == before
    twin.draw()
    twin.lay_lowest(twin.hands[twin.turn])
    assert facts(sketch) == before != facts(twin)


def test_any_one_card_stands_for_its_rank():
    for bit in range(4 * len(OF_HEIGHT)):
        assert ranks_of(1 << bit) == OF_HEIGHT[bit // 4]

"""One game among computers. After each move the quickest call is made, as at the table."""

from collections.abc import Sequence
from random import Random
from typing import Final

from sevens_gui.engine.game import Deal
from sevens_gui.engine.moves import Move
from sevens_gui.engine.referee import Referee
from sevens_gui.engine.state import State

from .player import Call, choose_call, choose_move, random_call
from .seeds import decision_seed
from .tactics import tactics_for

MOST_MOVES: Final = 20_000
"""Where a game is abandoned. Only a table with its limit switched off comes near it."""


def play_game(deal: Deal, levels: Sequence[str], seed: int) -> tuple[State, list[Move]]:
    """The last state and every move, with a level for each seat. `seed` is the players' own."""
    if all(level == "random" for level in levels):
        return _play_at_random(deal.start(), Random(seed))
    referee = Referee(deal)
    while not referee.state.winners and len(referee.moves) < MOST_MOVES:
        referee.play(next_move(referee, levels, seed))
    return referee.state, referee.moves


def next_move(referee: Referee, levels: Sequence[str], seed: int) -> Move:
    """The quickest call, or with none, the move of the seat on turn."""
    state, count = referee.state, len(referee.moves)
    tactics = tactics_for(state)
    first: Call | None = None
    for seat in range(state.players if state.may_call() else 0):
        if tactics.open_calls(state, seat):  # Build a view only for a seat that can call.
            call = choose_call(referee.view(seat), levels[seat], decision_seed(seed, seat, count))
            first = _quicker(first, call)
    if first is not None:
        return first.move
    seat = state.turn
    return choose_move(referee.view(seat), levels[seat], decision_seed(seed, seat, count))


def _play_at_random(state: State, rng: Random) -> tuple[State, list[Move]]:
    """Random players need no views or events: what is legal depends only on what they see."""
    open_calls, random = tactics_for(state).open_calls, rng.random
    made: list[Move] = []
    for _ in range(MOST_MOVES):
        first: Call | None = None
        if state.may_call():
            for seat in range(state.players):
                if calls := open_calls(state, seat):
                    first = _quicker(first, random_call(state, calls, rng))
        if first is None:
            moves = state.moves()
            move = moves[int(random() * len(moves))]
        else:
            move = first.move
        state.apply(move)
        made.append(move)
        if state.winners:
            break
    return state, made


def _quicker(first: Call | None, second: Call | None) -> Call | None:
    return second if first is None or (second is not None and second.delay < first.delay) else first

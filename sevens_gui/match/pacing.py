"""How long the table waits, in seconds. Nothing here may depend on a card that is not public."""

from typing import Final

from .playthrough import Playthrough

PACES: Final = {"slow": 1.6, "normal": 1.0, "fast": 0.5}

DEAL: Final = 1.1
BEAT: Final = 1.0
"""Before a computer's turn."""
FOLLOW_UP: Final = 0.7
"""The share of a beat before another step by the same seat."""
FORCED_STEP: Final = 0.9
FORCED_STEP_WITH_CALLS: Final = 1.2
DRAWING_ON: Final = (0.45, 0.32, 0.22, 0.16, 0.12)
"""After a seat's second draw in a row, its third, and so on. The last holds for the rest."""
CALL_WINDOW: Final = 3.0
"""Before play goes on when a person has a new call to make: the slowest reaction to a card."""
BEFORE_PLAYING_OUT: Final = 2.0
"""Time to read that a game is decided."""
PLAYING_OUT: Final = 0.16
SET_READING: Final = 1.6
SET_READING_A_CARD: Final = 0.3
"""A set at Stanford lies on the table for the first, and for the second for each of its cards."""

_FULL_BEAT_SEATS: Final = 5


def crowding(players: int) -> float:
    """A crowded table moves faster, so that a whole round never takes much longer."""
    return min(1.0, _FULL_BEAT_SEATS / players)


def pause(played: Playthrough, pace: float, new_call: bool) -> float:
    """Before the next step of the turn."""
    state, last = played.state, played.last_move
    if new_call:
        return CALL_WINDOW * max(1.0, pace)
    if last and last.verb == "score" and last.seat not in played.humans:
        # Nobody reads faster at a crowded table, and a fast pace takes off only a little.
        return (SET_READING + SET_READING_A_CARD * len(last.args)) * max(0.75, pace)
    if (draws := played.draws_in_a_row(len(DRAWING_ON) + 1)) > 1:
        return DRAWING_ON[draws - 2] * pace
    if state.turn in played.humans:
        return FORCED_STEP_WITH_CALLS if state.may_call() else FORCED_STEP * pace
    share = FOLLOW_UP if last and last.seat == state.turn else 1.0
    return BEAT * share * pace * crowding(state.players)

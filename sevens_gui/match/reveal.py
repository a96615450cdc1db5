"""Views of a finished game or round, in which the hands are no longer secret."""

from sevens_gui.engine.state import State
from sevens_gui.engine.view import View


def with_hands_shown(state: State, seat: int) -> View[State]:
    seen = state.seen_by(seat)
    for hidden, cards in zip(seen.hands, state.hands, strict=True):
        hidden[:] = cards
    return View(seat, seen)

"""What the Host tells a seat. It holds nothing that the seat may not know."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from sevens_gui.engine.events import Event
from sevens_gui.engine.moves import Move
from sevens_gui.engine.state import NOBODY, State
from sevens_gui.engine.view import View

from .story import Story

Change = Literal["deal", "move", "jump", "calls"]
"""New cards, one move, a leap that no events explain, or only a change in who may call."""


class Update(NamedTuple):
    revision: int
    """To be sent back with a move, so that one chosen in an older position is refused."""
    change: Change
    view: View[State]
    move: Move | None = None
    """The move just made, with `HIDDEN` for any card that the seat did not see."""
    events: Sequence[Event] = ()
    between_rounds: bool = False
    """The view is of the round that has just ended, and play waits for `Host.deal`."""
    on_turn: bool = False
    """The seat may make its turn's moves now."""
    calls: Sequence[Move] = ()
    """Those that the seat may make now. An onlooker gets every person's public ones."""
    awaited: Sequence[Move] = ()
    """The public calls, and the seat's own, for which the table has stopped."""
    chooser: int = NOBODY
    """The person whose turn it is, if they have a choice to make."""
    beaten_by: int = NOBODY
    """Whoever has just made a call that this seat was racing for."""
    story: Story = Story()
    resigned: int | None = None
    """The seat that ended the game by giving up."""

    @property
    def in_play(self) -> bool:
        return not (self.between_rounds or self.view.state.over)


Reader = Callable[[Update], object]
"""Is handed each update as it happens, and must not call the Host before it returns."""

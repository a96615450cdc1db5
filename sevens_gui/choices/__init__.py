"""What a seat can pick just now, and the move that the picks make. One module a game.

The mouse, the keyboard and speech all share this account, so it knows nothing of any screen.
"""

from collections.abc import Sequence
from typing import Any, Final

from sevens_gui.engine.moves import Move
from sevens_gui.engine.state import State
from sevens_gui.engine.view import View

from .base import Choices
from .detonator import DetonatorChoices
from .nccc import NcccChoices
from .russian import RussianChoices
from .spike import SpikeChoices
from .stanford import StanfordChoices

CHOICES: Final[dict[str, type[Choices[Any]]]] = {
    "spike": SpikeChoices,
    "detonator": DetonatorChoices,
    "stanford": StanfordChoices,
    "russian": RussianChoices,
    "nccc": NcccChoices,
}


def choices_for(
    view: View[State], calls: Sequence[Move] = (), on_turn: bool = True
) -> Choices[State]:
    return CHOICES[view.state.ID](view, calls, on_turn)

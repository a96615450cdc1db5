"""The names of the levels, weakest first."""

from typing import Final

from sevens_gui.engine.text import Text

LEVEL_NAMES: Final = {
    "random": Text("Random"),
    "casual": Text("Casual"),
    "club": Text("Club"),
    "expert": Text("Expert"),
}
LEVELS: Final = tuple(LEVEL_NAMES)
DEFAULT_LEVEL: Final = "club"

"""Where each game's cards lie, and what is drawn around them. What they do is in `choices`."""

from typing import Any, Final

from .detonator import DetonatorLayout
from .layout import Layout
from .nccc import NcccLayout
from .shedding.russian import RussianLayout
from .shedding.spike import SpikeLayout
from .stanford import StanfordLayout

LAYOUTS: Final[dict[str, type[Layout[Any]]]] = {
    "spike": SpikeLayout,
    "detonator": DetonatorLayout,
    "stanford": StanfordLayout,
    "russian": RussianLayout,
    "nccc": NcccLayout,
}

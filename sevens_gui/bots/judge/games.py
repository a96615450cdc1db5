"""The list of each game's features."""

from typing import Any, Final

from .detonator import DetonatorFeatures
from .features import Features
from .nccc import NcccFeatures
from .russian import RussianFeatures
from .spike import SpikeFeatures
from .stanford import StanfordFeatures

FEATURES: Final[dict[str, Features[Any]]] = {
    "spike": SpikeFeatures(),
    "detonator": DetonatorFeatures(),
    "stanford": StanfordFeatures(point_spread=3.0),
    "russian": RussianFeatures(),
    "nccc": NcccFeatures(point_spread=40.0),
}

"""One module a game: where its zones lie, and which gesture is which move."""

from typing import Any, Final

from .detonator import DetonatorTable
from .layout import Table
from .nccc import NcccTable
from .russian import RussianTable
from .spike import SpikeTable
from .stanford import StanfordTable

TABLES: Final[dict[str, type[Table[Any]]]] = {
    "spike": SpikeTable,
    "detonator": DetonatorTable,
    "stanford": StanfordTable,
    "russian": RussianTable,
    "nccc": NcccTable,
}

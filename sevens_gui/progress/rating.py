"""A rating: the strength of the level that errs as much as the person has lately."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from typing import Final, NamedTuple
from zlib import crc32

from sevens_gui import __version__
from sevens_gui.bots import levels
from sevens_gui.coach.accuracy import Errors, accuracy_for, level_for
from sevens_gui.coach.level_errors import ERROR_RATES, SMALL_TABLES
from sevens_gui.resources import ASSETS
from sevens_gui.store.past.ledger import Appraisal

WINDOW: Final = 30
"""A rating is made from this many of the latest rated games."""
FIRM_GAMES: Final = 10
FIRM_DECISIONS: Final = 100

_SCALE: Final = ("random", *levels.RIVALS)
_TRUSTED_DECISIONS: Final = 60
"""With fewer, a rating is drawn towards `_USUAL_LEVEL`, so that one short game cannot top it."""
_USUAL_LEVEL: Final = 3


class Rating(NamedTuple):
    value: int
    level: float
    """From 0, which is random play, to 8."""
    accuracy: float
    games: int
    provisional: bool


def rate(game_id: str, games: Sequence[Appraisal]) -> Rating | None:
    decisions = sum(game.decisions for game in games)
    if not decisions:
        return None
    errors = Errors(sum(game.errors for game in games), sum(game.stake for game in games))
    trust = min(1.0, decisions / _TRUSTED_DECISIONS)
    level = _USUAL_LEVEL + trust * (level_for(game_id, errors.rate) - _USUAL_LEVEL)
    provisional = len(games) < FIRM_GAMES or decisions < FIRM_DECISIONS
    accuracy = accuracy_for(game_id, errors.rate)
    return Rating(_value(game_id, level), level, accuracy, len(games), provisional)


def _value(game_id: str, level: float) -> int:
    below = min(int(level), len(_SCALE) - 2)
    low, high = (levels.rating(game_id, name) for name in _SCALE[below : below + 2])
    return round(low + (high - low) * (level - below))


@cache
def judge_name(game_id: str) -> str:
    """Changes with the judge or its scale, so that past games are judged again."""
    with suppress(OSError):
        weights = (ASSETS / "judge" / f"{game_id}.bin").read_bytes()
        small = [factor for (game, _), factor in SMALL_TABLES.items() if game == game_id]
        scale = repr((ERROR_RATES[game_id], small)).encode()
        return f"{__version__} {crc32(weights + scale):08x}"
    return __version__

"""The deals that the judge trains on: mostly the usual tables, and some of every other kind."""

from random import Random
from typing import Final

from sevens_gui.engine.errors import Malformed
from sevens_gui.engine.game import Deal, Game
from sevens_gui.engine.options import Choice, Number, Numbers, Option

FIRST_DEAL: Final = 2**60
"""Out of the reach of `sevens simulate`, so that no benchmark meets a deal that was trained on."""
_USUAL_SEATS: Final = {
    "spike": (2, 2, 2, 2, 2, 4, 4, 3),
    "detonator": (2, 2, 2, 3, 3),
    "stanford": (1, 2, 2, 2),
    "russian": (2, 2, 2, 3, 3),
    "nccc": (4,),
}
_UNUSUAL: Final = {"spike": 0.15, "detonator": 0.15, "stanford": 0.5, "russian": 0.1, "nccc": 0.1}
_SHORTER: Final = {"nccc": {"hands": 1}, "detonator": {"fuse": 14}}
"""These games are decided near their end, so a shorter one teaches as much in less time."""
_SHORT_GAMES: Final = 0.85


def training_deal(game: Game, rng: Random) -> Deal:
    seed = FIRST_DEAL + rng.getrandbits(60)
    if rng.random() >= _UNUSUAL[game.id]:
        options = _SHORTER.get(game.id, {}) if rng.random() < _SHORT_GAMES else {}
        return game.deal(rng.choice(_USUAL_SEATS[game.id]), seed, options)
    return unusual_deal(game, seed, rng)


def unusual_deal(game: Game, seed: int, rng: Random) -> Deal:
    """Any number of seats, the smaller more often, with some of the options changed."""
    while True:
        players = min(rng.choice(game.seats), rng.choice(game.seats))
        if rng.random() < 0.5:
            players = rng.choice(game.seats)
        # At Stanford each base is nearly a game of its own.
        changed = [one for one in game.options if one.key == "bases" or rng.random() < 0.5]
        try:
            return game.deal(players, seed, {option.key: _any(option, rng) for option in changed})
        except Malformed:
            continue


def _any(option: Option, rng: Random) -> object:
    if isinstance(option, Number):
        return rng.choice(option.values[: rng.choice((4, 12, 40))])
    if isinstance(option, Numbers):
        return [rng.choice(option.values) for _ in range(rng.choice((1, 1, 1, 2, 3)))]
    return rng.choice(option.values if isinstance(option, Choice) else (True, False))

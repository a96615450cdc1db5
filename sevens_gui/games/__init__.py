"""The rules of each game, and the list of games."""

import copyreg
from typing import Final

from sevens_gui.engine.errors import unknown
from sevens_gui.engine.game import Game

from .detonator import DETONATOR
from .nccc import NCCC
from .russian import RUSSIAN
from .spike import SPIKE
from .stanford import STANFORD

GAMES: Final = {game.id: game for game in (SPIKE, DETONATOR, STANFORD, RUSSIAN, NCCC)}


def find_game(name: str) -> Game:
    game = GAMES.get(name.strip().lower())
    if game is None:
        raise unknown("game", name, GAMES)
    return game


# So that a deal can be sent to another process: a game's options hold functions.
copyreg.pickle(Game, lambda game: (find_game, (game.id,)))

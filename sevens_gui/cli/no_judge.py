"""The warning that a command gives when it must do without the judge."""

import sys

from sevens_gui.bots.judge import check_weights
from sevens_gui.engine.game import Game


def warn_if_no_judge(game: Game) -> None:
    if message := check_weights(game.id):
        print(f"sevens: {message}", file=sys.stderr)

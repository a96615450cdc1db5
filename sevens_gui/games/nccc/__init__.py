"""NCCC Sevens: a layout game in which the spades control everything else."""

from typing import Final

from sevens_gui.engine.game import Game
from sevens_gui.engine.options import Flag, Number, number
from sevens_gui.engine.text import Text

from .rules import Nccc

__all__ = ["NCCC", "Nccc"]

NCCC: Final = Game(
    Nccc,
    title=Text("NCCC Sevens"),
    blurb=Text("Build out from the spades, and block everyone else."),
    emblem=("6S", "8S", "7S"),
    seats=range(4, 26),
    default_seats=4,
    first_means=Text("Who deals"),
    rounds=lambda options: number(options, "hands"),
    options=(
        Number(
            "hands", Text("Hands"), Text("How many hands make a game."), lambda _: 7, range(1, 8)
        ),
        Number(
            "jokers",
            Text("Jokers"),
            Text("A joker takes a card's place, and that card is dead."),
            lambda _: 2,
            range(3),
        ),
        Flag(
            "hold_jokers",
            Text("Hold jokers"),
            Text("A player whose only playable cards are jokers may ask instead."),
            lambda _: False,
        ),
        Flag(
            "protect_last_card",
            Text("Protect the last card"),
            Text("Nobody hands over their last card: the ask or the penalty lapses."),
            lambda players: players >= 19,
        ),
    ),
)

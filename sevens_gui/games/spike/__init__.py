"""Spike (Sensible Sevens): a shedding game in which nearly every rank does something."""

from typing import Final

from sevens_gui.engine.game import Game
from sevens_gui.engine.options import Flag, Number
from sevens_gui.engine.text import Text

from ..shedding import STOCK_LIMIT, check_enough_cards, decks_option
from .rules import Spike
from .state import SEATS

__all__ = ["SPIKE", "Spike"]

SPIKE: Final = Game(
    Spike,
    title=Text("Spike"),
    blurb=Text("Shed your hand. Every rank has a trick, and a six can strike out of turn."),
    emblem=("QH", "KS", "6D"),
    seats=SEATS,
    default_seats=4,
    options=(
        decks_option(two_from=6),
        Number(
            "jokers",
            Text("Jokers a deck"),
            Text("A joker is any card that its player names."),
            lambda _: 0,
            range(3),
        ),
        Flag(
            "clockwise",
            Text("Start clockwise"),
            Text("Play starts to the left, not to the right."),
            lambda _: True,
        ),
        Flag(
            "spike_must_match",
            Text("Spike must match"),
            Text("The winning six must be legal on the pile."),
            lambda _: False,
        ),
        STOCK_LIMIT,
    ),
    check=check_enough_cards,
)

"""Stanford Sevens: flip the board, and add cards up to multiples of the base."""

from typing import Final

from sevens_gui.engine.game import Game
from sevens_gui.engine.options import Flag, Numbers, numbers
from sevens_gui.engine.text import Text

from .rules import Stanford

__all__ = ["STANFORD", "Stanford"]

STANFORD: Final = Game(
    Stanford,
    title=Text("Stanford Sevens"),
    blurb=Text("Flip the board and add cards up to multiples of seven."),
    emblem=("??", "KD", "4C"),
    seats=range(1, 7),
    default_seats=2,
    rounds=lambda options: len(numbers(options, "bases")),
    options=(
        Numbers(
            "bases",
            Text("Bases"),
            Text("One round for each base. A set scores when it adds up to a multiple of it."),
            lambda _: (7,),
            range(2, 22),
            longest=7,
        ),
        Flag(
            "single_card_sets",
            Text("Single-card sets"),
            Text("One card alone can be a set."),
            lambda _: True,
        ),
        Flag(
            "stash_face_down",
            Text("Stash face down"),
            Text("A face-down card may be stashed too."),
            lambda _: True,
        ),
        Flag(
            "last_turn",
            Text("One last turn"),
            Text("Once the stock is out, everyone gets one more turn, with no draw."),
            lambda _: False,
        ),
    ),
)

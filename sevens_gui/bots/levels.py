"""The levels: eight rivals built on the judge, and the four older names."""

from typing import Final, Literal, NamedTuple

from sevens_gui.engine.text import Text

from .ladder import RATINGS

Habit = Literal["", "spends sevens", "hoards sevens", "sheds high cards", "hits the leader"]


class Rival(NamedTuple):
    name: str
    """Also names its portrait."""
    line: Text
    """How it plays, as `tests/benchmarks/opponents/rivals.py` shows."""
    forgets_calls: float
    """How often it forgets a call of its own."""
    habit: Habit = ""
    counts_cards: bool = True


RIVALS: Final = {
    "1": Rival("Wren", Text("Slips often, and is the likeliest to forget a call."), 0.18),
    "2": Rival("Hare", Text("Spends a seven at the first chance."), 0.15, "spends sevens"),
    "3": Rival("Mole", Text("Forgets who holds what."), 0.12, counts_cards=False),
    "4": Rival("Otter", Text("Gets rid of high cards first."), 0.09, "sheds high cards"),
    "5": Rival("Badger", Text("Hoards sevens."), 0.06, "hoards sevens"),
    "6": Rival("Lynx", Text("Goes for the leader."), 0.03, "hits the leader"),
    "7": Rival("Fox", Text("Counts the cards, and never forgets a call."), 0.0),
    "8": Rival("Owl", Text("Looks ahead whenever the choice is close."), 0.0),
}
"""By level, weakest first. Level 8 and `expert` are the same player."""

GLANCES: Final = {("detonator", "7"): 20}
"""The effort of a brief search, where the judge alone would leave too big a step to level 8."""

LEVELS: Final = ("random", "1", "casual", "2", "3", "4", "club", "5", "6", "7", "8", "expert")
"""Weakest first, though Club's place among the numbers varies with the game."""
LEVEL_NAMES: Final = {
    **{level: Text("Level {n}", n=level) for level in RIVALS},
    "random": Text("Random"),
    "casual": Text("Casual"),
    "club": Text("Club"),
    "expert": Text("Expert"),
}
DEFAULT_LEVEL: Final = "club"
"""For the command line, and for a record that names no seats."""
FIRST_LEVEL: Final = "1"
"""For someone's first game."""


def searches(level: str) -> bool:
    """Whether a move can take long enough to need another process. No call does."""
    return level in ("8", "expert")


def uses_judge(level: str) -> bool:
    return level in RIVALS or level == "expert"


def rating(game: str, level: str) -> int:
    """On Elo's scale, with Club at 1500 in every game."""
    return RATINGS[game]["8" if level == "expert" else level]

"""The kinds of reason: the themes by which mistakes are counted and puzzles are sorted."""

from typing import Final, NamedTuple

from sevens_gui.engine.text import Text


class Kind(NamedTuple):
    name: Text
    nudge: Text
    """Points a player at the idea, and names no move."""


JUDGEMENT: Final = "judgement"
CALLS: Final = "calls"

KINDS: Final = {
    "winning": Kind(Text("Finding the win"), Text("Look for a way to win from here")),
    CALLS: Kind(Text("Making calls"), Text("Is there a call to make first?")),
    "shedding": Kind(Text("Shedding cards"), Text("Count what each move leaves you to get rid of")),
    "drawing": Kind(
        Text("Drawing or playing"), Text("A draw does not end your turn. Is it worth one?")
    ),
    "attack": Kind(Text("Timing an attack"), Text("Is this the moment for a penalty card?")),
    "reserve": Kind(Text("Keeping strong cards"), Text("Which card will you want most later?")),
    "blocking": Kind(Text("Blocking a rival"), Text("What can your rivals follow, and what not?")),
    "shape": Kind(Text("Keeping your hand playable"), Text("What will you lay on your next turn?")),
    "target": Kind(Text("Choosing a rival"), Text("Who is nearest to winning?")),
    "holding": Kind(Text("Holding cards back"), Text("Whose cards are waiting behind yours?")),
    "path": Kind(Text("Opening your own way"), Text("What are your own cards waiting for?")),
    "jokers": Kind(Text("Using a joker"), Text("Think about when and where a joker does most")),
    "gifts": Kind(Text("Choosing a gift"), Text("Which card do you least want to be left with?")),
    "points": Kind(Text("Shedding points"), Text("What would your hand cost if it ended now?")),
    "scoring": Kind(Text("Finding the points"), Text("Count the sets that are within reach")),
    "bonus": Kind(Text("Exact sets and steals"), Text("Think about the bonus for an exact set")),
    "thrift": Kind(Text("Spending cards well"), Text("What does each move leave in your hand?")),
    "prospects": Kind(
        Text("Building the next set"), Text("Which cards would give you a set next?")
    ),
    "board": Kind(Text("Minding the board"), Text("What are you leaving for the next player?")),
    "blast": Kind(Text("Timing a detonation"), Text("Is this pile worth detonating?")),
    "exposure": Kind(Text("Avoiding a blast"), Text("What if the next player matches your card?")),
    JUDGEMENT: Kind(Text("Judgement"), Text("No one fact settles this, so trust your feel for it")),
}

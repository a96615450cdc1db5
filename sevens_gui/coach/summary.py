"""A review's figures in words, for the window and the command line alike."""

from sevens_gui.engine.text import Text, sentences

from .accuracy import level_for
from .review import Review
from .wording import amount


def played_like(review: Review) -> Text:
    if review.level is None:
        return Text("No choices to judge")
    if level_for(review.game, review.errors.rate) < 0.5:
        return Text("You played below level 1")
    return Text("You played like level {n:.0f}", n=review.level)


def moves_and_cards(review: Review) -> Text:
    """How much of the result was the seat's own doing."""
    cost = Text("Your moves cost {n}", n=amount(review.cost, review.unit))
    if not review.cost:
        cost = Text("Your moves cost nothing")
    if review.luck is None or review.gain is None:
        return cost
    if review.unit == "chance" and review.gain > 0:
        made_up = Text("The cards and your rivals made up for it")
        rest = Text("The cards and your rivals did the rest")
        return sentences(cost, made_up if review.cost else rest)
    if review.luck >= 0:
        luck = "The cards gave you {n}" if review.solo else "The cards and your rivals gave you {n}"
    else:
        luck = "The cards took {n}" if review.solo else "The cards and your rivals took {n}"
    return sentences(cost, Text(luck, n=amount(abs(review.luck), review.unit)))

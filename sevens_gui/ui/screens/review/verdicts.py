"""How a verdict is worded and coloured, in the list and under the table."""

from sevens_gui.coach.decisions import Decision
from sevens_gui.engine.text import BLANK, Text
from sevens_gui.ui.theme import Colour, Theme


def headline(decision: Decision) -> Text:
    better = decision.best_name
    if decision.missed:
        return Text("Missed: {call}", call=better)
    if decision.verdict == "best":
        return Text("The only good move" if decision.only_good else "Best")
    if decision.verdict == "fine":
        return Text("Either would do")
    words = (
        "Slip: {move} was better" if decision.verdict == "slip" else "Mistake: {move} was better"
    )
    return Text(words, move=better)


def verdict_name(decision: Decision) -> Text:
    names = {"best": "Best", "fine": "Fine", "slip": "Slip", "mistake": "Mistake"}
    return Text(names[decision.verdict])


def loss(decision: Decision, unit: str) -> Text:
    """Blank if it is too small to matter."""
    if not (decision.faulty or decision.missed):
        return BLANK
    return Text("−{n:.0%}", n=decision.loss) if unit == "chance" else points_lost(decision.loss)


def points_lost(gap: float) -> Text:
    return Text("0" if gap < 0.05 else "−{n:.1f}" if gap < 9.95 else "−{n:.0f}", n=gap)


def ink(decision: Decision, theme: Theme) -> Colour:
    inks = {"best": theme.good, "fine": theme.quiet, "slip": theme.gold, "mistake": theme.warning}
    return inks[decision.verdict]

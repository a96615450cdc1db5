"""How a game or a round came out."""

from sevens_gui.engine.state import State
from sevens_gui.engine.text import Text

from .base import Choices


def verdict(choices: Choices[State], reader: int | None) -> Text:
    """Of a game that was played to its end. `reader` is the seat that is called "you"."""
    winners = choices.state.winners
    if choices.state.players == 1:
        return Text("Final score: {n}", n=choices.summary.figures[0])
    if len(winners) > 2 and reader in winners:
        return Text("You share the win with {n} others", n=len(winners) - 1)
    if len(winners) > 2:
        return Text("{n} players share the win", n=len(winners))
    if len(winners) == 2:
        return Text("{a:seat} and {b:seat} share the win", a=winners[0], b=winners[1])
    return Text("You win!") if reader in winners else Text("{who:seat} wins", who=winners[0])


def ranking(choices: Choices[State]) -> list[int]:
    """The seats, best first."""
    state, summary = choices.state, choices.summary
    sign = -1 if summary.highest_wins else 1
    return sorted(
        range(state.players),
        key=lambda seat: (seat not in state.winners, sign * summary.figures[seat]),
    )

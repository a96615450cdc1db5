"""Why one move is better than another: a fact that is true of it, and not of the other.

Each game lists measures, such as the cards left in hand, and says whether more or less of each is
better. A reason is the measure that favours the better move most. It uses only the seat's view.
"""

from collections.abc import Callable, Iterator
from typing import Any, Final, NamedTuple

from sevens_gui.bots.wins import sure_wins
from sevens_gui.engine.moves import Move
from sevens_gui.engine.state import State
from sevens_gui.engine.text import Text
from sevens_gui.engine.view import View

from ..kinds import JUDGEMENT
from ..wording import name_of
from . import detonator, nccc, russian, spike, stanford
from .measures import WINS, Amount, Amounts, Measure
from .odds import Odds

MEASURES: Final[dict[str, dict[str, Measure]]] = {
    "spike": spike.MEASURES | {"wins": WINS},
    "detonator": detonator.MEASURES | {"wins": WINS},
    "stanford": stanford.MEASURES | {"wins": WINS},
    "russian": russian.MEASURES | {"wins": WINS},
    "nccc": nccc.MEASURES | {"wins": WINS},
}
_MEASURING: Final[dict[str, Callable[[View[Any], Move, Odds], Amounts]]] = {
    "spike": spike.measure,
    "detonator": detonator.measure,
    "stanford": stanford.measure,
    "russian": russian.measure,
    "nccc": nccc.measure,
}


class Claim(NamedTuple):
    """What a reason says, in a form that a test can check against the game."""

    measure: str
    better: Amount
    other: Amount


class Reason(NamedTuple):
    text: Text
    kind: str
    """A key of `KINDS`."""
    claim: Claim | None = None


def compare(view: View[State], better: Move, other: Move, kind: str = "") -> Reason:
    """For two legal moves of the view's seat. It takes the caller's word for which is better.

    A reason of that `kind` is given if there is one.
    """
    measures = MEASURES[view.state.ID]

    def weight(claim: Claim) -> float:
        return measures[claim.measure].worth * (claim.better.value - claim.other.value)

    claims = [claim for claim in differences(view, better, other) if weight(claim) > 0]
    wanted = [claim for claim in claims if measures[claim.measure].kind == kind]
    if not (claim := max(wanted or claims, key=weight, default=None)):
        words = Text(
            "It is a matter of judgement: no one fact puts {good} ahead of {bad}",
            good=name_of(view, better),
            bad=name_of(view, other),
        )
        return Reason(words, JUDGEMENT)
    return Reason(put_in_words(view, claim, better, other), measures[claim.measure].kind, claim)


def differences(view: View[State], first: Move, second: Move) -> Iterator[Claim]:
    """Every measure that tells two moves apart, whichever of them it favours."""
    game, odds, wins = view.state.ID, Odds(view), sure_wins(view, [first, second])
    ours, theirs = (
        _MEASURING[game](view, move, odds) | {"wins": Amount(move in wins)}
        for move in (first, second)
    )
    for name, measure in MEASURES[game].items():
        comparable = name in ours and name in theirs and ours[name].rival == theirs[name].rival
        if comparable and abs(ours[name].value - theirs[name].value) >= measure.least:
            yield Claim(name, ours[name], theirs[name])


def put_in_words(view: View[State], claim: Claim, better: Move, other: Move) -> Text:
    return Text(
        MEASURES[view.state.ID][claim.measure].words,
        good=name_of(view, better),
        bad=name_of(view, other),
        n=claim.better.value,
        m=claim.other.value,
        this=claim.better.subject,
        that=claim.other.subject,
        rival=claim.better.rival,
    )

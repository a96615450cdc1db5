"""The review's work on one decision. It runs in a worker, which is sent nothing but a view.

An `effort` of 1 is as many rollouts as Expert may spend on that position.
"""

from dataclasses import dataclass
from typing import Final, NamedTuple

from sevens_gui.bots.club import candidates
from sevens_gui.bots.rollouts import Evaluation, budget, evaluate, in_points, lead
from sevens_gui.engine.moves import Move
from sevens_gui.engine.shuffle import substream
from sevens_gui.engine.state import State
from sevens_gui.engine.text import Text, sentences
from sevens_gui.engine.view import View

from .reasons import advantage
from .wording import describe_made, describe_missed

SMALLEST_MISTAKE: Final = 0.05
"""As a share of the win. A smaller loss is not worth a player's attention, however sure."""
SURE_AT: Final = 2.5
"""A mistake must trail by this many standard errors."""
_POINTS_FOR_A_WIN: Final = {"nccc": 100.0, "stanford": 4.5}
"""In points: twice the standard deviation of a result, as 1 is for an even chance."""
_FEWEST_DEALS: Final = {"first": 4, "second": 16}
"""For each move tried. A first look only picks suspects, and a long game needs thousands."""


class Decision(NamedTuple):
    at: int
    """The index of the move in the record."""
    view: View[State]
    played: Move


@dataclass(frozen=True)
class Mistake:
    index: int
    """Of the move in the record, from 0."""
    played: Move
    better: Move
    loss: float
    """Above zero, in the review's measure."""
    title: Text
    advice: Text
    """The better move, and why."""
    cost: Text

    @property
    def reason(self) -> Text:
        return sentences(self.advice, self.cost)


class FirstLook(NamedTuple):
    value: float
    """Of the move played, for the graph."""
    better: Move | None
    """Set if the move looks bad enough to deserve a second look."""
    gap: float


class Verdict(NamedTuple):
    value: float
    best_value: float
    mistake: Mistake | None


def worth_of_win(view: View[State]) -> float:
    """What a whole win comes to in this table's measure."""
    return _POINTS_FOR_A_WIN[view.state.ID] if in_points(view) else 1.0


def first_look(decision: Decision, effort: float) -> FirstLook:
    """Compare the move with every sensible alternative."""
    _, view, played = decision
    if played.seat == view.state.turn:
        ideas = candidates(view)
    else:
        ideas = [call for call in view.state.calls(view.seat) if call.verb == played.verb]
    rivals = [move for move in ideas if move != played]
    made, *others = _try(decision, [played, *rivals], effort if rivals else effort / 4, "first")
    best = max(others, key=lambda tried: tried.mean, default=made)
    gap = lead(best.outcomes, made.outcomes)
    suspect = gap.mean > 0 and gap.mean + gap.error / 2 >= SMALLEST_MISTAKE * worth_of_win(view)
    return FirstLook(_value(view, made), best.move if suspect else None, gap.mean)


def second_look(decision: Decision, better: Move, effort: float) -> Verdict:
    """Try a suspect again on fresh deals, since the best of several noisy tries looks too good."""
    index, view, played = decision
    made, best = _try(decision, [played, better], effort, "second")
    gap, aim = lead(best.outcomes, made.outcomes), lead(best.aims, made.aims)
    clear = gap.mean >= max(SURE_AT * gap.error, SMALLEST_MISTAKE * worth_of_win(view))
    mistake = None
    # Giving up points is no mistake when it is done to win the game.
    if clear and aim.mean + aim.error >= 0:
        advice = sentences(describe_missed(view, better), _why(view, best, played))
        title = describe_made(view, played, index + 1)
        mistake = Mistake(index, played, better, gap.mean, title, advice, _cost(view, gap.mean))
    return Verdict(_value(view, made), _value(view, best), mistake)


def _why(view: View[State], best: Evaluation, played: Move) -> Text:
    searched = Text("It did better over {n:,} deals that fit what you knew", n=len(best.outcomes))
    return advantage(view, best.move, played) or searched


def _cost(view: View[State], loss: float) -> Text:
    if not in_points(view):
        return Text("About {loss:.0%} lost", loss=loss)
    if loss < 2:
        return Text("Your move cost about {loss:.1f} points", loss=loss)
    return Text("Your move cost about {loss:.0f} points", loss=loss)


def _try(decision: Decision, moves: list[Move], effort: float, look: str) -> list[Evaluation]:
    index, view, _ = decision
    rollouts = max(round(effort * budget(view)), _FEWEST_DEALS[look] * len(moves))
    return evaluate(view, moves, rollouts, substream(index, "review", look))


def _value(view: View[State], tried: Evaluation) -> float:
    """Where the lowest total wins, the search gives minus this hand's points: add the rest."""
    state = view.state
    return state.scores()[view.seat] - tried.mean if state.LOWEST_WINS else tried.mean

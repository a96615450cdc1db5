"""How levels 1 to 7 choose. Each has the judge's opinion, and strays from it as a person does."""

from collections.abc import Callable
from random import Random
from typing import Final

from sevens_gui.engine.cards import RANK, RANKS
from sevens_gui.engine.inference import Inference
from sevens_gui.engine.moves import Move
from sevens_gui.engine.state import State
from sevens_gui.engine.view import View
from sevens_gui.games.detonator import Detonator
from sevens_gui.games.shedding import SheddingState
from sevens_gui.games.stanford import Stanford

from .judge import Judge, Valued, win_in_units
from .levels import Habit, Rival
from .tactics import tactics_for

_WORST_SLIP: Final = 0.4
"""As a share of the win. A second thought that loses more would look senseless."""
_WORST_HABIT: Final = 0.02
"""What a rival that is thinking will pay to keep its habit."""
_PLAUSIBLE: Final = 18.0
"""How far below Club's first idea a move may be rated, and still be a second thought."""
_SECOND_THOUGHTS: Final = (0.15, 0.5, 0.75, 0.9)
"""In a lapse, how often the choice is the first idea, one of the first two, and so on."""
_IDLE: Final = ("draw", "pass", "end", "ask")


def choose(view: View[State], judge: Judge, rival: Rival, lapses: float, rng: Random) -> Move:
    values = judge.values(view)
    if len(values) == 1 or values[0].chance == 1:
        return values[0].move
    if rng.random() < lapses:
        return in_a_lapse(view, judge, values, rival, rng.random())
    return with_care(view, judge, values, rival)


def with_care(view: View[State], judge: Judge, values: list[Valued], rival: Rival) -> Move:
    if not rival.counts_cards:
        near = _within(_WORST_SLIP, view.state, values)
        forgetful = judge.values(without_holdings(view))
        return next((one.move for one in forgetful if one.move in near), near[0])
    best, *close = _within(_WORST_HABIT, view.state, values)
    return _by_habit(view.state, rival, [best, *[m for m in close if m.verb not in _IDLE]])[0]


def without_holdings(view: View[State]) -> View[State]:
    """With nothing remembered of who holds what. Stanford's board is nobody's."""
    board = view.state.cells if isinstance(view.state, Stanford) else {}
    slots = {zone: cards for zone, cards in view.inference.slots.items() if zone in board}
    return View(view.seat, view.state, inference=Inference(slots))


def in_a_lapse(
    view: View[State], judge: Judge, values: list[Valued], rival: Rival, luck: float
) -> Move:
    """One of the ideas that the cards in sight suggest, with nothing remembered."""
    state = view.state
    rated = sorted(tactics_for(state).rate(state, None), reverse=True)
    near = _within(_WORST_SLIP, state, values)
    ideas = [
        move
        for rating, move in rated[1 : 1 + len(_SECOND_THOUGHTS)]
        if rating > rated[0][0] - _PLAUSIBLE and move.verb not in _IDLE
        if judge.representative(view, move) in near
    ]
    ideas = _by_habit(state, rival, [rated[0][1], *ideas])
    return ideas[min(sum([luck >= limit for limit in _SECOND_THOUGHTS]), len(ideas) - 1)]


def _within(loss: float, state: State, values: list[Valued]) -> list[Move]:
    least = values[0].value - loss * win_in_units(state)
    return [valued.move for valued in values if valued.value >= least]


def _by_habit(state: State, rival: Rival, moves: list[Move]) -> list[Move]:
    """Those that suit the habit best, in their order."""
    if not rival.habit:
        return moves
    appeals = [HABITS[rival.habit](state, move) for move in moves]
    return [move for move, appeal in zip(moves, appeals, strict=True) if appeal == max(appeals)]


def _ranks_spent(move: Move) -> list[str]:
    spends = move.verb in ("play", "add", "give", "discard", "score")
    return [RANK[card] for card in move.args if card in RANK] if spends else []


def _spends_seven(state: State, move: Move) -> bool:
    return "7" in _ranks_spent(move)


def _sheds_high_card(state: State, move: Move) -> bool:
    return any(rank in RANKS[-4:] for rank in _ranks_spent(move))


def _hits_leader(state: State, move: Move) -> bool:
    """Whether the move falls on the rival who is nearest to winning."""
    seat, verb, args = move
    if verb in ("steal", "target") or (verb == "give" and len(args) == 2):
        victim = int(args[-1])
    elif verb == "play" and isinstance(state, SheddingState):
        penalties = "A24" if state.ID == "spike" else "A234"
        victim = state.after(seat) if RANK[args[-1]] in penalties else seat
    elif verb == "play" and isinstance(state, Detonator) and state.detonates(args[0]):
        return state.is_aimed(args[0]) or _leads(state, (seat - 1) % state.players, seat)
    else:
        return False
    return victim != seat and _leads(state, victim, seat)


def _leads(state: State, rival: int, seat: int) -> bool:
    backups = state.backups if isinstance(state, Detonator) else [[]] * state.players
    standing = [
        (score, -len(hand) - len(backup))
        for score, hand, backup in zip(state.scores(), state.hands, backups, strict=True)
    ]
    return standing[rival] == max(standing[:seat] + standing[seat + 1 :])


HABITS: Final[dict[Habit, Callable[[State, Move], bool]]] = {
    "spends sevens": _spends_seven,
    "hoards sevens": lambda state, move: not _spends_seven(state, move),
    "sheds high cards": _sheds_high_card,
    "hits the leader": _hits_leader,
}
"""Whether a move is in keeping with each habit."""

"""Made-up past games, for the screens that show them."""

from dataclasses import replace
from random import Random

from sevens_gui.match.record import Result
from tests.ui.driver import dealt


def finished(game, number, won=True, score=0, level="casual", **details):
    """A record that claims a result. It is fit for lists and figures, and cannot be replayed."""
    record = dealt(game, level=level, seed=number)
    scores = (score,) * record.deal.players
    return replace(
        record, id=f"{number:016x}", result=Result((0 if won else 1,), scores), **details
    )


def begun(record):
    """After enough moves that everyone has had a turn."""
    return _play(record, 8)


def played_out(record):
    return _play(record, 100_000)


def _play(record, most):
    referee, chance, moves = record.replay(), Random(1), []
    while len(moves) < most and not referee.state.over:
        moves.append(chance.choice(referee.state.moves()))
        referee.play(moves[-1])
    state = referee.state
    result = Result(tuple(state.winners), tuple(state.scores())) if state.over else None
    return replace(record, id="00000000000000aa", moves=tuple(moves), result=result)

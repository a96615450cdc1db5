"""The slow work behind the standings. The window has it done in another process."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from sevens_gui.bots.selfplay import play_game
from sevens_gui.coach.puzzles.check import among_mistakes
from sevens_gui.coach.review import Review, review_seat
from sevens_gui.engine.errors import BadInput
from sevens_gui.engine.game import Deal
from sevens_gui.engine.moves import Move
from sevens_gui.games import GAMES
from sevens_gui.match.record_format import checked
from sevens_gui.match.setup import daily_record
from sevens_gui.store.files import read_record
from sevens_gui.store.past.ledger import Appraisal, Lapse, Par
from sevens_gui.store.past.past_game import owner_of, summarise

from .puzzles import worth_searching


def appraise(deal: Deal, moves: Sequence[Move], seat: int) -> Appraisal:
    return appraisal_of(review_seat(deal, moves, seat))


def appraisal_of(review: Review) -> Appraisal:
    lapses = tuple(
        Lapse(decision.number, decision.reason.kind, decision.share)
        for decision in review.decisions
        if decision.faulty
    )
    return Appraisal(review.accuracy, len(review.decisions), *review.errors, lapses)


def appraise_file(path: Path) -> Appraisal | None:
    """None if the record or the judge cannot be read. Opening the game says why."""
    with suppress(BadInput):
        record = read_record(path)
        return appraise(record.deal, record.moves, owner_of(record) or 0)
    return None


def add_puzzles(path: Path, appraisal: Appraisal) -> Appraisal | None:
    with suppress(BadInput):
        record = read_record(path)
        found = among_mistakes(record.deal, record.moves, worth_searching(appraisal))
        return appraisal._replace(puzzles=tuple(found))
    return None


def play_par(game_id: str, day: str) -> Par | None:
    """Expert takes the person's seat at that day's deal, against the same computers."""
    with suppress(BadInput):
        record = daily_record(GAMES[game_id], day)
        levels = [seat.level or "expert" for seat in record.seats]
        _, moves = play_game(record.deal, levels, record.deal.seed)
        game = summarise(checked(replace(record, moves=tuple(moves))), datetime.now())
        if game.finished:
            return Par(game.outcome, game.score, appraise(record.deal, moves, 0).accuracy)
    return None

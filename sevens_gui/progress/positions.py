"""The record that stops just before a puzzle's move."""

from sevens_gui.coach.puzzles.finding import Finding
from sevens_gui.coach.puzzles.shipped import LEVELS, Source
from sevens_gui.engine.moves import parse_move
from sevens_gui.match.record import Record
from sevens_gui.match.seats import Seat, with_names


def position_of(game: Source | Record, finding: Finding) -> Record:
    """The solver is its only person, and so is called "you"."""
    deal = game.deal
    solver = parse_move(finding.answer, deal.game.rules.VERBS).seat
    if isinstance(game, Source):
        seats = [Seat("", level) for level in LEVELS[: deal.players]]
        moves = game.moves_before(finding.number)
    else:
        seats = [Seat(seat.name, seat.level or "club") for seat in game.seats]
        moves = game.moves[: finding.number - 1]
    seats[solver] = Seat("")
    return Record(deal, with_names(seats), moves, assisted=True, practice=True)

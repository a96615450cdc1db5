"""Games in which a computer plays in the person's seat."""

from dataclasses import replace
from functools import cache

from sevens_gui.bots.selfplay import play_game
from sevens_gui.games import GAMES
from sevens_gui.match.record import Record
from sevens_gui.match.record_format import checked
from sevens_gui.match.seats import default_seats


def played_as(level, record):
    levels = [seat.level or level for seat in record.seats]
    moves = play_game(record.deal, levels, record.deal.seed)[1]
    return checked(replace(record, moves=tuple(moves), id=record.id or f"game-{record.deal.seed}"))


@cache
def game_by(level, seed, game="russian"):
    deal = GAMES[game].deal(seed=seed)
    return played_as(level, Record(deal, default_seats(deal.players, 1, "club")))


def won(record):
    """The computers resign at once."""
    return checked(replace(record, resigned=1, id=record.id or f"game-{record.deal.seed}"))


def keep(store, *records):
    for record in records:
        store.save(store.claim(record))
        store.flush()

"""Whole games as records, for the tests of files and of the store."""

from dataclasses import replace
from functools import cache
from random import Random

from sevens_gui.games import GAMES
from sevens_gui.match.record import Record
from sevens_gui.match.record_format import checked
from sevens_gui.match.seats import default_seats


def random_record(deal, humans=1, level="club", most=None):
    """Random legal moves, to the end of the game or until there are `most`."""
    state, rng, moves = deal.start(), Random(deal.seed), []
    while not state.over and len(moves) != most:
        moves.append(rng.choice(state.moves()))
        state.apply(moves[-1])
    return checked(Record(deal, default_seats(deal.players, humans, level), tuple(moves)))


@cache
def finished(game="russian", seed=1, *, players=None, humans=1, level="club", **fields):
    record = random_record(GAMES[game].deal(players, seed), humans, level)
    return replace(record, **{"id": f"{game}-{seed}"} | fields)


def after(record, count, **fields):
    """The same sitting, when only that many moves had been made."""
    result = record.result if count >= len(record.moves) else None
    return replace(record, moves=record.moves[:count], result=result, **fields)


def resigned(record, count, seat=0, whole_match=False):
    """The same sitting, given up after that many moves."""
    match = record.match and replace(record.match, conceded=whole_match)
    return checked(replace(record, moves=record.moves[:count], resigned=seat, match=match))


def played_out(record):
    """A game not yet begun, played to its end at random."""
    return checked(replace(record, moves=random_record(record.deal).moves))


def another_way(record, count, more=6):
    """The same sitting, going differently at the first choice after that many moves."""
    state, moves = record.replay(count).state, list(record.moves[:count])
    while not state.over and (more or tuple(moves) == record.moves[: len(moves)]):
        options = state.moves()
        moves.append(
            next((m for m in options if (m,) != record.moves[len(moves) :][:1]), options[0])
        )
        state.apply(moves[-1])
        more -= bool(more)
    return checked(replace(record, moves=tuple(moves)))


def endless_game(length):
    """With no stock limit, players who draw rather than run low never finish."""
    deal = GAMES["russian"].deal(4, 1, {"stock_limit": 0, "free_draw": True, "decks": 2})
    state, rng, moves = deal.start(), Random(1), []
    while len(moves) < length:
        low = len(state.hands[state.turn]) < 4
        options = state.moves()
        moves.append(rng.choice([m for m in options if (m.verb == "draw") == low] or options))
        state.apply(moves[-1])
    return Record(deal, default_seats(4, 1, "club"), tuple(moves), id="endless")

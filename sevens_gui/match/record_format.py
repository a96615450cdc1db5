"""The `.sevens` format. It is public: docs/command-line.md describes it."""

from dataclasses import replace
from datetime import date
from typing import Final

from sevens_gui.bots.levels import DEFAULT_LEVEL
from sevens_gui.engine.errors import Malformed, quoted
from sevens_gui.engine.game import Deal, Position
from sevens_gui.engine.moves import Move, Verbs, parse_move
from sevens_gui.engine.text import Text
from sevens_gui.games import find_game

from .documents import (
    FORMAT,
    Fields,
    dump_document,
    fields_of,
    flag_of,
    list_of,
    parse_document,
    shown,
    text_of,
    whole_number,
    wrong,
)
from .match import LONGEST_MATCH, Match
from .record import Record, Result
from .seat_format import parse_seats, spell_seats
from .seats import default_seats, has_rivals

EXTENSION: Final = ".sevens"
NEWEST_FORMAT: Final = 2
"""Written only for what format 1 cannot say, so that other records open in any release."""
LONGEST_MOVE: Final = 1_000
MOST_CARDS: Final = 1_000
LONGEST_ID: Final = 200

_FIELDS: Final = (
    *("format", "game", "players", "seed", "options", "position", "moves"),
    *("seats", "id", "assisted", "daily", "practice", "match", "resigned", "result"),
)
"""Those whose misspellings are refused. With `person` here, "version" would be one."""


def parse_record(data: bytes) -> Record:
    """Read a record, or raise `Malformed`. Whether it can be played is for `checked` to say."""
    return _parse_fields(parse_document(data, NEWEST_FORMAT))


def skim_record(data: bytes) -> Record:
    """For a list: a record that states its result is taken at its word, and has no moves here."""
    document = parse_document(data, NEWEST_FORMAT)
    if document.get("result"):
        record = _parse_fields(document | {"moves": []})
        if record.result and len(record.result.scores) == record.deal.players:
            return record
    return checked(_parse_fields(document))


def _parse_fields(document: Fields) -> Record:
    fields = fields_of("record", document, _FIELDS)
    if "game" not in fields:
        raise Malformed('The record has no "game".')
    game = find_game(text_of("game", fields["game"]))
    seats = parse_seats(fields.get("seats", []))
    deal = game.deal(
        _parse_players(fields.get("players", len(seats) or game.default_seats)),
        whole_number("seed", fields.get("seed", 0)),
        fields_of("options", fields.get("options", {})),
        _parse_position(fields["position"]) if "position" in fields else None,
    )
    if seats and len(seats) != deal.players:
        raise Malformed(
            '"players" is {n}, but "seats" lists {seats}.', n=deal.players, seats=len(seats)
        )
    resigned = _parse_seat("resigned", fields["resigned"], deal) if "resigned" in fields else None
    return Record(
        deal,
        seats or default_seats(deal.players, 1, DEFAULT_LEVEL),
        _parse_moves(fields.get("moves", []), game.rules.VERBS),
        id=_parse_id(fields.get("id", "")),
        assisted=flag_of("assisted", fields.get("assisted", False)),
        daily=_parse_date(fields.get("daily", "")),
        practice=flag_of("practice", fields.get("practice", False)),
        coached=flag_of("coached", fields.get("coached", False)),
        person=parse_person("person", fields.get("person", "")),
        imported=flag_of("imported", fields.get("imported", False)),
        ladder=flag_of("ladder", fields.get("ladder", False)),
        match=_parse_match(fields["match"], deal, resigned) if "match" in fields else None,
        resigned=resigned,
        result=_parse_result(fields["result"]) if "result" in fields else None,
    )


def load_record(data: bytes) -> Record:
    """Read a record and check it by replay. Raises `BadInput`."""
    return checked(parse_record(data))


def checked(record: Record) -> Record:
    """The record with the result that its moves really give. Raises `BadInput` if they cannot."""
    state = record.replay().state
    result = Result(state.winners, tuple(state.scores())) if state.over else None
    return replace(record, result=result)


def dump_record(record: Record) -> bytes:
    deal = record.deal
    fields: Fields = {
        "game": deal.game.id,
        "players": deal.players,
        "seed": deal.seed,
        "options": dict(deal.options),
    }
    if deal.position:
        fields["position"] = {"turn": deal.position.turn, "zones": dict(deal.position.zones)}
    fields["seats"] = spell_seats(record.seats)
    extras = ("id", "assisted", "daily", "practice", "coached", "person", "imported", "ladder")
    fields |= {name: value for name in extras if (value := getattr(record, name))}
    if record.match:
        fields["match"] = {name: value for name, value in vars(record.match).items() if value}
    if record.resigned is not None:
        fields["resigned"] = record.resigned
    if record.result:
        fields["result"] = {"winners": record.result.winners, "scores": record.result.scores}
    fields["moves"] = [str(move) for move in record.moves]
    newer = has_rivals(record.seats) or {"match", "resigned"} & fields.keys()
    return dump_document(fields, NEWEST_FORMAT if newer else FORMAT)


def parse_person(name: str, value: object) -> str:
    """A person's id. Whatever a file holds, it is short and in ASCII."""
    text = str(value) if type(value) is int else text_of(name, value)
    return text.strip().lower().encode("ascii", "backslashreplace")[:LONGEST_ID].decode()


def parse_best_of(value: object) -> int:
    best_of = whole_number("best_of", value)
    if not 1 <= best_of <= LONGEST_MATCH:
        raise wrong("best_of", Text("from 1 to {n}", n=LONGEST_MATCH), value)
    return best_of


def _parse_match(value: object, deal: Deal, resigned: int | None) -> Match:
    fields = fields_of("match", value, Match.__annotations__)
    if "best_of" not in fields:
        raise Malformed('The match has no "best_of".')
    if deal.players < 2:
        raise Malformed("A match needs two players or more.")
    games = tuple(
        tuple(_parse_seat("games", seat, deal) for seat in list_of("games", winners))
        for winners in list_of("games", fields.get("games", []))
    )
    match = Match(
        _parse_id(fields.get("id", "")) or f"{deal.game.id}-{deal.seed}",
        parse_best_of(fields["best_of"]),
        games,
        flag_of("assisted", fields.get("assisted", False)),
    )
    if match.winners(deal.players):
        raise Malformed('The match was over before this game, going by its "games".')
    conceded = flag_of("conceded", fields.get("conceded", False))
    if conceded and resigned is None:
        raise Malformed('The match is "conceded", but no seat has "resigned".')
    return replace(match, conceded=conceded)


def _parse_seat(name: str, value: object, deal: Deal) -> int:
    seat = whole_number(name, value)
    if not 0 <= seat < deal.players:
        raise wrong(name, Text("a seat from 0 to {n}", n=deal.players - 1), value)
    return seat


def _parse_players(value: object) -> int:
    players = whole_number("players", value)
    if abs(players) > 10**9:  # The game's own refusal would print every digit.
        raise wrong("players", Text("a number of players"), value)
    return players


def _parse_position(value: object) -> Position:
    fields = fields_of("position", value, ("turn", "zones"))
    if "zones" not in fields:
        raise Malformed('The position has no "zones".')
    zones = {
        zone: text_of(zone, cards) for zone, cards in fields_of("zones", fields["zones"]).items()
    }
    if sum(len(cards.split()) for cards in zones.values()) > MOST_CARDS:
        raise Malformed("The position is over the limit of {n:,} cards.", n=MOST_CARDS)
    return Position(whole_number("turn", fields.get("turn", 0)), zones)


def _parse_moves(value: object, verbs: Verbs) -> tuple[Move, ...]:
    moves = []
    for n, text in enumerate(list_of("moves", value), start=1):
        if not isinstance(text, str):
            raise Malformed(
                'Move {n} must be text, such as "0 draw", not {value}.', n=n, value=shown(text)
            )
        if len(text) > LONGEST_MOVE:
            raise Malformed(
                "Move {n} is over the limit of {most:,} characters.", n=n, most=LONGEST_MOVE
            )
        try:
            moves.append(parse_move(text, verbs))
        except Malformed as error:
            raise Malformed(
                "Move {n}, {move}, cannot be read. {fault}",
                n=n,
                move=quoted(text),
                fault=error.text,
            ) from None
    return tuple(moves)


def _parse_id(value: object) -> str:
    text = str(value) if type(value) is int else text_of("id", value)
    if len(text) > LONGEST_ID:
        raise wrong("id", Text("at most {n} characters long", n=LONGEST_ID), value)
    return text


def _parse_date(value: object) -> str:
    text = text_of("daily", value).strip()
    try:
        return text and date.fromisoformat(text).isoformat()
    except ValueError:
        raise wrong("daily", Text("a date, such as 2027-01-31"), value) from None


def _parse_result(value: object) -> Result:
    fields = fields_of("result", value, ("winners", "scores"))
    winners, scores = (
        tuple(whole_number(name, item) for item in list_of(name, fields.get(name, [])))
        for name in ("winners", "scores")
    )
    return Result(winners, scores)

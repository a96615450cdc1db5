"""Seats as records and remembered set-ups spell them."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from sevens_gui.bots.levels import LEVEL_NAMES, LEVELS
from sevens_gui.engine.errors import Malformed, unknown
from sevens_gui.engine.state import MOST_SEATS

from .documents import Fields, fields_of, flag_of, list_of, text_of
from .seats import Seat, with_names

LONGEST_NAME: Final = 200
_UNPRINTABLE: Final = r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]"


def parse_level(text: str) -> str:
    level = text.strip().lower()
    if level not in LEVELS:
        raise unknown("level", text, LEVEL_NAMES)
    return level


def parse_seats(value: object) -> tuple[Seat, ...]:
    entries = list_of("seats", value)
    if len(entries) > MOST_SEATS:
        raise Malformed(
            '"seats" lists {n} seats, and no game has over {most}.', n=len(entries), most=MOST_SEATS
        )
    return with_names([_parse_seat(index, entry) for index, entry in enumerate(entries)])


def spell_seats(seats: Sequence[Seat]) -> list[Fields]:
    return [
        {"name": seat.name, "level": seat.level or "human"}
        | ({"guest": True} if seat.guest else {})
        for seat in seats
    ]


def parse_name(value: object) -> str:
    name = text_of("name", value)[:LONGEST_NAME]
    return name if name.isprintable() else re.sub(_UNPRINTABLE, " ", name)


def _parse_seat(index: int, entry: object) -> Seat:
    fields = fields_of(f"seats[{index}]", entry, ("name", "level", "guest"))
    given = fields.get("level", "human")
    word = str(given) if type(given) is int else text_of("level", given)
    level = None if word.strip().lower() == "human" else parse_level(word)
    name = parse_name(fields.get("name", ""))
    guest = flag_of("guest", fields.get("guest", False)) and level is None
    return replace(Seat(name, level), guest=guest)

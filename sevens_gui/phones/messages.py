"""What a phone may say. Anything else is malformed, and ends its connection."""

import json
from typing import Final, NamedTuple

from sevens_gui.engine.errors import Malformed

MOST_MESSAGE_BYTES: Final = 2048

_FIELDS: Final[dict[str, dict[str, type]]] = {
    "hello": {"token": str, "borrowed": bool},
    "join": {"code": str, "name": str},
    "pick": {"id": str, "revision": int},
    "ready": {},
    "resume": {},
    "leave": {},
    "ping": {},
}


class Message(NamedTuple):
    say: str
    token: str = ""
    borrowed: bool = False
    """The token was left by another tab of the same browser."""
    code: str = ""
    name: str = ""
    id: str = ""
    revision: int = 0


def parse_message(data: str | bytes) -> Message:
    """Raises `Malformed`."""
    try:
        fields = json.loads(data) if isinstance(data, str) else None
    except (ValueError, RecursionError):
        fields = None
    if isinstance(fields, dict) and isinstance(say := fields.get("say"), str) and say in _FIELDS:
        kinds = {name: type(value) for name, value in fields.items() if name != "say"}
        if kinds == _FIELDS[say]:
            return Message(**fields)
    raise Malformed("That is not a message from the page.")

"""Versioned JSON files, which people may edit by hand, and the values in them."""

import json
from collections.abc import Collection
from typing import Final

from sevens_gui.engine.errors import Malformed, quoted, unknown
from sevens_gui.engine.text import Text, verbatim

FORMAT: Final = 1
"""The first of every kind of file. A kind that has a later one says so."""
MOST_BYTES: Final = 16 * 2**20
MOST_DEPTH: Final = 16
MOST_CONTAINERS: Final = 10_000
MOST_FIELDS: Final = 200

_TOO_DEEP: Final = "The file's nesting is over the limit of {n} levels."

Fields = dict[str, object]


class NewerFormat(Malformed):
    """A later release wrote it. It is not damaged, and must be left as it is."""


def parse_document(data: bytes, newest: int = FORMAT) -> Fields:
    """The fields of a versioned JSON object, with their names in lower case."""
    if len(data) > MOST_BYTES:
        raise Malformed("The file is over the limit of {n} MiB.", n=MOST_BYTES // 2**20)
    document = _load(data)
    if not isinstance(document, dict):
        raise Malformed("The file must hold one JSON object, in curly brackets.")
    _check_nesting(document)
    version = whole_number("format", document.get("format", FORMAT))
    if version > newest:
        words = "The file is in format {n}, from a newer version of Sevens. This one reads {known}."
        raise NewerFormat(words, n=shown(version), known=newest)
    if version < 1:
        raise wrong("format", verbatim(FORMAT), version)
    return document


def dump_document(fields: Fields, version: int = FORMAT) -> bytes:
    """Raises `Malformed` rather than give a file that is over one of the limits."""
    text = json.dumps({"format": version} | fields, indent=2, ensure_ascii=False)
    # Half a surrogate pair has no UTF-8, but its backslash escape is good JSON.
    data = f"{text}\n".encode(errors="backslashreplace")
    parse_document(data, version)
    return data


class _Decoder(json.JSONDecoder):
    def decode(self, s: str, *_: object) -> object:
        text = s.lstrip("\ufeff")  # Converting a file can leave it a second byte-order mark.
        if not text.strip():
            raise Malformed("The file is empty.")
        if text.count("[") + text.count("{") > MOST_CONTAINERS:
            raise Malformed(
                "The file has too much nesting: over {n:,} brackets.", n=MOST_CONTAINERS
            )
        return super().decode(text)


def _load(data: bytes) -> object:
    try:
        return json.loads(data, cls=_Decoder, object_pairs_hook=_fields, parse_float=_number)
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        words = "The file is not valid JSON at line {line}, column {column}: {cause}."
        raise Malformed(words, line=error.lineno, column=error.colno, cause=cause) from None
    except UnicodeDecodeError:
        raise Malformed("The file is not text in UTF-8 or UTF-16. Save it as UTF-8.") from None
    except ValueError:
        raise Malformed("The file holds a number that is too long to read.") from None
    except RecursionError:
        raise Malformed(_TOO_DEEP, n=MOST_DEPTH) from None


def _number(text: str) -> float:
    """Some programs write every number with a point, and 3.0 is 3."""
    number = float(text)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _fields(pairs: list[tuple[str, object]]) -> Fields:
    if len(pairs) > MOST_FIELDS:
        raise Malformed("An object in the file is over the limit of {n} fields.", n=MOST_FIELDS)
    fields: Fields = {}
    for spelling, value in pairs:
        name = spelling.strip().lower()
        if name in fields and fields[name] != value:
            raise Malformed("{name} is given twice, with different values.", name=quoted(spelling))
        fields[name] = value
    return fields


def _check_nesting(value: object, depth: int = 1) -> None:
    if depth > MOST_DEPTH:
        raise Malformed(_TOO_DEEP, n=MOST_DEPTH)
    items = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    for item in items:
        if type(item) in (dict, list):
            _check_nesting(item, depth + 1)


def misspelling(name: str, fields: Fields, known: Collection[str]) -> Malformed | None:
    """The error for an unknown field that is spelt like a missing one. Others are ignored."""
    if name in known:
        return None
    from difflib import get_close_matches  # Slow to import, and only extra fields need it.

    missing = [field for field in known if field not in fields]
    nearest = get_close_matches(name[:80], missing, n=1, cutoff=0.75)
    return unknown("field", name, nearest) if nearest else None


def fields_of(name: str, value: object, known: Collection[str] = ()) -> Fields:
    """An object's fields, less those that are null."""
    if not isinstance(value, dict):
        raise wrong(name, Text("an object, in curly brackets"), value)
    for field in value if known else ():
        if error := misspelling(field, value, known):
            raise error
    return {field: item for field, item in value.items() if item is not None}


def list_of(name: str, value: object) -> list[object]:
    if not isinstance(value, list):
        raise wrong(name, Text("a list, in square brackets"), value)
    return value


def text_of(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise wrong(name, Text("text, in quotes"), value)
    return value


def whole_number(name: str, value: object) -> int:
    if type(value) is int:
        return value
    if isinstance(value, str) and value.strip().isdecimal() and len(value) < 40:
        return int(value.strip())
    raise wrong(name, Text("a whole number"), value)


def flag_of(name: str, value: object) -> bool:
    word = str(value).strip().lower()
    if word not in ("true", "false"):
        raise wrong(name, Text("true or false"), value)
    return word == "true"


def wrong(name: str, wanted: Text, value: object) -> Malformed:
    words = "{name} must be {wanted}, not {value}."
    return Malformed(words, name=quoted(name), wanted=wanted, value=shown(value))


def shown(value: object) -> str:
    """A value as JSON spells it, made short and printable."""
    if isinstance(value, str):
        return quoted(value)
    return quoted(json.dumps(value, ensure_ascii=False, default=str))[1:-1]

"""House rules: what each may be set to, and the full set that a table plays by."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from .errors import Malformed, quoted
from .text import Text

Value = bool | int | str | tuple[int, ...]
Options = Mapping[str, Value]

_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@dataclass(frozen=True)
class Option:
    key: str
    title: Text
    help: Text
    default: Callable[[int], Value]
    """Takes the number of players."""

    def read(self, given: object) -> Value:
        """Check a value from a record, or its spelling on a command line."""
        raise NotImplementedError

    def _refuse(self, given: object, wanted: Text) -> Malformed:
        return Malformed(
            'The option "{key}" must be {wanted}, not {given}.',
            key=self.key,
            wanted=wanted,
            given=quoted(given),
        )


@dataclass(frozen=True)
class Flag(Option):
    def read(self, given: object) -> Value:
        flag = _FLAGS.get(str(given).strip().lower())
        if flag is None:
            raise self._refuse(given, Text("true or false"))
        return flag


@dataclass(frozen=True)
class Number(Option):
    values: range
    zero_is_none: bool = False

    def read(self, given: object) -> Value:
        number = _whole_number(given)
        if number is None or number not in self.values:
            low, high = self.values[0], self.values[-1]
            raise self._refuse(
                given, Text("a whole number from {low} to {high}", low=low, high=high)
            )
        return number


@dataclass(frozen=True)
class Choice(Option):
    labels: Mapping[str, Text]

    @property
    def values(self) -> tuple[str, ...]:
        return tuple(self.labels)

    def read(self, given: object) -> Value:
        word = str(given).strip().lower()
        if word not in self.values:
            raise self._refuse(given, Text("one of {words}", words=", ".join(self.values)))
        return word


@dataclass(frozen=True)
class Numbers(Option):
    values: range
    longest: int

    def read(self, given: object) -> Value:
        items = given.strip(" []").replace(",", " ").split() if isinstance(given, str) else given
        if isinstance(items, list | tuple) and 1 <= len(items) <= self.longest:
            numbers = [_whole_number(item) for item in items]
            valid = tuple(n for n in numbers if n is not None and n in self.values)
            if len(valid) == len(items):
                return valid
        low, high = self.values[0], self.values[-1]
        wanted = "a list of 1 to {n} numbers from {low} to {high}"
        raise self._refuse(given, Text(wanted, n=self.longest, low=low, high=high))


def _whole_number(given: object) -> int | None:
    digits = str(given).strip()
    return int(digits) if digits.isascii() and digits.isdigit() and len(digits) < 10 else None


def number(options: Options, key: str) -> int:
    value = options[key]
    assert isinstance(value, int)
    return value


def numbers(options: Options, key: str) -> tuple[int, ...]:
    value = options[key]
    assert isinstance(value, tuple)
    return value

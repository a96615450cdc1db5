"""A game's entry in the list of games, and one deal of it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Final

from .errors import Malformed, unknown
from .options import Number, Option, Options, Value
from .shuffle import Shuffler
from .state import State
from .text import BLANK, Text

_FIRST_STREAM: Final = 0x5EA7
_WHO_STARTS: Final = Text("Who starts")
LARGEST_SEED: Final = 2**64 - 1


@dataclass(frozen=True)
class Position:
    """The start of a turn, with zones spelt as in a record."""

    turn: int
    zones: Mapping[str, str]


@dataclass(frozen=True)
class Game:
    rules: type[State]
    title: Text
    blurb: Text
    emblem: tuple[str, ...]
    """Three cards that stand for the game."""
    seats: range
    default_seats: int
    options: tuple[Option, ...]
    """All but `first`, which every game has."""
    check: Callable[[int, Options], None] = lambda players, options: None
    """Raises `Malformed` for options that cannot be dealt to that many players."""
    first_means: Text = _WHO_STARTS
    rounds: Callable[[Options], int] = lambda options: 1

    @property
    def id(self) -> str:
        return self.rules.ID

    def deal(
        self,
        players: int | None = None,
        seed: int = 0,
        options: Mapping[str, object] | None = None,
        position: Position | None = None,
    ) -> "Deal":
        """Check a set-up and fill in its defaults, or raise `Malformed`."""
        players = self.default_seats if players is None else players
        if players not in self.seats:
            low, high = self.seats[0], self.seats[-1]
            fault = "{game} is for {low} to {high} players, not {n}."
            raise Malformed(fault, game=self.title, low=low, high=high, n=players)
        if not 0 <= seed <= LARGEST_SEED:
            raise Malformed("The seed must be a whole number from 0 to {n}.", n=LARGEST_SEED)
        return Deal(self, players, seed, self._settle(players, seed, options or {}), position)

    def _settle(self, players: int, seed: int, given: Mapping[str, object]) -> Options:
        # Drawn apart from the shuffle, so that setting `first` does not change the deal.
        drawn = Shuffler(seed ^ _FIRST_STREAM).next() % players
        first = Number("first", self.first_means, BLANK, lambda _: drawn, range(players))
        known = {option.key: option for option in (first, *self.options)}
        settled: dict[str, Value] = {key: option.default(players) for key, option in known.items()}
        for spelling, value in given.items():
            key = spelling.strip().lower()
            if key not in known:
                raise unknown("option", spelling, known)
            settled[key] = known[key].read(value)
        self.check(players, settled)
        return settled


@dataclass(frozen=True)
class Deal:
    """Everything that fixes a game before its first move."""

    game: Game
    players: int
    seed: int
    options: Options
    position: Position | None = None

    def start(self) -> State:
        """A fresh state. Raises `Malformed` for a position that cannot be played."""
        state = self.game.rules(self.players, self.options)
        state.shuffler = Shuffler(self.seed)
        if self.position is None:
            state.deal()
            return state
        if not 0 <= self.position.turn < self.players:
            raise Malformed(
                'The position\'s "turn" must be a seat from 0 to {n}.', n=self.players - 1
            )
        state.turn = self.position.turn
        given = {zone.strip().lower(): text for zone, text in self.position.zones.items()}
        left_out = {zone: "" for zone in state.spell_zones() if zone not in given}
        for zone, text in (given | left_out).items():
            state.place(zone, text)
        state.resume()
        return state

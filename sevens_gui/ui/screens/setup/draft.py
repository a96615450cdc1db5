"""A set-up that is being changed. No change is accepted that would make it impossible to deal."""

from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import replace

from sevens_gui.bots.levels import FIRST_LEVEL
from sevens_gui.engine.errors import Malformed
from sevens_gui.engine.game import Game
from sevens_gui.engine.options import Option, Value
from sevens_gui.match.seats import Seat, has_default_name, with_names
from sevens_gui.match.setup import Setup, default_setup


class Draft:
    def __init__(self, game: Game, setup: Setup, keep: Callable[[Setup], object]) -> None:
        self.game = game
        self.setup = setup
        self._keep = keep
        self._removed: dict[int, Seat] = {}
        """So that a seat taken away by mistake comes back as it was."""

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.setup.seats

    def reset(self) -> None:
        self._removed.clear()
        self._become(default_setup(self.game))

    def resize(self, players: int) -> None:
        """Options that no longer suit the table go back to their defaults."""
        self._removed |= dict(enumerate(self._unnamed()))
        level = next((seat.level for seat in reversed(self.seats) if seat.level), FIRST_LEVEL)
        seats = with_names([self._removed.get(at) or Seat("", level) for at in range(players)])
        options: dict[str, Value] = {}
        for key, value in self.setup.options.items():
            if self._can_deal(players, options | {key: value}):
                options[key] = value
        self._become(replace(self.setup, seats=seats, options=options))

    def rename(self, index: int, name: str) -> None:
        self._seat(
            [replace(s, name=name.strip()) if at == index else s for at, s in enumerate(self.seats)]
        )

    def set_level(self, index: int, level: str | None) -> None:
        self._set_levels([index], level)

    def set_computers(self, level: str | None) -> None:
        """With no computer at the table, every seat but the first becomes one."""
        computers = [index for index, seat in enumerate(self.seats) if seat.level]
        self._set_levels(computers or range(1, len(self.seats)), level)

    @property
    def starter(self) -> int | None:
        """None if the deal draws who starts."""
        first = self.setup.options.get("first")
        return first if isinstance(first, int) else None

    def set_starter(self, index: int | None) -> None:
        self._set("first", index)

    def set_best_of(self, games: int) -> None:
        self._become(replace(self.setup, best_of=games))

    def value(self, option: Option) -> Value:
        return self.setup.options.get(option.key, option.default(len(self.seats)))

    def allows(self, option: Option, value: Value) -> bool:
        return self._can_deal(len(self.seats), {**self.setup.options, option.key: value})

    def choose(self, option: Option, value: Value) -> None:
        """A default value is not stored, so that it still changes with the number of seats."""
        if self.allows(option, value):
            self._set(option.key, None if value == option.default(len(self.seats)) else value)

    def _unnamed(self) -> list[Seat]:
        """The seats with only the names that were typed, so that the rest follow the levels."""
        return [
            replace(seat, name="") if has_default_name(self.seats, index) else seat
            for index, seat in enumerate(self.seats)
        ]

    def _set_levels(self, changing: Container[int], level: str | None) -> None:
        seats = enumerate(self._unnamed())
        self._seat([replace(seat, level=level) if at in changing else seat for at, seat in seats])

    def _seat(self, seats: Sequence[Seat]) -> None:
        self._become(replace(self.setup, seats=with_names(seats)))

    def _set(self, key: str, value: Value | None) -> None:
        options = {other: kept for other, kept in self.setup.options.items() if other != key}
        if value is not None:
            options[key] = value
        self._become(replace(self.setup, options=options))

    def _can_deal(self, players: int, options: Mapping[str, Value]) -> bool:
        try:
            self.game.deal(players, options=options)
        except Malformed:
            return False
        return True

    def _become(self, setup: Setup) -> None:
        self.setup = setup
        self._keep(setup)

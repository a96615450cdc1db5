"""A match: several games at one table, won by the seat that wins the most of them."""

from dataclasses import dataclass, replace
from typing import Final

LONGEST_MATCH: Final = 99


@dataclass(frozen=True)
class Match:
    """As it stood when one of its games began. Every game's record carries it."""

    id: str
    best_of: int
    games: tuple[tuple[int, ...], ...] = ()
    """The winners of each game so far. A shared win counts for everyone who shares it."""
    assisted: bool = False
    """One of those games was."""
    conceded: bool = False
    """Whoever resigned this game gave up the match with it."""

    @property
    def number(self) -> int:
        """That of the game to be played, from 1. Past `best_of`, it is to break a tie."""
        return len(self.games) + 1

    def after(self, winners: tuple[int, ...], assisted: bool) -> "Match":
        return replace(self, games=(*self.games, winners), assisted=self.assisted or assisted)

    def wins(self, seat: int) -> int:
        return sum(seat in winners for winners in self.games)

    def winners(self, players: int) -> tuple[int, ...]:
        """The leader, once nobody can draw level. A conceded match goes to the best of the rest."""
        # The winners of a resigned game are everyone else.
        seats = self.games[-1] if self.conceded else range(players)
        wins = sorted(map(self.wins, seats), reverse=True)
        left = max(0, self.best_of - len(self.games))
        if self.conceded or wins[0] - wins[1] > left:
            return tuple(seat for seat in seats if self.wins(seat) == wins[0])
        return ()

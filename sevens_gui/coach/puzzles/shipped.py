"""The files of positions in `assets/`: a line for a game, then one for each position in it.

game PLAYERS SEED: MOVE,MOVE,...
NUMBER,ANSWER,FOIL,LEAD,THEME,DIFFICULTY
"""

from collections.abc import Iterable
from functools import cache
from itertools import groupby
from typing import Final, NamedTuple

from sevens_gui.engine.game import Deal
from sevens_gui.engine.moves import Move, parse_move
from sevens_gui.games import GAMES
from sevens_gui.resources import ASSETS

from .finding import Finding

LEVELS: Final = ("6", "5", "4", "7", "3")
"""By seat, who played those games."""


class Source(NamedTuple):
    """A game with default options, as far as its last puzzle."""

    game_id: str
    players: int
    seed: int
    spelt: str
    """Its moves, which are parsed only when they are wanted."""

    @property
    def deal(self) -> Deal:
        return GAMES[self.game_id].deal(self.players, self.seed)

    def moves_before(self, number: int) -> tuple[Move, ...]:
        verbs = GAMES[self.game_id].rules.VERBS
        return tuple(parse_move(move, verbs) for move in self.spelt.split(",")[: number - 1])


Found = tuple[Source, Finding]


@cache
def shipped(game_id: str) -> list[Found]:
    return parse(game_id, (ASSETS / "puzzles" / f"{game_id}.txt").read_text("utf-8"))


def parse(game_id: str, text: str) -> list[Found]:
    found = []
    for block in f"\n{text}".split("\ngame ")[1:]:
        head, *lines = block.splitlines()
        table, _, moves = head.partition(":")
        players, seed = map(int, table.split())
        source = Source(game_id, players, seed, moves.strip())
        for number, answer, foil, lead, theme, difficulty in (line.split(",") for line in lines):
            finding = Finding(int(number), answer, foil, float(lead), theme, int(difficulty))
            found.append((source, finding))
    return found


def dump(found: Iterable[Found]) -> str:
    lines = []
    for source, group in groupby(found, key=lambda each: each[0]):
        findings = [finding for _, finding in group]
        moves = source.moves_before(max(finding.number for finding in findings))
        lines.append(f"game {source.players} {source.seed}: {','.join(map(str, moves))}".strip())
        lines += [",".join(map(str, finding)) for finding in findings]
    return "\n".join(lines) + "\n"

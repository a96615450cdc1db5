"""Each game's maxims, from `assets/strategy/`: their words, their worth and a position for each."""

import tomllib
from functools import cache
from typing import Final, NamedTuple

from sevens_gui.engine.moves import parse_move
from sevens_gui.engine.state import State
from sevens_gui.engine.text import BLANK, Text
from sevens_gui.engine.view import View
from sevens_gui.games import GAMES
from sevens_gui.resources import ASSETS

from .puzzles.finding import Finding
from .puzzles.shipped import Source, parse
from .reasons import compare
from .wording import describe, name_of

_STANDARD_ERRORS: Final = 2.5
_MARGIN: Final = 1.96
"""In standard errors, for 95%."""


class Worth(NamedTuple):
    """What breaking a maxim costs: a share of the win, or at NCCC points."""

    mean: float
    error: float
    positions: int

    @property
    def is_borne_out(self) -> bool:
        return self.mean >= _STANDARD_ERRORS * self.error


class Maxim(NamedTuple):
    id: str
    title: Text
    why: Text
    kind: str
    """Of the coach's reason, if its position needs a count to be understood."""
    worth: Worth
    source: Source
    example: Finding
    """Its answer keeps the maxim, and its foil breaks it."""

    @property
    def figure(self) -> Text:
        return Text("{n:.1f} points" if self._in_points else "{n:.0%}", n=self.worth.mean)

    @property
    def measured(self) -> Text:
        mean, error, positions = self.worth
        return Text(
            "Breaking it costs {n:.1f} ± {margin:.1f} points a hand, over {count:,} positions"
            if self._in_points
            else "Breaking it costs {n:.1%} ± {margin:.1%} of a win, over {count:,} positions",
            n=mean,
            margin=_MARGIN * error,
            count=positions,
        )

    @property
    def _in_points(self) -> bool:
        return GAMES[self.source.game_id].rules.LOWEST_WINS


@cache
def maxims(game_id: str) -> list[Maxim]:
    """The most valuable first."""

    def read(suffix: str) -> str:
        return (ASSETS / "strategy" / f"{game_id}.{suffix}").read_text("utf-8")

    rows = (line.split(",") for line in read("worth.txt").splitlines())
    worths = {name: Worth(float(mean), float(error), int(n)) for name, mean, error, n in rows}
    examples = {found[1].theme: found for found in parse(game_id, read("positions.txt"))}
    listed = [
        Maxim(
            name, Text(w["title"]), Text(w["why"]), w.get("kind", ""), worths[name], *examples[name]
        )
        for name, w in tomllib.loads(read("toml")).items()
    ]
    return sorted(listed, key=lambda maxim: -maxim.worth.mean)


def advice(view: View[State], maxim: Maxim) -> tuple[Text, Text]:
    """What to do in its position, and the count behind that, if one is needed."""
    spelt = maxim.example.answer, maxim.example.foil
    keeping, breaking = (parse_move(move, view.state.VERBS) for move in spelt)
    do = describe(view, keeping)
    do = do if keeping.verb == "suit" else do.with_signs()
    words = Text("{do}, rather than {other}", do=do, other=name_of(view, breaking))
    reason = compare(view, keeping, breaking, maxim.kind)
    return words, reason.text if reason.kind == maxim.kind else BLANK

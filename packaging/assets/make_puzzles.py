"""Write `assets/puzzles/` from games among the rivals. Run it again when a judge changes.

    python packaging/assets/make_puzzles.py [GAME ...]

The judge shortlists positions, and the long search is run only on those that would be kept.
"""

from argparse import ArgumentParser
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from typing import Final, NamedTuple

from sevens_gui.bots.selfplay import next_move
from sevens_gui.coach.decisions import may_be_decision
from sevens_gui.coach.puzzles.check import confirm, shortlist
from sevens_gui.coach.puzzles.finding import Finding
from sevens_gui.coach.puzzles.shipped import LEVELS, Found, Source, dump
from sevens_gui.coach.reasons import MEASURES, compare
from sevens_gui.engine.events import Redealt
from sevens_gui.engine.moves import parse_move
from sevens_gui.engine.referee import Referee
from sevens_gui.engine.state import State
from sevens_gui.engine.view import View
from sevens_gui.games import GAMES

FOLDER: Final = Path(__file__).parents[2] / "assets" / "puzzles"
TABLES: Final = {
    "spike": (4, 2, 3),
    "detonator": (3, 2, 4),
    "stanford": (2, 3, 2, 1),
    "russian": (3, 2, 4),
    "nccc": (4, 4, 5),
}
"""The numbers of players, which take turns from seed to seed."""
_LATEST_MOVE: Final = 130
_LARGEST_HAND: Final = 16
_MOST_FROM_A_GAME: Final = 3
_APART: Final = 12
"""In moves, so that one puzzle does not repeat the idea of the last."""
_LEAST_FOR_A_THEME: Final = 3


class Candidate(NamedTuple):
    source: Source
    view: View[State]
    finding: Finding


def candidates(game_id: str) -> Iterator[list[Candidate]]:
    """Those of one game after another, from its first round."""
    for seed in count(1):
        players = TABLES[game_id][seed % len(TABLES[game_id])]
        referee, found = Referee(GAMES[game_id].deal(players, seed)), []
        while not referee.state.over and (number := len(referee.moves) + 1) <= _LATEST_MOVE:
            move = next_move(referee, LEVELS[:players], seed)
            if move.seat == referee.state.turn and may_be_decision(referee.state, move):
                view = referee.view(move.seat)
                if _is_worth_asking(view) and (finding := shortlist(view, number)):
                    found.append((view, finding))
            referee.play(move)
            if any(isinstance(event, Redealt) for event in referee.last_events(0)):
                break
        source = Source(game_id, players, seed, ",".join(map(str, referee.moves)))
        yield [Candidate(source, *each) for each in found]


def _is_worth_asking(view: View[State]) -> bool:
    """Whether to lay one's only card or to do nothing is no puzzle."""
    deeds = [move for move in view.state.moves() if move.verb not in ("draw", "pass", "end")]
    return len(deeds) > 1 and len(view.hand) <= _LARGEST_HAND


def _explained(candidate: Candidate) -> float:
    """How much of the answer's lead its reason accounts for, by the coach's rough worths."""
    _, view, finding = candidate
    answer, foil = (parse_move(move, view.state.VERBS) for move in (finding.answer, finding.foil))
    claim = compare(view, answer, foil).claim
    assert claim
    worth = MEASURES[view.state.ID][claim.measure].worth / 100
    return min(worth * (claim.better.value - claim.other.value), finding.lead)


def choose(pool: list[Candidate], wanted: int) -> list[Found]:
    """Each in turn is of the theme that has fewest, and then of its rarest difficulty."""
    by_theme = defaultdict(list)
    for candidate in sorted(pool, key=_explained, reverse=True):
        by_theme[candidate.finding.theme].append(candidate)
    waiting = {theme: each for theme, each in by_theme.items() if len(each) >= _LEAST_FOR_A_THEME}
    kept: dict[Source, list[Finding]] = defaultdict(list)
    themes: Counter[str] = Counter()
    difficulties: Counter[tuple[str, int]] = Counter()
    searched = 0
    while waiting and themes.total() < wanted:
        theme = min(waiting, key=themes.__getitem__)
        source, view, likely = candidate = min(
            waiting[theme], key=lambda each: difficulties[theme, each.finding.difficulty]
        )
        waiting[theme].remove(candidate)
        if not waiting[theme]:
            del waiting[theme]
        near = any(abs(other.number - likely.number) < _APART for other in kept[source])
        if near or len(kept[source]) == _MOST_FROM_A_GAME:
            continue
        searched += 1
        if finding := confirm(view, likely):
            kept[source].append(finding)
            themes[theme] += 1
            difficulties[theme, finding.difficulty] += 1
    print(f"{len(pool)} shortlisted, {searched} searched, {themes.total()} kept: {dict(themes)}")
    return [(source, finding) for source in sorted(kept) for finding in sorted(kept[source])]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(GAMES))
    parser.add_argument("--puzzles", type=int, default=105)
    parser.add_argument("--deals", type=int, default=150, help="how many games are looked through")
    asked = parser.parse_args()
    for game_id in asked.games:
        pool = [each for found in islice(candidates(game_id), asked.deals) for each in found]
        text = dump(choose(pool, asked.puzzles))
        (FOLDER / f"{game_id}.txt").write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()

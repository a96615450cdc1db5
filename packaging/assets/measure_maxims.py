"""Measure what each maxim is worth, and write `assets/strategy/GAME.worth.txt`.

    python packaging/assets/measure_maxims.py [GAME ...]

docs/learning.md gives the method. No judge takes part, so the figures outlast its weights.
"""

from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Final, NamedTuple

from maxims import MAXIMS, Sides

from sevens_gui.bots.selfplay import next_move
from sevens_gui.bots.tactics import tactics_for
from sevens_gui.bots.tactics.base import pick, share_of_win
from sevens_gui.bots.wins import sure_win
from sevens_gui.coach.decisions import may_be_decision
from sevens_gui.coach.strategy import Worth
from sevens_gui.engine.moves import Move
from sevens_gui.engine.referee import Referee
from sevens_gui.engine.state import State
from sevens_gui.engine.view import Sampler, View
from sevens_gui.games import GAMES

FOLDER: Final = Path(__file__).parents[2] / "assets" / "strategy"
_PAIRS: Final = {"spike": 2500, "detonator": 3000, "stanford": 1200, "russian": 4000, "nccc": 2000}
"""More where the maxims are worth less, or a play-out is quick."""
_LONGEST_PLAY_OUT: Final = 200
"""In turns. A game that goes on longer is estimated from there."""


class Met(NamedTuple):
    """A position in which a maxim applies."""

    seed: int
    view: View[State]
    sides: Sides


def decisions(game_id: str, seed: int) -> Iterator[Referee]:
    """Before each real choice of one game among Clubs, or of its first hand."""
    referee = Referee(GAMES[game_id].deal(seed=seed))
    state = referee.state
    while not state.over and not getattr(state, "sheet", ()):
        move = next_move(referee, ["club"] * state.players, seed)
        if move.seat == state.turn and may_be_decision(state, move):
            yield referee
        referee.play(move)


def sides_in(view: View[State]) -> Iterator[tuple[str, Sides]]:
    """For each maxim that applies. None does where the seat can force a win."""
    moves = view.state.moves()
    for name, maxim in () if sure_win(view) else MAXIMS[view.state.ID].items():
        if all(sides := maxim(view, moves)):
            yield name, sides


def result(state: State, move: Move, luck: list[float]) -> float:
    """The seat's share of the win or, at NCCC, its lead over the average rival in this hand."""
    tactics, state = tactics_for(state), state.copy()
    tactics.play_out(state, move, luck)
    if state.LOWEST_WINS:
        scores = state.scores()
        return (sum(scores) - scores[move.seat]) / (state.players - 1) - scores[move.seat]
    return share_of_win(state, move.seat) if state.over else tactics.chance(state, move.seat)


def positions(game_id: str, deals: int) -> dict[str, list[Met]]:
    met: dict[str, list[Met]] = {name: [] for name in MAXIMS[game_id]}
    for seed in range(deals):
        for referee in decisions(game_id, seed):
            view = referee.view(referee.state.turn)
            for name, sides in sides_in(view):
                met[name].append(Met(seed, view, sides))
    return met


def measure(met: list[Met], pairs: int, rng: Random) -> Worth:
    """Positions of one game are alike, so the error is reckoned from whole games."""
    met = rng.sample(met, min(len(met), pairs))
    by_game = defaultdict(list)
    for seed, view, sides in met:
        sampler = Sampler(view)
        for _ in range(round(pairs / len(met))):
            state, luck = sampler.deal(rng), [rng.random() for _ in range(_LONGEST_PLAY_OUT)]
            kept, broken = (result(state, pick(moves, rng), luck) for moves in sides)
            by_game[seed].append(kept - broken)
    gaps = list(chain.from_iterable(by_game.values()))
    mean = fmean(gaps)
    spread = sum((sum(each) - mean * len(each)) ** 2 for each in by_game.values())
    return Worth(mean, sqrt(spread) / len(gaps), len(met))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(GAMES))
    parser.add_argument("--pairs", type=int, help="of play-outs, for each maxim")
    parser.add_argument("--deals", type=int, default=150, help="how many games are looked through")
    asked = parser.parse_args()
    for game_id in asked.games:
        lines = []
        for name, met in positions(game_id, asked.deals).items():
            worth = measure(met, asked.pairs or _PAIRS[game_id], Random(name))
            lines.append(f"{name},{worth.mean:.4f},{worth.error:.4f},{worth.positions}\n")
            print(game_id, lines[-1].strip(), "" if worth.is_borne_out else "NOT BORNE OUT")
        (FOLDER / f"{game_id}.worth.txt").write_text("".join(lines), "utf-8", newline="\n")


if __name__ == "__main__":
    main()

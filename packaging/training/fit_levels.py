"""Space the levels, rate them, and write `sevens_gui/bots/ladder.py`.

    python packaging/training/fit_levels.py lapses|ratings [GAME ...]

`lapses` sets how often each level lapses, so that the value it throws away in a game falls step by
step from level 1, which is a little weaker than Casual. `ratings` then plays a round robin, head
to head. NCCC needs four, so there each level takes two opposite seats, and Expert one.
"""

import sys
from collections.abc import Iterator
from itertools import combinations, pairwise
from math import log10
from random import Random
from statistics import linear_regression, mean
from typing import Final, NamedTuple

from compile_copy import ROOT
from tables import FIRST_DEAL

from sevens_gui.bots import rivals
from sevens_gui.bots.judge import judge_for
from sevens_gui.bots.ladder import LAPSES, RATINGS
from sevens_gui.bots.levels import RIVALS
from sevens_gui.bots.player import choose_move
from sevens_gui.bots.selfplay import next_move
from sevens_gui.bots.simulation import Series, simulate
from sevens_gui.engine.referee import Referee
from sevens_gui.engine.state import State
from sevens_gui.engine.view import View
from sevens_gui.games import GAMES

_LAPSING: Final = list(RIVALS)[:-1]
_POSITIONS: Final = 6000
_LOSSES: Final = {
    "spike": (0.87, 0.72, 0.64, 0.35, 0.27, 0.18, 0.09),
    "detonator": (0.85, 0.71, 0.58, 0.42, 0.27, 0.09, 0.0),
    "stanford": (0.81, 0.72, 0.54, 0.44, 0.28, 0.2, 0.12),
    "russian": (1.25, 1.08, 0.9, 0.72, 0.55, 0.38, 0.2),
    "nccc": (1.0, 0.92, 0.77, 0.55, 0.45, 0.28, 0.08),
}
"""What levels 1 to 7 lose, as a share of Casual's loss. They are set by trial, so that both
strength and accuracy rise at every step."""
_GAMES: Final = {"spike": 80, "detonator": 30, "stanford": 32, "russian": 128, "nccc": 160}
"""For each pair. Random plays a quarter as many."""
_FOR_A_STEP: Final = 16
"""Neighbouring levels play this many times more, and so do Casual and level 1."""
_EXPERTS_GAMES: Final = {
    "spike": (400, 100),
    "detonator": (200, 300),
    "stanford": (100, 100),
    "russian": (500, 400),
    "nccc": (1200, 400),
}
"""They are slow, so Expert meets only Club and level 7."""
_ORDER: Final = ("random", "casual", "club", *RIVALS)
_CLUB_RATING: Final = 1500
_SEED: Final = 2028


def _table(game: str) -> tuple[int, dict[str, object]]:
    return (4, {"hands": 1}) if game == "nccc" else (2, {})


def _positions(game: str) -> Iterator[View[State]]:
    """Those with a choice, in games at a middling level."""
    rng, (seats, options), judge = Random(0), _table(game), judge_for(game)
    while True:
        referee = Referee(GAMES[game].deal(seats, FIRST_DEAL + rng.getrandbits(60), options))
        while not referee.state.over and not referee.state.decided:
            view = referee.view(referee.state.turn)
            if len(judge.features.moves(view.state, view.seat, view.inference)) > 1:
                yield view
            referee.play(next_move(referee, ["4"] * seats, len(referee.moves)))


def fit_lapses(game: str) -> dict[str, float]:
    judge, rng = judge_for(game), Random(1)
    casual: list[float] = []
    careful: dict[str, list[float]] = {level: [] for level in _LAPSING}
    lapsed: dict[str, list[float]] = {level: [] for level in _LAPSING}
    for seed, view in zip(range(_POSITIONS), _positions(game), strict=False):
        values = judge.values(view)
        if values[0].chance == 1:
            continue
        known = {valued.move: valued.value for valued in values}
        luck, best = rng.random(), values[0].value
        chosen = [(casual, choose_move(view, "casual", seed))]
        for level in _LAPSING:
            rival = RIVALS[level]
            chosen.append((careful[level], rivals.with_care(view, judge, values, rival)))
            chosen.append((lapsed[level], rivals.in_a_lapse(view, judge, values, rival, luck)))
        for losses, move in chosen:
            if move not in known:
                known[move] = judge.value_of(view, move).value
            losses.append(best - known[move])
    lapses = {}
    for level, share in zip(_LAPSING, _LOSSES[game], strict=True):
        wanted = share * mean(casual)
        least, most = mean(careful[level]), mean(lapsed[level])
        lapses[level] = round(max(0.0, min(1.0, (wanted - least) / (most - least))), 2)
        print(
            f"{game} {level}: {least / mean(casual):.2f} to {most / mean(casual):.2f} of Casual's"
        )
    return lapses


class _Pairing(NamedTuple):
    lineup: tuple[str, ...]
    """Two levels. The first entry's is the one whose wins are counted."""
    games: int
    won: float


def _play(game: str, lineup: tuple[str, ...], games: int) -> _Pairing:
    games += -games % len(lineup)
    wins = simulate(Series(game, lineup, games, _SEED, _table(game)[1])).wins
    return _Pairing(lineup, games, sum(wins[n] for n, one in enumerate(lineup) if one == lineup[0]))


def fit_ratings(game: str) -> dict[str, int]:
    seats, pairings = _table(game)[0], []
    steps = [("casual", "1"), *pairwise(RIVALS)]
    for low, high in combinations(_ORDER[:-1], 2):
        share = _FOR_A_STEP if (low, high) in steps else 1 / 4 if low == "random" else 1
        pairings.append(_play(game, (high, low) * (seats // 2), round(share * _GAMES[game])))
    for low, games in zip(("club", "7"), _EXPERTS_GAMES[game], strict=True):
        pairings.append(_play(game, ("8", *[low] * (seats - 1)), games))
    ratings = _bradley_terry(pairings)
    for (high, low, *_), games, won in pairings:
        if (low, high) in steps:
            fitted = 1 / (1 + 10 ** ((ratings[low] - ratings[high]) / 400))
            print(f"{game}: {high} beat {low} in {won / games:.1%} of {games}, fitted {fitted:.1%}")
    print(f"{game}: {sum(one.games for one in pairings):,} games, {ratings}", flush=True)
    return _smoothed(ratings)


def _bradley_terry(pairings: list[_Pairing]) -> dict[str, float]:
    """The likeliest ratings. Each pair is given a tenth of a drawn game, to keep them finite."""
    strengths = dict.fromkeys(_ORDER, 1.0)
    for _ in range(1000):
        for level in _ORDER:
            wins = weight = 0.0
            for lineup, games, won in pairings:
                if level in lineup:
                    wins += 0.05 + (won if level == lineup[0] else games - won)
                    weight += (
                        (games + 0.1)
                        * lineup.count(level)
                        / sum(map(strengths.__getitem__, lineup))
                    )
            strengths[level] = wins / weight
    return {
        level: round(_CLUB_RATING + 400 * log10(strength / strengths["club"]))
        for level, strength in strengths.items()
    }


def _smoothed(ratings: dict[str, float]) -> dict[str, int]:
    """Levels 1 to 7 are evenly spaced by design, so each goes halfway to their straight line."""
    slope, start = linear_regression(range(len(_LAPSING)), [ratings[level] for level in _LAPSING])
    line = {level: start + slope * step for step, level in enumerate(_LAPSING)}
    fitted = {level: (rating + line.get(level, rating)) / 2 for level, rating in ratings.items()}
    # Expert plays few games, and the scale must rise.
    fitted["8"] = max(fitted["8"], fitted["7"] + slope / 2)
    return {level: round(rating) for level, rating in fitted.items()}


def _write() -> None:
    lines = ['"""Written by `packaging/training/fit_levels.py`."""', "", "from typing import Final"]
    for name, table, meaning in (
        ("LAPSES", LAPSES, "By game and level, how often a rival moves without thinking."),
        ("RATINGS", RATINGS, "By game and level, on Elo's scale."),
    ):
        lines += ["", f"{name}: Final = {{"]
        for game, row in table.items():
            entries = [f'        "{level}": {figure},' for level, figure in row.items()]
            lines += [f'    "{game}": {{', *entries, "    },"]
        lines += ["}", f'"""{meaning}"""']
    (ROOT / "sevens_gui/bots/ladder.py").write_text("\n".join([*lines, ""]), encoding="utf-8")


def main(part: str = "", *games: str) -> None:
    if part not in ("lapses", "ratings") or not set(games) <= set(GAMES):
        sys.exit(__doc__)
    for game in games or GAMES:
        if part == "lapses":
            LAPSES[game] = fit_lapses(game)
        else:
            RATINGS[game] = fit_ratings(game)
        _write()


if __name__ == "__main__":
    main(*sys.argv[1:])

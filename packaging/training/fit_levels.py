"""Space the levels, rate them, and write `sevens_gui/bots/ladder.py`.

    python packaging/training/fit_levels.py lapses|ratings [GAME ...]

`lapses` sets how often each level lapses, so that the value it throws away in a game falls by even
steps from a little more than Casual's. `ratings` then plays a round robin, head to head. NCCC needs
four, so there each level takes two opposite seats.
"""

import sys
from collections.abc import Iterator
from itertools import combinations
from math import log10
from random import Random
from statistics import mean
from typing import Final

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
_POSITIONS: Final = 2500
_LOSSES: Final = {
    "spike": (1.2, 0.14),
    "detonator": (1.1, 0.03),
    "stanford": (1.1, 0.08),
    "russian": (1.3, 0.16),
    "nccc": (1.1, 0.0),
}
"""What levels 1 and 7 lose, as a share of what Casual does. Where search adds little, 7 lapses."""
_GAMES: Final = {"spike": 120, "detonator": 40, "stanford": 30, "russian": 300, "nccc": 160}
"""For each pair. Neighbours play three times as many, and pairs with Expert or Random fewer."""
_ORDER: Final = ("random", "casual", "club", *RIVALS)
_CLUB_RATING: Final = 1500
_SEED: Final = 2032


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
    first, last = (share * mean(casual) for share in _LOSSES[game])
    lapses = {}
    for step, level in enumerate(_LAPSING):
        wanted = first + (last - first) * step / (len(_LAPSING) - 1)
        least, most = mean(careful[level]), mean(lapsed[level])
        lapses[level] = round(max(0.0, min(1.0, (wanted - least) / (most - least))), 2)
        print(
            f"{game} {level}: {least / mean(casual):.2f} to {most / mean(casual):.2f} of Casual's"
        )
    return lapses


def fit_ratings(game: str) -> dict[str, int]:
    seats, options = _table(game)
    results: dict[tuple[str, str], tuple[float, int]] = {}
    for low, high in combinations(_ORDER, 2):
        neighbours = low in RIVALS and int(high) == int(low) + 1
        games = _GAMES[game] * 3 if neighbours else _GAMES[game]
        games = games // 5 if low == "random" or (high == "8" and not neighbours) else games
        games = max(seats, games - games % seats)
        tally = simulate(Series(game, (high, low) * (seats // 2), games, _SEED, options))
        results[high, low] = sum(tally.wins[::2]), games
    ratings = _bradley_terry(results)
    for (high, low), (won, games) in results.items():
        if low in RIVALS and int(high) == int(low) + 1:
            fitted = 1 / (1 + 10 ** ((ratings[low] - ratings[high]) / 400))
            print(f"{game} {high} beat {low}: {won / games:.1%} of {games}, fitted {fitted:.1%}")
    print(f"{game}: {sum(games for _, games in results.values()):,} games, {ratings}", flush=True)
    return ratings


def _bradley_terry(results: dict[tuple[str, str], tuple[float, int]]) -> dict[str, int]:
    """The likeliest ratings. Each pair is given a tenth of a drawn game, to keep them finite."""
    strengths = dict.fromkeys(_ORDER, 1.0)
    for _ in range(2000):
        for level in _ORDER:
            wins = weight = 0.0
            for (high, low), (won, games) in results.items():
                if level in (high, low):
                    wins += 0.05 + (won if level == high else games - won)
                    weight += (games + 0.1) / (strengths[high] + strengths[low])
            strengths[level] = wins / weight
    return {
        level: round(_CLUB_RATING + 400 * log10(strength / strengths["club"]))
        for level, strength in strengths.items()
    }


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

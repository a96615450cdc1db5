"""Improve one column of `bots/tactics/weights.py` by self-play, and print it.

    python packaging/training/tune_club.py standing GAME PLAYERS GAMES
    python packaging/training/tune_club.py moves GAME PLAYERS DECISIONS

Standing weights are a regression of results on positions. Move weights take steps of natural
policy gradient: Club's leading ideas are played out, and the results regressed on their features.
Deals are numbered from 2**60, out of the reach of `sevens simulate`.
"""

import sys
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from tables import FIRST_DEAL

from sevens_gui.bots.recall import Recall
from sevens_gui.bots.tactics import PLAYBOOKS
from sevens_gui.bots.tactics.base import Rated, Tactics, Weights, share_of_win, softmax
from sevens_gui.engine.game import Deal
from sevens_gui.engine.moves import Move
from sevens_gui.engine.referee import Referee
from sevens_gui.engine.state import State
from sevens_gui.games import GAMES

STEPS = 5
IDEAS = 3
PRIOR_DECISIONS = 30


class Trial:
    def __init__(self, game: str, players: int, seed: int) -> None:
        self.game, self.players, self.rng = GAMES[game], players, Random(seed)
        self.playbook = PLAYBOOKS[game]
        self.tactics = self.playbook.tactics(players)
        self.options = {option.key: 1 for option in self.game.options if option.key == "hands"}
        self.deals = 0

    def deal(self) -> Deal:
        self.deals += 1
        return self.game.deal(self.players, FIRST_DEAL + self.rng.getrandbits(60), self.options)

    def with_weights(self, weights: Weights) -> Tactics[State]:
        return self.playbook.build(weights, self.tactics.standing_weights)


class Regression:
    """Newton's step for rows of features, each a dict of those that are not 0."""

    def __init__(self, names: Weights) -> None:
        self.slope = dict.fromkeys(names, 0.0)
        self.curve = {name: dict.fromkeys(names, 0.0) for name in names}
        self.seen = dict.fromkeys(names, 0)

    def add(self, row: Weights, miss: float, bend: float) -> None:
        for name, amount in row.items():
            self.slope[name] += miss * amount
            self.seen[name] += 1
            curve, scale = self.curve[name], bend * amount
            for other, value in row.items():
                curve[other] += scale * value

    def add_choice(self, rows: list[Weights], odds: list[float], misses: list[float]) -> None:
        """Rows of which one is chosen, so that only their differences count."""
        names = {name: None for row in rows for name in row}
        mean = {n: sum(p * row.get(n, 0) for p, row in zip(odds, rows, strict=True)) for n in names}
        for row, chance, miss in zip(rows, odds, misses, strict=True):
            gaps = {name: row.get(name, 0) - mean[name] for name in names}
            self.add({name: gap for name, gap in gaps.items() if abs(gap) > 1e-9}, miss, chance)

    def solve(self, prior_rows: int) -> Weights:
        rows = [[*self.curve[name].values(), self.slope[name]] for name in self.slope]
        for i, seen in enumerate(self.seen.values()):
            rows[i][i] = rows[i][i] * (1 + prior_rows / max(seen, 1)) + 1e-3
        for i in range(len(rows)):
            pivot = rows[i] = [x / rows[i][i] for x in rows[i]]
            for j, row in enumerate(rows):
                if j != i:
                    rows[j] = [x - row[i] * p for x, p in zip(row, pivot, strict=True)]
        return {name: row[-1] for name, row in zip(self.slope, rows, strict=True)}


def positions(trial: Trial, games: int) -> Iterator[tuple[list[Weights], Sequence[float]]]:
    """A few from each game: every seat's features, and what the game came to for that seat."""
    tactics, seats, rng = trial.tactics, range(trial.players), trial.rng
    for _ in range(games):
        state, seen = trial.deal().start(), []
        while not state.winners:
            if tactics.opens_turn(state) and rng.random() < 0.12:
                seen.append([tactics.standing(state, seat) for seat in seats])
            tactics.advance(state, tactics.imagine(state, rng.random()))
        alone = trial.players == 1
        results = state.scores() if alone else [share_of_win(state, seat) for seat in seats]
        yield from ((rows, results) for rows in seen)


def fit_standing(trial: Trial, games: int) -> Weights:
    """Least squares for a solo score, and otherwise a softmax over the seats."""
    data = list(positions(trial, games))
    weights = dict(trial.tactics.standing_weights)
    for _ in range(1 if trial.players == 1 else 4):
        fit = Regression(weights)
        for rows, results in data:
            sums = [sum(weights[name] * amount for name, amount in row.items()) for row in rows]
            if trial.players == 1:
                # A point in hand is worth a point, whatever it hints about the cards to come.
                fitted = {name: amount for name, amount in rows[0].items() if name != "score"}
                fit.add(fitted, results[0] - sums[0], 1.0)
            else:
                odds = [softmax(sums, seat) for seat in range(trial.players)]
                fit.add_choice(rows, odds, [r - p for r, p in zip(results, odds, strict=True)])
        weights = {name: weights[name] + step for name, step in fit.solve(1).items()}
    return weights


def decisions(trial: Trial, tactics: Tactics[State]) -> Iterator[tuple[State, Recall, Rated]]:
    """Club's choices in endless self-play: the state, what Club recalls, and its rated moves."""
    while True:
        referee = Referee(trial.deal())
        state = referee.state
        while not state.winners:
            rated = tactics.rate(state, None)
            if len(rated) > 1:
                recall = Recall(referee.view(state.turn))
                rated = tactics.rate(state, recall)
                yield state, recall, rated
            tactics.advance(state, max(rated)[1])


def results_of(
    trial: Trial, tactics: Tactics[State], state: State, moves: list[Move], tries: int
) -> list[float]:
    """Played out from the true position, which is a fair sample of those that fit the view."""
    rng, seat, results = trial.rng, state.turn, [0.0] * len(moves)
    for _ in range(tries):
        start = state.copy()
        rng.shuffle(start.zones.get("stock", []))
        luck = [rng.random() for _ in range(tactics.horizon(start))]
        for index, move in enumerate(moves):
            end = start.copy()
            tactics.play_out(end, move, luck)
            if trial.players == 1:
                results[index] += tactics.points(end, seat) / 10 / tries
            else:
                points = tactics.points(end, seat) if tactics.counts_points(end) else 0
                results[index] += (tactics.chance(end, seat) + points / 100) / tries
    return results


def tune_moves(trial: Trial, count: int, pace: float, tries: int) -> Weights:
    weights = dict(trial.tactics.weights)
    for _ in range(STEPS):
        tactics, fit = trial.with_weights(weights), Regression(weights)
        nudged = {name: trial.with_weights(weights | {name: weights[name] + 1}) for name in weights}
        gain, deals = 0.0, trial.deals
        for state, recall, rated in islice(decisions(trial, tactics), count // STEPS):
            best = sorted(range(len(rated)), key=rated.__getitem__, reverse=True)[:IDEAS]
            odds = [softmax([rated[i][0] / 1.5 for i in best], place) for place in range(len(best))]
            if odds[0] > 0.98:
                continue
            rows: list[Weights] = [{} for _ in best]
            for name, other in nudged.items():
                shifted = other.rate(state, recall)
                if shifted != rated:
                    for row, i in zip(rows, best, strict=True):
                        row[name] = shifted[i][0] - rated[i][0]
            results = results_of(trial, tactics, state, [rated[i][1] for i in best], tries)
            mean = sum(p * result for p, result in zip(odds, results, strict=True))
            fit.add_choice(rows, odds, [p * (r - mean) for p, r in zip(odds, results, strict=True)])
            first = trial.tactics.rate(state, recall)
            gain += results[0] - results[max(range(len(best)), key=lambda n: first[best[n]])]
        gain /= (trial.deals - deals) * trial.players
        print(f"Gain in a game so far: {gain:.3f}", file=sys.stderr)
        steps = fit.solve(PRIOR_DECISIONS * IDEAS)
        weights = {name: weight + pace * steps[name] for name, weight in weights.items()}
    return weights


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=("moves", "standing"))
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("players", type=int)
    parser.add_argument("count", type=int)
    parser.add_argument("--pace", type=float, default=15, help="rating for a whole win, each step")
    parser.add_argument("--tries", type=int, default=2, help="how often each idea is played out")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    trial = Trial(args.game, args.players, args.seed)
    if args.part == "moves":
        tuned = tune_moves(trial, args.count, args.pace, args.tries)
    else:
        tuned = fit_standing(trial, args.count)
    for name, value in tuned.items():
        print(f"{name}: {value:.3f}")


if __name__ == "__main__":
    main()

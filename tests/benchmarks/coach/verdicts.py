"""The review's verdicts against long play-outs that share nothing with the judge.

    python -m tests.benchmarks.coach.verdicts [--positions N] [--keep FOLDER] [GAME ...]

The positions come from Casual's games, at the default table and at a table of two. A play-out deals
the unseen cards to fit the seat's memory, makes a move, and has Club's rules of thumb play every
seat to the end of the game (at NCCC, of the first hand, counted in points).

A first trial finds the best move and those that look costly. Picking by a noisy figure flatters it,
so each of those is measured again on fresh deals, and only that figure counts. A best move that the
review calls a mistake is likewise tried again, against the review's choice.

The review's own brief searches also use Club's rules of thumb, so that check is not independent of
them. `GAME-plain` is: its play-outs are by the plain players, which have rules of their own.
"""

import json
import sys
from argparse import ArgumentParser
from itertools import count, islice
from pathlib import Path
from random import Random
from statistics import fmean, stdev

from sevens_gui.bots.judge import win_in_units
from sevens_gui.bots.selfplay import next_move
from sevens_gui.bots.tactics import tactics_for
from sevens_gui.coach.decisions import judge_move, may_be_decision
from sevens_gui.engine.moves import Move
from sevens_gui.engine.referee import Referee
from sevens_gui.engine.view import Sampler
from sevens_gui.games import GAMES
from tests.benchmarks.coach.plain import plain_move

COSTLY = 0.10
LOOKS_COSTLY = 0.07
ROUNDS = (24, 40, 64, 128)
"""Deals in each round of the first trial, after which moves that are clearly behind drop out."""
BATCH, MOST_DEALS = 60, 720
CLEAR = 2.5
"""Standard errors."""
MOST_MOVES = 7


def club_move(state, random):
    return tactics_for(state).imagine(state, random())


CHECKS = {name: (game, club_move) for name, game in GAMES.items()}
CHECKS |= {f"{name}-plain": (game, plain_move) for name, game in GAMES.items()}


def views(game):
    rng = Random(0)
    for seed in count():
        referee = Referee(game.deal(None if seed % 2 else max(2, game.seats[0]), seed))
        state = referee.state
        while not state.over and not (game.id == "nccc" and state.sheet):
            if rng.random() < 0.15 and may_be_decision(state, state.moves()[0]):
                yield referee.view(state.turn)
            referee.play(next_move(referee, ["casual"] * state.players, seed))


def advance(state, move):
    state.apply(move)
    if state.ID == "spike" and not state.winners and state.can_spike(move.seat):
        state.apply(Move(move.seat, "spike"))


def play_out(state, move, choose, seed):
    random, seat = Random(seed).random, move.seat
    advance(state, move)
    while not state.winners:
        if state.ID == "nccc" and state.sheet:
            scores = state.sheet[0]
            lead = (sum(scores) - scores[seat]) / (state.players - 1) - scores[seat]
            return lead / win_in_units(state)
        advance(state, choose(state, random))
    return (seat in state.winners) / len(state.winners)


def add_deals(view, choose, results, deals, rng):
    sampler = Sampler(view.guessing())
    for _ in range(deals):
        deal, seed = sampler.deal(rng), rng.random()
        for move, found in results.items():
            found.append(play_out(deal.copy(), move, choose, seed))


def gap(ahead, behind):
    """Its mean and standard error, over the same deals."""
    gaps = [first - second for first, second in zip(ahead, behind, strict=True)]
    return fmean(gaps), stdev(gaps) / len(gaps) ** 0.5


def first_trial(view, choose, moves, rng):
    """The best move, and the others that look costly."""
    results, suspects = {move: [] for move in moves}, []
    for deals in ROUNDS:
        add_deals(view, choose, results, deals, rng)
        best = max(results, key=lambda move: sum(results[move]))
        for move in [move for move in results if move != best]:
            size, doubt = gap(results[best], results[move])
            if size > CLEAR * doubt or deals == ROUNDS[-1]:
                suspects += [move] if size >= LOOKS_COSTLY else []
                del results[move]
        if len(results) == 1:
            break
    return best, suspects


def fresh_gap(view, choose, ahead, behind, edge, rng):
    """Measured until it is clearly on one side of `edge`."""
    results = {ahead: [], behind: []}
    for _ in range(MOST_DEALS // BATCH):
        add_deals(view, choose, results, BATCH, rng)
        size, doubt = gap(*results.values())
        if abs(size - edge) > CLEAR * doubt:
            break
    return size


def try_moves(view, choose, rng):
    """The best move, unless there were too many to try them all, and the cost of each suspect."""
    moves = view.state.moves()
    best, suspects = first_trial(view, choose, rng.sample(moves, min(len(moves), MOST_MOVES)), rng)
    costs = {str(move): fresh_gap(view, choose, best, move, COSTLY, rng) for move in suspects}
    return str(best) if len(moves) <= MOST_MOVES else None, costs


def trials(name, positions, folder):
    """They owe nothing to the judge, so those in `folder` serve for any weights."""
    file = folder and folder / f"{name}.json"
    kept = json.loads(file.read_text()) if file and file.exists() else []
    game, choose = CHECKS[name]
    for number, view in enumerate(islice(views(game), positions)):
        if number == len(kept):
            kept.append(try_moves(view, choose, Random(number)))
            if file:
                file.write_text(json.dumps(kept))
        yield view, *kept[number]


def report(name, positions, folder):
    costly, bests, upheld = [], [], 0
    _, choose = CHECKS[name]
    for view, best, costs in trials(name, positions, folder):
        for move in view.state.moves():
            if costs.get(str(move), 0) >= COSTLY:
                decision = judge_move(view, move, 0)
                costly.append(decision.verdict if decision else "not judged")
            if str(move) == best and (decision := judge_move(view, move, 0)):
                bests.append(decision.verdict)
                if decision.verdict == "mistake":
                    upheld += fresh_gap(view, choose, move, decision.best, 0, Random(-1)) >= 0
    flagged = costly.count("mistake") + costly.count("slip")
    print(
        f"| {name} | {flagged} of {len(costly)} | {costly.count('mistake')} "
        f"| {bests.count('mistake')} of {len(bests)} | {upheld} |",
        flush=True,
    )
    return flagged >= 0.9 * len(costly) and upheld < 0.02 * len(bests)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(CHECKS))
    parser.add_argument("--positions", type=int, default=400)
    parser.add_argument("--keep", type=Path, help="a folder in which to keep the play-outs")
    args = parser.parse_args()
    print("| Game | Costly moves flagged | As mistakes | Best moves called mistakes | Still best |")
    results = [report(name, args.positions, args.keep) for name in args.names]
    sys.exit(not all(results))

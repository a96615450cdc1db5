"""The review's verdicts against long play-outs that share nothing with the judge.

    python -m tests.benchmarks.coach.verdicts [--positions N] [--deals N] [GAME ...]

A play-out deals the unseen cards to fit the seat's memory, makes a move, and has Club's rules of
thumb play every seat to the end of the game (at NCCC, of the first hand, counted in points). The
positions come from games among level 1s. A short trial of up to five moves picks those that look
costly, and a long one on fresh deals measures them. One position in eight gets the long trial
whatever the short one showed, and only those count towards the best moves.
"""

from argparse import ArgumentParser
from itertools import count, islice
from random import Random

from sevens_gui.bots.judge import win_in_units
from sevens_gui.bots.selfplay import next_move
from sevens_gui.bots.tactics import tactics_for
from sevens_gui.coach.decisions import judge_move
from sevens_gui.engine.referee import Referee
from sevens_gui.engine.view import Sampler
from sevens_gui.games import GAMES

COSTLY = 0.10
LOOKS_COSTLY = 0.10
SHORT_TRIAL = 24
MOST_MOVES = 5


def views(game):
    rng = Random(0)
    for seed in count():
        referee = Referee(game.deal(None if seed % 2 else max(2, game.seats[0]), seed))
        state = referee.state
        while not state.over and not (game.id == "nccc" and state.sheet):
            view = referee.view(state.turn)
            if rng.random() < 0.25 and judge_move(view, state.moves()[0], 0):
                yield view
            referee.play(next_move(referee, ["1"] * state.players, seed))


def play_out(state, move, seat, seed):
    tactics, random = tactics_for(state), Random(seed).random
    tactics.advance(state, move)
    while not state.winners:
        if state.ID == "nccc" and state.sheet:
            scores = state.sheet[0]
            lead = (sum(scores) - scores[seat]) / (state.players - 1) - scores[seat]
            return lead / win_in_units(state)
        tactics.advance(state, tactics.imagine(state, random()))
    return (seat in state.winners) / len(state.winners)


def trial(view, moves, deals, rng):
    sampler, totals = Sampler(view.guessing()), dict.fromkeys(moves, 0.0)
    for _ in range(deals):
        deal, seed = sampler.deal(rng), rng.random()
        for move in moves:
            totals[move] += play_out(deal.copy(), move, view.seat, seed) / deals
    return totals


def report(name, positions, deals):
    rng, costly, best = Random(1), [], []
    for number, view in enumerate(islice(views(GAMES[name]), positions)):
        moves = view.state.moves()
        moves = rng.sample(moves, min(len(moves), MOST_MOVES))
        short = trial(view, moves, SHORT_TRIAL, rng)
        leader, last = max(short, key=short.get), min(short, key=short.get)
        if number % 8 == 0 and len(moves) == len(view.state.moves()):
            long = trial(view, moves, deals, rng)
            best.append(judge_move(view, max(long, key=long.get), 0).verdict)
        if short[leader] - short[last] < LOOKS_COSTLY:
            continue
        # A second short trial spares the long one for most of those that only looked costly.
        again = trial(view, [leader, last], 3 * SHORT_TRIAL, rng)
        if again[leader] - again[last] >= COSTLY / 2:
            long = trial(view, [leader, last], deals, rng)
            if long[leader] - long[last] >= COSTLY:
                costly.append(judge_move(view, last, 0).verdict)
    flagged = costly.count("mistake") + costly.count("slip")
    print(
        f"| {name} | {flagged} of {len(costly)} | {costly.count('mistake')} "
        f"| {best.count('mistake')} of {len(best)} |",
        flush=True,
    )


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(GAMES))
    parser.add_argument("--positions", type=int, default=400)
    parser.add_argument("--deals", type=int, default=600, help="in a long trial")
    args = parser.parse_args()
    print("| Game | Costly moves flagged | As mistakes | Best moves called mistakes |")
    for name in args.names:
        report(name, args.positions, args.deals)

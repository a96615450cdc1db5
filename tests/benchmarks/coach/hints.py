"""How a player fares who follows every hint, beside Expert on the same deals."""

from argparse import ArgumentParser
from statistics import fmean, stdev

from sevens_gui.bots.seeds import decision_seed
from sevens_gui.bots.selfplay import next_move, play_game
from sevens_gui.bots.tactics.base import share_of_win
from sevens_gui.coach.decisions import may_be_decision
from sevens_gui.coach.hints import hint
from sevens_gui.coach.review import review_seat
from sevens_gui.engine.referee import Referee
from sevens_gui.games import GAMES

from .seated import FIRST_SEED


def follow_hints(deal, levels, seat):
    """The share of the win, and how many decisions there were, not Expert's, and faulted."""
    referee, hinted, overruled = Referee(deal), set(), 0
    while not referee.state.winners:
        move, made = next_move(referee, levels, deal.seed), len(referee.moves)
        if move.seat == seat and may_be_decision(referee.state, move):
            seed = decision_seed(deal.seed, seat, made)
            experts, move = move, hint(referee.view(seat), "expert", seed, number=made + 1).move
            overruled += move != experts
            hinted.add(made + 1)
        referee.play(move)
    review = review_seat(deal, referee.moves, seat)
    decisions = [one for one in review.decisions if one.number in hinted and not one.missed]
    faulted = sum(one.faulty for one in decisions)
    return share_of_win(referee.state, seat), len(decisions), overruled, faulted


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("games", type=int)
    parser.add_argument("--rivals", default="club")
    args = parser.parse_args()
    experts, rows = [], []
    for number in range(args.games):
        deal = GAMES[args.game].deal(seed=FIRST_SEED + number)
        seat, levels = number % deal.players, [args.rivals] * deal.players
        levels[seat] = "expert"
        experts.append(share_of_win(play_game(deal, levels, deal.seed)[0], seat))
        rows.append(follow_hints(deal, levels, seat))
    wins, decisions, overruled, faulted = zip(*rows, strict=True)
    error = stdev(a - b for a, b in zip(wins, experts, strict=True)) / args.games**0.5
    print(f"{sum(decisions)} decisions: {sum(overruled)} not Expert's, {sum(faulted)} faulted")
    print(f"Hints win {fmean(wins):.1%}, and Expert {fmean(experts):.1%} (gap ± {error:.1%})")


if __name__ == "__main__":
    main()

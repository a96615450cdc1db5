"""CPU time of Club's move, a hint and the review, as hands and games grow tenfold.

    python -m tests.benchmarks.scaling [hands] [lengths]

The hand is seat 0's, at a table of two (four at NCCC), and is topped up from the stock or the
rivals. The largest is every card that can be spared. Club's move and the hint are the slowest
of five positions.
"""

import sys
from functools import partial
from time import process_time

from sevens_gui.bots.player import choose_move
from sevens_gui.bots.selfplay import next_move
from sevens_gui.coach.hints import hint
from sevens_gui.coach.review import review_seat
from sevens_gui.engine.game import Position
from sevens_gui.engine.moves import Move
from sevens_gui.engine.referee import Referee
from sevens_gui.games import GAMES
from sevens_gui.games.shedding import SheddingState

HANDS = {
    "spike": ({"decks": 4, "jokers": 2}, (7, 70, 200)),
    "russian": ({"decks": 4}, (7, 70, 200)),
    "detonator": ({"jokers": 2}, (10, 50)),
    "stanford": ({"bases": [21]}, (3, 7, 30)),
    "nccc": ({}, (13, 48)),
}
LENGTHS = {
    "spike": (4, {"stock_limit": 0}, 42),
    "russian": (3, {"stock_limit": 0, "free_draw": True}, 57),
    "detonator": (2, {"fuse": 999}, 162),
    "stanford": (2, {"bases": [7] * 7}, 92),
    "nccc": (4, {"hands": 7}, 58),
}
"""Seats, options, and the usual number of moves: of a game, or of a hand at NCCC."""
DEALS = 5
REVIEWED_MOVES = 12


def seconds(function, *args, **details):
    started = process_time()
    function(*args, **details)
    return process_time() - started


def with_hand(game, options, size, seed):
    """At seat 0's first choice, with that many cards."""
    deal = GAMES[game].deal(max(2, GAMES[game].seats[0]), seed, options)
    zones = {zone: text.split() for zone, text in deal.start().spell_zones().items()}
    if game == "nccc":
        zones = {zone: [card for card in cards if card != "7S"] for zone, cards in zones.items()}
        zones["layout"] = ["7S"]
    for zone in ("stock", "hand1", "hand2", "hand3"):
        while len(zones["hand0"]) < size and len(zones.get(zone, ())) > 1:
            zones["hand0"].append(zones[zone].pop())
    position = Position(0, {zone: " ".join(cards) for zone, cards in zones.items()})
    referee = Referee(deal.game.deal(deal.players, seed, options, position))
    return played(referee, 2 if game == "stanford" else 0)


def played(referee, moves):
    while not referee.state.over and len(referee.moves) < moves:
        referee.play(next_move(referee, ["club"] * referee.state.players, 1))
    return referee


def times(referees):
    views = [referee.view(referee.state.turn) for referee in referees]
    club = max(seconds(choose_move, view, "club", 1) for view in views)
    expert = max(seconds(partial(hint, number=1), view, "expert", 1) for view in views)
    return f"{club * 1000:.1f} ms | {expert:.2f} s"


def review_time(referee):
    return seconds(review_seat, referee.deal, referee.moves, 0)


def hands():
    print(f"| Game | Hand | Club | Hint | Review of {REVIEWED_MOVES} moves |")
    for game, (options, sizes) in HANDS.items():
        for size in sizes:
            referees = [with_hand(game, options, size, seed) for seed in range(DEALS)]
            row = f"| {game} | {size} | {times(referees)}"
            review = review_time(played(referees[0], REVIEWED_MOVES))
            print(f"{row} | {review:.1f} s |", flush=True)


def prolonged(deal, moves):
    """Among Clubs, except that in the shedding games a seat with three cards or fewer draws."""
    referee = Referee(deal)
    state = referee.state
    while not state.over and len(referee.moves) < moves:
        draw = Move(state.turn, "draw")
        nearly_out = isinstance(state, SheddingState) and len(state.hands[state.turn]) <= 3
        if nearly_out and not state.refusal(draw):
            referee.play(draw)
        else:
            played(referee, len(referee.moves) + 1)
    return referee


def lengths():
    print("| Game | Moves | Club | Hint | Review |")
    for game, (players, options, usual) in LENGTHS.items():
        deal = GAMES[game].deal(players, 2, options)
        for moves in (usual, 10 * usual):
            referee = prolonged(deal, moves)
            count = len(referee.moves)
            late = [prolonged(deal, count - 1 - back) for back in range(DEALS)]
            review = review_time(referee)
            print(f"| {game} | {count:,} | {times(late)} | {review:.1f} s |", flush=True)


if __name__ == "__main__":
    for part in (hands, lengths):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part()

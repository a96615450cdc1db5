"""Seeded games of random moves and calls, which reach every phase."""

from functools import cache
from random import Random

from sevens_gui.bots.selfplay import play_game
from sevens_gui.engine.referee import Referee
from sevens_gui.games import GAMES

NAMES = ("Badger", "Heron", "Fox", "Otter", "Lynx", "Wren")

TABLES = (
    ("spike", 2, {"jokers": 2, "spike_must_match": True}),
    ("spike", 4, {"jokers": 1}),
    ("detonator", 2, {"fuse": 3}),
    ("detonator", 3, {"jokers": 2}),
    ("stanford", 1, {}),
    ("stanford", 3, {"bases": [7, 11], "single_card_sets": False, "last_turn": True}),
    ("russian", 2, {"suit_race": False, "free_draw": True}),
    ("russian", 3, {"jacks_reverse": True}),
    ("nccc", 4, {"hands": 2}),
    ("nccc", 6, {"hands": 1, "hold_jokers": True, "protect_last_card": True}),
)

SHORT = {"nccc": {"hands": 1}, "detonator": {"fuse": 8}}


@cache
def short_game(game, level="random"):
    """The deal and its moves, with the level in seat 0 and Clubs in the others."""
    deal = GAMES[game].deal(None, 1, SHORT.get(game, {}))
    return deal, tuple(play_game(deal, [level, *["club"] * (deal.players - 1)], 1)[1])


def positions(game, players, options, games=3, longest=150):
    """The referee before each move."""
    for seed in range(games):
        rng = Random(seed)
        referee = Referee(GAMES[game].deal(players, seed, options))
        state = referee.state
        while not state.over and len(referee.moves) < longest:
            yield referee
            calls = [call for seat in range(players) for call in state.calls(seat)]
            referee.play(rng.choice(calls if calls and rng.random() < 0.2 else state.moves()))

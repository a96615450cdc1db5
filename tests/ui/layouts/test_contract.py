"""What every game's layout promises, over random seats, options, windows and moves."""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from sevens_gui.engine.cards import DECK
from sevens_gui.games import GAMES
from sevens_gui.match.record import Record
from sevens_gui.match.seats import default_seats
from tests.games.random_play import extreme_deal, playthrough, random_deal
from tests.games.test_contract import SEEDS
from tests.ui.driver import set_position
from tests.ui.layouts.test_table_layout import SIZES, check, with_long_names

MOST_MOVES = 200


def moments(deal):
    """The moves up to the first time that seat 0 faces each kind of step, and up to the last."""
    seen = set()
    for referee in islice(playthrough(deal), MOST_MOVES):
        state = referee.state
        kind = (state.turn == 0 and state.phase, *sorted({call.verb for call in state.calls(0)}))
        if kind not in seen:
            seen.add(kind)
            yield tuple(referee.moves)
    yield tuple(referee.moves)


def check_while_picking(window, rng, what):
    """Also with a half-made move, which brings tags, sums and a joker's names."""
    check(window, what)
    if window.showing != "PlayScreen":
        return
    choices = window.screen.scene.choices
    for _ in range(2):
        if halves := [pick for pick in choices.picks.values() if isinstance(pick.result, dict)]:
            choices.pick(rng.choice(halves).id)
            check(window, (what, choices.chosen))


@pytest.mark.parametrize("game", GAMES)
def test_any_table_fits_any_window(open_window, game):
    rng = Random(game)
    for seed in SEEDS[: len(SEEDS) // 2]:
        size, text = rng.choice(SIZES[:3]), rng.choice((100, 125, 150))
        window = open_window(size, text_size=text, reduced_motion=True)
        deal = (extreme_deal if seed % 2 else random_deal)(game, seed)
        record = Record(deal, default_seats(deal.players, 1, "casual"))
        record = with_long_names(record) if rng.random() < 0.5 else record
        for moves in moments(deal):
            window.app.routes.play(replace(record, moves=moves))
            check_while_picking(window, rng, (seed, size, text, deal.players, len(moves)))


def cards(start, stop):
    return " ".join((DECK * 4)[start:stop])


EXTREMES = {
    "spike, empty hand": ("spike", ["", "2C"], {"pile": "5S", "stock": "3C"}),
    "spike, huge": ("spike", [cards(0, 100), cards(0, 100)], {"pile": "5S"}),
    "russian, huge": ("russian", [cards(0, 200), "2C 3C"], {"pile": "5S"}),
    "detonator, huge hand": ("detonator", [cards(0, 50), "QC"], {"pile": "KC"}),
    "detonator, huge pile": ("detonator", ["KC", "QC"], {"pile": cards(0, 50)}),
    "stanford, nothing dealt": ("stanford", ["", ""], {"board": "-- -- -- --", "stock": "7C 4D"}),
    "stanford, huge": ("stanford", [cards(0, 45), ""], {"board": "8C 9C -- --", "stock": "KC"}),
    "nccc, huge": ("nccc", [cards(0, 49), "JC", "QC", "KC"], {}),
}


@pytest.mark.parametrize("name", EXTREMES)
def test_huge_and_empty_hands_are_dealt_and_laid_out(open_window, name):
    game, hands, zones = EXTREMES[name]
    window = open_window((960, 600))
    window.open(set_position(game, hands, **zones))
    check_while_picking(window, Random(0), name)
    window.wait(3, tick=0.5)
    check_while_picking(window, Random(0), name)

"""Computers and the coach at any table, with every answer checked against the rules."""

from random import Random
from unittest.mock import patch

from sevens_gui.bots import search
from sevens_gui.bots.levels import LEVELS
from sevens_gui.coach.hints import hint
from sevens_gui.coach.review import review_seat
from sevens_gui.coach.tips import tip
from sevens_gui.coach.wording import describe
from sevens_gui.engine.cards import HIDDEN
from sevens_gui.engine.errors import Malformed
from sevens_gui.engine.game import Position
from sevens_gui.engine.referee import Referee
from tests.games.random_play import extreme_deal


def small_budget(effort=12):
    """While this is entered, a level that searches does so only briefly."""
    return patch.object(search, "budget", lambda view: effort)


def odd_position(game, seed):
    """A set position whose zones are each empty, nearly empty, as dealt, or overfull."""
    deal, rng = extreme_deal(game, seed), Random(seed)
    start = deal.start()
    while True:
        zones = {zone: text.split() for zone, text in start.spell_zones().items()}
        board = zones.pop("board", None)
        spare = []
        for cards in zones.values():
            keep = rng.choice((0, 1, 1, 2, len(cards)) if deal.players < 5 else (1, 1, 2, 7))
            spare += cards[keep:]
            del cards[keep:]
        if rng.random() < 0.4:
            zones[f"hand{rng.randrange(deal.players)}"] += spare
        if board:
            gaps = rng.choice((0, 0.5, 1))
            zones["board"] = [
                "--" if rng.random() < gaps else rng.choice((cell, cell[1:])) for cell in board
            ]
        spelt = {zone: " ".join(cards) for zone, cards in zones.items()}
        position = Position(rng.randrange(deal.players), spelt)
        try:
            return Referee(deal.game.deal(deal.players, seed, deal.options, position))
        except Malformed:
            continue


def check_advice(referee, levels=LEVELS):
    """A legal hint with a reason at each level, and a tip for each card of two seats."""
    state, names = referee.state, [f"P{seat}" for seat in range(referee.state.players)]
    view = referee.view(state.turn)
    for level in levels:
        move, reason, *_ = hint(view, level, len(referee.moves))
        assert move.seat == state.turn
        assert state.refusal(move) is None, (level, move)
        assert describe(view, move).render(names, view.seat)
        assert reason.render(names, view.seat)
    for seen in (view, referee.view((state.turn + 1) % state.players)):
        assert HIDDEN not in seen.hand
        for card in set(seen.hand):
            assert tip(seen, card).render(names, seen.seat), card


def check_review(referee):
    review = review_seat(referee.deal, referee.moves, 0)
    assert review.accuracy is None or 0 <= review.accuracy <= 100
    for decision in review.decisions:
        assert referee.moves[decision.number - 1] == decision.move
        assert decision.loss >= 0
        assert str(decision.reason.text)

"""A judge with no opinion, so that a test shows what the search finds by itself."""

from sevens_gui.bots.judge import Judge, Valued, judge_for
from sevens_gui.engine.inference import BIT
from tests.support import position


class Clueless(Judge):
    """Knows the game's moves, and thinks them all even."""

    def __init__(self, game):
        self.features = judge_for(game).features

    def estimate(self, state, seat, inference, moves):
        return [Valued(move, 0.5, 0.5) for move in moves]


def every_move_wins():
    """At Detonator: the rival can neither beat nor match any of these three cards."""
    hands = ["QS KS AS", "2D 3D 4D 5D 6D"]
    return position("detonator", hands, pile="8C", options={"fuse": 3}).referee.view(0)


def five_then_out():
    """At Spike: the five gives another turn, in which the nine goes out."""
    return position("spike", ["9D 5D", "2C 8H KS"], pile="7D").referee.view(0)


def one_way_out():
    """At NCCC: lay the two, since the queen would let the holder of the king go out first."""
    hands = ["QH 2D", "KH", "QD KD", "KC AC"]
    held = [*" ".join(hands).split(), "AD"]
    order = [rank + suit for suit in "SHDC" for rank in "789TJQK65432A"]
    layout = " ".join(card for card in order if card not in held)
    hands[2] += " AD"
    scene = position("nccc", hands, layout=layout, options={"hands": 1, "jokers": 0})
    view = scene.referee.view(0)
    view.inference.slots["hand1"] = [BIT["KH"]]
    return view

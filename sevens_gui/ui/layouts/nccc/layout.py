"""A grid that fills the table, with its row of spades and its column of sevens."""

from copy import copy
from functools import partial
from typing import Final

from pygame import FRect

from sevens_gui.choices.picks import Pick
from sevens_gui.engine.cards import FACE, RANKS, Card
from sevens_gui.engine.events import Moved, Told
from sevens_gui.engine.state import HAND
from sevens_gui.engine.text import Text
from sevens_gui.games.nccc import Nccc
from sevens_gui.games.nccc.grid import OPENER, PENALTY
from sevens_gui.ui import timing
from sevens_gui.ui.art.faces import ASPECT, CORNER
from sevens_gui.ui.cards.layer import Spots
from sevens_gui.ui.cards.motion import Pose, Spot
from sevens_gui.ui.input.controls import Control
from sevens_gui.ui.moments.effects import banner, bubble, burst, flash, toll
from sevens_gui.ui.moments.moment import Moment
from sevens_gui.ui.paint.canvas import Canvas
from sevens_gui.ui.paint.typeset import SMALL, TAG, Style
from sevens_gui.ui.theme import JOKER_MAGIC, PARTY
from sevens_gui.ui.widgets.avatar import draw_avatar
from sevens_gui.ui.widgets.rects import centred, cut_bottom

from ..layout import Layout
from ..seating import Plan
from ..stage import Stage
from .places import Place, draw_place

_ROW_OF_SEVEN: Final = (1, 0, 2, 3)
"""The row that each seven starts, in the order in which they are laid."""
_GAP: Final = 0.075
"""Between two places, as a share of one's width."""
_RIM: Final = 7
_MOST_FACES: Final = 4
_ALONG_A_ROW: Final = 0.05
"""Seconds from one card to the next, as a finished suit lights up."""


class NcccLayout(Layout[Nccc]):
    PLAN = Plan("upright", corner_prompt=True, tall_middle=True)
    SCORES_BUTTON = True

    poses: dict[Card, Pose]
    """Of every place, as last laid out."""
    _crowded = False
    """Asks then come too fast for bubbles, and a line under the grid tells of them instead."""

    def moments(self, told: Told) -> list[Moment] | None:
        slots, move = told.text.slots, self.update.move
        if told.cue == "out":
            words = self.words(Text("{who:seat} went out!", who=slots["who"]))
            return [Moment(banner(words), "middle", "point", timing.BETWEEN_STEPS)]
        if move and move.verb == "ask" and "to" in slots:
            words = self.words(Text("A card from {to:seat}, please", to=slots["to"]))
            return [] if self._crowded else [Moment(bubble(words), f"seat:{slots['who']}")]
        if not (move and move.verb == "play" and "card" in slots):
            return None
        card, moments = FACE[slots["card"]], []
        if told.cue == "kill":
            place = f"place:{card}"
            moments += [
                Moment(flash(JOKER_MAGIC[1], 220), place, "kill"),
                Moment(burst(JOKER_MAGIC, 130), place),
                Moment(toll(Text("Dead: {n}", n=PENALTY)), place),
            ]
        if self.state.filled.issuperset(rank + card[1] for rank in RANKS):
            moments += _finished_suit(card)
        return [moment._replace(delay=moment.delay + timing.BETWEEN_STEPS) for moment in moments]

    def lay_out(self, canvas: Canvas, stage: Stage) -> Spots:
        state, room = self.state, stage.middle.copy()
        self._crowded = any(chair.compact for chair in stage.chairs.values())
        if self.playing and self._crowded:
            line = cut_bottom(room, canvas.line_height(SMALL) + 4)  # Such seats have no tags.
            asking = self.words(self.choices.summary.conditions[0])
            canvas.text(asking, line, SMALL, canvas.theme.quiet, "centre", elide=True)
        self._place_grid(canvas, room)
        offers, hand = self._places_on_offer(), self.choices.of_kind("card")
        held = {pick.face: pick for pick in hand if pick.face not in state.filled}
        for card, pose in self.poses.items():
            self.places[f"place:{card}"] = (pose.x, pose.y)
            place = Place(card, "none", card in held, card[1] == OPENER[1] or card[0] == OPENER[0])
            if card in state.open:
                place = place._replace(edge="offered" if card in offers else "open")
            draw_place(canvas, pose, place)
            if card in offers:
                self._offer_place(canvas, pose.rect, offers[card])
            elif card in held and held[card].refusal and self.touchable:
                why_not = partial(self.pick, held[card].id)
                name = held[card].name
                canvas.control(Control(f"place:{card}", pose.rect, name, why_not, focusable=False))
        if self.hinted and self.hinted.verb == "play":
            pose = self.poses[FACE[self.hinted.args[0]]]
            canvas.panel(pose.rect.inflate(4, 4), canvas.theme.hint, pose.width * CORNER, line=4)
        laid = state.layout
        return {"layout": [Spot(self.poses[FACE[c]], 1, simple=c == FACE[c]) for c in laid]}

    def draw_over(self, canvas: Canvas, stage: Stage) -> None:
        for card in self.state.layout:
            if card != FACE[card]:
                _label_joker(canvas, self.poses[FACE[card]], FACE[card])
        for seat, card in self._last_laid().items():
            pose = self.poses[card]
            size = max(22, pose.width * 0.42)
            face = centred((pose.rect.right - size * 0.3, pose.rect.top + size * 0.3), size, size)
            canvas.panel(face.inflate(4, 4), canvas.theme.ink, size)
            draw_avatar(canvas, seat, self.seats[seat], face)

    def _place_grid(self, canvas: Canvas, room: FRect) -> None:
        across, down = 13 + 12 * _GAP, 4 * ASPECT + 3 * _GAP
        width = min((room.w - 2 * _RIM) / across, (room.h - 2 * _RIM) / down)
        frame = centred(room.center, width * across + 2 * _RIM, width * down + 2 * _RIM)
        canvas.panel(frame, canvas.theme.line, width * CORNER + _RIM, line=1.5)
        self.poses = {
            rank + suit: Pose(
                room.centerx + (column - 6) * width * (1 + _GAP),
                room.centery + (row - 1.5) * width * (ASPECT + _GAP),
                width,
            )
            for row, suit in sorted(zip(_ROW_OF_SEVEN, self._suits(), strict=True))
            for column, rank in enumerate(RANKS)
        }

    def _suits(self) -> list[str]:
        """In the order of their sevens. Of those to come, the viewer's own take the next rows."""
        sevens = [OPENER, *self.state.layout, *sorted(self.choices.hand.values()), "7C", "7D", "7H"]
        return list(dict.fromkeys(card[1] for card in sevens if card[0] == "7"))

    def _last_laid(self) -> dict[int, Card]:
        """By seat, its latest among the last few cards."""
        moves = (event for event in self.update.story.events if isinstance(event, Moved))
        laid = [moved for moved in moves if moved.target == "layout"]
        latest = laid[-min(_MOST_FACES, self.state.players - 1) :]
        return {HAND.index(moved.source): FACE[moved.cards[0]] for moved in latest}

    def _places_on_offer(self) -> dict[Card, Pick]:
        """While a card is dragged, the places are those that picking it would offer."""
        choices = self.choices
        if self.dragged:
            choices = copy(choices)
            choices.clear()
            choices.pick(self.dragged[0])
        return {pick.face: pick for pick in choices.of_kind("place")}

    def _offer_place(self, canvas: Canvas, rect: FRect, pick: Pick) -> None:
        highlight = self.offer(canvas, pick, rect)
        if highlight.focused or highlight.hovered:
            canvas.focus_ring(rect.inflate(-2, -2), rect.w * CORNER)


def _finished_suit(last: Card) -> list[Moment]:
    """A light runs along the row, from its last card."""
    ranks = RANKS if last[0] == RANKS[0] else RANKS[::-1]
    lights = (
        Moment(flash(PARTY[0], 130), f"place:{rank}{last[1]}", delay=step * _ALONG_A_ROW)
        for step, rank in enumerate(ranks)
    )
    return [Moment(sound="ripple"), *lights]


def _label_joker(canvas: Canvas, pose: Pose, card: Card) -> None:
    style = Style(TAG.face, pose.width * 0.21 / canvas.em)
    if style.size * canvas.em < 10:  # The joker's own corner names the card too.
        return
    label = centred((pose.x, pose.y + pose.width * 0.5), pose.width * 0.9, pose.width * 0.3)
    canvas.panel(label, JOKER_MAGIC[0], label.h / 2)
    words = Text("as {card:signs}", card=(card,))
    canvas.text(words, label, style, canvas.theme.ink, "centre")

"""The player's own cards: in a fan, in rows, or on pages."""

from functools import partial
from math import ceil
from typing import Any, Final

from pygame import FRect

from sevens_gui.choices.picks import Pick
from sevens_gui.engine.cards import Card
from sevens_gui.engine.text import Text, verbatim

from ..cards import arrangements
from ..cards.motion import CARD_WIDTH, Pose, Spot
from ..layouts.layout import Layout
from ..paint.canvas import Canvas, Point
from ..theme import FIRE
from ..widgets.buttons import Action, button
from ..widgets.chips import chip, chip_size
from ..widgets.rects import cut_left, cut_right

_RAISE: Final = {"plain": 0.0, "playable": 0.1, "hovered": 0.035, "chosen": 0.2}
_HAND_DEPTH: Final = 100


class Hand:
    def __init__(self) -> None:
        self._page = 0
        self._tags: list[tuple[Point, Pick]] = []

    def lay_out(
        self, canvas: Canvas, box: FRect, layout: Layout[Any], cards: list[Card], sort: str
    ) -> list[Spot]:
        """Behind a shared screen's curtain, there are cards but no picks."""
        picks = layout.choices.of_kind("card")
        spots = [Spot(Pose(box.centerx, box.bottom + 90, 78), buried=True)] * len(cards)
        box, page = self._turn_pages(canvas, box.copy(), layout.choices.order(cards, sort))
        self._tags = []
        poses = arrangements.hand(len(page), box)
        for place, (index, pose) in enumerate(zip(page, poses, strict=True)):
            finish = layout.finish(picks[index]) if picks else "plain"
            spots[index] = Spot(pose, _HAND_DEPTH + place, finish)
            if picks and layout.playing:
                spots[index] = self._offer(canvas, layout, picks[index], spots[index])
        return spots

    def draw_tags(self, canvas: Canvas) -> None:
        theme = canvas.theme
        free_from = 0.0
        for (x, y), pick in sorted(self._tags, key=lambda tag: tag[0]):
            width = chip_size(canvas, pick.tag)[0]
            centre = (max(x, free_from + width / 2), y)
            fill, ink = (
                theme.gold if pick.chosen else FIRE[1] if pick.tone == "fire" else theme.warning,
                theme.ink,
            )
            free_from = chip(canvas, centre, pick.tag, fill, ink).right + 1

    def _offer(self, canvas: Canvas, layout: Layout[Any], pick: Pick, spot: Spot) -> Spot:
        fanned = spot.pose.width == CARD_WIDTH
        # In rows, a raised card must not hide the index of the one behind it.
        lift = spot.pose.width * (1 if fanned else 0.45)
        rise = _RAISE["chosen" if pick.chosen else "playable" if pick.wanted else "plain"]
        raised = spot._replace(pose=spot.pose.moved(0, -rise * lift))
        spot = layout.offer_card(canvas, pick, raised, _RAISE["hovered"] * lift)
        if pick.tag:
            rect = (raised if spot.held else spot).pose.rect
            self._tags.append(
                ((rect.left + 20, rect.top + (rect.w * 0.74 if fanned else -8)), pick)
            )
        return spot

    def _turn_pages(self, canvas: Canvas, box: FRect, order: list[int]) -> tuple[FRect, list[int]]:
        if len(order) <= arrangements.hand_capacity(box.w):
            return box, order
        back, on = cut_left(box, 56, 8), cut_right(box, 56, 8)
        pages = ceil(len(order) / arrangements.hand_capacity(box.w))
        self._page %= pages
        for rect, label, key, step in ((back, "‹", "Page Up", -1), (on, "›", "Page Down", 1)):
            page = (self._page + step) % pages + 1
            spoken = Text("Page {n} of {all} of the hand", n=page, all=pages)
            turn = partial(self._turn, step)
            action = Action(label, verbatim(label), turn, key, spoken=spoken, show_key=False)
            button(canvas, rect.inflate(0, -80), action)
        chip(canvas, (on.centerx, on.bottom - 22), verbatim(f"{self._page + 1}/{pages}"))
        each = ceil(len(order) / pages)
        return box, order[self._page * each : (self._page + 1) * each]

    def _turn(self, step: int) -> None:
        self._page += step

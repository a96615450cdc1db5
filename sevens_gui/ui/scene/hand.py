"""The player's own cards: their order, their fan, and what touching one does."""

from functools import partial
from math import ceil
from typing import Any, Final

from pygame import FRect

from sevens_gui.engine.cards import HIDDEN, JOKER, Card, card_name

from ..cards import arrangements
from ..cards.motion import CARD_WIDTH, Pose, Spot
from ..layouts.layout import Table
from ..paint.canvas import Canvas, Point
from ..widgets.buttons import Action, button
from ..widgets.chips import chip, chip_size
from ..widgets.rects import cut_left, cut_right

_SUIT_ORDER: Final = "SHCDX"
"""Alternating colours, so that neighbouring suits stand apart."""
_RAISE: Final = {"plain": 0.0, "playable": 0.1, "hovered": 0.035, "chosen": 0.2}
_HAND_DEPTH: Final = 100


def sorted_indices(cards: list[Card], by: str, ranks: str) -> list[int]:
    def key(index: int) -> tuple[int, int]:
        card = cards[index]
        rank, suit = (ranks + JOKER).index(card[0]), _SUIT_ORDER.index(card[-1])
        return (suit, rank) if by == "suit" else (rank, suit)

    indices = list(range(len(cards)))
    return indices if by == "dealt" or HIDDEN in cards else sorted(indices, key=key)


class Hand:
    def __init__(self) -> None:
        self._page = 0
        self._tags: list[tuple[Point, str, bool]] = []
        self.cards_by_control: dict[str, Card] = {}
        self._playable: list[bool | None] = []
        self._playable_for: object = None

    def lay_out(
        self, canvas: Canvas, box: FRect, table: Table[Any], zone: str, sort: str
    ) -> list[Spot]:
        cards: list[Card] = table.state.zones[zone]
        order = sorted_indices(cards, table.SORT if sort == "auto" else sort, table.RANK_ORDER)
        away = Spot(Pose(box.centerx, box.bottom + 90, 78), buried=True)
        spots = [away] * len(cards)
        box, page = self._turn_pages(canvas, box.copy(), order)
        self._tags, self.cards_by_control = [], {}
        self._find_playable(table)
        for place, (index, pose) in enumerate(
            zip(page, arrangements.hand(len(page), box), strict=True)
        ):
            spots[index] = Spot(pose, _HAND_DEPTH + place)
            if table.hand and not table.hosted:
                finish = table.finish(cards[index], chosen=False)
                spots[index] = spots[index]._replace(finish=finish)
            elif table.hand:
                name = f"card:{cards[index]}:{cards[: index + 1].count(cards[index])}"
                self.cards_by_control[name] = cards[index]
                spots[index] = self._offer(canvas, table, name, zone, index, spots[index])
        return spots

    def draw_tags(self, canvas: Canvas) -> None:
        theme = canvas.theme
        free_from = 0.0
        for (x, y), text, chosen in sorted(self._tags):
            width = chip_size(canvas, text)[0]
            centre = (max(x, free_from + width / 2), y)
            fill, ink = (theme.gold, theme.ink) if chosen else (theme.alarm, theme.text)
            free_from = chip(canvas, centre, text, fill, ink).right + 1

    def _find_playable(self, table: Table[Any]) -> None:
        """Once for each state of play, and not whenever the pointer crosses a card."""
        situation = (table.view, tuple(table.chosen), table.active)
        if situation != self._playable_for:
            self._playable_for = situation
            self._playable = [table.playable(index) for index in range(len(table.hand))]

    def _offer(
        self, canvas: Canvas, table: Table[Any], name: str, zone: str, index: int, spot: Spot
    ) -> Spot:
        card, playable, chosen = table.hand[index], self._playable[index], index in table.chosen
        rise = _RAISE["chosen" if chosen else "playable" if playable else "plain"]
        # In rows, a raised card must not hide the index of the one behind it.
        lift = spot.pose.width * (1 if spot.pose.width == CARD_WIDTH else 0.45)
        pose = spot.pose.moved(0, -rise * lift)
        label = f"{card_name(card)}, chosen" if chosen else card_name(card)
        feel = table.offer_card(
            canvas, name, label, (zone, index), pose, partial(table.pick, index), bool(playable)
        )
        if (feel.hovered and playable is not False) or feel.focused:
            pose = pose.moved(0, -_RAISE["hovered"] * lift)
        if tag := table.tag(index):
            fanned = spot.pose.width == CARD_WIDTH
            top = pose.rect.top + (pose.width * 0.74 if fanned else -8)
            self._tags.append(((pose.rect.left + 20, top), tag, chosen))
        finish = table.finish(card, chosen, dimmed=playable is False)
        return spot._replace(pose=pose, finish=finish, focused=feel.focused)

    def _turn_pages(self, canvas: Canvas, box: FRect, order: list[int]) -> tuple[FRect, list[int]]:
        if len(order) <= arrangements.hand_capacity(box.w):
            return box, order
        back, on = cut_left(box, 56, 8), cut_right(box, 56, 8)
        pages = ceil(len(order) / arrangements.hand_capacity(box.w))
        self._page %= pages
        for rect, label, key, step in ((back, "‹", "Page Up", -1), (on, "›", "Page Down", 1)):
            spoken = f"Page {(self._page + step) % pages + 1} of {pages} of the hand"
            action = Action(
                label, label, partial(self._turn, step), key, spoken=spoken, show_key=False
            )
            button(canvas, rect.inflate(0, -80), action)
        chip(canvas, (on.centerx, on.bottom - 22), f"{self._page + 1}/{pages}")
        each = ceil(len(order) / pages)
        return box, order[self._page * each : (self._page + 1) * each]

    def _turn(self, step: int) -> None:
        self._page += step

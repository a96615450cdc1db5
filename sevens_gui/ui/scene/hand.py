"""The player's own cards: in a fan, in rows, or on pages, and in the order that they like."""

from collections.abc import Callable, Collection
from functools import partial
from math import ceil
from typing import Any, Final

from pygame import FRect, Vector2

from sevens_gui.choices.hand_order import HandOrder
from sevens_gui.choices.picks import Pick
from sevens_gui.engine.text import Text, verbatim

from ..app import App
from ..cards import arrangements
from ..cards.motion import CARD_WIDTH, Pose, Spot
from ..layouts.layout import Layout
from ..paint.canvas import Canvas
from ..widgets.buttons import Action, button
from ..widgets.chips import chip
from ..widgets.rects import cut_left, cut_right
from .card_labels import Labelled, draw_card_labels

_RAISE: Final = {"plain": 0.0, "playable": 0.1, "hovered": 0.035, "chosen": 0.2}
_HAND_DEPTH: Final = 100


class Hand:
    def __init__(self, app: App, layout: Layout[Any]) -> None:
        self._app = app
        self._layout = layout
        self._choices = layout.choices
        self.orders: dict[int, HandOrder] = {}
        """By seat."""
        self.keep: Callable[[], object] = lambda: None
        """Called after each change to `orders`."""
        self._page, self._per_page = 0, 1
        self._poses: dict[str, Pose] = {}
        """Of the cards on this page, by id."""
        self._grip: Vector2 | None = None
        """From the pointer to the middle of the card that it is dragging."""
        self._dragged_to: int | None = None

    # The order.

    @property
    def _order(self) -> HandOrder:
        choices = self._choices
        return self.orders.get(choices.seat, HandOrder()).in_round(len(choices.summary.rounds))

    def _set_order(self, order: HandOrder) -> None:
        if order != self._order:
            self.orders[self._choices.seat] = order
            self.keep()

    def ids(self) -> list[str]:
        """From left to right."""
        held, order = list(self._choices.hand), self._order
        if order.ids:
            return order.arrange(held)
        by = order.by or self._app.settings.sort
        return [held[at] for at in self._choices.order(list(self._choices.hand.values()), by)]

    def new_ids(self) -> set[str]:
        """Of several copies of a card, the last came last."""
        fresh, found = list(self._layout.update.story.new_cards), set()
        for card_id, card in reversed(self._choices.hand.items()):
            if card in fresh:
                fresh.remove(card)
                found.add(card_id)
        return found

    def sort(self, by: str) -> None:
        """The hand then stays sorted as cards come and go, until one is moved."""
        self._set_order(self._order._replace(by=by, ids=()))

    def shift(self, card_id: str, step: int) -> Text:
        """Move a card along the hand. Returns where it is, for reading aloud."""
        ids = self.ids()
        place = max(0, min(len(ids) - 1, ids.index(card_id) + step))
        self._move(card_id, place)
        self._page = place // self._per_page
        return Text("Place {n} of {all}", n=place + 1, all=len(ids))

    def part_with(self, leaving: Collection[str]) -> None:
        self._set_order(self._order.parting_with(leaving, self._choices.hand))

    def _move(self, card_id: str, place: int) -> None:
        if (ids := self.ids()).index(card_id) != place:
            self._set_order(self._order.moved(ids, card_id, place))

    # Drawing.

    def lay_out(self, canvas: Canvas, box: FRect, count: int) -> list[Spot]:
        """Behind a shared screen's curtain, there are cards but no picks."""
        layout, held = self._layout, list(self._choices.hand)
        ids = self.ids() if held else [str(index) for index in range(count)]
        indices = {card_id: index for index, card_id in enumerate(held or ids)}
        spots = [Spot(Pose(box.centerx, box.bottom + 90, 78), buried=True)] * count
        box, page = self._turn_pages(canvas, box.copy(), ids)
        if layout.playing or len(page) > arrangements.hand_capacity(box.w, rows=1):
            poses = arrangements.hand(len(page), box)
        else:
            poses = arrangements.spread(len(page), box.clip(canvas.box))
        self._follow_drag(canvas, page, poses)
        self._poses = {}
        for place, (card_id, pose) in enumerate(zip(page, poses, strict=True)):
            pick = self._choices.picks.get(card_id)
            spot = Spot(pose, _HAND_DEPTH + place, layout.finish(pick) if pick else "plain")
            if pick and layout.playing:
                spot = self._offer(canvas, pick, spot)
            spots[indices[card_id]] = spot
        return spots

    def draw_labels(self, canvas: Canvas, arriving: Collection[int]) -> None:
        """`arriving` has the indices of the cards that are still in the air."""
        choices, words, new = self._choices, self._layout.words, self.new_ids()
        hidden = {card_id for index, card_id in enumerate(choices.hand) if index in arriving}
        cards = [
            Labelled(pick._replace(tag=words(pick.tag)) if pick.tag else pick, pose, card_id in new)
            for card_id, pose in self._poses.items()
            if card_id not in hidden and (pick := choices.picks.get(card_id))
        ]
        if self._layout.update.in_play:
            draw_card_labels(canvas, cards, self._app.settings.card_marks)

    def _follow_drag(self, canvas: Canvas, page: list[str], poses: list[Pose]) -> None:
        """While a card is dragged along the hand, the others make way for it."""
        self._dragged_to = None
        card_id, pointer = self._layout.dragged or ("", Vector2())
        if card_id not in page:
            self._grip = None
            return
        if self._grip is None:
            self._grip = Vector2(poses[page.index(card_id)][:2]) - self._app.pointer.pressed_at
        if self._layout.is_over_hand(canvas, pointer):
            middle = pointer + self._grip
            place = min(range(len(page)), key=lambda at: middle.distance_to(poses[at][:2]))
            self._dragged_to = self._page * self._per_page + place
            page.remove(card_id)
            page.insert(place, card_id)

    def _put_back(self, card_id: str) -> None:
        if self._dragged_to is not None and card_id in self._choices.hand:
            self._move(card_id, self._dragged_to)

    def _offer(self, canvas: Canvas, pick: Pick, spot: Spot) -> Spot:
        # In rows, a raised card must not hide the index of the one behind it.
        lift = spot.pose.width * (1 if spot.pose.width == CARD_WIDTH else 0.45)
        rise = _RAISE["chosen" if pick.chosen else "playable" if pick.wanted else "plain"]
        raised = spot._replace(pose=spot.pose.moved(0, -rise * lift)) if rise else spot
        put_back = partial(self._put_back, pick.id)
        spot = self._layout.offer_card(canvas, pick, raised, _RAISE["hovered"] * lift, put_back)
        if spot.held and self._layout.dragged and self._grip is not None:
            x, y = self._layout.dragged[1] + self._grip
            return spot._replace(pose=Pose(x, y - rise * lift, spot.pose.width))
        self._poses[pick.id] = spot.pose
        return spot

    def _turn_pages(self, canvas: Canvas, box: FRect, order: list[str]) -> tuple[FRect, list[str]]:
        if len(order) <= arrangements.hand_capacity(box.w):
            self._page, self._per_page = 0, max(1, len(order))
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
        each = self._per_page = ceil(len(order) / pages)
        return box, order[self._page * each : (self._page + 1) * each]

    def _turn(self, step: int) -> None:
        self._page += step

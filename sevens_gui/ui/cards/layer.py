"""All the cards on a table. It follows the game and never changes it."""

from collections.abc import Mapping, Sequence
from operator import attrgetter

from sevens_gui.engine.cards import HELD, HIDDEN, Card
from sevens_gui.engine.events import Moved

from .. import timing
from ..paint.canvas import Canvas
from .motion import Pose, Spot
from .pictures import pictures_for
from .sprite import Sprite

Spots = dict[str, list[Spot]]
"""For each zone, a spot for each of its cards, in the zone's own order."""


class CardLayer:
    def __init__(self) -> None:
        self.zones: dict[str, list[Sprite]] = {}
        self._dealing = False
        self._deal_after = 0.0
        self._placed = False
        self._lying: list[Sprite] = []
        self._flying: list[Sprite] = []

    @property
    def sprites(self) -> list[Sprite]:
        return [sprite for sprites in self.zones.values() for sprite in sprites]

    @property
    def in_flight(self) -> bool:
        return any(sprite.changing_zone for row in self.zones.values() for sprite in row)

    def arriving(self, zone: str, now: float) -> set[int]:
        """The indices of the cards that have yet to land there."""
        return {
            index
            for index, sprite in enumerate(self.zones.get(zone, ()))
            if self._dealing or (sprite.changing_zone and now < sprite.waits_until + timing.FLIGHT)
        }

    def all_landed_at(self, zone: str) -> float:
        if self._dealing:
            return self._deal_after + timing.DEAL + timing.FLIGHT
        return max(sprite.waits_until for sprite in self.zones[zone]) + timing.FLIGHT

    def follow(self, moves: Sequence[Moved], now: float) -> None:
        """Move the sprites of one move in order, with gaps, so that the eye can follow them."""
        gap = min(
            timing.BETWEEN_CARDS, timing.LONGEST_STREAM / max(1, sum(len(m.cards) for m in moves))
        )
        when, route = now, None
        for moved in moves:
            if route and route != (moved.source, moved.target) and route[1] == "pile":
                when += timing.BETWEEN_STEPS
            route = (moved.source, moved.target)
            source = self.zones.get(moved.source, [])
            for card in moved.cards:
                if sprite := _take(source, card):
                    self.zones.setdefault(moved.target, []).append(sprite)
                    sprite.card = card
                    sprite.send(when)
                when += gap * (2 if moved.source == moved.target else 1)

    def match(self, zones: Mapping[str, Sequence[Card]], origin: Pose) -> None:
        """Make the sprites agree with a view, however it came about, moving as few as can be."""
        spare = {name: list(sprites) for name, sprites in self.zones.items()}
        slots: dict[str, list[Sprite | None]] = {
            name: [_take_same(spare.get(name, []), card) for card in cards]
            for name, cards in zones.items()
        }
        empty = [(name, i) for name, row in slots.items() for i, got in enumerate(row) if not got]
        for name, index in empty:  # A card that was showing in another zone.
            if (card := zones[name][index]) != HIDDEN:
                found = (_take_same(others, card) for others in spare.values())
                slots[name][index] = next(filter(None, found), None)
        for name, index in empty:  # A card that has turned over where it lies.
            if slots[name][index] is None and spare.get(name):
                slots[name][index] = spare[name].pop(0)
        strays = [sprite for sprites in spare.values() for sprite in sprites]
        for name, index in empty:
            sprite = slots[name][index] or (strays.pop() if strays else Sprite(HIDDEN, origin))
            if sprite not in self.zones.get(name, []):
                sprite.send(sprite.waits_until)
            slots[name][index] = sprite
        self.zones = {name: [sprite for sprite in row if sprite] for name, row in slots.items()}
        for name, sprites in self.zones.items():
            for sprite, card in zip(sprites, zones[name], strict=True):
                sprite.card = card

    def deal(self, origin: Pose, now: float) -> None:
        """Sweep up whatever is on the table, and deal the cards out from there."""
        sprites = self.sprites
        for sprite in sprites:
            sprite.head_for(Spot(origin), HIDDEN, now)
        self._dealing = True
        self._deal_after = now + (timing.SWEEP if sprites else timing.SHIFT)

    def hurry(self, now: float) -> None:
        for sprite in self.sprites:
            sprite.hurry(now)

    def aim(self, spots: Spots) -> None:
        for name, sprites in self.zones.items():
            for sprite, spot in zip(sprites, spots[name], strict=True):
                sprite.aim(spot)

    def move(self, canvas: Canvas) -> None:
        """Bring every sprite up to this frame."""
        now = canvas.now
        instant = canvas.look.reduced_motion or not (self._placed or self._dealing)
        self._placed = True
        if self._dealing:
            self._stagger_deal()
        self._lying, self._flying, at_rest = [], [], True
        for sprite in self.sprites:
            if not sprite.at_rest:
                sprite.chase(now, instant)
                at_rest &= sprite.at_rest
            if not sprite.is_hidden():
                (self._flying if sprite.is_flying(now) else self._lying).append(sprite)
        if not at_rest:
            canvas.animate()

    def draw(self, canvas: Canvas, flying: bool) -> None:
        """The cards on the table, or those in the air, which pass over everything else."""
        pictures, seen = pictures_for(canvas), list[Sprite]()
        for sprite in sorted(self._flying if flying else self._lying, key=attrgetter("spot.depth")):
            if sprite.is_moving or not (seen and seen[-1].looks_like(sprite)):
                seen.append(sprite)
        figures = [sprite.figure(canvas, pictures) for sprite in seen]
        for sprite, figure, cover in zip(seen, figures, [*figures[1:], None], strict=False):
            canvas.add(sprite.stamps(figure, cover))
            if sprite.spot.focused:
                sprite.draw_focus(canvas, pictures)
            if sprite.is_rough:
                canvas.animate()

    def _stagger_deal(self) -> None:
        self._dealing = False
        hands = [sprites for name, sprites in self.zones.items() if name.startswith("hand")]
        order = [hand[i] for i in range(max(map(len, hands))) for hand in hands if i < len(hand)]
        for name, sprites in self.zones.items():
            if name == "stock":
                for sprite in sprites:
                    sprite.waits_until, sprite.at_rest = self._deal_after, False
            elif not name.startswith("hand"):
                order += sprites
        gap = min(timing.BETWEEN_CARDS, timing.DEAL / max(1, len(order)))
        for index, sprite in enumerate(order):
            sprite.send(self._deal_after + index * gap)


def _take_same(sprites: list[Sprite], card: Card) -> Sprite | None:
    for index, sprite in enumerate(sprites):
        if HELD[sprite.card] == HELD[card]:
            return sprites.pop(index)
    return None


def _take(sprites: list[Sprite], card: Card) -> Sprite | None:
    """The sprite that shows a card, or else the top one."""
    same = _take_same(sprites, card) if card != HIDDEN else None
    return same or (sprites.pop() if sprites else None)

"""One seat's view of a game, drawn and kept in motion. It is never shown more than that view."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from pygame import FRect

from sevens_gui.engine.cards import HIDDEN
from sevens_gui.engine.events import Event, Moved, Told
from sevens_gui.engine.moves import Move
from sevens_gui.engine.state import HAND, NOBODY, State
from sevens_gui.engine.text import Text
from sevens_gui.engine.view import View
from sevens_gui.match.seats import Seat, default_seat, humans_in

from .. import timing
from ..app import App
from ..cards.layer import CardLayer, Spots
from ..cards.motion import Spot
from ..layouts import TABLES
from ..layouts.layout import Host
from ..layouts.stage import Needs, Stage
from ..paint.canvas import Canvas, Point
from . import cues
from .badges import Badge, draw_badge, held_cards
from .effects import Effects
from .hand import Hand, sorted_indices

_LONGEST_NAME: Final = 14


class Scene:
    def __init__(
        self, app: App, seats: Sequence[Seat], view: View[State], host: Host | None = None
    ) -> None:
        """With no host, the table is only to be looked at."""
        self._app = app
        self.seats = seats
        self._names = [_shortened(seat.name) for seat in seats]
        humans = humans_in(seats)
        self.reader = humans[0] if len(humans) == 1 else None
        """The seat that is called "you"."""
        self.anchor = view.seat if view.seat != NOBODY else next(iter(humans), 0)
        self.table = TABLES[view.state.ID](view, host)
        self.layer = CardLayer()
        self.effects = Effects()
        self.hand = Hand()
        self.seat_press: Callable[[int], Callable[[], object] | None] = lambda _: None
        """What a badge does when the game has no use for it."""
        self.between_rounds = False
        self._unmatched = True
        self._to_deal = False
        self._stage: Stage | None = None

    def words(self, text: Text) -> str:
        return text.render(self._names, self.reader)

    def name(self, seat: int) -> str:
        unnamed = self.seats[seat] == default_seat(seat, None)
        return "You" if unnamed and seat == self.reader else self._names[seat]

    def show(
        self, view: View[State], events: Sequence[Event] = (), move: Move | None = None
    ) -> None:
        """Chase a new view. The events, if there are any, say how the cards got there."""
        now = self._app.now
        self._match_sprites()
        self.layer.follow([event for event in events if isinstance(event, Moved)], now)
        self.table.show(view)
        self._unmatched = True
        shout = (
            self.words(self.table.call_label(move))
            if move and move.verb in view.state.CALLS
            else ""
        )
        for sound in dict.fromkeys(filter(None, map(cues.sound_for, events))):
            self._app.sounds.play(sound)
        laid = bool(move and move.verb in ("play", "spike"))
        for told in (event for event in events if isinstance(event, Told)):
            landing = timing.BETWEEN_STEPS if laid and told.cue in cues.ON_LANDING else 0
            for effect, place in cues.marks_for(told, shout):
                self.effects.start(effect, place, now + landing)

    def deal(self, view: View[State]) -> None:
        self.show(view)
        self._to_deal = True
        self._app.sounds.play("shuffle")

    def draw(self, canvas: Canvas, area: FRect, prompt_lines: int) -> Stage:
        """Everything but the effects, which go over whatever the screen adds."""
        table = self.table
        state: State = table.state
        held = len(state.hands[self.anchor])
        needs = Needs(
            state.players, self.anchor, held, canvas.em, table.TALL, prompt_lines, not table.hosted
        )
        stage = self._stage = Stage(area, needs)
        table.render = self.words
        if not self._app.pointer.dragging:
            table.dragged = None
        spots = table.lay_out(canvas, stage)
        for seat, chair in stage.chairs.items():
            zone, cards = HAND[seat], state.hands[seat]
            if seat == self.anchor:
                sort = self._app.settings.sort
                spots[zone] = self.hand.lay_out(canvas, stage.hand, table, zone, sort)
            else:
                order = sorted_indices(cards, table.SORT, table.RANK_ORDER)
                places = dict(
                    zip(order, held_cards(chair, len(cards), HIDDEN not in cards), strict=True)
                )
                spots[zone] = [places[index] for index in range(len(cards))]
        self._match_sprites()
        self._follow_pointer(spots)
        self.layer.aim(spots)
        canvas.live(partial(self.layer.move, canvas))
        canvas.live(partial(self.layer.draw, canvas, flying=False))
        for seat, chair in stage.chairs.items():
            draw_badge(canvas, seat, self.seats[seat], chair, self._badge(seat))
        table.draw_over(canvas, stage)
        self.hand.draw_tags(canvas)
        return stage

    def draw_motion(self, canvas: Canvas) -> None:
        """The cards in the air, and the effects."""
        canvas.live(partial(self.layer.draw, canvas, flying=True))
        canvas.live(partial(self.effects.draw, canvas, self._locate))

    def _match_sprites(self) -> None:
        if not (self._unmatched and self._stage):
            return
        self._unmatched = False
        origin = self.table.deck_pose(self._stage)
        if self._to_deal:
            self._to_deal = False
            self.layer.deal(origin, self._app.now)
        self.layer.match(self.table.state.zones, origin)

    def _follow_pointer(self, spots: Spots) -> None:
        if self.table.dragged:
            (zone, index), point = self.table.dragged
            spot = spots[zone][index]
            pose = spot.pose._replace(x=point.x, y=point.y + spot.pose.width * 0.2, angle=0)
            spots[zone][index] = Spot(pose, finish=spot.finish, simple=spot.simple, held=True)

    def _badge(self, seat: int) -> Badge:
        table, level = self.table, self.seats[seat].level
        target, alert = table.seat_action(seat), table.seat_alert(seat)
        return Badge(
            self.name(seat),
            alert or table.seat_note(seat) or (level or "").title(),
            len(table.state.hands[seat]),
            on_turn=table.state.turn == seat and not (table.state.over or self.between_rounds),
            urgent=bool(alert),
            press=target or self.seat_press(seat),
            wanted=table.seat_is_wanted(seat),
            hinted=table.hints_at(str(seat), "seat"),
        )

    def _locate(self, place: str) -> Point:
        assert self._stage is not None
        if place.startswith("seat:"):
            return self._stage.chairs[int(place.removeprefix("seat:"))].voice
        return self.table.places.get(place, self._stage.middle.center)


def _shortened(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1].rstrip()}…"

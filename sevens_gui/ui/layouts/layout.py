"""What every game's layout has in common: it turns picks into controls, and drags into picks."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar, Generic, NamedTuple, TypeVar

from pygame import FRect, Vector2

from sevens_gui.choices.base import Choices
from sevens_gui.choices.picks import Pick
from sevens_gui.engine.cards import HELD
from sevens_gui.engine.events import Told
from sevens_gui.engine.moves import Argument, Move
from sevens_gui.engine.state import NOBODY, State
from sevens_gui.engine.text import Text
from sevens_gui.match.seats import Seat
from sevens_gui.match.updates import Update

from ..cards.layer import Spots
from ..cards.motion import Pose, Spot
from ..cards.pictures import Finish
from ..input.controls import Control, Highlight
from ..moments.moment import Moment
from ..paint.canvas import Canvas, Point
from .seating import Needs, Plan
from .stage import Stage

S = TypeVar("S", bound=State)

_ABOVE_HAND = 24
"""A card dragged along the hand may stray this far above it without being played."""


class RaceClock(NamedTuple):
    share_left: Callable[[], float | None] = lambda: None
    """Of the time in which a computer will call. None unless a timed race is on."""
    running: bool = False


class Layout(ABC, Generic[S]):
    PLAN: ClassVar[Plan] = Plan()
    LAST_PLAYS: ClassVar[bool] = True
    """False if the middle shows each seat's last play, so that none is needed by its badge."""
    SCORES_BUTTON: ClassVar[bool] = False

    def __init__(
        self,
        choices: Choices[S],
        seats: Sequence[Seat],
        words: Callable[[Text], Text],
        pick: Callable[[str], None],
        playing: bool,
    ) -> None:
        self.seats = seats
        self.words = words
        """Fills in the seats' names, cutting any that is long."""
        self.choices = choices
        self.pick = pick
        self.playing = playing
        """False when a game is only being looked back on."""
        self.race_clock = RaceClock()
        self.hinted: Move | None = None
        self.dragged: tuple[str, Vector2] | None = None
        """The id of the card under the pointer, and where the pointer is."""
        self.places: dict[str, Point] = {}
        """Where effects may be shown, by name. The scene adds "seat:2" and "badge:2"."""
        self.update = Update(0, "jump", choices.view)
        """The latest."""

    def set_stage(self, area: FRect, needs: Needs) -> Stage:
        return Stage(area, needs, self.PLAN)

    def show(self, update: Update, now: float) -> None:
        """Called once the choices have been shown the update, and before `moments`."""
        self.update = update

    def moments(self, told: Told) -> list[Moment] | None:
        """What marks a line of the log. None leaves it to the marks that all games share."""
        return None

    def hurry(self, now: float) -> None:
        """There has been some input, so whatever the layout is playing out should end soon."""
        return

    @abstractmethod
    def lay_out(self, canvas: Canvas, stage: Stage) -> Spots:
        """Draw what lies under the cards, and place every zone but the hands."""

    def draw_over(self, canvas: Canvas, stage: Stage) -> None:
        return

    def drop(self, held: Pick, target: str) -> None:
        """A card was dragged onto the control with that id, the "hand" or the "felt"."""
        if held.kind == "stock":
            self.pick(held.id)
        elif held.kind == "card" and target != "hand":
            if not held.chosen:
                self.pick(held.id)
            if held.id in self.choices.chosen:
                finishing = (pick.id for pick in self.choices.of_kind("seat", "place"))
                last = target if target in finishing else "do:play"
                if last in self.choices.picks:
                    self.pick(last)

    @property
    def state(self) -> S:
        return self.choices.state

    @property
    def touchable(self) -> bool:
        """Whether the cards in the middle respond, if only to say why they cannot be picked."""
        return self.playing and self.choices.seat != NOBODY and not self.state.over

    def deck_pose(self, stage: Stage) -> Pose:
        """Where cards are dealt from."""
        return Pose(*self.places.get("stock", stage.middle.center), 90)

    def hints_at(self, value: str, kind: Argument) -> bool:
        hinted = self.hinted
        if hinted is None:
            return False
        kinds = self.state.VERBS[hinted.verb]
        if kind == "card" and "cards" in kinds:
            return value in (HELD[card] for card in hinted.args)
        named = (arg for arg, its in zip(hinted.args, kinds, strict=False) if its == kind)
        return any(HELD.get(arg, arg) == value for arg in named)

    def finish(self, pick: Pick) -> Finish:
        if pick.chosen:
            return "chosen"
        return (
            "hinted" if self.hints_at(pick.face, "card") else "dimmed" if pick.dimmed else "plain"
        )

    def offer(self, canvas: Canvas, pick: Pick, rect: FRect) -> Highlight:
        press = partial(self.pick, pick.id)
        return canvas.control(
            Control(pick.id, rect, pick.name, press, pick.key, preferred=pick.wanted)
        )

    def is_over_hand(self, canvas: Canvas, point: Vector2) -> bool:
        return point.y > canvas.box.bottom - Stage.HAND_HEIGHT - _ABOVE_HAND

    def offer_card(
        self,
        canvas: Canvas,
        pick: Pick,
        spot: Spot,
        rise: float = 0,
        put_back: Callable[[], None] | None = None,
    ) -> Spot:
        """Let a card be clicked, focused and dragged. It lifts by `rise` under the pointer."""

        def drag(point: Vector2) -> None:
            self.dragged = (pick.id, point)

        def drop(point: Vector2) -> None:
            self.dragged = None
            under, held = canvas.controls.at(point), self.choices.picks.get(pick.id)
            target = under.id if under else "felt"
            in_hand = self.is_over_hand(canvas, point) and not target.startswith(("seat", "place"))
            if in_hand and put_back:
                put_back()
            elif held and (target != held.id or held.kind == "card"):
                self.drop(held, "hand" if in_hand else target)

        pose, name = spot.pose, self.words(pick.name)
        highlight = canvas.control(
            Control(
                pick.id,
                pose.rect,
                Text("{card}, chosen", card=name) if pick.chosen else name,
                partial(self.pick, pick.id),
                angle=pose.angle,
                is_card=True,
                preferred=pick.wanted,
                drag=drag,
                drop=drop,
            )
        )
        if self.dragged and self.dragged[0] == pick.id:
            x, y = self.dragged[1]
            return Spot(Pose(x, y + pose.width * 0.2, pose.width), finish=spot.finish, held=True)
        if highlight.focused or (highlight.hovered and not pick.dimmed):
            return spot._replace(pose=pose.moved(0, -rise), focused=highlight.focused)
        return spot

"""What every game's table has in common. It asks the rules what is legal, and never decides."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import cache, partial
from typing import ClassVar, Generic, NamedTuple, Protocol, TypeVar

from pygame import Vector2

from sevens_gui.engine.cards import HELD, RANKS, Card
from sevens_gui.engine.moves import Argument, Move
from sevens_gui.engine.state import HAND, NOBODY, State
from sevens_gui.engine.text import Text
from sevens_gui.engine.view import View

from ..cards.layer import Spots
from ..cards.motion import Pose
from ..cards.pictures import Finish
from ..input.controls import Control, Highlight
from ..paint.canvas import Canvas, Point
from ..widgets.buttons import Action
from .stage import Stage

S = TypeVar("S", bound=State)
Whereabouts = tuple[str, int]
"""A zone, and an index into it."""


class CallButton(NamedTuple):
    """In the words, `{to:seat}` or `{suit:suit}` is the call's argument."""

    label: str
    key: str
    prompt: str
    """Shown while the table waits for this call."""


class Host(Protocol):
    """The screen that a table is on."""

    @property
    def may_act(self) -> bool: ...

    def offers(self, call: Move) -> bool:
        """Whether the time has come for a call that the rules allow."""

    def attempt(self, move: Move) -> None:
        """Make the move, or tell the player why not."""

    def remark(self, text: Text) -> None: ...

    def show_scores(self) -> None: ...


class Table(ABC, Generic[S]):
    SORT: ClassVar[str] = "rank"
    RANK_ORDER: ClassVar[str] = RANKS
    TALL: ClassVar[bool] = False
    """The middle needs the full height, so nobody sits across the table."""
    FIGURE: ClassVar[str] = "Cards left"
    HIGHEST_WINS: ClassVar[bool] = False
    ROUND: ClassVar[str] = "Round"
    CALL_BUTTONS: ClassVar[dict[str, CallButton]] = {}
    """By verb."""
    SECRET_CALLS: ClassVar[tuple[str, ...]] = ()
    """Calls that depend on a hand. At a shared screen they are offered whether legal or not."""

    def __init__(self, view: View[S], host: Host | None) -> None:
        self._host = host
        self.chosen: list[int] = []
        """Indices into the hand, in the order in which they were picked."""
        self.hinted: Move | None = None
        self.dragged: tuple[Whereabouts, Vector2] | None = None
        self.places: dict[str, Point] = {}
        """Where effects may be shown, by name."""
        self.render: Callable[[Text], str] = str
        self._moment: object = None
        self.show(view)

    def show(self, view: View[S]) -> None:
        if self.dragged:
            (zone, _), _ = self.dragged
            if view.state.zones[zone] != self.state.zones[zone]:
                self.dragged = None
        self.view: View[S] = view
        self.state: S = view.state
        self.seat = view.seat
        self.hand: list[Card] = [] if view.seat == NOBODY else view.hand
        self.hinted = None
        # A view never changes, and every frame asks the same questions of it.
        self.moves = cache(self.state.moves)
        self._refusal = cache(self.state.refusal)
        moment = (self.seat, tuple(self.hand), self.state.turn == self.seat and self.step())
        if moment != self._moment:
            self._moment = moment
            self.dragged = None
            self.clear_choice()

    # What each game provides.

    @abstractmethod
    def lay_out(self, canvas: Canvas, stage: Stage) -> Spots:
        """Draw what lies under the cards, and place every zone but the hands."""

    @abstractmethod
    def step(self) -> object:
        """Changes when a half-made choice no longer makes sense."""

    @abstractmethod
    def instruction(self) -> Text:
        """What to do, for the player on turn."""

    @abstractmethod
    def move_for(self, card: Card) -> Move:
        """What clicking a card in hand means just now."""

    @abstractmethod
    def describe(self) -> list[Text]:
        """The middle of the table, for someone who cannot see it."""

    def draw_over(self, canvas: Canvas, stage: Stage) -> None:
        return

    def deck_pose(self, stage: Stage) -> Pose:
        """Where cards are dealt from."""
        return Pose(*self.places.get("stock", stage.middle.center), 90)

    def waiting(self) -> Text:
        return Text("Waiting for {who:seat}", who=self.state.turn)

    def actions(self) -> list[Action]:
        """The buttons beside the hand."""
        return []

    def choices(self) -> list[Action]:
        """The buttons beside the prompt: one for each kind of call that may be made."""
        first = {move.verb: move for move in reversed(self.calls())}
        return [self.call_action(first[verb]) for verb in self.CALL_BUTTONS if verb in first]

    def seat_action(self, seat: int) -> Callable[[], object] | None:
        return None

    def seat_is_wanted(self, seat: int) -> bool:
        """Whether choosing this seat could be the player's very next step."""
        return self.seat_action(seat) is not None

    def seat_note(self, seat: int) -> str:
        return ""

    def seat_alert(self, seat: int) -> str:
        return ""

    def tag(self, index: int) -> str:
        return ""

    def caption(self) -> str:
        return ""

    def figure(self, seat: int) -> int:
        """What the seats are ranked by."""
        return len(self.state.hands[seat])

    def rounds(self) -> tuple[tuple[int, ...], ...]:
        return ()

    def footnote(self) -> Text | None:
        """Explains a final figure that is not a plain total."""
        return None

    def spoken_choice(self) -> str:
        """What the cards picked so far amount to, where the prompt does not say."""
        return ""

    def standing(self) -> Text:
        """How the game stands, for the home screen."""
        return Text("You hold {n:cards}", n=len(self.hand))

    def playable(self, index: int) -> bool | None:
        """None when cards are not what is being chosen."""
        return self.allows(self.move_for(self.hand[index])) if self.on_turn else None

    def pick(self, index: int) -> None:
        self.attempt(self.move_for(self.hand[index]))

    def drop(self, card: Whereabouts, target: str) -> None:
        """A card was dragged onto a control with that id, "hand" or the "felt"."""
        if card[0] == "stock":
            self.attempt(self.move("draw"))
        elif card[0] == HAND[self.seat] and target != "hand":
            self.pick(card[1])

    def clear_choice(self) -> bool:
        """Returns whether anything had been chosen."""
        had, self.chosen = bool(self.chosen), []
        return had

    # Tools for writing tables.

    @property
    def hosted(self) -> bool:
        """False when a game is only being looked back on."""
        return self._host is not None

    @property
    def active(self) -> bool:
        return (
            bool(self._host and self._host.may_act) and self.seat != NOBODY and not self.state.over
        )

    @property
    def on_turn(self) -> bool:
        return self.active and self.state.turn == self.seat

    def move(self, verb: str, *args: str) -> Move:
        return Move(self.seat, verb, args)

    def allows(self, move: Move) -> bool:
        return self.active and self._refusal(move) is None

    def calls(self) -> list[Move]:
        if not (self._host and self.active):
            return []
        return list(filter(self._host.offers, self.state.calls(self.seat)))

    def attempt(self, move: Move) -> None:
        if self._host and self.active:
            self._host.attempt(move)

    def remark(self, text: Text) -> None:
        if self._host:
            self._host.remark(text)

    def maker(self, move: Move) -> Callable[[], None] | None:
        """What a control does to make a move, or None if the rules would refuse it."""
        return partial(self.attempt, move) if self.allows(move) else None

    def action(self, label: str, move: Move, key: str, primary: bool = False) -> Action:
        press = self.maker(move)
        only_way = press is not None and self.moves() == [move]
        return Action(f"do:{move.verb}", label, press, key, primary or only_way)

    def scores_action(self) -> Action:
        return Action("Scores", Text("Scores"), self._host.show_scores if self._host else None, "S")

    def call_label(self, move: Move) -> Text:
        return _about(move, self.CALL_BUTTONS[move.verb].label)

    def call_prompt(self, move: Move) -> Text:
        return _about(move, self.CALL_BUTTONS[move.verb].prompt)

    def call_action(self, move: Move) -> Action:
        label, key = self.render(self.call_label(move)), self.CALL_BUTTONS[move.verb].key
        return Action(f"call:{move.verb}", label, partial(self.attempt, move), key, True)

    def hints_at(self, value: str, kind: Argument) -> bool:
        hinted = self.hinted
        if hinted is None:
            return False
        kinds = self.state.VERBS[hinted.verb]
        if kind == "card" and "cards" in kinds:
            return value in (HELD[card] for card in hinted.args)
        named = (arg for arg, its in zip(hinted.args, kinds, strict=False) if its == kind)
        return any(HELD.get(arg, arg) == value for arg in named)

    def finish(self, card: Card, chosen: bool, dimmed: bool = False) -> Finish:
        if chosen:
            return "chosen"
        return "hinted" if self.hints_at(card, "card") else "dimmed" if dimmed else "plain"

    def offer_card(
        self,
        canvas: Canvas,
        name: str,
        label: str,
        card: Whereabouts,
        pose: Pose,
        press: Callable[[], object],
        preferred: bool,
    ) -> Highlight:
        """Let a card be clicked, focused and dragged."""
        offered_in = self.view

        def drag(point: Vector2) -> None:
            if self.view is offered_in:  # In a later view, that place may hold another card.
                self.dragged = (card, point)

        def drop(point: Vector2) -> None:
            self.dragged = None
            under = canvas.controls.at(point)
            if under and under.id == name and not name.startswith("card:"):
                return
            in_hand = point.y > canvas.box.bottom - Stage.HAND_HEIGHT
            self.drop(card, "hand" if in_hand else under.id if under else "felt")

        return canvas.control(
            Control(
                name,
                pose.rect,
                label,
                press,
                angle=pose.angle,
                is_card=True,
                preferred=preferred,
                drag=drag,
                drop=drop,
            )
        )


def _about(call: Move, template: str) -> Text:
    argument = call.args[0] if call.args else ""
    return Text(template, to=int(argument) if argument.isdigit() else 0, suit=argument)

"""Several people at one screen. A hand shows only after its owner has asked to see it.

The rest of the table stays in view, so that everyone can follow the game and make calls.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Final

from pygame import FRect

from sevens_gui.engine.moves import Move
from sevens_gui.engine.state import NOBODY
from sevens_gui.engine.text import Text
from sevens_gui.ui import timing
from sevens_gui.ui.layouts.stage import Stage
from sevens_gui.ui.paint.canvas import Canvas, Point
from sevens_gui.ui.paint.typeset import BODY
from sevens_gui.ui.scene.prompt import Prompt
from sevens_gui.ui.widgets.buttons import Action, button, button_height
from sevens_gui.ui.widgets.rects import columns, cut_top

from ..sheet import Sheet

if TYPE_CHECKING:
    from .screen import PlayScreen

CALL_KEYS: Final = "QMZIVGTJF78905"
"""One for each human in seat order, spread out so that several hands can reach."""


class Curtain:
    def __init__(self, screen: "PlayScreen") -> None:
        self._screen = screen
        self._match = screen.match
        self._keys = dict(zip(screen.match.humans, CALL_KEYS, strict=False))
        self._has_calls = bool(screen.scene.choices.state.CALLS)
        self._lingered = 0.0
        self._peeking_at: int | None = None
        """The revision at which a player asked to see their hand out of turn."""
        screen.scene.seat_press = self._caller

    @property
    def peeking(self) -> bool:
        out_of_turn = self._screen.viewer not in (NOBODY, self._match.turn)
        return out_of_turn and self._peeking_at == self._match.revision

    def update(self, seconds: float) -> None:
        """Close once it is for someone else to act, after a moment to see what was drawn."""
        screen = self._screen
        playing = screen.viewer == self._match.turn and not screen.is_held_for_a_call
        if screen.viewer == NOBODY or playing or self.peeking or screen.own_calls:
            self._lingered = 0.0
            return
        self._lingered += seconds
        if self._lingered >= timing.BEFORE_CURTAIN:
            screen.show_seat(NOBODY)

    def _awaited_human(self) -> int | None:
        screen, turn = self._screen, self._match.turn
        free = screen.viewer == NOBODY and not screen.director.awaited
        return turn if free and turn in self._match.humans else None

    def peek(self, seat: int) -> None:
        self._peeking_at = self._match.revision
        self._screen.show_seat(seat)

    def prompt(self) -> Prompt | None:
        name = self._screen.scene.name
        if self.peeking:
            return Prompt(
                (Text("The table is waiting while {name} looks", name=name(self._screen.viewer))),
                yours=True,
            )
        if self._screen.is_held_for_a_call and not self._screen.own_calls:
            return self._invitation()
        if (seat := self._awaited_human()) is None:
            return None
        return Prompt(
            Text("Pass the screen to {name}", name=name(seat)),
            Text("Everyone else, look away"),
            yours=True,
        )

    def _invitation(self) -> Prompt:
        screen = self._screen
        if screen.viewer != NOBODY:  # Nobody else is called over until this hand is hidden.
            return Prompt(Text("Your cards are about to be hidden"))
        seats = sorted({call.seat for call in screen.director.awaited})
        news = "There is a call to be made" if seats[1:] else "{who:seat} has a call to make"
        keyed = [seat for seat in seats if seat in self._keys][:3]
        keys = ", ".join(f"{self._keys[seat]} for {screen.scene.name(seat)}" for seat in keyed)
        how = f"Click your seat, or press your key: {keys}" if keys else "Click your seat"
        return Prompt(screen.scene.words(Text(news, who=seats[0])), Text(how), yours=True)

    def choices(self) -> list[Action]:
        show_seat = self._screen.show_seat
        if self._screen.viewer != NOBODY:
            return [
                Action(
                    "Hide", Text("Hide"), partial(show_seat, NOBODY), spoken=Text("Hide my cards")
                )
            ]
        if (seat := self._awaited_human()) is None:
            return []
        return [
            Action(
                "Show my cards",
                Text("Show my cards"),
                partial(show_seat, seat),
                "Enter",
                primary=True,
            )
        ]

    def key(self, key: str) -> bool:
        call = next((self._caller(seat) for seat, own in self._keys.items() if own == key), None)
        if call:
            call()
        return call is not None

    def _caller(self, seat: int) -> Callable[[], None] | None:
        able = self._has_calls and self._screen.may_act and not self._match.over
        return partial(self._call, seat) if able and seat in self._match.humans else None

    def _call(self, seat: int) -> None:
        screen = self._screen
        if screen.viewer not in (seat, NOBODY):
            screen.show_seat(NOBODY)
        public = list(filter(screen.offers, self._match.view(NOBODY).state.calls(seat)))
        if len(public) == 1 and not screen.scene.choices.SECRET_CALLS:
            screen.attempt(public[0])
        else:
            screen.app.open(CallSheet(screen, self, seat, public))

    def draw(self, canvas: Canvas, stage: Stage) -> None:
        for seat in self._match.humans:
            chair, call = stage.chairs[seat], self._caller(seat)
            if call and not chair.compact:
                rect = FRect(0, chair.badge.bottom + 4, 60 + 36 * canvas.em, 28)
                rect.centerx = chair.badge.centerx
                spoken = f"Call for {self._screen.scene.name(seat)}"
                button(
                    canvas,
                    rect,
                    Action(
                        f"caller:{seat}",
                        Text("Call"),
                        call,
                        self._keys.get(seat, ""),
                        spoken=spoken,
                    ),
                )


class CallSheet(Sheet):
    """Stops the clock for one player, and offers only what gives nothing away."""

    def __init__(
        self, screen: "PlayScreen", curtain: Curtain, seat: int, public: list[Move]
    ) -> None:
        super().__init__(screen.app)
        self._screen = screen
        self._peek = partial(curtain.peek, seat)
        self.title = str(Text("{name} calls", name=screen.scene.name(seat)))
        self._calls = [
            *public[:6],
            *(Move(seat, verb) for verb in screen.scene.choices.SECRET_CALLS),
        ]

    def body_size(self, canvas: Canvas) -> Point:
        return 520 * canvas.em, max(1, (len(self._calls) + 1) // 2) * (button_height(canvas) + 8)

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        if not self._calls:
            canvas.text("There is nothing to call just now.", body, BODY)
        table = self._screen.scene.choices
        for at in range(0, len(self._calls), 2):
            row = columns(cut_top(body, button_height(canvas), 8), 2, 8)
            for rect, move in zip(row, self._calls[at : at + 2], strict=False):
                press = partial(self._close_and, partial(self._screen.attempt, move))
                button(
                    canvas,
                    rect,
                    Action(
                        str(move),
                        self._screen.scene.words(table.words_for(move).button),
                        press,
                        primary=True,
                    ),
                )

    def actions(self) -> Sequence[Action]:
        look = Action(
            "Look at my cards", Text("Look at my cards"), partial(self._close_and, self._peek)
        )
        return [look, Action("Never mind", Text("Never mind"), self.app.back, "Esc")]

    def _close_and(self, then: Callable[[], None]) -> None:
        self.app.back()
        then()

"""Several people at one screen. A hand shows only after its owner has asked to see it.

The rest of the table stays in view, so that everyone can follow the game and make calls.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from pygame import FRect

from sevens_gui.engine.cards import SUITS
from sevens_gui.engine.moves import Move
from sevens_gui.engine.state import NOBODY
from sevens_gui.engine.text import Text, commas
from sevens_gui.match.seats import humans_in
from sevens_gui.ui import timing
from sevens_gui.ui.app import App
from sevens_gui.ui.layouts.stage import Stage
from sevens_gui.ui.paint.canvas import Canvas, Point
from sevens_gui.ui.paint.typeset import BODY
from sevens_gui.ui.scene.prompt import Prompt
from sevens_gui.ui.scene.scene import Scene
from sevens_gui.ui.widgets.buttons import Action, button, button_height
from sevens_gui.ui.widgets.rects import centred, columns, cut_right, cut_top

from ..sheet import Sheet

CALL_KEYS: Final = "QMZIVGTJF78905"
"""One for each person in seat order, spread out so that several hands can reach."""
_LEAST_FAN: Final = 80


class Curtain:
    def __init__(
        self,
        app: App,
        scene: Scene,
        show_seat: Callable[[int], None],
        attempt: Callable[[Move], None],
    ) -> None:
        self._app = app
        self._scene = scene
        self._show_seat = show_seat
        self._attempt = attempt
        self._humans = humans_in(scene.seats)
        self._keys = dict(zip(self._humans, CALL_KEYS, strict=False))
        self._lingered = 0.0
        self._buttons: dict[int, FRect] = {}
        self._peek: tuple[int, int] | None = None
        """Who asked to see their hand out of turn, and at which revision."""
        scene.seat_press = self._caller

    @property
    def _viewer(self) -> int:
        return self._scene.choices.seat

    @property
    def peeking(self) -> bool:
        update = self._scene.update
        return self._peek == (self._viewer, update.revision) and not update.on_turn

    @property
    def _closing(self) -> bool:
        """A hand stays in view until the screen is needed by somebody else."""
        update = self._scene.update
        needed = {update.chooser, *(call.seat for call in update.awaited)} - {NOBODY}
        return bool(needed) and self._viewer not in {NOBODY, *needed} and not self.peeking

    def update(self, seconds: float) -> None:
        self._lingered = self._lingered + seconds if self._closing else 0.0
        if self._lingered >= timing.BEFORE_CURTAIN:  # Long enough to see what was drawn.
            self._show_seat(NOBODY)

    def prompt(self) -> Prompt | None:
        scene, update = self._scene, self._scene.update
        if self.peeking:
            waiting = Text("The table is waiting while {who:seat} looks", who=self._viewer)
            return Prompt(scene.words(waiting), yours=True)
        if self._viewer != NOBODY:
            return Prompt(Text("Your cards are about to be hidden")) if self._closing else None
        if callers := sorted({call.seat for call in update.awaited} - {update.chooser}):
            return self._invitation(callers)
        if update.chooser == NOBODY:
            return None
        hand_over = Text("Pass the screen to {who:seat}", who=update.chooser)
        return Prompt(scene.words(hand_over), Text("Everyone else, look away"), yours=True)

    def _invitation(self, seats: list[int]) -> Prompt:
        one = Text("{who:seat} has a call to make", who=seats[0])
        keyed = [seat for seat in seats if seat in self._keys][:3]
        keys = commas(*(Text("{key} for {who:seat}", key=self._keys[at], who=at) for at in keyed))
        how = Text("Click your seat, or press your key: {keys}", keys=keys)
        return Prompt(
            Text("There is a call to be made") if seats[1:] else self._scene.words(one),
            self._scene.words(how) if keys else Text("Click your seat"),
            yours=True,
        )

    def actions(self) -> list[Action]:
        update = self._scene.update
        if update.in_play and self._viewer != NOBODY:
            hide = partial(self._show_seat, NOBODY)
            return [Action("Hide", Text("Hide"), hide, spoken=Text("Hide my cards"))]
        show = partial(self._show_seat, update.chooser)
        action = Action("Show my cards", Text("Show my cards"), show, "Enter", primary=True)
        return [action] if update.chooser != NOBODY else []

    def key(self, key: str) -> bool:
        call = next((self._caller(seat) for seat, own in self._keys.items() if own == key), None)
        if call:
            call()
        return call is not None

    def _caller(self, seat: int) -> Callable[[], None] | None:
        able = self._scene.choices.state.CALLS and self._scene.update.in_play
        return partial(self._call, seat) if able and seat in self._humans else None

    def _call(self, seat: int) -> None:
        """Offer only what gives nothing away, with every hand hidden."""
        self._show_seat(NOBODY)
        public = [call for call in self._scene.update.calls if call.seat == seat]
        secret = [Move(seat, verb) for verb in self._scene.choices.SECRET_CALLS]
        if len(public) == 1 and not secret:
            self._attempt(public[0])
        else:
            calls, peek = [*public[:6], *secret], partial(self._look, seat)
            self._app.open(CallSheet(self._app, self._scene, seat, calls, self._attempt, peek))

    def _look(self, seat: int) -> None:
        self._peek = (seat, self._scene.update.revision)
        self._show_seat(seat)

    def make_room(self, canvas: Canvas, stage: Stage) -> None:
        """For each person's call button: next to their cards or, if need be, instead of them."""
        self._buttons, width = {}, 60 + 36 * canvas.em
        taken = [
            part for chair in stage.chairs.values() for part in (chair.badge, chair.play) if part
        ]
        for seat in filter(self._caller, self._humans):
            chair = stage.chairs[seat]
            if chair.cards:
                rest = chair.cards.copy()
                wider = FRect(rest.topleft, (rest.w + width + 8, rest.h))
                flanks = rest.left > chair.badge.right and stage.table.contains(wider)
                rest = wider if flanks and wider.collidelist(taken) < 0 else rest
                self._buttons[seat] = centred(cut_right(rest, width, 8).center, width, 32)
                stage.chairs[seat] = chair._replace(cards=rest if rest.w > _LEAST_FAN else None)
            elif not chair.compact:
                self._buttons[seat] = FRect(
                    chair.badge.right - width, chair.badge.bottom + 1, width, 24
                )

    def draw(self, canvas: Canvas) -> None:
        for seat, rect in self._buttons.items():
            call, key = self._caller(seat), self._keys.get(seat, "")
            spoken = self._scene.words(Text("Call for {who:seat}", who=seat))
            button(canvas, rect, Action(f"caller:{seat}", Text("Call"), call, key, spoken=spoken))


class CallSheet(Sheet):
    """Stops the clock while one person says which call they mean."""

    def __init__(
        self,
        app: App,
        scene: Scene,
        seat: int,
        calls: Sequence[Move],
        attempt: Callable[[Move], None],
        peek: Callable[[], None],
    ) -> None:
        super().__init__(app)
        self.title = scene.words(Text("{who:seat} calls", who=seat))
        self._peek = partial(self._close_and, peek)
        self._calls = []
        for call in calls:
            words = scene.choices.words_for(call)
            key = str(SUITS.index(call.args[0]) + 1) if call.verb == "suit" else words.key
            press = partial(self._close_and, partial(attempt, call))
            self._calls.append(Action(str(call), scene.words(words.button), press, key, True))

    def body_size(self, canvas: Canvas) -> Point:
        return 520 * canvas.em, max(1, (len(self._calls) + 1) // 2) * (button_height(canvas) + 8)

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        if not self._calls:
            canvas.text(Text("There is nothing to call just now."), body, BODY)
        for at in range(0, len(self._calls), 2):
            row = columns(cut_top(body, button_height(canvas), 8), 2, 8)
            for rect, action in zip(row, self._calls[at : at + 2], strict=False):
                button(canvas, rect, action)

    def actions(self) -> Sequence[Action]:
        return [
            Action("Look at my cards", Text("Look at my cards"), self._peek),
            Action("Never mind", Text("Never mind"), self.app.back, "Esc"),
        ]

    def _close_and(self, then: Callable[[], None]) -> None:
        self.app.back()
        then()

"""Who is at the table and who is away, during a game, and what the host can do about it."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from sevens_gui.engine.text import Text, sentences, verbatim
from sevens_gui.phones.company import Guest
from sevens_gui.phones.game import HostedGame
from sevens_gui.phones.party import Party
from sevens_gui.ui.app import App
from sevens_gui.ui.paint.canvas import Canvas, Point
from sevens_gui.ui.paint.typeset import SMALL
from sevens_gui.ui.widgets.buttons import Action, button_height, button_row
from sevens_gui.ui.widgets.pager import Pager
from sevens_gui.ui.widgets.rects import cut_bottom, cut_left, cut_right, cut_top

from ..sheet import MessageSheet, Sheet
from .invitation import Invitation
from .rows import draw_person, row_height

_MOST_OFFERED = 3
_MOST_ROWS = 9


def stand_in_action(game: HostedGame, seat: int) -> Action:
    name, playing = verbatim(game.host.seats[seat].name), seat in game.stood_in
    label = Text("Hand back") if playing else Text("Computer plays")
    spoken = Text("{name}: {choice}", name=name, choice=label)
    return Action(
        f"stand-in:{seat}", label, partial(game.stand_in, seat, not playing), spoken=spoken
    )


class PhonesSheet(Sheet):
    """The game goes on beneath it."""

    title = Text("Phones")

    def __init__(self, app: App, party: Party, game: HostedGame, invitation: Invitation) -> None:
        super().__init__(app)
        self._party = party
        self._game = game
        self._invitation = invitation
        self._pager = Pager("phones")

    def turn_page(self, step: int) -> None:
        self._pager.turn(step)

    def key(self, key: str) -> bool:
        return self._pager.key(key) or super().key(key)

    def body_size(self, canvas: Canvas) -> Point:
        rows = min(len(self._game.guests), _MOST_ROWS) + 1
        return 1080 * canvas.em, max(310 * canvas.em, rows * (row_height(canvas) + 4))

    def draw_body(self, canvas: Canvas, body: FRect) -> None:
        self._invitation.draw(canvas, cut_left(body, min(480, body.w * 0.42), 24))
        foot, height = cut_bottom(body, button_height(canvas)), row_height(canvas) + 4
        seats = self._game.guests
        for index in self._pager.span(len(seats), int(body.h // height)):
            self._draw_seat(canvas, cut_top(body, height - 4, 4), seats[index])
        self._pager.draw(canvas, foot)
        if waiting := len(self._party.unseated):
            news = Text("{n:# phone is|# phones are} waiting for a seat", n=waiting)
            canvas.text(news, foot, SMALL, canvas.theme.gold)

    def _draw_seat(self, canvas: Canvas, row: FRect, seat: int) -> None:
        game, theme = self._game, canvas.theme
        sitter, holder = game.host.seats[seat], self._party.company.in_seat(seat)
        spoken = Text("Give away the seat of {name}", name=sitter.name)
        ask = partial(self._ask, seat) if holder or self._party.unseated else None
        actions = [
            stand_in_action(game, seat),
            Action(f"give:{seat}", Text("Give away"), ask, spoken=spoken),
        ]
        cut_right(row, button_row(canvas, row.inflate(0, -6), actions, "right").w, 12)
        status = Text("open") if not holder else Text("away") if seat in game.away else Text("here")
        ink = theme.warning if seat in game.away else theme.gold
        draw_person(canvas, row, seat, sitter, status, ink)

    def _ask(self, seat: int) -> None:
        app, name = self.app, self._game.host.seats[seat].name
        waiting = list(filter(self._party.is_present, self._party.unseated))[-_MOST_OFFERED:]
        actions: Sequence[Action] = [
            Action("Keep", Text("Keep it"), app.back, "Esc"),
            *(
                Action(f"to:{index}", verbatim(guest.name), partial(self._give, seat, guest))
                for index, guest in enumerate(waiting)
            ),
            Action("to:next", Text("The next to join"), partial(self._give, seat, None)),
        ]
        warning = Text("Whoever gets it will see and play the cards of {name}", name=name)
        message = sentences(warning, Text("The phone that has it now will lose it."))
        app.open(MessageSheet(app, Text("Who gets this seat?"), message, actions))

    def _give(self, seat: int, guest: Guest | None) -> None:
        self.app.back()
        self._party.give_seat(seat, guest)

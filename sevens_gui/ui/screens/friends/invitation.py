"""The QR code, the address and the short code."""

from functools import lru_cache
from typing import Final

import pygame
import segno
from pygame import FRect

from sevens_gui.engine.text import BLANK, Text, verbatim
from sevens_gui.phones.addresses import LOOPBACK, with_port
from sevens_gui.phones.party import Party
from sevens_gui.ui.art.inks import Deck, paper_colour, suit_colour
from sevens_gui.ui.paint.canvas import Canvas
from sevens_gui.ui.paint.typeset import BODY, FIGURE, SMALL
from sevens_gui.ui.widgets.buttons import Action, button, button_height
from sevens_gui.ui.widgets.rects import cut_bottom, cut_left, cut_top

_QUIET_ZONE: Final = 4
"""The blank margin that a reader needs, in squares."""
_BEFORE_ADVICE: Final = 25.0
_PRINT: Final = Deck(high_contrast=True)


class Invitation:
    def __init__(self, party: Party, now: float) -> None:
        self._party = party
        self._shown = 0
        """Which of this machine's addresses."""
        self._advise_at = now + _BEFORE_ADVICE

    @property
    def address(self) -> str:
        return self._party.addresses[self._shown]

    @property
    def spoken(self) -> Text:
        company = self._party.company
        where, code = with_port(self.address, company.port), " ".join(company.code)
        return Text("Friends open {where}, and enter the code {code}", where=where, code=code)

    def draw(self, canvas: Canvas, room: FRect) -> None:
        theme, company = canvas.theme, self._party.company
        line = canvas.line_height(SMALL)
        advice, urgent = self._advice(canvas)
        foot = cut_bottom(room, 3 * line, 10)
        canvas.text(advice, foot, SMALL, theme.warning if urgent else theme.quiet, top=True)
        side = min(room.h, room.w * 0.52)
        room.inflate_ip(0, side - room.h)
        self._draw_squares(canvas, cut_left(room, side, 22))
        if len(self._party.addresses) > 1:
            other = Action("address", Text("Another address"), self._show_next)
            button(canvas, cut_bottom(room, button_height(canvas) - 6), other)
        cut_top(room, max(0, (room.h - 2 * line - 122) / 2))
        where = verbatim(with_port(self.address, company.port))
        canvas.text(Text("Scan it, or open"), cut_top(room, line + 2), BODY, theme.quiet)
        _draw_large(canvas, where, cut_top(room, 38, 18), 28, False)
        canvas.text(Text("and enter"), cut_top(room, line + 2), BODY, theme.quiet)
        _draw_large(canvas, verbatim("\u200a".join(company.code)), cut_top(room, 68), 52, True)

    def _show_next(self) -> None:
        self._shown = (self._shown + 1) % len(self._party.addresses)

    def _advice(self, canvas: Canvas) -> tuple[Text, bool]:
        party = self._party
        if self.address == LOOPBACK:
            return Text("Only this computer can open that address. Phones need a network."), True
        if party.arriving or any(guest.key for guest in party.company.guests):
            return BLANK, False
        if canvas.now < self._advise_at:
            canvas.animate(self._advise_at - canvas.now)
            return Text("Each friend's phone becomes their hand."), False
        return Text(
            "Nobody yet? Check that the phones are on the same Wi-Fi as this computer, and not "
            "a guest network, and that the firewall lets Sevens accept connections."
        ), True

    def _draw_squares(self, canvas: Canvas, place: FRect) -> None:
        url, pixels = self._party.url(self.address), canvas.px(place.w - 10)
        canvas.panel(place, paper_colour(_PRINT), 14)
        canvas.cached((url, pixels), lambda: _paint(url, pixels), place.center)


def _draw_large(canvas: Canvas, text: Text, rect: FRect, size: float, gold: bool) -> None:
    """On one line, as large as it fits."""
    style = FIGURE._replace(size=size / canvas.em)
    zoom = min(1.0, (rect.w - 6) / canvas.measure(text, style)[0])
    canvas.text(
        text, rect, style._replace(size=style.size * zoom), canvas.theme.gold if gold else None
    )


@lru_cache(maxsize=4)
def _squares(url: str) -> list[list[int]]:
    return [list(row) for row in segno.make_qr(url).matrix_iter(border=_QUIET_ZONE)]


def _paint(url: str, pixels: int) -> pygame.Surface:
    """Every square is a whole number of pixels, so that its edges are sharp."""
    rows = _squares(url)
    size = max(1, pixels // len(rows))
    picture = pygame.Surface((size * len(rows),) * 2)
    picture.fill(paper_colour(_PRINT))
    for y, row in enumerate(rows):
        for x in (x for x, dark in enumerate(row) if dark):
            picture.fill(suit_colour("S", _PRINT), (x * size, y * size, size, size))
    return picture

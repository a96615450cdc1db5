"""What the two games share: a stock and a pile in a ring, with signs beside them."""

from abc import abstractmethod
from typing import Final, TypeVar

from pygame import FRect

from sevens_gui.engine.text import BLANK, Text
from sevens_gui.games.shedding import SheddingState
from sevens_gui.ui.art.faces import ASPECT
from sevens_gui.ui.cards import arrangements
from sevens_gui.ui.cards.layer import Spots
from sevens_gui.ui.cards.motion import Pose
from sevens_gui.ui.moments.effects import orbit
from sevens_gui.ui.moments.moment import Moment
from sevens_gui.ui.paint.canvas import Canvas
from sevens_gui.ui.paint.typeset import SMALL, TITLE
from sevens_gui.ui.widgets.rects import centred, cut_bottom, cut_top

from ..layout import Layout
from ..piles import lay_stock
from ..stage import Stage
from . import signs
from .joker_names import draw_joker_names
from .ring import draw_arrows, draw_ring
from .suit_buttons import SUITS_HEIGHT, draw_suit_buttons

S = TypeVar("S", bound=SheddingState)

_HEADLINE: Final = TITLE._replace(size=38)
_HEADLINE_HEIGHT: Final = 52
_WIDEST_CARD: Final = 130
_NARROWEST_CARD: Final = 30
_LEAST_FOR_CAPTION: Final = 76
_LEAST_FOR_HEADLINE: Final = 92
"""The headline moves beside the pile if the cards would otherwise be narrower than this."""


class SheddingLayout(Layout[S]):
    _ring = FRect()
    _suits: FRect | None = None

    @abstractmethod
    def sign(self) -> signs.Sign | None:
        """What limits the next card, if anything does."""

    def headline(self) -> Text:
        return BLANK

    def shows_suits(self) -> bool:
        return bool(self.choices.of_kind("suit"))

    def reversal(self) -> list[Moment]:
        return [Moment(orbit(self._ring.size, self.state.direction), "ring", "ripple")]

    def lay_out(self, canvas: Canvas, stage: Stage) -> Spots:
        room = stage.middle.copy()
        self._ring = centred(room.center, min(room.w - 30, 760), min(room.h - 12, 420))
        self._ring.inflate_ip(0, -_HEADLINE_HEIGHT if room.h > 360 else 0)
        self._ring.bottom = min(room.bottom, self._ring.bottom + _HEADLINE_HEIGHT)
        self.places |= {"ring": self._ring.center, "headline": (room.centerx, room.top + 26)}
        caption = 12 + canvas.line_height(SMALL)
        self._suits = None
        if self.shows_suits():
            cramped = room.h - SUITS_HEIGHT - caption - 20 < _LEAST_FOR_CAPTION * ASPECT
            caption = 0 if cramped else caption
            self._suits = cut_bottom(room, SUITS_HEIGHT - 14 * cramped, 2)
        headline = self.headline()
        spare = room.h - _HEADLINE_HEIGHT - caption
        on_top, words = spare > _LEAST_FOR_HEADLINE * ASPECT, FRect()
        if headline and on_top:
            words = self._draw_headline(canvas, room, roomy=spare > _WIDEST_CARD * ASPECT)
        top = min(self._ring.top, room.bottom - _WIDEST_CARD * ASPECT - caption - 20)
        cut_top(room, max(0, top - room.top))
        width = min(_WIDEST_CARD, (room.h - caption - 20) / ASPECT, room.w / 5.6)
        width = max(_NARROWEST_CARD, width // 2 * 2)
        x, y = room.centerx, room.centery - caption / 2 + 6
        stock, pile = Pose(x - width * 0.7, y, width), Pose(x + width * 0.7, y, width)
        self.places |= {"pile": (pile.x, y), "middle": (x, y)}
        warning, urgent = self.choices.summary.stock, self.choices.summary.stock_is_low
        under = FRect(0, 0, max(width, canvas.measure(warning, SMALL)[0]), caption)
        under.midtop = stock.rect.midbottom
        wing = min(room.w / 2 - width * 1.2 - 50, 200 * canvas.em)
        offset, height = width * 1.2 + 16 + wing / 2, min(room.h, 200)
        self.places["sign"] = (x + offset, y)
        right, avoid = centred((x + offset, y), wing, height), [words.inflate(24, 0), under]
        if self.update.in_play and (sign := self.sign()):
            # The corners of its boxes are mostly empty, and need no break in the ring.
            avoid += [box.inflate(-24, -12) for box in signs.draw_sign(canvas, right, sign)]
        elif self.update.in_play and headline and not on_top:
            style = _HEADLINE._replace(size=min(30, height / 2.6, wing / 4.4) / canvas.em)
            avoid.append(canvas.text(headline, right, style, canvas.theme.gold, "centre"))
        draw_ring(canvas, self._ring, avoid)
        if self.state.players > 2:
            draw_arrows(canvas, self._ring, clockwise=self.state.direction > 0)
        if self.update.in_play:
            notes = [*self.notes(), self.choices.summary.countdown]
            signs.draw_notes(canvas, centred((x - offset, y), wing, height), notes)
        return {
            "stock": lay_stock(self, canvas, stock, warning if caption else None, urgent),
            "pile": arrangements.heap(len(self.state.pile), pile),
        }

    def _draw_headline(self, canvas: Canvas, room: FRect, roomy: bool) -> FRect:
        """Over the ring or, under a rival's seat, set into its edge. It is cut from `room`."""
        box = cut_top(room, _HEADLINE_HEIGHT, 30 if roomy else -18).move(0, 0 if roomy else -6)
        if not roomy:
            self._ring.update(
                self._ring.x, box.centery, self._ring.w, self._ring.bottom - box.centery
            )
        style = _HEADLINE._replace(size=_HEADLINE.size / canvas.em)
        used = canvas.text(self.headline(), box, style, canvas.theme.gold, "centre")
        return FRect() if roomy else used

    def notes(self) -> list[Text]:
        """The conditions that the sign leaves out."""
        return []

    def draw_over(self, canvas: Canvas, stage: Stage) -> None:
        if self.choices.of_kind("name"):
            draw_joker_names(self, canvas, stage.middle)
        elif self._suits:
            draw_suit_buttons(self, canvas, self._suits)

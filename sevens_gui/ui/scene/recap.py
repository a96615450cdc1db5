"""What a player may have missed: the lines since their turn, and each seat's last play."""

from collections.abc import Callable, Sequence
from typing import Final

from pygame import FRect

from sevens_gui.engine.cards import Card
from sevens_gui.engine.text import Text
from sevens_gui.match.story import LastPlay, Story

from ..art.faces import ASPECT
from ..cards.pictures import still_card
from ..layouts.seating import Chair
from ..paint.canvas import Canvas
from ..paint.typeset import ASIDE, MARK, SMALL, TAG
from ..widgets.rects import centred, cut_bottom, cut_left, cut_right, cut_top

_MOST_LINES: Final = 3
_MOST_TILES: Final = 3
_LEAST_FOR_WORDS: Final = 64


def draw_story(canvas: Canvas, corner: FRect, story: Story, words: Callable[[Text], Text]) -> None:
    """As many of the lines that matter most as fit."""
    if not story.lines:
        return
    theme, rest = canvas.theme, corner.copy()
    canvas.text(story.heading, cut_top(rest, canvas.line_height(MARK), 2), MARK, theme.quiet)
    for most in range(_MOST_LINES, 0, -1):
        lines = story.brief(most)
        texts = [words(line.text.with_signs()) for line in lines]
        heights = [canvas.measure(text, SMALL, rest.w)[1] + 1 for text in texts]
        if sum(heights) <= rest.h:
            break
    for line, text, height in zip(lines, texts, heights, strict=True):
        ink = theme.warning if line.personal else theme.text
        canvas.text(text, cut_top(rest, min(height, rest.h)), SMALL, ink, elide=True)


def draw_last_play(canvas: Canvas, chair: Chair, play: LastPlay, words: Text, aside: Text) -> None:
    """`aside` is what the seat has been seen to lack, say. It is shown only if there is room."""
    if chair.play is None:
        return
    room, theme = chair.play.copy(), canvas.theme
    if room.h > 64:
        line = cut_bottom(room, canvas.line_height(ASIDE), 4)
        canvas.text(aside, line, ASIDE, theme.quiet, elide=True)
    leftwards = room.right <= chair.badge.left
    width = min(34, room.w, room.h / ASPECT)
    cards = play.cards[-_MOST_TILES if room.w > 4 * width else -1 :]
    if cards:
        span = width * (1 + 0.55 * (len(cards) - 1))
        _draw_tiles(canvas, (cut_right if leftwards else cut_left)(room, span, 8), cards, width)
    if room.w >= _LEAST_FOR_WORDS:
        style = SMALL if room.w > 120 * canvas.em else ASIDE
        canvas.text(words, room, style, align="right" if leftwards else "left", elide=True)
    elif not cards and play.drawn:
        box = centred(room.center, room.w, min(room.h, 24))
        count, style = Text("+{n}", n=play.drawn), TAG._replace(size=TAG.size / canvas.em)
        canvas.text(count, box, style, theme.quiet, "centre", elide=True)


def _draw_tiles(canvas: Canvas, box: FRect, cards: Sequence[Card], width: float) -> None:
    for index, card in enumerate(cards):
        centre = (box.left + width * (0.5 + 0.55 * index), box.centery)
        still_card(canvas, card, centre, width, simple=True)

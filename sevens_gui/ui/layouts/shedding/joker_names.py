"""A panel of cards from which a joker's name is chosen."""

from typing import Any

from pygame import FRect

from sevens_gui.engine.cards import RANKS, SUITS
from sevens_gui.ui.art.faces import ASPECT, CORNER
from sevens_gui.ui.cards.motion import Pose
from sevens_gui.ui.cards.pictures import still_card
from sevens_gui.ui.paint.canvas import Canvas
from sevens_gui.ui.widgets.rects import centred, columns, rows

from ..layout import Layout
from ..piles import empty_place


def draw_joker_names(layout: Layout[Any], canvas: Canvas, room: FRect) -> None:
    names = {pick.face: pick for pick in layout.choices.of_kind("name")}
    ranks = [rank for rank in RANKS if any(rank + suit in names for suit in SUITS)]
    grid = [[rank + suit for rank in ranks] for suit in SUITS]
    if len(ranks) == 1:
        grid = [[ranks[0] + suit for suit in SUITS]]
    across, down, gap = len(grid[0]), len(grid), 5
    width = min(84, (room.w - 24) / across - gap, ((room.h - 24) / down - gap) / ASPECT)
    box = centred(room.center, across * (width + gap), down * (width * ASPECT + gap))
    panel = box.inflate(24, 24)
    canvas.panel(panel, canvas.theme.sheet, 16)
    canvas.panel(panel, canvas.theme.gold, 16, line=1.5)
    canvas.controls.withdraw(panel)
    canvas.writings[:] = [each for each in canvas.writings if not each.rect.colliderect(panel)]
    for row, line in zip(rows(box, down), grid, strict=True):
        for cell, card in zip(columns(row, across), line, strict=True):
            pose = Pose(cell.centerx, cell.centery, width)
            if card not in names:
                empty_place(canvas, pose)
                continue
            highlight = layout.offer(canvas, names[card], pose.rect)
            still_card(canvas, card, cell.center, width, simple=True)
            if highlight.hovered or highlight.focused:
                canvas.panel(pose.rect.inflate(4, 4), canvas.theme.gold, width * CORNER + 2, line=4)

from random import Random

import pygame

from sevens_gui.ui.cards.figure import Figure
from sevens_gui.ui.cards.pictures import Picture, pictures_for
from sevens_gui.ui.paint.compositor import Compositor


def painted(canvas, figures, covers):
    canvas.begin(0)
    for figure, cover in zip(figures, covers, strict=True):
        canvas.add(figure.stamps(cover))
    surface, frame = pygame.Surface(canvas.size), canvas.frame(0)
    Compositor().present(frame, surface)
    return surface, sum(stamp.area[2] * stamp.area[3] for stamp in frame[1:])


def test_leaving_out_what_the_next_card_hides_changes_only_the_shadows(window):
    rng, canvas = Random(0), window.canvas
    row, x = [], 10
    for rank in "A23456789TJQK":
        x += rng.randint(1, 60)
        picture = pictures_for(canvas).get(Picture(f"{rank}H", 112))
        place = picture.get_rect(topleft=(x, 100 + rng.choice((0, 0, 4, 11, 22))))
        row.append(Figure(picture, place, upright=True))
    whole, all_pixels = painted(canvas, row, [None] * len(row))
    trimmed, fewer_pixels = painted(canvas, row, [*row[1:], None])
    assert fewer_pixels < 0.7 * all_pixels
    alike = pygame.mask.from_threshold(whole, 0, (110, 110, 110, 255), trimmed)
    assert alike.count() == whole.width * whole.height

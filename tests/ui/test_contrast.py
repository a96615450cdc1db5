"""Every piece of text against the pixels that really lie behind it, in every theme."""

import pygame
import pytest

from sevens_gui.games import GAMES
from sevens_gui.ui.art.faces import suit_colour
from sevens_gui.ui.cards.pictures import Picture, pictures_for
from sevens_gui.ui.paint import typeset
from tests.ui.colours import contrast
from tests.ui.driver import dealt
from tests.ui.layouts.test_table_layout import moments
from tests.ui.screens.test_layouts import tour

LOOKS = [
    {"table": "auto"},
    {"table": "green"},
    {"table": "blue"},
    {"table": "plum"},
    {"high_contrast": True},
]


@pytest.fixture(params=LOOKS, ids=str)
def window(open_window, request):
    return open_window((960, 600), reduced_motion=True, **request.param)


@pytest.fixture
def inks(monkeypatch):
    """Text is left undrawn. Its blank pictures are listed here, with the ink that they lack."""
    blanks, draw = {}, typeset.draw_line

    def blank(line, face, pixels, colour, deck):
        picture = pygame.Surface(draw(line, face, pixels, colour).size, pygame.SRCALPHA)
        blanks[picture] = (line, colour)
        return picture

    monkeypatch.setattr(typeset, "draw_line", blank)
    return blanks


def faint_text(window, inks):
    window.settle()
    surface, stamps = window.app.window.surface, window.loop.compositor.shown
    shade = window.canvas.theme.shade
    shading = (at for at, stamp in enumerate(stamps) if stamp.picture.get_at((0, 0)) == shade)
    covered = max(shading, default=0)
    written = [stamp for stamp in stamps[covered:] if stamp.picture in inks]
    assert written
    for stamp in written:
        (line, ink), box = inks[stamp.picture], pygame.Rect(stamp.place)
        behind = {surface.get_at((x, box.centery))[:3] for x in range(box.left, box.right, 9)}
        if (worst := min(contrast(ink, colour) for colour in behind)) < 4.5:
            yield f"{window.showing}: {line}: {worst:.1f}"


def tables(window):
    yield
    for game in GAMES:
        for record in moments(dealt(game, seed=2)):
            window.app.routes.play(record)
            yield
        window.wait(1, tick=0.5)  # The result opens by itself.
        yield
        window.click("Review")
        yield
        window.app.routes.learn(GAMES[game])
        yield
    window.app.go_home()


def test_text_has_enough_contrast_on_every_screen(inks, window):
    faint = {fault for _ in tables(window) for fault in faint_text(window, inks)}
    faint |= {fault for _ in tour(window, [GAMES["spike"]]) for fault in faint_text(window, inks)}
    assert not faint, "\n".join(sorted(faint))


@pytest.mark.parametrize("four_colour", [False, True])
def test_a_dimmed_card_is_readable_but_plainly_darker_in_greyscale(window, four_colour):
    window.app.change_settings(four_colour=four_colour)
    window.step()
    pictures = pictures_for(window.canvas)
    for suit in "SHDC":
        plain, dimmed = (pictures.get(Picture(f"3{suit}", 120, 0, f)) for f in ("plain", "dimmed"))
        pip = plain.get_rect().center
        paper = (pip[0] + 36, pip[1])
        assert plain.get_at(pip)[:3] == suit_colour(suit, window.canvas.look.deck)
        assert contrast(dimmed.get_at(pip), dimmed.get_at(paper)) >= 4.5
        assert contrast(plain.get_at(paper), dimmed.get_at(paper)) >= 1.7

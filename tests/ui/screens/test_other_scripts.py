"""Names in letters that the game's own typefaces lack."""

import random

import pygame
import pytest

from sevens_gui.ui.art import system_fonts
from sevens_gui.ui.art.fonts import Face
from sevens_gui.ui.paint import runs, typeset

WHITE = (255, 255, 255)


def forget_fonts():
    for cached in (system_fonts.fallback_for, runs.runs, typeset.fit):
        cached.cache_clear()


@pytest.fixture(autouse=True)
def fresh_fonts():
    pygame.font.init()
    forget_fonts()
    yield
    forget_fonts()


def drawn(text):
    return pygame.image.tobytes(typeset.draw_line(text, Face.REGULAR, 20, WHITE), "RGBA")


def need(family):
    if not pygame.font.match_font(family):
        pytest.skip(f"The font {family} is not installed.")


@pytest.mark.parametrize(
    ("family", "one", "other"),
    [
        ("Noto Sans CJK JP", "山", "김"),
        ("Noto Sans Arabic", "م", "ع"),
        ("Noto Sans Hebrew", "ש", "ל"),
        ("Noto Sans Devanagari", "प", "श"),
        ("Noto Sans Thai", "ส", "ม"),
        ("Noto Color Emoji", "😀", "🦊"),
    ],
)
def test_letters_are_told_apart_and_are_the_size_of_the_text(family, one, other):
    need(family)
    assert drawn(one) != drawn(other)
    assert 6 < typeset.line_width(one, Face.REGULAR, 20) < 30


def test_arabic_letters_join():
    need("Noto Sans Arabic")
    apart = sum(typeset.line_width(letter, Face.REGULAR, 40) for letter in "سسس")
    assert typeset.line_width("سسس", Face.REGULAR, 40) < 0.9 * apart


def test_right_to_left_words_change_places_within_a_sentence():
    need("Noto Sans Hebrew")
    seen = [run.text for run in runs.runs("שרה כהן drew 7♠", Face.REGULAR)]
    assert seen == ["כהן", " ", "שרה", " drew 7", "♠"]


def test_the_system_is_not_searched_for_the_games_own_words(open_window, monkeypatch):
    searched = []
    monkeypatch.setattr(system_fonts, "_find", searched.append)
    window = open_window()
    routes = window.app.routes
    for route in (routes.settings, routes.keys, routes.daily_deal):
        route()
        window.step()
    drawn("Zoë “Дмитрий” · Ελένη…")
    assert searched == []
    drawn("山")
    assert searched


def test_a_broken_font_file_is_passed_over(tmp_path, monkeypatch):
    broken = tmp_path / "broken.ttf"
    broken.write_text("Not a font.")
    monkeypatch.setattr(system_fonts, "_find", lambda family: str(broken))
    assert drawn("山") == drawn("川")


def test_any_string_fits_its_box():
    chance = random.Random(3)
    blocks = [(0, 0x400), (0x590, 0xE80), (0x2000, 0x2800), (0xD7F0, 0xE010), (0x1F000, 0x1FB00)]
    awkward = ["", "\0", "\u200d", "\ufe0f", "\u0301" * 300, "a\u202eb", "山" * 500]
    for text in awkward + [
        "".join(chr(chance.randrange(*chance.choice(blocks))) for _ in range(12)) for _ in range(60)
    ]:
        block = typeset.fit(text, Face.SEMIBOLD, 17, 14, 120, 24)
        for line in block.lines:
            assert typeset.draw_line(line, Face.SEMIBOLD, block.pixels, WHITE).width <= 120

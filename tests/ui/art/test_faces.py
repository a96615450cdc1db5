import itertools
import os

import pygame
import pytest

from sevens_gui.ui.art import parts
from sevens_gui.ui.art.faces import (
    ASPECT,
    BACKS,
    Deck,
    draw_card,
    prepare_art,
    suit_colour,
    suit_shape,
)
from tests.ui.colours import contrast

os.environ["SDL_VIDEODRIVER"] = "dummy"

RANKS = "A23456789TJQK"
PLAIN = [rank + suit for rank in RANKS for suit in "SHDC"]
CARDS = [*PLAIN, "X", "X=9D", "X=TS", "??"]
DECKS = [Deck("crimson", *options) for options in itertools.product((False, True), repeat=2)]


@pytest.fixture(autouse=True)
def fonts():
    pygame.font.init()


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def inked(surface, ink):
    return pygame.mask.from_threshold(surface, ink, (40, 40, 40, 255))


@pytest.mark.parametrize("width", [30, 51, 120, 450])
@pytest.mark.parametrize("simple", [False, True])
def test_a_card_is_solid_with_smooth_round_corners(width, simple):
    for card in CARDS:
        face = draw_card(card, width, Deck(), simple)
        assert face.size == (width, round(width * ASPECT))
        assert face.get_flags() & pygame.SRCALPHA
        assert face.get_at((0, 0)).a < 128
        corner = pixels(face.subsurface(0, 0, width // 10, width // 10))[3::4]
        assert any(0 < alpha < 255 for alpha in corner)
        assert min(pixels(face.subsurface(face.get_rect().inflate(-4, -width // 6)))[3::4]) == 255


@pytest.mark.parametrize("simple", [False, True])
def test_no_two_cards_look_alike_in_greyscale(simple):
    faces = [draw_card(card, 40, Deck(), simple) for card in CARDS]
    faces += [draw_card("??", 40, Deck(back), simple) for back in BACKS[1:]]
    assert len({pixels(pygame.transform.grayscale(face)) for face in faces}) == len(faces)


def test_suits_differ_in_shape_alone_at_the_size_of_an_index():
    shapes = [pygame.mask.from_surface(suit_shape(suit, 14, (0, 0, 0))) for suit in "SHDCX"]
    for one, other in itertools.combinations(shapes, 2):
        shared = one.overlap_area(other, (0, 0))
        assert shared / (one.count() + other.count() - shared) < 0.8


@pytest.mark.parametrize("deck", DECKS)
def test_printed_ink_has_enough_contrast(deck):
    for card in ("AH", "AD", "AC", "3S", "X"):
        face = draw_card(card, 200, deck)
        ink = face.get_at((26, 30) if card == "X" else (100, 140))
        assert ink[:3] == suit_colour(card[-1], deck)
        assert contrast(face.get_at((100, 7)), ink) >= (7 if deck.high_contrast else 4.5)


@pytest.mark.parametrize("deck", DECKS)
def test_a_deck_has_as_many_colours_as_it_says(deck):
    assert len({suit_colour(suit, deck) for suit in "SHDC"}) == (4 if deck.four_colour else 2)


@pytest.mark.parametrize("width", [60, 120, 330])
def test_the_index_is_large_whole_and_alone_in_the_left_quarter(width):
    for card in PLAIN:
        face = draw_card(card, width, Deck())
        strip = face.subsurface(0, 0, round(width * 0.24) + 1, round(width * 0.49))
        marks = inked(strip, suit_colour(card[1], Deck())).get_bounding_rects()
        index = marks[0].unionall(marks)
        assert index.right < strip.width, card
        assert index.height > width * 0.36, card


@pytest.mark.parametrize("suit", "SHDC")
def test_a_number_card_has_that_many_pips_clear_of_each_other_and_of_the_index(suit):
    for count, rank in enumerate("23456789T", 2):
        middle = draw_card(rank + suit, 200, Deck()).subsurface(52, 0, 96, 280)
        pips = inked(middle, suit_colour(suit, Deck())).get_bounding_rects()
        assert len(pips) == count
        assert all(pip.left > 0 and pip.right < middle.width for pip in pips)


def test_courts_are_two_way_and_each_has_its_own_head():
    heads = set()
    for card in [*PLAIN[-12:], "X"]:
        face = draw_card(card, 100, Deck())
        inside = face.subsurface(face.get_rect().inflate(-8, -8))
        assert pixels(inside) == pixels(pygame.transform.flip(inside, True, True))
        heads.add(pixels(face.subsurface(42, 24, 16, 18)))
    assert len(heads) == 13


@pytest.mark.parametrize("simple", [False, True])
def test_a_played_joker_shows_both_the_card_and_the_joker(simple):
    joker, nine = (draw_card(card, 200, Deck(), simple) for card in ("X=9D", "9D"))
    index = pygame.Rect(8, 8, 40, 84)
    assert pixels(joker.subsurface(index)) == pixels(nine.subsurface(index))
    assert inked(joker, suit_colour("X", Deck())).count() > 1000
    assert inked(nine, suit_colour("X", Deck())).count() == 0


def test_drawing_on_a_result_does_not_spoil_the_next():
    for draw in (lambda: draw_card("??", 60, Deck()), lambda: suit_shape("H", 20, (9, 9, 9))):
        before = pixels(draw())
        draw().fill("magenta")
        assert pixels(draw()) == before


def test_a_suit_shape_keeps_its_colours_alpha():
    shape = suit_shape("D", 21, (10, 20, 30, 100))
    assert shape.size == (21, 21)
    assert shape.get_at((10, 10)) == (10, 20, 30, 100)


@pytest.mark.parametrize("card", ["", "10S", "9h", "X=", "X=X", "9H\n"])
def test_something_that_is_not_a_card_is_named(card):
    with pytest.raises(ValueError, match="is not a card"):
        draw_card(card, 60, Deck())


@pytest.mark.parametrize("card", ["QH", "AS", "X", "??"])
def test_art_scaled_from_its_prepared_copy_looks_the_same(card, monkeypatch):
    monkeypatch.setattr(parts, "_masters", {})
    drawn = draw_card(card, 168, DECKS[0])
    for _ in range(20):
        prepare_art(DECKS[0], 1.5)
    monkeypatch.setattr(parts, "_render", None)
    scaled = draw_card(card, 168, DECKS[0])

    def likeness(other):
        alike = pygame.mask.from_threshold(drawn, 0, (60, 60, 60, 255), other)
        return alike.count() / (drawn.width * drawn.height)

    assert likeness(scaled) > 0.95 > likeness(draw_card("QD", 168, DECKS[0]))

"""The same cards and portraits as SVG symbols, for a browser to draw."""

from sevens_gui.engine.cards import RANKS, SUITS

from . import portraits
from .faces import INDEX_MIDDLE, PIP_MARGIN, PIPS, art_of
from .inks import Deck, paper_colour, suit_colour
from .parts import SUIT_NAMES
from .vector import css, markup

_WIDTH, _HEIGHT = 250, 350
_TURNED = f'transform="rotate(180 {_WIDTH / 2:g} {_HEIGHT / 2:g})"'


def symbols(deck: Deck) -> str:
    """Their ids are `full-KS`, `small-KS`, `full-X`, `full-back`, `suit-S` and `portrait-Fox`."""
    groups = {f"pip-{suit}": markup(f"suits/{name}") for suit, name in SUIT_NAMES.items()}
    for suit in SUIT_NAMES:
        name = "star" if suit == "X" else suit
        groups[f"suit-{name}"] = _inked(suit, deck, f'<use href="#pip-{suit}"/>')
    for card in (*(rank + suit for rank in RANKS for suit in SUITS), "X"):
        groups[f"half-{card}"] = _half(card, deck)
        groups[f"full-{card}"] = _inked(card[-1], deck, _full(card, deck))
        groups[f"small-{card}"] = _inked(card[-1], deck, _small(card))
    paper = f'<rect width="{_WIDTH}" height="{_HEIGHT}" fill="{css(paper_colour(deck))}"/>'
    groups["full-back"] = paper + markup(art_of("??", deck).name)
    groups["small-back"] = '<use href="#full-back"/>'
    for name in sorted(portraits.NAMES):
        groups[f"portrait-{name}"] = markup(f"portraits/{name.lower()}")
    defined = "".join(f'<g id="{name}">{shapes}</g>' for name, shapes in groups.items())
    return f"<defs>{defined}</defs>"


def _inked(suit: str, deck: Deck, shapes: str) -> str:
    return f'<g color="{css(suit_colour(suit, deck))}">{shapes}</g>'


def _pip(suit: str, x: float, y: float, size: float, turned: bool = False) -> str:
    scale = (-size if turned else size) / 100
    place = f"translate({x:.0f} {y:.0f}) scale({scale:.2f}) translate(-50 -50)"
    return f'<use href="#pip-{suit}" transform="{place}"/>'


def _letters(text: str, x: float, baseline: float, size: float) -> str:
    ten = f' textLength="{size * 0.78:.0f}" lengthAdjust="spacingAndGlyphs"' if text == "T" else ""
    return (
        f'<text x="{x:.0f}" y="{baseline:.0f}" font-size="{size}" text-anchor="middle" '
        f'fill="currentColor"{ten}>{"10" if text == "T" else text}</text>'
    )


def _half(card: str, deck: Deck) -> str:
    """What is printed twice, once upside down."""
    middle = _WIDTH * INDEX_MIDDLE
    if card == "X":
        word = (_letters(letter, middle, 97 + 34 * row, 40) for row, letter in enumerate("JOKER"))
        index = _pip("X", middle, 36, 48) + "".join(word)
    else:
        index = _letters(card[0], middle, 60, 72) + _pip(card[1], middle, 95, 41)
    if card[0] in PIPS:
        return index
    figure = markup(art_of(card, deck).name)
    return f'<svg width="{_WIDTH}" height="{_HEIGHT / 2:g}">{figure}</svg>{index}'


def _full(card: str, deck: Deck) -> str:
    halves = f'<use href="#half-{card}"/><use href="#half-{card}" {_TURNED}/>'
    if card == "AS":
        return markup(art_of(card, deck).name) + halves
    if card[0] not in PIPS:
        return halves
    size, pairs, singles = PIPS[card[0]]
    left = _WIDTH * (PIP_MARGIN + size / 2)
    places = [(x, row) for row in pairs for x in (left, _WIDTH - left)]
    places += [(_WIDTH / 2, row) for row in singles]
    pips = (_pip(card[1], x, _HEIGHT * row, _WIDTH * size, row > 0.5) for x, row in places)
    return "".join(pips) + halves


def _small(card: str) -> str:
    """It is all in the top two thirds, so that it can be cut short in a crowded hand."""
    if card == "X":
        return f'<g transform="translate(16 0)">{markup("cap")}</g>' + _pip("X", 125, 255, 120)
    return _letters(card[0], 72, 128, 165) + _pip(card[1], 172, 162, 122)

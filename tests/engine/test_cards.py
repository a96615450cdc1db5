import pytest

from sevens_gui.engine.cards import pack
from sevens_gui.engine.errors import Malformed
from sevens_gui.engine.moves import parse_card, parse_suit
from sevens_gui.engine.text import Text


@pytest.mark.parametrize("text", ["TH", "th", "10H", "10♥", "10♡", "10♥\ufe0f"])
def test_spellings_of_the_ten_of_hearts(text):
    assert parse_card(text) == "TH"
    assert parse_card(f"x={text}") == "X=TH"


@pytest.mark.parametrize("text", ["", "1H", "HT", "X=X", "X=", "??", "9H=X", "100H"])
def test_anything_else_is_not_a_card(text):
    with pytest.raises(Malformed, match="is not a card"):
        parse_card(text)


def test_a_suit_is_a_letter_a_sign_or_a_name():
    assert [parse_suit(text) for text in ("d", "♦", "Diamonds")] == ["D"] * 3
    with pytest.raises(Malformed, match="is not a suit"):
        parse_suit("SH")


def test_each_deck_brings_its_own_jokers():
    cards = pack(decks=2, jokers=2)
    assert (len(cards), len(set(cards)), cards.count("X")) == (108, 53, 4)


@pytest.mark.parametrize(
    ("card", "name", "sign"),
    [
        ("TH", "the 10 of hearts", "10♥"),
        ("X", "a joker", "joker"),
        ("X=AS", "a joker as the ace of spades", "A♠ (joker)"),
    ],
)
def test_names_and_signs(card, name, sign):
    assert str(Text("Play {c:card}, {s:signs}", c=card, s=(card,))) == f"Play {name}, {sign}"

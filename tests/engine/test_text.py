from datetime import date

from sevens_gui.engine import text
from sevens_gui.engine.text import BLANK, Text, commas, dotted, listed, sentences, verbatim

GIFT = Text("{who:seat} gave {to:seat} {card:card}", who=0, to=1, card="QS")


def test_seats_are_numbers_names_or_you():
    assert str(GIFT) == "Seat 0 gave seat 1 the queen of spades"
    assert GIFT.render(["Fox", "Owl"], reader=0) == "You gave Owl the queen of spades"
    assert GIFT.render(["Fox", "Owl"], reader=1) == "Fox gave you the queen of spades"


def test_a_name_stays_exactly_as_it_was_typed():
    assert GIFT.render(["e e", "{card}"]) == "e e gave {card} the queen of spades"


def test_words_placed_at_a_table_keep_their_names_inside_another_sentence():
    gift = GIFT.among(["Fox", "Owl"], reader=0)
    assert str(Text("Then {gift}", gift=gift)) == "Then you gave Owl the queen of spades"
    assert gift != GIFT.among(["Fox", "Owl"], reader=1)


def test_counts_agree_with_their_nouns():
    lines = [str(Text("{n:cards}, {n:points}", n=n)) for n in (0, 1, 2)]
    assert lines == ["0 cards, 0 points", "1 card, 1 point", "2 cards, 2 points"]


def test_a_slot_that_opens_a_sentence_is_capitalised():
    line = Text("{s:suit} won. {r:ranks} beat {c:signs}", s="H", r="6", c=("TH", "AS"))
    assert str(line) == "Hearts won. Sixes beat 10♥ A♠"


def test_texts_are_equal_by_template_and_slots():
    assert len({Text("{n}", n=1), Text("{n}", n=1), Text("{n}", n=2)}) == 2


def test_a_template_carries_its_own_plural():
    lines = [str(Text("{n:one game|# games} won", n=n)) for n in (0, 1, 2)]
    assert lines == ["0 games won", "one game won", "2 games won"]


def test_cards_and_dates_are_spelt_out():
    cards = [str(Text("{card:card}", card=card)) for card in ("TD", "X", "X=AS", "??")]
    assert cards == [
        "The 10 of diamonds",
        "A joker",
        "A joker as the ace of spades",
        "A face-down card",
    ]
    assert str(Text("{cards:signs}", cards=("X=9H", "X"))) == "9♥ (joker) joker"
    assert (
        str(Text("{day:weekday} {day:date}", day=date(2024, 2, 29))) == "Thursday 29 February 2024"
    )


def test_a_list_has_one_capital_and_one_and():
    seats = [Text("{who:seat}", who=who) for who in range(3)]
    lines = [listed(*seats[:count]).render(["A", "B", "C"], 0) for count in range(4)]
    assert lines == ["", "You", "You and B", "You, B and C"]
    assert Text("{all} won", all=listed(*seats)).render(["A", "B", "C"], 2) == "A, B and you won"


def test_joining_skips_blanks_and_adds_no_second_stop():
    parts = Text("Go!"), BLANK, verbatim(""), Text("{suit:suit}", suit="H"), verbatim(0)
    assert str(sentences(*parts)) == "Go! Hearts. 0"
    assert str(dotted(*parts)) == "Go! · Hearts · 0"
    assert str(commas(*parts)) == "Go!, hearts, 0"
    assert str(sentences(*[Text("a")] * 5000)).count("a") == 5000


def test_a_translation_may_reorder_slots_and_never_sees_a_players_words(monkeypatch):
    french = {"{who:seat} drew {n:cards}": "{n:cards} pour {who:seat}", "you": "vous"}
    french["{n:# card|# cards}"] = "{n:# carte|# cartes}"
    monkeypatch.setattr(text, "translate", lambda template: french.get(template, template))
    drew = Text("{who:seat} drew {n:cards}", who=0, n=2)
    assert str(drew.among(["Fox"], reader=0)) == "2 cartes pour vous"
    assert str(drew.among(["you"])) == "2 cartes pour you"
    assert str(verbatim("you")) == "you"

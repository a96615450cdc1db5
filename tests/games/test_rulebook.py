import runpy
import tomllib
from itertools import product
from pathlib import Path

import pytest

from sevens_gui.engine.cards import FACE, HIDDEN, RANKS, rank_sign
from sevens_gui.engine.errors import Malformed
from sevens_gui.engine.options import Choice, Number, Numbers
from sevens_gui.games import GAMES
from sevens_gui.games.rulebook import MARK_LABELS, as_text, crib, rulebook, verb_notes
from sevens_gui.resources import ASSETS

ROOT = Path(__file__).parents[2]
every_game = pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))


def values_of(option):
    if isinstance(option, Choice):
        return option.values
    if isinstance(option, Number):
        return (option.values[0], option.values[-1])
    return ((7,), (9,), (5, 7)) if isinstance(option, Numbers) else (True, False)


def books(game):
    keys = [option.key for option in game.options]
    for players in (None, game.seats[0], game.default_seats):
        for values in product(*map(values_of, game.options)):
            yield rulebook(game, players, dict(zip(keys, values, strict=True)))


def words(game, players=None, **options):
    return " ".join(as_text(rulebook(GAMES[game], players, options)).split())


@every_game
def test_every_book_opens_with_a_short_aim_and_shows_only_real_cards(game):
    for book in books(game):
        (aim,) = book.sections[0].paragraphs
        assert len(str(aim.text)) <= 160
        assert sum(bool(paragraph.cards) for paragraph in book.paragraphs) >= 4
        for paragraph in book.paragraphs:
            assert paragraph.mark in ("", *MARK_LABELS)
            assert len(paragraph.cards) <= 5
            assert set(paragraph.cards) <= {*FACE, HIDDEN}


@every_game
def test_every_written_paragraph_is_shown_at_some_table(game):
    source = tomllib.loads((ASSETS / "rulebooks" / f"{game.id}.toml").read_text(encoding="utf-8"))
    shown = {str(paragraph.text) for book in books(game) for paragraph in book.paragraphs}
    for section in source["section"]:
        for rule in section["rule"]:
            assert set(rule) <= {"text", "mark", "cards", "when", "unless"}
            opening = rule["text"].split("{")[0]
            assert any(text.startswith(opening) for text in shown), rule["text"]


@every_game
def test_every_option_changes_the_book(game):
    for option in game.options:
        values = values_of(option)
        versions = {rulebook(game, game.default_seats, {option.key: value}) for value in values}
        assert len(versions) == len(values), option.key


@every_game
def test_the_usual_game_has_rulings_and_no_house_rules(game):
    for players in (None, *game.seats):
        marks = rulebook(game, players).marks
        assert "ruling" in marks
        assert "house" not in marks


def test_a_house_rule_replaces_the_rule_that_it_changes():
    assert "It is a race" in words("russian")
    house = words("russian", suit_race=False)
    assert "It is a race" not in house
    assert "calls the suit. (house rule)" in house


def test_a_changed_number_is_quoted_and_marked():
    assert "Here it is 9. (house rule)" in words("stanford", bases=[9])
    assert "stands at 12," in words("detonator", fuse=12)


def test_the_book_fits_the_number_of_players():
    assert "nine cards" not in words("stanford", 2)
    assert "four cards are laid" not in words("stanford", 3)
    assert "nine cards" in words("stanford")
    assert "four cards are laid" in words("stanford")
    assert "give up their last card" in words("nccc", 19)
    assert "give up their last card" not in words("nccc", 18)


def test_a_misspelt_option_is_bad_input():
    with pytest.raises(Malformed, match="fuse"):
        words("detonator", fuze=3)


@every_game
def test_a_crib_fits_on_the_table(game):
    assert crib(game)
    assert all(len(str(label)) <= 11 and len(str(effect)) <= 32 for label, effect in crib(game))


def test_spikes_crib_has_every_rank():
    assert {str(label) for label, _ in crib(GAMES["spike"])} == set(map(rank_sign, RANKS))


@every_game
def test_every_verb_is_explained(game):
    assert verb_notes(game).keys() == game.rules.VERBS.keys()


@every_game
def test_the_docs_are_up_to_date(game):
    page = runpy.run_path(str(ROOT / "packaging" / "assets" / "make_rule_pages.py"))["page"]
    written = (ROOT / "docs" / "rules" / f"{game.id}.md").read_text(encoding="utf-8")
    assert written == page(game), "Run python packaging/assets/make_rule_pages.py"

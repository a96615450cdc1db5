"""Progress, the daily deal's comparison, and the rating at the end of a game."""

from dataclasses import replace
from datetime import date

import pygame

from sevens_gui.coach.kinds import KINDS
from sevens_gui.games import GAMES
from sevens_gui.match.setup import daily_record
from sevens_gui.progress import daily
from tests.progress.playing import game_by, keep, played_as
from tests.records import after
from tests.ui.gestures import play_to_the_end


def test_an_empty_history_says_how_to_begin(window):
    window.click("Progress")
    assert window.says("Finish a game with no hint or undo") and window.says("Firm after 10")


def test_the_costliest_kinds_of_mistake_lead_to_an_example(window):
    keep(window.app.store, *(game_by("random", seed) for seed in range(6)))
    window.judge()
    window.activate("Progress")
    standing = window.app.tracker.standings.games["russian"]
    spoken = str(window.screen.introduction(window.canvas))
    assert f"Provisional rating: {standing.rating.value}" in spoken
    examples = [name for name in window.ids if name.startswith("example:")]
    assert 2 <= len(examples) <= 3
    worst = next(each for each in standing.weaknesses if examples[0] == f"example:{each.kind}")
    assert window.says(KINDS[worst.kind].name) and str(KINDS[worst.kind].name) in spoken
    window.activate(examples[0])
    assert window.screen.record.id == worst.worst[0]


def test_the_end_of_a_game_shows_what_it_did_to_the_rating(window):
    keep(window.app.store, game_by("club", 1))
    for record, words in (
        (after(game_by("club", 2), 0), "Provisional rating"),
        (after(game_by("club", 2), 0, id="again"), "Not rated: you have met this deal before"),
    ):
        window.open(record)
        play_to_the_end(window, window.click)
        window.judge()
        assert window.says(words) and window.says("Accuracy")
        assert window.faults() == []


def test_the_daily_deal_is_set_beside_experts_and_copied(window, monkeypatch):
    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    monkeypatch.setattr(daily, "featured", lambda day: GAMES["russian"])
    record = played_as("club", daily_record(GAMES["russian"], date.today()))
    keep(window.app.store, replace(record, assisted=True))
    window.click("Daily deal")
    window.judge()
    par = window.app.tracker.standings.pars["russian"]
    assert window.says(daily.showing(par, par.accuracy)) and window.says("1 day running")
    window.activate("copy:russian")
    assert window.says("Copied")
    assert ", assisted · Expert: " in copied[0]

import re
from dataclasses import replace
from datetime import date, timedelta

import pytest

from sevens_gui.games import GAMES
from sevens_gui.match.setup import daily_record
from sevens_gui.progress import daily
from sevens_gui.progress.judging import play_par
from sevens_gui.progress.standings import read_standings
from sevens_gui.store.past.ledger import Par
from tests.progress.playing import keep, played_as

DAY = date(2027, 1, 1)


@pytest.mark.parametrize(
    ("days_ago", "length"), [([], 0), ([0], 1), ([1, 2], 2), ([0, 1, 3], 2), ([2, 3], 0), ([-1], 0)]
)
def test_a_streak_lasts_until_a_whole_day_is_missed(days_ago, length):
    assert daily.streak({str(DAY - timedelta(ago)) for ago in days_ago}, DAY) == length


def test_only_ones_own_finished_deals_keep_a_streak(store):
    for ago, imported in enumerate((False, False, True, False)):
        record = played_as("club", daily_record(GAMES["russian"], DAY - timedelta(ago)))
        keep(store, replace(record, imported=imported))
    assert read_standings(store, store.person, DAY).streak == 2
    store.add_person("Ben")
    assert read_standings(store, store.person, DAY).streak == 0


def test_expert_plays_the_same_cards_against_the_same_computers():
    record = played_as("expert", daily_record(GAMES["russian"], DAY))
    par = play_par("russian", str(DAY))
    assert par.outcome == ("won" if 0 in record.result.winners else "lost")


def test_the_line_to_share_gives_nothing_away(store):
    keep(store, record := played_as("club", daily_record(GAMES["stanford"], DAY)))
    [result] = store.daily_games(DAY)
    line = str(daily.line_to_share(result, 83.6, Par("won", 14, 97.2), 6))
    assert re.fullmatch(
        r"Sevens daily deal, 1 January 2027 · Stanford Sevens: [A-Za-z ]+, "
        rf"{record.result.scores[0]} points?, accuracy 84 · "
        r"Expert: Won, 14 points, accuracy 97 · 6 days running",
        line,
    )

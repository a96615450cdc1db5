"""Past games, statistics and the daily deal."""

from dataclasses import replace
from datetime import date, timedelta

from sevens_gui.games import GAMES
from sevens_gui.match.record import Result
from sevens_gui.match.record_format import dump_record
from sevens_gui.match.setup import daily_record
from sevens_gui.store.files import read_record
from sevens_gui.ui.screens.history import daily
from sevens_gui.ui.screens.history.statistics import recent_win_shares
from sevens_gui.ui.widgets.chart import thinned
from tests.ui.driver import dealt
from tests.ui.screens.history.past import begun, finished, played_out


def figure(window, name):
    return window.texts[window.texts.index(name) - 1]


def test_an_empty_list_says_how_games_get_there(window):
    window.click("Past games")
    assert window.says("No games yet")
    assert window.says("drop its file on this window")
    window.click("Choose a game")
    assert window.showing == "HomeScreen"


def test_a_row_opens_its_game_and_saves_a_copy(window):
    record = played_out(dealt("stanford"))
    window.app.store.save(record)
    window.click("Past games")
    window.activate("copy:0")
    assert window.says("Record saved")
    (copy,) = (window.app.store.home / "shared").iterdir()
    assert read_record(copy).moves == record.moves
    window.press("Enter")
    window.click("game:0")
    assert window.showing == "ViewerScreen"


def test_a_record_that_has_gone_is_explained(window):
    store = window.app.store
    store.save(played_out(dealt("stanford")))
    store.flush()
    window.click("Past games")
    for path in store.home.rglob("*.sevens"):
        path.unlink()
    window.click("game:0")
    assert window.says("missing or cannot be read")


def test_paging_shows_every_game_once_and_asks_only_for_a_new_page(window, monkeypatch):
    store, asked = window.app.store, []
    for number in range(1, 21):
        store.save(finished("nccc", number, score=number + 1))
    past_games = store.past_games
    monkeypatch.setattr(store, "past_games", lambda *span: asked.append(span) or past_games(*span))
    window.click("Past games")
    scores = []
    for _ in range(3):
        scores += [int(text.split()[-2]) for text in window.texts if text.endswith("points")]
        window.hover("game:1")
        window.press("Page Down")
    assert sorted(scores) == list(range(2, 22))
    assert asked == [(0, 8), (8, 8), (16, 4)]


def test_statistics_are_by_game_and_level(window):
    store = window.app.store
    store.save(finished("nccc", 1, score=30, level="expert", assisted=True))
    store.save(finished("nccc", 2, score=55))
    store.save(finished("nccc", 3, won=False, score=90))
    store.save(finished("spike", 4))
    store.note_review(finished("nccc", 3).id, 4)
    window.click("Statistics")
    window.click("game:nccc")
    names = ("Played", "Won", "Assisted wins", "Streak", "Best streak", "Best score")
    assert [figure(window, name) for name in names] == ["3", "2", "1", "0", "2", "30"]
    assert "Mistakes: 4 at first" in str(window.screen.introduction(window.canvas))
    window.activate("level:more")
    assert [figure(window, name) for name in names] == ["2", "1", "0", "0", "1", "55"]
    window.click("game:russian")
    assert figure(window, "Played") == "0"


def test_the_share_of_wins_forgets_old_games():
    shares = recent_win_shares([True] + [False] * 10)
    assert (shares[0], shares[1], shares[9], shares[10]) == (100, 50, 10, 0)


def test_a_long_series_is_averaged_and_a_short_one_kept():
    assert thinned([1, 3, 5, 7, 9, 11], most=3) == [2, 6, 10]
    assert thinned([4, 2]) == [4, 2]


def test_the_daily_deal_is_todays_and_not_yesterdays(window):
    yesterday = date.today() - timedelta(days=1)
    window.app.store.save(begun(daily_record(GAMES["stanford"], yesterday)))
    window.click("Daily deal")
    window.click("stanford")
    record = window.screen.record
    assert record.deal == daily_record(GAMES["stanford"], date.today()).deal
    assert record.daily == str(date.today())


def test_a_daily_deal_is_continued_even_after_another_game_took_its_table(window):
    today = begun(daily_record(GAMES["stanford"], date.today()))
    for saved in (today, replace(begun(dealt("stanford")), id="0123456789abcdef")):
        window.app.go_home()
        window.app.store.save(saved)
        window.app.store.flush()
        window.step()
        window.click("Daily deal")
        assert window.says("In progress")
        window.click("stanford")
        assert window.screen.record.deal == today.deal
        assert window.screen.record.moves[: len(today.moves)] == today.moves


def test_a_finished_daily_deal_shows_its_result(window):
    record = played_out(daily_record(GAMES["stanford"], date.today()))
    window.app.store.save(record)
    window.click("Daily deal")
    assert window.says({(0,): "Won", (1,): "Lost", (0, 1): "Shared"}[record.result.winners])
    window.click("stanford")
    assert window.showing == "ViewerScreen"


def test_the_first_finish_of_a_daily_deal_stands(window):
    for number, won in enumerate((False, True)):
        window.app.store.save(finished("spike", number, won, daily=str(date.today())))
    window.click("Daily deal")
    assert window.says("Lost") and not window.says("Won")


def test_the_daily_sheet_turns_over_at_midnight(window, monkeypatch):
    tomorrow = date.today() + timedelta(days=1)
    window.app.store.save(played_out(daily_record(GAMES["stanford"], date.today())))
    window.click("Daily deal")
    monkeypatch.setattr(daily, "date", type("Tomorrow", (), {"today": lambda: tomorrow}))
    window.step()
    assert window.says(f"{tomorrow:%A} {tomorrow.day}")
    window.click("stanford")
    assert window.screen.record.daily == str(tomorrow)


def test_a_tie_is_shown_as_shared(window):
    window.app.store.save(replace(finished("stanford", 1), result=Result((0, 1), (7, 7))))
    window.click("Past games")
    assert window.says("Shared") and not window.says("Won")


def test_the_list_fills_in_while_it_is_made_again_from_the_records(window):
    store, record = window.app.store, played_out(dealt("stanford"))
    (store.home / "past").mkdir(parents=True)
    for number in range(35):
        copy = replace(record, id=f"game-{number}")
        (store.home / "past" / f"{copy.id}.sevens").write_bytes(dump_record(copy))
    window.click("Past games")
    assert not window.says("No games yet")
    store.flush()
    window.step()
    assert window.says("35 games")

"""Levels 1 to 8 at the table and afterwards."""

import pytest

from sevens_gui.bots import judge
from sevens_gui.bots.levels import RIVALS
from tests.records import finished
from tests.ui.driver import dealt


def test_a_badge_past_games_and_the_statistics_show_the_level(window):
    window.open(dealt("russian", 2, level="4"))
    assert {RIVALS["4"].name, "Level 4"} <= set(window.texts)
    window.app.go_home()
    window.app.store.save(finished(level="4"))
    window.app.routes.past_games()
    window.step()
    assert window.says("3 players, Level 4")
    window.app.routes.statistics()
    window.step()
    window.click("level:more")
    assert "Level 4" in window.texts
    assert "Played: 1" in str(window.screen.introduction(window.canvas))


@pytest.mark.parametrize("content", [None, b"not weights"])
def test_bad_weights_get_one_message_and_clubs_play(window, monkeypatch, tmp_path, content):
    monkeypatch.setattr(judge, "WEIGHTS", tmp_path)
    if content:
        (tmp_path / "detonator.bin").write_bytes(content)
    first_moves = []
    for level in ("1", "club"):
        window.open(dealt("detonator", 4, level=level, first=1))
        assert window.says(tmp_path / "detonator.bin") == (level == "1")
        if level == "1":
            assert window.says("Club")
            window.press("Enter")
        window.wait(12, tick=0.25)
        first_moves.append(window.screen.record.moves[:3])
    assert first_moves[0] == first_moves[1] != ()

"""The file that keeps the order of a hand."""

import shutil
from dataclasses import replace
from pathlib import Path

from sevens_gui.choices.hand_order import HandOrder
from sevens_gui.games import GAMES
from sevens_gui.match.record import Record
from sevens_gui.match.seats import default_seats
from sevens_gui.store.store import Store

SAMPLE = Path(__file__).parents[1] / "samples" / "hands-1"
RECORD = Record(GAMES["russian"].deal(3, 1), default_seats(3, 1, "casual"), id="0123456789abcdef")
ORDERS = {0: HandOrder("rank", ("card:KH:1", "card:2C:1", "card:9H:1"))}


def test_the_sample_opens_for_its_own_game_only(tmp_path):
    store = Store(shutil.copytree(SAMPLE, tmp_path / "home"))
    assert store.hands.load(RECORD) == ORDERS
    assert store.hands.load(replace(RECORD, id="another")) == {}


def test_a_damaged_file_is_set_aside_and_replaced(tmp_path):
    (tmp_path / "hands").mkdir()
    (tmp_path / "hands" / "russian.json").write_text('{"format": 1, "id": "x", "hands": 7}')
    store = Store(tmp_path)
    assert store.hands.load(RECORD) == {}
    assert '"hands"' in str(store.notices()[0])
    store.hands.save(RECORD, ORDERS)
    store.close()
    assert Store(tmp_path).hands.load(RECORD) == ORDERS

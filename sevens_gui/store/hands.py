"""How the hands of each game's save are arranged. It is kept apart, since a record is shared."""

from collections.abc import Mapping
from pathlib import Path

from sevens_gui.choices.hand_order import HandOrder
from sevens_gui.engine.text import Text
from sevens_gui.match.documents import (
    dump_document,
    fields_of,
    list_of,
    parse_document,
    text_of,
    whole_number,
    wrong,
)
from sevens_gui.match.record import Record

from .disk import sweep, write_atomically
from .home import Home

Orders = dict[int, HandOrder]
"""By seat."""


class HandOrders:
    def __init__(self, home: Home) -> None:
        self._home = home
        self._known: dict[Path, tuple[str, Orders]] = {}

    def load(self, record: Record) -> Orders:
        path = self._path(record)
        owner, orders = self._known.get(path) or self._home.read(path, _parse) or ("", {})
        return dict(orders) if owner == record.id else {}

    def save(self, record: Record, orders: Mapping[int, HandOrder]) -> None:
        path = self._path(record)
        self._known[path] = (record.id, dict(orders))
        hands = [
            {"seat": seat, "by": order.by, "round": order.round, "cards": " ".join(order.ids)}
            for seat, order in orders.items()
        ]
        data = dump_document({"id": record.id, "hands": hands})

        def write() -> None:
            if self._home.read_in_job(path, _parse) or not path.exists():
                sweep(path.parent)
                write_atomically(path, data)

        self._home.writer.submit(path, write)

    def _path(self, record: Record) -> Path:
        return self._home.path / "hands" / f"{record.deal.game.id}.json"


def _parse(data: bytes) -> tuple[str, Orders]:
    fields = fields_of("file", parse_document(data), ("format", "id", "hands"))
    orders = {}
    for entry in list_of("hands", fields.get("hands")):
        hand = fields_of("hand", entry, ("seat", "by", "round", "cards"))
        if (by := text_of("by", hand.get("by", "")).strip().lower()) not in ("", "suit", "rank"):
            raise wrong("by", Text("suit or rank"), by)
        ids = tuple(text_of("cards", hand.get("cards", "")).split())
        number = whole_number("round", hand.get("round", 0))
        orders[whole_number("seat", hand.get("seat"))] = HandOrder(by, ids, number)
    return text_of("id", fields.get("id")), orders

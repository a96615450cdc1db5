import os
from itertools import count

import pytest

from sevens_gui.store.store import Store
from tests.records import after, finished
from tests.store.killing import kill_repeatedly


def test_a_kill_loses_at_most_the_move_in_flight(home, store):
    tally = kill_repeatedly(home, kills=6, pace=0)
    assert tally["kills"] == 6
    assert tally.keys() <= {"kills", "lost the move in flight"}
    assert store.saves() or store.past_count()


@pytest.mark.parametrize("saved", [finished(), after(finished(seed=2), 9)], ids=["end", "displace"])
def test_stopping_at_each_step_of_a_save(tmp_path, monkeypatch, saved):
    """A kill between any two steps that touch the disk, in turn."""
    going = after(finished(), 9)
    for steps in count():
        store = Store(tmp_path / str(steps))
        store.save(going)
        store.flush()
        calls = count()

        def dying(act, calls=calls, steps=steps):
            def step(*args):
                if next(calls) >= steps:
                    raise RuntimeError("killed")
                return act(*args)

            return step

        with monkeypatch.context() as patch:
            for name in ("fsync", "replace", "unlink"):
                patch.setattr(os, name, dying(getattr(os, name)))
            store.save(saved)
            store.close()
        later = Store(store.home)
        for _ in ("before tidying", "after"):
            kept = later.saves() + [later.load_past(game.id) for game in later.past_games(0, 9)]
            assert kept in ([going], [saved] if saved.result else [saved, going])
            assert later.statistics("russian").played == (kept[0].result is not None)
            later.flush()
        later.close()
        assert later.notices() == []
        if store.saving:
            break
    assert steps > 5
    assert kept[0] == saved

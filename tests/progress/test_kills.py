"""A real process judges a backlog, as the window does, and is killed part-way, again and again."""

import subprocess
import sys
import time
from datetime import date
from pathlib import Path
from random import Random

from sevens_gui.progress.judging import appraise
from sevens_gui.progress.standings import read_standings
from sevens_gui.progress.tracker import Tracker
from sevens_gui.store.store import Store
from tests.progress.playing import game_by, keep
from tests.progress.test_tracker import catch_up

GAMES = 16
KILLS = 3


def judge_until_killed(home):
    """Prints a line for each result that is handed to the store."""
    tracker, waiting = Tracker(Store(home)), 0
    while True:
        tracker.update(may_judge=True)
        if tracker.waiting < waiting or (tracker.standings and not tracker.waiting):
            print(flush=True)
        waiting = tracker.waiting
        time.sleep(0.001)


def judged(store):
    games = read_standings(store, store.person, date.today()).games["russian"].games
    return [(game.id, game.appraisal._replace(puzzles=None)) for game in games if game.appraisal]


def test_a_kill_while_judging_counts_no_game_twice(home, store, window):
    records = [game_by("club", seed) for seed in range(GAMES)]
    keep(store, *records)
    store.close()
    right = {record.id: appraise(record.deal, record.moves, 0) for record in records}
    rng, counts = Random(0), []
    for _ in range(KILLS):
        command = [sys.executable, "-m", __name__, str(home)]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]
        ) as run:
            for _ in range(3):
                assert run.stdout.readline()
            time.sleep(rng.uniform(0, 0.005))
            run.kill()
        found = judged(later := window())
        later.close()
        assert len(dict(found)) == len(found)
        assert dict(found).items() <= right.items()
        counts.append(len(found))
    assert counts == sorted(counts)
    assert any(0 < count < GAMES for count in counts)
    catch_up(later := window(), steps=2 * GAMES)
    assert sorted(judged(later)) == sorted(right.items())
    assert (later.statistics("russian").played, later.notices()) == (GAMES, [])


if __name__ == "__main__":
    judge_until_killed(Path(sys.argv[1]))

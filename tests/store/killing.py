"""A process that plays games through the store, and a check of what killing it left behind."""

import os
import subprocess
import sys
import time
from collections import Counter
from itertools import count
from pathlib import Path
from random import Random

from sevens_gui.games import GAMES
from sevens_gui.store.store import Store
from tests.records import after, finished

TAIL = 6
"""Each game starts this near its end, so that many kills land on a result."""


def game_for(record_id):
    number = int(record_id.rpartition("-")[2])
    return finished(list(GAMES)[number % len(GAMES)], number % 7, id=record_id)


def play_until_killed(home, run, pace):
    """Reports each move before saving it. Every third game is left for another to displace."""
    store = Store(home)
    ids = [record.id for record in store.saves()]
    lengths = {record.id: len(record.moves) for record in store.saves()}
    for number in count(run):
        record = game_for(ids.pop() if ids and run % 2 else f"run{run}-{number}")
        end = len(record.moves)
        start = lengths.get(record.id, end - TAIL) + 1
        for length in range(start, end + 1 - 2 * (number % 3 == 0)):
            os.write(1, f"{record.id} {length}\n".encode())
            store.save(after(record, length))
            if pace:
                time.sleep(pace)
            else:
                store.flush()


def kill_repeatedly(home, kills, pace, seed=0):
    """With no pace, each move waits for its save, so nearly every kill lands in a write."""
    rng, tally, expected = Random(seed), Counter(), {}
    for run in range(kills):
        command = [sys.executable, "-m", __name__, str(home), str(run), str(pace)]
        root = Path(__file__).parents[2]
        with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=root) as player:
            output = player.stdout.readline()
            time.sleep(rng.uniform(0, 12 * pace or 0.1))
            player.kill()
            output += player.stdout.read()
        moves = [(line.split()[0], int(line.split()[1])) for line in output.decode().splitlines()]
        expected |= moves
        tally += _inspect(home, expected, in_flight=moves[-1][0])
    return tally


def _inspect(home, expected, in_flight):
    """Compares the folder with the moves made, and brings `expected` into line with it."""
    tally, store = Counter(kills=1), Store(home)
    past = store.past_games(0, 10**6)
    listed = Counter(game.id for game in past)
    records = {record.id: record for record in store.saves()}
    tally["listed twice"] = sum(listed[key] + (key in records) > 1 for key in listed)
    records |= {game.id: store.load_past(game.id) for game in past}
    tally["never played"] = len(records.keys() - expected.keys())
    for record_id, length in list(expected.items()):
        whole, kept = game_for(record_id), records.get(record_id)
        kept_length = len(kept.moves) if kept else len(whole.moves) - TAIL
        lost = length - kept_length
        tally["corrupt"] += kept is not None and kept != after(whole, kept_length)
        if lost == 1 and record_id == in_flight:
            tally["lost the move in flight"] += 1
        elif lost:
            tally["lost more"] += 1
        expected[record_id] = kept_length
        if kept is None:
            del expected[record_id]
    results = sum(record.result is not None for record in records.values())
    counted = sum(store.statistics(game).played for game in GAMES)
    tally["miscounted"] = abs(counted - results)
    store.flush()
    tally["miscounted"] += abs(sum(store.statistics(game).played for game in GAMES) - results)
    for notice in store.notices():
        print(notice)
        tally["notices"] += 1
    store.close()
    return tally


if __name__ == "__main__":
    play_until_killed(Path(sys.argv[1]), int(sys.argv[2]), float(sys.argv[3]))

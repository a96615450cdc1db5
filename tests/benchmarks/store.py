"""What the store costs a frame, and whether ten thousand past games slow it."""

import time
from datetime import date
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from sevens_gui.games import GAMES
from sevens_gui.match.record_format import dump_record
from sevens_gui.progress.standings import read_standings
from sevens_gui.store.store import Store
from tests.records import after, finished

QUESTIONS = {
    "start: settings and five saves": lambda store: (store.settings, store.saves()),
    "first page of the list": lambda store: (store.past_count(), store.past_games(0, 20)),
    "a later page": lambda store: store.past_games(store.past_count() // 2, 20),
    "one game's statistics": lambda store: store.statistics("nccc", "club"),
    "a daily result": lambda store: store.daily_games(date.today()),
    "the standings, on their thread": lambda s: read_standings(s, s.person, date.today()),
}


def fill(home, games):
    """The same five games over and over, so that only those five are rated."""
    (home / "past").mkdir()
    files = [dump_record(finished(game, id="NUMBER")) for game in GAMES]
    for number in range(games):
        data = files[number % len(files)].replace(b"NUMBER", b"game-%d" % number)
        (home / "past" / f"game-{number}.sevens").write_bytes(data)
    store = Store(home)
    store.settle()
    while store.unindexed:
        store.flush()
    for game in GAMES:
        store.save(after(finished(game), len(finished(game).moves) // 2))
    store.close()


def milliseconds(action, *args):
    start = time.perf_counter()
    action(*args)
    return (time.perf_counter() - start) * 1e3


def time_questions(home):
    """Each round asks a new store, in the order that a player would."""
    times = {label: [] for label in QUESTIONS}
    for _ in range(9):
        store = Store(home)
        for label, question in QUESTIONS.items():
            times[label].append(milliseconds(question, store))
            store.flush()
        store.close()
    for label, taken in times.items():
        print(f"  {label:<34}{median(taken):6.1f} ms")


def time_saves(home):
    """Each of the last 300 moves of a 25-seat game. The thread's CPU is what a frame can lose."""
    store, record = Store(home), finished("nccc", players=25, id="long")
    calling, working, waiting = [], [], []
    for count in range(len(record.moves) - 300, len(record.moves)):
        started = time.process_time()
        calling.append(milliseconds(store.save, after(record, count)))
        waiting.append(milliseconds(store.flush))
        working.append((time.process_time() - started) * 1e3)
    store.close()
    parts = {"the call": calling, "CPU, on both threads": working, "until on disk": waiting}
    for label, taken in parts.items():
        worst = quantiles(taken, n=100)[-1]
        print(f"  a save: {label:<26}{median(taken):6.2f} ms, {worst:.2f} at the 99th percentile")


def time_recovery(home):
    """A released folder has no index. With the journal gone too, the records are all there is."""
    for label, lost in (("no index", []), ("records alone", ["past-games.jsonl"])):
        for name in ["index.sqlite3", *lost]:
            (home / name).unlink()
        store, used = Store(home), time.process_time()
        first = milliseconds(QUESTIONS["first page of the list"], store)
        while store.unindexed:
            store.flush()
        cpu, count = time.process_time() - used, store.past_count()
        print(f"  {label}: first page {first:.0f} ms, all {count:,} in {cpu:.1f} s of CPU")
        store.close()


def main():
    for games in (20, 10_000):
        with TemporaryDirectory() as folder:
            fill(Path(folder), games)
            print(f"{games:,} past games")
            time_questions(Path(folder))
            time_saves(Path(folder))
            time_recovery(Path(folder))


if __name__ == "__main__":
    main()

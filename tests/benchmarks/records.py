"""How long records take to load as they grow, and to be refused past each limit."""

import json
from contextlib import suppress
from functools import partial
from timeit import repeat

from sevens_gui.engine.errors import BadInput
from sevens_gui.games import GAMES
from sevens_gui.match.documents import MOST_BYTES
from sevens_gui.match.record_format import checked, dump_record, parse_record
from tests.records import after, endless_game, random_record


def seconds_to_load(data):
    def load():
        with suppress(BadInput):
            checked(parse_record(data))

    return min(repeat(load, number=1, repeat=3))


def main():
    print("The longest of 20 random games at the largest table")
    for game in GAMES.values():
        records = (random_record(game.deal(game.seats[-1], seed)) for seed in range(20))
        print(f"  {game.id:<10}{max(len(record.moves) for record in records):>6} moves")
    print("Reading and checking a record")
    endless = endless_game(200_000)
    for count in (200, 2_000, 20_000, 200_000):
        seconds = seconds_to_load(dump_record(after(endless, count)))
        print(f"  {count:>6} moves {seconds * 1e3:8.1f} ms {seconds / count * 1e6:6.1f} µs a move")
    spell = partial(json.dumps, separators=(",", ":"))
    hostile = {
        "size": " " * (MOST_BYTES + 1),
        "nesting": "[" * MOST_BYTES,
        "fields": spell(dict.fromkeys(range(300_000), 0)),
        "cards": spell({"game": "spike", "position": {"zones": {"pile": "2S " * 10**6}}}),
    }
    print("Refusing a file past the limit on")
    for limit, text in hostile.items():
        print(f"  {limit:<10}{seconds_to_load(text.encode()) * 1e3:8.1f} ms")


if __name__ == "__main__":
    main()

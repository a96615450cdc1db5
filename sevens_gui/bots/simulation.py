"""Many games among computers, with the entries rotating through the seats over the same deals."""

from collections import deque
from collections.abc import Callable, Generator, Mapping
from dataclasses import dataclass
from itertools import islice
from time import perf_counter
from typing import Final, NamedTuple

from sevens_gui.engine.game import Deal
from sevens_gui.engine.moves import Move
from sevens_gui.engine.shuffle import substream
from sevens_gui.games import GAMES

from .levels import LEVELS
from .selfplay import play_game
from .tally import Tally
from .workers import Task, Workers

_DEAL_NUMBERS: Final = 2**53
"""So that a saved record's seed survives any program that reads JSON."""
_BATCHES_A_JOB: Final = 16
_LARGEST_BATCH: Final = dict.fromkeys(LEVELS, 25) | {"random": 200, "8": 1, "expert": 1}


@dataclass(frozen=True)
class Series:
    """Everything that fixes the results."""

    game: str
    levels: tuple[str, ...]
    """One entry for each player."""
    games: int
    seed: int
    options: Mapping[str, object]

    def deal(self, number: int) -> Deal:
        """Games are numbered from 0, and each deal is played once for each entry."""
        players = len(self.levels)
        seed = substream(self.seed, "deal", number // players) % _DEAL_NUMBERS
        return GAMES[self.game].deal(players, seed, self.options)

    def seats(self, number: int) -> list[int]:
        """Where each entry sits."""
        return [(entry + number) % len(self.levels) for entry in range(len(self.levels))]

    def seated(self, number: int) -> list[str]:
        """The level in each seat."""
        return [self.levels[(seat - number) % len(self.levels)] for seat in range(len(self.levels))]

    def players_seed(self, number: int) -> int:
        return substream(self.seed, "players", number)


class Played(NamedTuple):
    number: int
    winners: tuple[int, ...]
    """Empty if the game was abandoned."""
    scores: list[int]
    length: int
    moves: list[Move]
    """Empty unless they were asked for."""


def simulate(
    series: Series,
    jobs: int = 1,
    watch: Callable[[Played], None] | None = None,
    keep_moves: bool = False,
) -> Tally:
    """Play the series, showing `watch` each game in order. `jobs` changes only the time taken."""
    tally = Tally(len(series.levels))
    started = perf_counter()
    batches = _play_in_batches(series, jobs, keep_moves)
    try:
        for batch in batches:
            watching = perf_counter()
            for played in batch:
                tally.add(series.seats(played.number), played.winners, played.scores, played.length)
                if watch is not None:
                    watch(played)
            if jobs == 1:
                started += perf_counter() - watching  # Nobody was playing meanwhile.
    finally:
        batches.close()
    tally.seconds = perf_counter() - started
    return tally


def play_batch(series: Series, numbers: range, keep_moves: bool) -> list[Played]:
    batch: list[Played] = []
    deal = None
    for number in numbers:
        if deal is None or number % deal.players == 0:
            deal = series.deal(number)
        state, moves = play_game(deal, series.seated(number), series.players_seed(number))
        kept = moves if keep_moves else []
        batch.append(Played(number, state.winners, state.scores(), len(moves), kept))
    return batch


def _play_in_batches(
    series: Series, jobs: int, keep_moves: bool
) -> Generator[list[Played], None, None]:
    largest = min(_LARGEST_BATCH[level] for level in series.levels)
    size = max(1, min(largest, series.games // (jobs * _BATCHES_A_JOB)))
    spans = (range(at, min(at + size, series.games)) for at in range(0, series.games, size))
    if jobs == 1:
        yield from (play_batch(series, span, keep_moves) for span in spans)
        return
    workers = Workers(jobs)
    pending: deque[tuple[range, Task[list[Played]]]] = deque()
    try:
        while True:
            for span in islice(spans, jobs * _BATCHES_A_JOB - len(pending)):
                pending.append((span, workers.submit(play_batch, series, span, keep_moves)))
            if not pending:
                return
            span, task = pending.popleft()
            workers.wait(task)
            # If its process was lost, the batch comes out the same here.
            yield task.result if task.status == "done" else play_batch(series, span, keep_moves)
    finally:
        workers.close()

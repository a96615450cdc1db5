"""`sevens simulate`: computers against each other, with no window."""

import json
import os
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from time import monotonic
from typing import Final

from sevens_gui.bots.levels import DEFAULT_LEVEL, uses_judge
from sevens_gui.bots.selfplay import MOST_MOVES
from sevens_gui.bots.simulation import Played, Series, simulate
from sevens_gui.bots.tally import Tally
from sevens_gui.engine.errors import Malformed
from sevens_gui.engine.game import Deal
from sevens_gui.engine.options import Number
from sevens_gui.match.record import Record, Result
from sevens_gui.match.seat_format import parse_level
from sevens_gui.match.seats import seats_at
from sevens_gui.store.files import write_record

from .arguments import (
    LEVELS_HELP,
    add_json_argument,
    add_seed_argument,
    add_table_arguments,
    read_options,
)
from .no_judge import warn_if_no_judge

_DEFAULT_GAMES: Final = 100
_MOST_JOBS: Final = 256
_REDRAW_SECONDS: Final = 0.1


def add_arguments(parser: ArgumentParser) -> None:
    add_table_arguments(parser)
    parser.add_argument(
        "--levels",
        metavar="L,L,...",
        default=DEFAULT_LEVEL,
        help=f"one for each player, or one for all: {LEVELS_HELP} (default: %(default)s)",
    )
    parser.add_argument(
        "--games", metavar="N", type=int, default=_DEFAULT_GAMES, help="(default: %(default)s)"
    )
    add_seed_argument(parser, default=0)
    parser.add_argument(
        "--jobs", metavar="N", type=int, help="how many processes (default: one for each core)"
    )
    parser.add_argument("--save", metavar="DIR", type=Path, help="write each game's record there")
    add_json_argument(parser)


def run(args: Namespace) -> int:
    series = _read_series(args)
    jobs = min(_read_jobs(args.jobs), series.games)
    _warn_if_endless(series.deal(0))
    if any(map(uses_judge, series.levels)):
        warn_if_no_judge(args.game)
    progress = _Progress(series.games)

    def watch(played: Played) -> None:
        if args.save is not None:
            _save(args.save, series, played)
        progress.show(played.number + 1)

    try:
        tally = simulate(series, jobs, watch, keep_moves=args.save is not None)
    finally:
        progress.clear()
    print(json.dumps(_as_json(tally)) if args.json else _as_table(series, tally))
    return 0


def _read_series(args: Namespace) -> Series:
    levels = tuple(parse_level(word) for word in args.levels.split(","))
    players = args.players if args.players is not None or len(levels) == 1 else len(levels)
    options = read_options(args)
    players = args.game.deal(players, args.seed, options).players
    if len(levels) not in (1, players):
        raise Malformed(
            f"--levels has {len(levels)} entries and --players is {players}. "
            "Give one level for each player, or one for all."
        )
    if args.games < 1:
        raise Malformed(f"--games must be 1 or more, not {args.games}.")
    return Series(args.game.id, levels * (players // len(levels)), args.games, args.seed, options)


def _read_jobs(given: int | None) -> int:
    if given is None:
        usable = getattr(os, "sched_getaffinity", None)
        return len(usable(0)) if usable else os.cpu_count() or 1
    if not 1 <= given <= _MOST_JOBS:
        raise Malformed(f"--jobs must be from 1 to {_MOST_JOBS}, not {given}.")
    return given


def _warn_if_endless(deal: Deal) -> None:
    for option in deal.game.options:
        if isinstance(option, Number) and option.zero_is_none and not deal.options[option.key]:
            print(
                f"sevens: With {option.key}=0 a game may never end. "
                f"One that reaches {MOST_MOVES:,} moves is abandoned, and counts as a tie.",
                file=sys.stderr,
            )


def _save(folder: Path, series: Series, played: Played) -> None:
    levels = series.seated(played.number)
    record = Record(
        series.deal(played.number),
        seats_at(levels),
        tuple(played.moves),
        result=Result(played.winners, tuple(played.scores)) if played.winners else None,
    )
    number = str(played.number + 1).zfill(len(str(series.games)))
    write_record(folder / f"{series.game}-{series.seed}-{number}.sevens", record)


class _Progress:
    """One line on standard error, if that is a terminal."""

    def __init__(self, games: int) -> None:
        self._games = games
        self._wanted = sys.stderr.isatty()
        self._width = 0
        self._due = 0.0
        self.show(0)

    def show(self, done: int) -> None:
        if self._wanted and monotonic() >= self._due:
            self._due = monotonic() + _REDRAW_SECONDS
            line = f"Games played: {done:,} of {self._games:,} ({done / self._games:.0%})"
            self._width = len(line)
            print(f"\r{line}", end="", file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self._width:
            print(f"\r{' ' * self._width}\r", end="", file=sys.stderr, flush=True)


def _as_json(tally: Tally) -> dict[str, object]:
    entries = range(len(tally.wins))
    return {
        "games": tally.games,
        "wins": [_tidy(wins) for wins in tally.wins],
        "mean_scores": [_tidy(score) for score in tally.mean_scores],
        "decisions": tally.decisions,
        "seconds": round(tally.seconds, 6),
        "longest": tally.longest,
        "intervals": [[round(end, 4) for end in tally.share_interval(n)] for n in entries],
        "unfinished": tally.unfinished,
    }


def _tidy(number: float) -> float:
    """Without the dust that adding up thirds leaves, and 40 rather than 40.0."""
    rounded = round(number, 10)
    return int(rounded) if rounded.is_integer() else rounded


def _as_table(series: Series, tally: Tally) -> str:
    columns = [["Level", *series.levels]]
    entries = range(len(series.levels))
    if len(entries) > 1:
        intervals = (tally.share_interval(entry) for entry in entries)
        columns += [
            ["Wins", *(f"{wins:,.1f}" for wins in tally.wins)],
            ["Share", *(f"{wins / tally.games:.1%}" for wins in tally.wins)],
            ["95% interval", *(f"{low:.1%} to {high:.1%}" for low, high in intervals)],
        ]
    if len(entries) == 1 or any(tally.mean_scores):
        columns += [
            ["Mean score", *(f"{score:.2f}" for score in tally.mean_scores)],
            ["95% interval", *(_score_interval(tally, entry) for entry in entries)],
        ]
    widths = [max(len(cell) for cell in column) for column in columns]
    rows = [
        "  ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])])
        for name, *cells in zip(*columns, strict=True)
    ]
    lines = [
        f"{series.deal(0).game.title}. Games: {tally.games:,}. Seed: {series.seed}.",
        "",
        *rows,
        "",
        f"Decisions: {tally.decisions:,} in {tally.seconds:.2f} s. "
        f"Longest game: {tally.longest:,} moves.",
    ]
    if tally.unfinished:
        lines.append(
            f"Abandoned at {MOST_MOVES:,} moves and counted as ties: {tally.unfinished:,}."
        )
    return "\n".join(lines)


def _score_interval(tally: Tally, entry: int) -> str:
    mean, margin = tally.mean_scores[entry], tally.score_margin(entry)
    return "-" if margin is None else f"{mean - margin:.2f} to {mean + margin:.2f}"

"""`sevens stats`: a person's statistics and ratings."""

import json
import sys
from argparse import ArgumentParser, Namespace
from contextlib import closing
from dataclasses import replace
from typing import Final

from sevens_gui.games import GAMES
from sevens_gui.progress import ladder
from sevens_gui.progress.rating import WINDOW, Rating, judge_name
from sevens_gui.progress.standings import read_standing
from sevens_gui.store.files import printable
from sevens_gui.store.past.ledger import Appraisal
from sevens_gui.store.people import Person
from sevens_gui.store.store import Store

from .arguments import add_json_argument

_HEADINGS: Final = {
    "played": "Played",
    "won": "Won",
    "assisted_wins": "Assisted",
    "current_streak": "Streak",
    "best_streak": "Best streak",
    "best_score": "Best score",
}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--person", metavar="NAME", help="default: whoever played last")
    add_json_argument(parser)


def run(args: Namespace) -> int:
    with closing(Store()) as store:
        store.settle()
        while store.unindexed and store.saving:
            store.flush()
        store.restore_people()
        person = store.last_to_play() if args.person is None else store.roster.find(args.person)
        games = {game_id: _figures(store, person, game_id) for game_id in GAMES}
        for notice in store.notices():
            print(f"sevens: {notice}", file=sys.stderr)
    print(
        json.dumps({"person": person.name, "games": games}) if args.json else _table(person, games)
    )
    return 0


def _figures(store: Store, person: Person, game_id: str) -> dict[str, object]:
    totals, rating = store.statistics(game_id, person=person), _rating(store, person, game_id)
    return {name: getattr(totals, name) for name in _HEADINGS} | {
        "rating": rating and rating.value,
        "provisional": rating and rating.provisional,
        "rivals_beaten": ladder.height(store.ledger.beaten(person)[game_id]),
    }


def _rating(store: Store, person: Person, game_id: str) -> Rating | None:
    """Judges, here and now, any of the games that it is made from and that no window has."""
    standing, games = read_standing(store, person, game_id), []
    for game in reversed(standing.games):
        if game.rated and not game.appraisal:
            game = game._replace(appraisal=_judge(store, game_id, game.id))
        if game.rated and game.appraisal and game.appraisal.decisions:
            games.append(game)
        if len(games) == WINDOW:
            break
    return replace(standing, games=games[::-1]).rating


def _judge(store: Store, game_id: str, record_id: str) -> Appraisal | None:
    from sevens_gui.progress.judging import appraise_file

    try:
        appraisal = appraise_file(store.ledger.path(record_id))
    except Exception as error:  # One game must not hide every figure.
        log = store.log_error(error)
        details = f" The details are in {printable(log)}." if log else ""
        print(f"sevens: A game could not be judged, and is not rated.{details}", file=sys.stderr)
        return None
    if appraisal:
        store.ledger.keep(record_id, judge_name(game_id), appraisal)
    return appraisal


def _table(person: Person, games: dict[str, dict[str, object]]) -> str:
    rows = [["", *_HEADINGS.values(), "Rivals beaten", "Rating"]]
    for game_id, figures in games.items():
        cells = [figures[name] for name in (*_HEADINGS, "rivals_beaten", "rating")]
        rows.append([str(GAMES[game_id].title), *("-" if n is None else str(n) for n in cells)])
    notes = ["", *(" (provisional)" if each["provisional"] else "" for each in games.values())]
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    lines = [
        "  ".join([title.ljust(first), *map(str.rjust, cells, widths)]) + note
        for (title, *cells), note in zip(rows, notes, strict=True)
    ]
    return "\n".join([person.name, *lines])

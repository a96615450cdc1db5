"""The arguments that several commands share. Each reader raises `BadInput`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Final

from sevens_gui.engine.errors import Malformed, quoted
from sevens_gui.engine.game import Deal
from sevens_gui.games import GAMES, find_game
from sevens_gui.match.seat_format import parse_level

LEVELS_HELP: Final = "1 to 8, random, casual, club or expert"


def add_table_arguments(parser: ArgumentParser) -> None:
    """GAME, --players and --option: `args.game` (a `Game`), `args.players` and `args.option`."""
    parser.add_argument("game", metavar="GAME", type=find_game, help=", ".join(GAMES))
    parser.add_argument("--players", metavar="N", type=int, help="how many seats")
    parser.add_argument(
        "--option",
        metavar="KEY=VALUE",
        action="append",
        default=[],
        help='a house rule, as "sevens rules GAME" lists them; may be repeated',
    )


def add_seed_argument(parser: ArgumentParser, default: int | None = None) -> None:
    parser.add_argument("--seed", metavar="N", type=int, default=default, help="the deal's number")


def add_level_argument(parser: ArgumentParser, default: str) -> None:
    parser.add_argument(
        "--level",
        metavar="L",
        type=parse_level,
        default=default,
        help=f"{LEVELS_HELP} (default: {default})",
    )


def add_file_argument(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a .sevens record")


def add_json_argument(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON, for another program")


def read_options(args: Namespace) -> dict[str, str]:
    """Each --option, for `Game.deal` to check. The last value for a key stands."""
    options = {}
    for text in args.option:
        key, equals, value = text.partition("=")
        if not equals:
            raise Malformed(f"An option is written KEY=VALUE, not {quoted(text)}.")
        options[key.strip().lower()] = value
    return options


def read_deal(args: Namespace, seed: int = 0) -> Deal:
    deal: Deal = args.game.deal(args.players, seed, read_options(args))
    return deal

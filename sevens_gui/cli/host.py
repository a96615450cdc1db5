"""`sevens host`: straight to the invitation, and a deal once the guests have joined."""

import json
from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from sevens_gui.bots.levels import DEFAULT_LEVEL
from sevens_gui.engine.errors import Malformed
from sevens_gui.match.seats import default_seats
from sevens_gui.match.setup import Setup
from sevens_gui.phones.addresses import LARGEST_PORT, USUAL_PORT, listen, parse_address, usual_bind
from sevens_gui.phones.company import Company

from .arguments import add_json_argument, add_level_argument, add_table_arguments, read_options

if TYPE_CHECKING:
    from sevens_gui.ui.app import App


def add_arguments(parser: ArgumentParser) -> None:
    add_table_arguments(parser)
    parser.add_argument(
        "--guests", metavar="N", type=int, required=True, help="phones, in the lowest seats"
    )
    add_level_argument(parser, DEFAULT_LEVEL)
    parser.add_argument(
        "--bind", metavar="ADDRESS", type=parse_address, help="listen only there (default: on all)"
    )
    parser.add_argument(
        "--port",
        metavar="N",
        type=int,
        default=USUAL_PORT,
        help=f"0 takes any free one (default: {USUAL_PORT})",
    )
    add_json_argument(parser)


def run(args: Namespace) -> int:
    game, given = args.game, read_options(args)
    enough = min(max(game.default_seats, args.guests), game.seats[-1])
    deal = game.deal(enough if args.players is None else args.players, 0, given)
    if not 1 <= args.guests <= deal.players:
        raise Malformed(f"--guests must be from 1 to {deal.players}, not {args.guests}.")
    if not 0 <= args.port <= LARGEST_PORT:
        raise Malformed(f"--port must be from 0 to {LARGEST_PORT}, not {args.port}.")
    seats = default_seats(deal.players, 0, args.level)
    setup = Setup(game.id, seats, {key: deal.options[key] for key in given})
    company = Company(args.bind or usual_bind(), args.port)
    listen(company.bind, 0).close()  # A bad address is refused before a window opens.

    def invite(app: "App") -> None:
        from sevens_gui.ui.screens.friends.lobby import LobbyScreen

        app.open(lobby := LobbyScreen(app, company, setup, args.guests))
        url = lobby.party.url(lobby.invitation.address)
        plain = f"Friends can join at {url} (the code is {company.code})."
        print(json.dumps({"url": url, "code": company.code}) if args.json else plain, flush=True)

    from sevens_gui.ui import launch

    return launch.run(invite)

"""Finds the command that was asked for, and loads only that one."""

import os
import sys
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from importlib import import_module
from typing import Final, NoReturn

from sevens_gui import __version__
from sevens_gui.engine.errors import BadInput, unknown

from .terminal import prepare_streams

COMMANDS: Final = {
    "play": "Open a new game at the table.",
    "host": "Invite friends to play on their phones, and deal once they have joined.",
    "open": "Open a record at the table, to go on with it or to look back on it.",
    "replay": "Check a record move by move, and print where it stands.",
    "simulate": "Play computers against each other.",
    "hint": "Print the move that a computer would make in a record, and why.",
    "review": "Judge each of one seat's decisions in a record.",
    "stats": "Print a person's statistics and ratings.",
    "rules": "Print a game's rulebook.",
}
"""Each is a module here, with the functions `add_arguments` and `run`."""


class Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        shown = "".join(letter if letter.isprintable() else "?" for letter in message[:300])
        raise BadInput(f'{shown[:1].upper()}{shown[1:].rstrip(".")}. See "{self.prog} --help".')


def run(words: list[str]) -> int:
    prepare_streams()
    try:
        return _dispatch(words)
    except SystemExit as stop:  # How argparse ends, after --help or --version.
        return stop.code if isinstance(stop.code, int) else 0
    finally:
        sys.stdout.flush()


def _dispatch(words: list[str]) -> int:
    first, *rest = words
    if first.startswith("-"):
        return _run_flags(words)
    name = first.lower()
    if name not in COMMANDS:
        if not (os.path.lexists(first) or any(mark in first for mark in "./\\")):
            raise unknown("command", first, COMMANDS)
        name, rest = "open", words
    command = import_module(f".{name}", __package__)
    parser = Parser(prog=f"sevens {name}", description=COMMANDS[name], allow_abbrev=False)
    command.add_arguments(parser)
    return int(command.run(parser.parse_args(rest)))


def _run_flags(words: list[str]) -> int:
    listing = "\n".join(f"  {name:<10}{summary}" for name, summary in COMMANDS.items())
    parser = Parser(
        prog="sevens",
        usage="sevens [COMMAND ... | FILE]",
        description="A card table for five folk games. On its own, it opens the home screen.\n\n"
        f"commands:\n{listing}",
        epilog='"sevens COMMAND --help" describes a command.',
        formatter_class=RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"Sevens {__version__}")
    parser.add_argument(
        "--self-check", action="store_true", help="visit every screen and play every game"
    )
    if not parser.parse_args(words).self_check:
        parser.error("a command is needed")
    from sevens_gui.ui import selfcheck

    return selfcheck.run()

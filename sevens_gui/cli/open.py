"""`sevens open`: a record, at the table."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace

from sevens_gui.store.files import read_record

from .arguments import add_file_argument
from .terminal import has_no_terminal


def add_arguments(parser: ArgumentParser) -> None:
    add_file_argument(parser)


def run(args: Namespace) -> int:
    opening = args.file if has_no_terminal() else replace(read_record(args.file), imported=True)
    from sevens_gui.ui import launch

    return launch.run(opening)

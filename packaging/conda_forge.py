"""Installs packages from conda-forge in a folder. `toolchain.py` runs it, with py-rattler at hand.

python conda_forge.py FOLDER PACKAGE... [--no-deps] [--windows]
"""

import asyncio
import os
from argparse import ArgumentParser, Namespace

from rattler import (
    BuildString,
    Gateway,
    GenericVirtualPackage,
    PackageName,
    Subdir,
    Version,
    VirtualPackage,
    install,
    solve,
)

CHANNELS = ["conda-forge"]


async def fetch(args: Namespace) -> None:
    system = Subdir("win-64") if args.windows else Subdir.current()
    subdirs = [system, Subdir("noarch")]
    if args.no_deps:
        found = await Gateway().query(CHANNELS, subdirs, args.packages, recursive=False)
        oldest_first = sorted(
            (record for records in found for record in records),
            key=lambda record: (record.version, record.build_number),
        )
        records = list({record.name.normalized: record for record in oldest_first}.values())
    else:
        windows_10 = GenericVirtualPackage(PackageName("__win"), Version("10"), BuildString("0"))
        machine = [windows_10] if args.windows else VirtualPackage.detect()
        records = await solve(CHANNELS, args.packages, platforms=subdirs, virtual_packages=machine)
    await install(records, args.folder, platform=system, show_progress=False)


if __name__ == "__main__":
    parser = ArgumentParser()
    parser.add_argument("folder")
    parser.add_argument("packages", nargs="+")
    parser.add_argument("--no-deps", action="store_true")
    parser.add_argument("--windows", action="store_true", help="for Windows, on another system")
    asyncio.run(fetch(parser.parse_args()))
    os._exit(0)  # On a busy machine, rattler's threads can crash Python's own shutting down.

"""Other people's work that comes with Sevens, and the terms that it comes on."""

import json
import re
from dataclasses import dataclass
from functools import cache
from typing import Final

from .resources import ASSETS

DEPENDENCIES: Final = (
    "pygame-ce",
    "platformdirs",
    "websockets",
    "segno",
    "ifaddr",
    "font-source-sans-pro",
    "font-source-serif-pro",
    "prismatoid",
)
GATHERED: Final = ASSETS / "licences.json"
"""Only a build has this file. It also covers Python and the native libraries."""

_LICENCE_FILE: Final = re.compile(r"(licen[cs]e|copying|notice|lgpl|ofl)[^/]*(?<!\.py)(?<!\.pyc)")


@dataclass(frozen=True)
class Licence:
    name: str
    version: str
    """Empty where a library does not tell."""
    summary: str
    """The licence's short name, such as "MIT"."""
    text: str


@cache
def bundled() -> list[Licence]:
    if GATHERED.is_file():
        return [Licence(**entry) for entry in json.loads(GATHERED.read_bytes())]
    return [licence for name in DEPENDENCIES if (licence := of_package(name))]


def of_package(name: str) -> Licence | None:
    """What an installed package says of itself, or None if it is not installed."""
    from importlib import metadata  # Slow to import, and a build has no use for it.

    try:
        package = metadata.distribution(name)
    except metadata.PackageNotFoundError:
        return None
    texts = [
        file.read_binary().decode("utf-8-sig", errors="replace").replace("\r\n", "\n").strip("\n")
        for file in package.files or ()
        if "licenses" in file.parts or _LICENCE_FILE.fullmatch(file.name.lower())
    ]
    fields = package.metadata.json
    summary = str(fields.get("license_expression") or fields.get("license") or "See the text")
    return Licence(
        name, package.version, summary.splitlines()[0], "\n\n".join(dict.fromkeys(texts)) or summary
    )

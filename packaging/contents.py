"""What a build holds: what is left out, and whose licences go with the rest."""

import json
import re
from collections.abc import Iterable
from pathlib import Path, PurePath
from typing import Any, Final

_UNUSED_PYTHON: Final = """
    _hashlib _ssl ssl bz2 _bz2 lzma _lzma readline tkinter curses _decimal _uuid
    ftplib xml.dom xml.etree xmlrpc pyexpat plistlib webbrowser
    doctest pdb pydoc unittest tracemalloc tarfile
    _codecs_cn _codecs_hk _codecs_iso2022 _codecs_jp _codecs_kr _codecs_tw _multibytecodec
    setuptools pkg_resources numpy OpenGL cffi
"""
_UNUSED_PYGAME: Final = """
    _camera _debug _freetype _render _sdl2 camera docs examples freetype ftfont geometry gfxdraw
    midi pixelarray pypm sndarray surfarray tests
"""
UNUSED_MODULES: Final = [
    *_UNUSED_PYTHON.split(),
    *(f"pygame.{name}" for name in _UNUSED_PYGAME.split()),
]

_UNUSED_LIBRARIES: Final = {
    # An older C++ runtime than the system's would stop its graphics and sound drivers loading.
    "linux": r"stdc\+\+|gcc_s|portmidi|asound",
    # Windows 10 has the C runtime. SDL loads these codecs only for formats that we do not use.
    "windows": r"api|ucrtbase|portmidi|freetype|jpeg|tiff|webp.*|ogg|opus.*|wavpack|xmp",
    "macos": r"portmidi",
}


def library_name(file: str) -> str:
    """What SDL2_ttf.dll and libSDL2_ttf-2-e69aa315.0.so.0.2400.0 have in common: sdl2_ttf."""
    return re.split(r"[-.]", PurePath(file).name.lower())[0].removeprefix("lib")


def is_unused(library: str, system: str) -> bool:
    return bool(re.fullmatch(_UNUSED_LIBRARIES[system], library))


def natives_among(files: Iterable[str], catalogue: Path) -> list[dict[str, Any]]:
    """The licences of these libraries. One whose licence is unknown stops the build."""
    natives = json.loads(catalogue.read_bytes())
    chosen: dict[str, dict[str, Any]] = {}
    for file in files:
        owners = [native for native in natives if library_name(file) in native["libraries"]]
        if not owners:
            raise SystemExit(f"No licence is known for {file}. Name it in packaging/natives.py.")
        chosen |= {owner["name"]: owner for owner in owners}
    return [
        {field: value for field, value in native.items() if field != "libraries"}
        for native in chosen.values()
    ]

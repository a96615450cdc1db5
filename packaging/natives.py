"""Finds the licence of every native library that a build could bundle.

pygame's wheels carry some twenty libraries and the licence of none, so those texts are taken from
other packages of the same libraries. `contents.py` picks the ones that a build needs.
"""

import json
import re
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Final, TypedDict

from contents import is_unused, library_name
from toolchain import Toolchain, fetch_conda, fetch_wheels


class Native(TypedDict):
    name: str
    version: str
    summary: str
    text: str
    libraries: list[str]


# Title: the conda-forge package with its licence, and the libraries that hold its code.
# On Windows, FreeType and HarfBuzz are inside SDL2_ttf.
_IN_PYGAME: Final = {
    "SDL": ("sdl3", "sdl2"),  # The terms are the same, and the package sdl2 lacks them.
    "SDL_image": ("sdl2_image", "sdl2_image"),
    "SDL_mixer": ("sdl2_mixer", "sdl2_mixer"),
    "SDL_ttf": ("sdl2_ttf", "sdl2_ttf"),
    "Brotli": ("libbrotlicommon", "brotlicommon brotlidec"),
    "FLAC": ("libflac", "flac"),
    "FluidSynth": ("fluidsynth", "fluidsynth"),
    "FreeType": ("freetype", "freetype sdl2_ttf"),
    "HarfBuzz": ("harfbuzz", "harfbuzz sdl2_ttf"),
    "libjpeg-turbo": ("libjpeg-turbo", "jpeg"),
    "libpng": ("libpng", "png16"),
    "libsndfile": ("libsndfile", "sndfile"),
    "LibTIFF": ("libtiff", "tiff"),
    "mpg123": ("mpg123", "mpg123"),
    "Ogg": ("libogg", "ogg"),
    "Opus": ("libopus", "opus"),
    "opusfile": ("opusfile", "opusfile"),
    "Vorbis": ("libvorbis", "vorbis vorbisenc vorbisfile"),
    "WebP": ("libwebp-base", "webp webpdemux sharpyuv"),
}
# conda-forge has neither of these. Title: the licence, and the library.
_IN_SDL_WHEEL: Final = {"WavPack": ("BSD-3-Clause", "wavpack"), "libxmp": ("MIT", "xmp")}
_SDL_WHEEL: Final = "pysdl2-dll==2.32.10"

_TITLES: Final = {
    "python": "Python",
    "libpython": "Python",
    "libsqlite": "SQLite",
    "libzlib": "zlib",
    "vc14_runtime": "Visual C++ runtime",
}
# conda-forge's summary of these also covers programs and scripts, which are not bundled.
_SUMMARIES: Final = {
    "fluidsynth": "LGPL-2.1-or-later",
    "libpng": "libpng-2.0",
    "libsqlite": "Public domain",
    "vc14_runtime": "Microsoft's terms",
}
# For a package that has no licence file.
_TEXTS: Final = {"libsqlite": "SQLite is in the public domain: its authors disclaim copyright."}
_LIBRARY: Final = re.compile(r".*\.(so|dll|pyd|dylib)(\.\d+)*")


def write_catalogue(toolchain: Toolchain) -> None:
    natives = [*_of_python(toolchain), *_of_pygame(toolchain)]
    (toolchain.folder / "natives.json").write_text(json.dumps(natives), encoding="utf-8")


def _of_python(toolchain: Toolchain) -> Iterator[Native]:
    for package in _conda_packages(toolchain.prefix):
        # Tk is never bundled, and its own copy of SQLite would bring its licence in.
        if package["text"] and package["libraries"] and package["name"] != "tk":
            yield package | {"name": _TITLES.get(package["name"], package["name"])}


def _of_pygame(toolchain: Toolchain) -> Iterator[Native]:
    files = (file.name for file in toolchain.packages.glob("pygame*/**/*"))
    present = {library_name(name) for name in files if _LIBRARY.fullmatch(name)}
    present = {name for name in present if not is_unused(name, toolchain.system)}
    wanted = {
        package: (title, libraries.split())
        for title, (package, libraries) in _IN_PYGAME.items()
        if present.intersection(libraries.split())
    }
    sources, wheel = toolchain.folder / "licences", toolchain.folder / "sdl-wheel"
    if {package["name"] for package in _conda_packages(sources)} != set(wanted):
        shutil.rmtree(sources, ignore_errors=True)
        fetch_conda(sources, *wanted, "--no-deps")
    for package in _conda_packages(sources):
        title, libraries = wanted[package["name"]]
        # The version there need not be the one in pygame's wheel.
        yield package | {"name": title, "version": "", "libraries": libraries}
    for title, (summary, library) in _IN_SDL_WHEEL.items():
        if library in present:
            if not wheel.is_dir():
                fetch_wheels(wheel, _SDL_WHEEL, "--platform", "win_amd64")
            text = _read(next(wheel.rglob(f"LICENSE.{library}.txt")))
            yield Native(name=title, version="", summary=summary, text=text, libraries=[library])


def _conda_packages(prefix: Path) -> Iterator[Native]:
    for record in sorted(prefix.glob("conda-meta/*.json")):
        package = json.loads(record.read_bytes())
        folder = Path(package["extracted_package_dir"], "info", "licenses")
        texts = [
            _read(file)
            for file in sorted(folder.rglob("*"))
            if file.is_file() and file.suffix.lower() not in (".rtf", ".docx")
        ]
        files = (Path(file).name for file in package["files"])
        yield Native(
            name=package["name"],
            version=package["version"],
            summary=_SUMMARIES.get(package["name"], package["license"]),
            text="\n\n".join(texts) or _TEXTS.get(package["name"], ""),
            libraries=sorted({library_name(name) for name in files if _LIBRARY.fullmatch(name)}),
        )


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8-sig", errors="replace").strip("\n")

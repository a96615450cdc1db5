"""The pinned Python and packages that make one system's build. They are kept in build/."""

import os
import shutil
import sys
import tomllib
from pathlib import Path
from typing import Final

import environment
from shell import PACKAGING, ROOT, run, say, tool

HOST: Final = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
PINS: Final = PACKAGING / "pins.toml"


class Toolchain:
    def __init__(self, system: str) -> None:
        self.system = system
        self.under_wine = system != HOST
        self.folder = ROOT / "build" / system
        self.prefix = self.folder / "python"
        self.packages = self.folder / "packages"

    def prepare(self) -> None:
        if self.under_wine:
            tool("wine", "the packages wine and wine64")
        stamp, wanted = self.folder / "ready", bytes(self.folder) + PINS.read_bytes()
        if stamp.is_file() and stamp.read_bytes() == wanted:
            return
        say(f"Fetching Python and the pinned packages into {self.folder}")
        pins = tomllib.loads(PINS.read_text(encoding="utf-8"))
        shutil.rmtree(self.folder, ignore_errors=True)
        foreign = ["--windows"] if self.under_wine else []
        fetch_conda(self.prefix, f"python={pins['python']}", *foreign)
        wheels = [*pins["packages"]["all"], *pins["packages"][self.system]]
        foreign = ["--platform", "win_amd64"] if self.under_wine else []
        fetch_wheels(self.packages, *wheels, *foreign, "--python-version", pins["python"])
        if self.under_wine:
            self._prepare_wine()
        stamp.write_bytes(wanted)

    def run_python(self, *arguments: str | Path, failure: str) -> str:
        windows = self.system == "windows"
        separator = ";" if windows else ":"
        imports = separator.join(map(self.spell, (self.packages, PACKAGING, ROOT)))
        env = {"PYTHONPATH": imports, "PYTHONNOUSERSITE": "1", "PYTHONHASHSEED": "0"}
        libraries = separator.join(map(self.spell, (self.prefix, self.prefix / "Library/bin")))
        command: list[str | Path] = [self.prefix / ("python.exe" if windows else "bin/python")]
        if self.under_wine:
            env |= {**self.wine, "WINEPATH": libraries}
            command.insert(0, "wine")
        elif windows:
            env["PATH"] = libraries + separator + os.environ["PATH"]
        command += [self.spell(each) if isinstance(each, Path) else each for each in arguments]
        return run(*command, env=env, failure=failure)

    def spell(self, path: Path) -> str:
        """A path as this toolchain's Python knows it."""
        return "Z:" + str(path).replace("/", "\\") if self.under_wine else str(path)

    @property
    def wine(self) -> dict[str, str]:
        return {
            "WINEPREFIX": str(self.folder / "wine"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",  # No downloads, no menus.
        }

    def _prepare_wine(self) -> None:
        # Packages for any system may be put here as if for Linux, and wine would take lib for Lib.
        for stray in ("lib", "bin"):
            shutil.rmtree(self.prefix / stray, ignore_errors=True)
        for command in (("wineboot", "-i"), ("winecfg", "-v", "win10")):
            run("wine", *command, env=self.wine, failure="wine could not be set up. It said:")


def fetch_conda(prefix: Path, *arguments: str) -> None:
    wheel = tomllib.loads(PINS.read_text(encoding="utf-8"))["conda-client"]
    client = ROOT / "build" / wheel.replace("==", "-")
    if not client.is_dir():
        fetch_wheels(client, wheel)
    run(
        environment.prepare(environment.PLAYING),
        PACKAGING / "conda_forge.py",
        prefix,
        *arguments,
        env={"PYTHONPATH": str(client)},
        failure="The packages could not be fetched from conda-forge:",
    )


def fetch_wheels(folder: Path, *arguments: str) -> None:
    python = environment.prepare(environment.PLAYING)
    options = ("--no-deps", "--no-compile", "--only-binary", ":all:", "--upgrade")
    environment.pip_install(python, "--target", folder, *options, *arguments)

import ast
import json
import re
import tomllib

import pygame
import pytest
from contents import UNUSED_MODULES, is_unused, library_name, natives_among
from shell import ROOT
from toolchain import PINS

from sevens_gui import licences


@pytest.mark.parametrize(
    "file",
    ["SDL2_ttf.dll", "pygame/libSDL2_ttf-2-e69aa315.0.so.0.2400.0", "libSDL2_ttf-2.0.0.2400.dylib"],
)
def test_a_library_has_one_name_on_every_system(file):
    assert library_name(file) == "sdl2_ttf"


def test_a_codec_is_left_out_only_where_sdl_loads_it_on_demand():
    assert is_unused(library_name("libjpeg-62.dll"), "windows")
    assert not is_unused(library_name("libjpeg-a5e764f6.so.62.4.0"), "linux")


@pytest.fixture
def catalogue(tmp_path):
    owners = {"SDL_ttf": ["sdl2_ttf"], "FreeType": ["freetype", "sdl2_ttf"], "Opus": ["opus"]}
    file = tmp_path / "natives.json"
    file.write_text(json.dumps([{"name": n, "libraries": each} for n, each in owners.items()]))
    return file


def test_a_library_brings_the_licences_of_all_its_code_once(catalogue):
    chosen = natives_among(["SDL2_ttf.dll", "freetype.dll"], catalogue)
    assert chosen == [{"name": "SDL_ttf"}, {"name": "FreeType"}]


def test_a_library_with_no_known_licence_stops_the_build(catalogue):
    with pytest.raises(SystemExit, match=r"No licence is known for libstranger\.so"):
        natives_among(["libstranger.so"], catalogue)


def imports_of(file):
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Attribute) and ast.unparse(node.value) == "pygame":
            # pygame imports its own parts, and fails only when one that is absent is used.
            yield f"pygame.{node.attr}"
            yield getattr(getattr(pygame, node.attr, None), "__module__", "")


def test_nothing_that_we_import_is_left_out_of_a_build():
    clashes = {
        (file.name, unused)
        for file in (ROOT / "sevens_gui").rglob("*.py")
        for name in imports_of(file)
        for unused in UNUSED_MODULES
        if f"{name}.".startswith(f"{unused}.")
    }
    assert clashes == set()


def test_every_dependency_is_pinned_and_has_its_licence_listed():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    needed = {re.match(r"[\w-]+", each)[0] for each in project["dependencies"]}
    assert needed == set(licences.DEPENDENCIES)
    pins = tomllib.loads(PINS.read_text("utf-8"))["packages"]
    for system in ("windows", "macos"):
        assert needed <= dict(pin.split("==") for pin in pins["all"] + pins[system]).keys()


def test_a_licence_is_read_from_its_package():
    licence = licences.of_package("pygame-ce")
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in licence.text
    assert licences.of_package("no-such-package") is None

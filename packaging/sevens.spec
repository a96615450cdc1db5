"""The PyInstaller spec for Linux, Windows and macOS. `python packaging/run.py build` runs it."""

import json
import re
import shutil
import subprocess
from dataclasses import asdict, replace
from importlib import metadata
from pathlib import Path

from contents import UNUSED_MODULES, is_unused, library_name, natives_among
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from shell import PACKAGING, ROOT
from toolchain import HOST, Toolchain

from sevens_gui import __version__, licences
from sevens_gui.resources import ASSETS
from sevens_gui.ui.art.fonts import Face

TOOLCHAIN = Toolchain(HOST)
PACKAGES = TOOLCHAIN.packages
SOURCES = PACKAGING / "SOURCES.txt"


def data_files():
    """Our assets, and the fonts that we name. The icon's other forms are for the system."""
    for file in sorted(ASSETS.rglob("*.*")):
        if file.parent.name != "icon" or file.suffix == ".png":
            yield str(file), str(Path("sevens_gui", file.parent.relative_to(ROOT)))
    for face in Face:
        yield str(face.value), str(Path(face.value).parent.relative_to(PACKAGES))
    yield str(ROOT / "LICENSE"), "."
    yield str(SOURCES), "."


def own_modules():
    """Every one, however late or indirectly it is imported."""
    for file in sorted((ROOT / "sevens_gui").rglob("*.py")):
        if not file.stem.startswith("__"):
            yield ".".join(file.relative_to(ROOT).with_suffix("").parts)


def speech_libraries():
    """Prism finds these by path, where PyInstaller cannot follow."""
    files = PACKAGES.glob("prism/_native/*")
    return [(str(file), "prism/_native") for file in files if file.suffix != ".lib"]


def stripped(name, source, kind):
    """Python comes with 20 MB of debugging symbols. Stripping a wheel's library can break it."""
    if HOST != "linux" or kind == "SYMLINK" or Path(source).is_relative_to(PACKAGES):
        return name, source, kind
    copy = TOOLCHAIN.folder / "stripped" / Path(name).name
    copy.parent.mkdir(exist_ok=True)
    shutil.copy(source, copy)
    subprocess.run(["strip", "--strip-unneeded", copy], check=True)
    return name, str(copy), kind


def gather_licences(analysis):
    """Writes the licence of everything that the analysis found, for the About screen."""
    sources = [Path(source) for _, source, _ in analysis.pure + analysis.binaries]
    owners = {
        Path(file.locate()): package.name
        for package in metadata.distributions(path=[str(PACKAGES)])
        for file in package.files
    }
    found = [licences.of_package(name) for name in {owners[s] for s in sources if s in owners}]
    found = [licence for licence in found if licence.name != "pyinstaller"]
    bootloader = licences.of_package("pyinstaller")
    found.append(replace(bootloader, name="PyInstaller bootloader", summary="GPL with exception"))
    libraries = [
        name
        for name, source, kind in analysis.binaries
        if kind == "BINARY" and owners.get(Path(source)) != "prismatoid"
    ]
    entries = [*map(asdict, found), *natives_among(libraries, TOOLCHAIN.folder / "natives.json")]
    entries.sort(key=lambda entry: entry["name"].lower())
    own_terms = (ROOT / "LICENSE").read_text(encoding="utf-8").strip()
    entries.insert(0, asdict(licences.Licence("Sevens", __version__, "MIT", own_terms)))
    where = SOURCES.read_text(encoding="utf-8").strip()
    for entry in entries:
        if re.search("LGPL|MPL", entry["summary"]) and entry["name"] not in where:
            raise SystemExit(f"Say where the source of {entry['name']} is, in {SOURCES}.")
    entries.insert(1, asdict(licences.Licence("Source code", "", "Of LGPL and MPL parts", where)))
    file = TOOLCHAIN.folder / licences.GATHERED.name
    file.write_text(json.dumps(entries, indent=1), encoding="utf-8")
    return str(Path("sevens_gui", "assets", file.name)), str(file), "DATA"


def windows_details():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, __version__.split(".")), 0)
    details = {
        "ProductName": "Sevens",
        "FileDescription": "Sevens",
        "ProductVersion": __version__,
        "FileVersion": __version__,
        "OriginalFilename": "Sevens.exe",
        "LegalCopyright": "Free software, under the MIT licence",
    }
    british_english_in_unicode = 0x0809, 0x04B0
    table = info.StringTable(
        "{:04X}{:04X}".format(*british_english_in_unicode),
        [info.StringStruct(*pair) for pair in details.items()],
    )
    languages = info.VarStruct("Translation", list(british_english_in_unicode))
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [info.StringFileInfo([table]), info.VarFileInfo([languages])],
    )


analysis = Analysis(
    [str(ROOT / "sevens_gui" / "__main__.py")],
    datas=list(data_files()),
    binaries=speech_libraries(),
    hiddenimports=[*own_modules(), *([] if HOST == "linux" else ["_cffi_backend"])],
    excludes=UNUSED_MODULES + (["prism"] if HOST == "linux" else []),
)
analysis.binaries = [
    entry
    for entry in analysis.binaries
    if not is_unused(library_name(entry[0]), HOST)
    and entry[0] != "prism.dll"  # A second copy of the one in prism/_native.
]
analysis.datas = [
    entry
    for entry in analysis.datas
    if Path(entry[0]).name != "freesansbold.ttf"
    and not (entry[2] == "SYMLINK" and is_unused(library_name(entry[0]), HOST))
]
analysis.datas.append(gather_licences(analysis))

program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    [("X utf8", None, "OPTION")],  # So that any folder's name can be read, whatever the locale.
    name="Sevens",
    exclude_binaries=True,
    console=HOST == "linux",
    upx=False,
    icon=str(ASSETS / "icon" / "sevens.ico") if HOST == "windows" else None,
    version=windows_details() if HOST == "windows" else None,
)
folder = COLLECT(
    program,
    [stripped(*entry) for entry in analysis.binaries],
    analysis.datas,
    name="Sevens",
    upx=False,
)

if HOST == "macos":
    record_type = "games.sevens.record"
    BUNDLE(
        folder,
        name="Sevens.app",
        icon=str(ASSETS / "icon" / "sevens.icns"),
        bundle_identifier="games.sevens.Sevens",
        version=__version__,
        info_plist={
            "CFBundleVersion": __version__,
            "LSApplicationCategoryType": "public.app-category.card-games",
            "LSMinimumSystemVersion": "11.0",
            "LSEnvironment": {"SEVENS_DESKTOP": "1"},  # Only for a start from the Finder.
            "NSAppleEventsUsageDescription": "Spoken mode asks VoiceOver to read the game aloud.",
            "NSHighResolutionCapable": True,
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Sevens record",
                    "CFBundleTypeRole": "Viewer",
                    "LSHandlerRank": "Owner",
                    "LSItemContentTypes": [record_type],
                }
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": record_type,
                    "UTTypeDescription": "Sevens record",
                    "UTTypeConformsTo": ["public.json"],
                    "UTTypeTagSpecification": {"public.filename-extension": ["sevens"]},
                }
            ],
        },
    )

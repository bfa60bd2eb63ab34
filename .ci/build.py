"""Builds the game, for the system that this runs on, as a program that needs no Python."""

# PyInstaller ships no types.
# mypy: disable-error-code="import-untyped"

import argparse
import json
import os
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
import tarfile
from collections.abc import Iterable, Iterator
from importlib.metadata import distribution, packages_distributions, version
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import pygame
import PyInstaller.__main__
from PIL import Image
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE

from config import VERSION
from scenes.failure import FatalError
from scenes.hosts.browser.site.build import write_site
from scenes.hosts.desktop import window

ROOT = Path(__file__).resolve().parents[1]
NAME = "split-and-sink"
TITLE = "Split & Sink"
PACKAGES = ("game", "config", "sprites", "scenes")
NOT_DATA = (".py", ".pyc", ".po", ".pot")
WINDOWS_LIMIT_BYTES = 32_000_000
ICO_SIDES = (16, 20, 24, 32, 40, 48, 64, 256)
LICENCE_NAMES = ("LICENSE", "COPYING", "LGPL", "NOTICE")
DEBIAN_APACHE_LICENCE = Path("/usr/share/common-licenses/Apache-2.0")
NEEDED_LIBRARIES = {"SQLite": r"(lib)?sqlite3\.", "OpenSSL": r"libssl[.-]"}

# Only optional imports reach these.
UNUSED_MODULES = ["readline", "tkinter", "numpy", "setuptools"]
# Every desktop has these, and an older libstdc++ than its own breaks its graphics drivers.
SYSTEM_LIBRARY = re.compile(r"libstdc\+\+|libgcc_s|ucrtbase|api-ms-win-", re.IGNORECASE)
# pygame's default font is under the GPL, and the game never asks for it.
UNUSED_DATA = ("freesansbold.ttf",)

DESKTOP_ENTRY = f"""\
[Desktop Entry]
Type=Application
Name={TITLE}
Comment=Two small games: 256 and Battleship
Categories=Game;LogicGame;
StartupWMClass={NAME}
Exec={NAME}
Icon={NAME}
"""

# A desktop entry cannot name files relative to itself, so their paths are filled in on the spot.
INSTALL_SCRIPT = r"""#!/bin/sh
# Adds the game to your applications menu. Run it again if you move this folder.
set -eu
here=$(dirname "$(readlink -f "$0")")
menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications
quoted=$(printf %s "$here" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
escaped=$(printf %s "$here" | sed 's/\\/\\\\/g')
mkdir -p "$menu"
{
    grep -v -e ^Exec= -e ^Icon= "$here/split-and-sink.desktop"
    printf 'Exec="%s/split-and-sink"\nIcon=%s/split-and-sink.png\n' "$quoted" "$escaped"
} >"$menu/split-and-sink.desktop"
printf 'Added to the menu. To undo that, delete %s\n' "$menu/split-and-sink.desktop"
"""

# pygame-ce bundles these too, but neither its wheel nor its source has their notices.
MORE_NOTICES = """\
Further libraries that come with pygame-ce. Not every system's build holds all of them.

SDL_ttf: Copyright (C) Sam Lantinga. The zlib licence, as in LICENSE.sdl2.txt.
libsndfile: Copyright (C) Erik de Castro Lopo and others. LGPL 2.1 or later, as in LGPL.txt.
alsa-lib: Copyright (C) Jaroslav Kysela and others. LGPL 2.1 or later, as in LGPL.txt.
WavPack: Copyright (c) David Bryant and Conifer Software. The three-clause BSD licence, as in
  LICENSE.ogg-vorbis.txt, with Conifer Software in the place of the Xiph.org Foundation.
Brotli: Copyright (c) the Brotli Authors. The MIT licence, as in ../split-and-sink/LICENSE.txt.
libxmp: Copyright (C) Claudio Matsuoka and Hipolito Carraro Jr. The MIT licence, likewise.

HarfBuzz: Copyright (c) Adobe, Behdad Esfahbod, Chris Wilson, Codethink, David Turner, Werner
Lemberg, Ebrahim Byagowi, Elie Roux, Facebook, Google, Igalia, Keith Stribley, Khaled Hosny, Martin
Hosken, SIL International, Matthias Clasen, Mozilla Foundation, Nokia, Red Hat and others.

Permission is hereby granted, without written agreement and without license or royalty fees, to
use, copy, modify, and distribute this software and its documentation for any purpose, provided
that the above copyright notice and the following two paragraphs appear in all copies of this
software.

IN NO EVENT SHALL THE COPYRIGHT HOLDER BE LIABLE TO ANY PARTY FOR DIRECT, INDIRECT, SPECIAL,
INCIDENTAL, OR CONSEQUENTIAL DAMAGES ARISING OUT OF THE USE OF THIS SOFTWARE AND ITS DOCUMENTATION,
EVEN IF THE COPYRIGHT HOLDER HAS BEEN ADVISED OF THE POSSIBILITY OF SUCH DAMAGE.

THE COPYRIGHT HOLDER SPECIFICALLY DISCLAIMS ANY WARRANTIES, INCLUDING, BUT NOT LIMITED TO, THE
IMPLIED WARRANTIES OF MERCHANTABILITY AND FITNESS FOR A PARTICULAR PURPOSE. THE SOFTWARE PROVIDED
HEREUNDER IS ON AN "AS IS" BASIS, AND THE COPYRIGHT HOLDER HAS NO OBLIGATION TO PROVIDE
MAINTENANCE, SUPPORT, UPDATES, ENHANCEMENTS, OR MODIFICATIONS.
"""

LGPL_SOURCES = """\
The source of the libraries that are under the LGPL. Not every system's build holds all of them.

pygame-ce {pygame}: https://github.com/pygame-community/pygame-ce/tree/{pygame}
  Its build scripts name the version of each library below that comes with it.
alsa-lib: https://github.com/alsa-project/alsa-lib
FluidSynth: https://github.com/FluidSynth/fluidsynth
libsndfile: https://github.com/libsndfile/libsndfile
mpg123: https://www.mpg123.de/download/
libiconv, where Python brings it: https://ftp.gnu.org/pub/gnu/libiconv/

They are unchanged, and each is a file of its own. To use a version of yours, replace that file, or
build the game again from its source with .ci/build.py.
"""


def game_files() -> list[Path]:
    found = (path for package in PACKAGES for path in (ROOT / package).rglob("*"))
    return sorted(path.relative_to(ROOT) for path in found if path.is_file())


def module_name(source: Path) -> str:
    return ".".join(source.with_suffix("").parts).removesuffix(".__init__")


def icon(side: int) -> Image.Image:
    return Image.frombytes("RGBA", (side, side), pygame.image.tobytes(window.icon(side), "RGBA"))


def licences_in_wheel(name: str) -> list[Path]:
    files = distribution(name).files or []
    return [Path(f.locate()) for f in files if f.name.startswith(LICENCE_NAMES)]


def wheels_of(modules: Iterable[str]) -> list[str]:
    providers = packages_distributions()
    return sorted({name for each in modules for name in providers.get(each.partition(".")[0], [])})


def licences_in_pygame_source(work: Path) -> list[Path]:
    """Those of its libraries, which its wheel leaves out."""
    unpacked = work / "pygame-source"
    unpacked.mkdir()
    # pip cannot only fetch a source: it goes on to prepare a build, which fails for want of the
    # tools. --no-clean keeps what it had unpacked by then.
    download = ["download", "--no-deps", "--no-binary=:all:", "--no-build-isolation", "--no-clean"]
    pip = subprocess.run(
        [sys.executable, "-m", "pip", *download, f"pygame-ce=={version('pygame-ce')}"],
        cwd=unpacked,
        env=os.environ | {"TMPDIR": str(unpacked)},
        capture_output=True,
        text=True,
        errors="replace",
        check=False,
    )
    found = list(unpacked.glob("*/*/docs/licenses/*"))
    if not found:
        sys.exit(f"pip could not fetch pygame-ce's source, for its licences:\n{pip.stderr}")
    return found


def python_licences() -> list[Path]:
    folders = (Path(sys.base_prefix), Path(sysconfig.get_path("stdlib")))
    return [path for folder in folders for path in folder.glob("LICENSE*.txt")]


def licences_of_packages(libraries: set[str]) -> Iterator[tuple[str, Path]]:
    """For the libraries that Python takes from conda or from Debian."""
    wanted = {library.lower() for library in libraries}

    def provides_one(files: Iterable[str]) -> bool:
        return any(file.rpartition("/")[2].lower() in wanted for file in files)

    for record in Path(sys.base_prefix).glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        if package["name"] != "python" and provides_one(package["files"]):
            download = Path(package["extracted_package_dir"])
            if not download.is_dir():
                sys.exit(f"{download} is gone, with its licence; install {package['name']} again")
            for licence in download.glob("info/licenses/**/*"):
                if licence.is_file() and licence.suffix.lower() not in (".rtf", ".docx"):
                    yield package["name"], licence
    if sys.platform == "linux":
        for listing in Path("/var/lib/dpkg/info").glob("*.list"):
            name = listing.stem.partition(":")[0]
            if provides_one(listing.read_text("utf-8", "replace").splitlines()):
                notice = Path("/usr/share/doc", name, "copyright")
                yield name, notice
                # OpenSSL's only points to the text, which this licence says must come along.
                if str(DEBIAN_APACHE_LICENCE) in notice.read_text("utf-8", "replace"):
                    yield name, DEBIAN_APACHE_LICENCE


def gather_licences(work: Path, wheels: list[str], libraries: set[str]) -> list[Path]:
    """Copy them into `licences`, a folder for each owner, and return the copies."""
    notices = work / "more-libraries.txt"
    notices.write_text(MORE_NOTICES, "utf-8")
    sources = work / "lgpl-sources.txt"
    sources.write_text(LGPL_SOURCES.format(pygame=version("pygame-ce")), "utf-8")
    required = {name: licences_in_wheel(name) for name in wheels} | {
        NAME: [ROOT / "LICENSE"],
        "fonts": list(ROOT.glob("sprites/assets/fonts/*.txt")),
        "python": python_licences(),
        "pyinstaller-bootloader": licences_in_wheel("pyinstaller"),
    }
    if missing := [owner for owner, files in required.items() if not files]:
        sys.exit(f"no licence was found for: {', '.join(missing)}")
    required["pygame-ce"] += [*licences_in_pygame_source(work), notices, sources]

    owned = [(owner, file) for owner, files in required.items() for file in files]
    copies = []
    for owner, file in [*owned, *licences_of_packages(libraries)]:
        # With this ending, a double click opens it.
        name = file.name if file.suffix.lower() == ".txt" else f"{file.name}.txt"
        copy = work / "licences" / owner / name
        if copy in copies:  # aiohttp has its own, and one of the same name for llhttp
            copy = copy.with_name(f"{file.parent.name}-{name}")
        copy.parent.mkdir(parents=True, exist_ok=True)
        copies.append(shutil.copyfile(file, copy))
    return copies


def require_libraries(binaries: set[str]) -> None:
    """PyInstaller only warns when it cannot find one, and the game would then fail a player."""
    if sys.platform == "darwin":
        return  # They are part of the system there, or of Python.
    for library, pattern in NEEDED_LIBRARIES.items():
        if not any(re.match(pattern, name) for name in binaries):
            sys.exit(f"{library} was left out; with conda on Windows, put Library\\bin on PATH")


def place_site(folder: Path, ready_made: Path | None) -> None:
    """An invited friend's browser needs it, and a stand-alone program cannot build it."""
    if ready_made:
        if not (ready_made / "index.html").is_file():
            sys.exit(f"{ready_made} holds no site; write one with `python main.py web FOLDER`")
        shutil.copytree(ready_made, folder)
        return
    try:
        write_site(folder)
    except FatalError as error:
        sys.exit(f"{error}\nWith --site, the build takes a site that was written elsewhere.")


def analyse(work: Path) -> Any:
    files = game_files()
    analysis = Analysis(
        [str(ROOT / "main.py")],
        pathex=[str(ROOT)],
        hiddenimports=[module_name(file) for file in files if file.suffix == ".py"],
        datas=[(str(ROOT / f), str(f.parent)) for f in files if f.suffix not in NOT_DATA],
        excludes=UNUSED_MODULES,
    )
    analysis.binaries = [each for each in analysis.binaries if not SYSTEM_LIBRARY.match(each[0])]
    analysis.datas = [each for each in analysis.datas if Path(each[0]).name not in UNUSED_DATA]
    libraries = {Path(name).name for name, _, kind in analysis.binaries if kind == "BINARY"}
    require_libraries(libraries)
    licences = gather_licences(work, wheels_of(name for name, _, _ in analysis.pure), libraries)
    # The Brotli copies would add 5 MB, and a browser asks for none over an invitation's plain HTTP.
    site = [path for path in (work / "site").rglob("*") if path.is_file() and path.suffix != ".br"]
    analysis.datas += [(str(f.relative_to(work)), str(f), "DATA") for f in [*licences, *site]]
    return analysis


def version_resource(file_name: str) -> str:
    """In the notation of PyInstaller's version files."""
    numbers = (*map(int, re.findall(r"\d+", VERSION)[:3]), 0, 0, 0)[:4]
    licence = (ROOT / "LICENSE").read_text("utf-8").splitlines()
    strings = {
        "ProductName": TITLE,
        "FileDescription": TITLE,
        "ProductVersion": VERSION,
        "FileVersion": VERSION,
        "InternalName": NAME,
        "OriginalFilename": file_name,
        "LegalCopyright": next(line for line in licence if line.startswith("Copyright")),
    }
    table = ", ".join(f"StringStruct({key!r}, {text!r})" for key, text in strings.items())
    # 0x0409 and 0x04B0 stand for English and Unicode.
    return f"""VSVersionInfo(
        ffi=FixedFileInfo(filevers={numbers}, prodvers={numbers}),
        kids=[
            StringFileInfo([StringTable("040904B0", [{table}])]),
            VarFileInfo([VarStruct("Translation", [0x0409, 0x04B0])]),
        ],
    )"""


def build_for_windows(analysis: Any, work: Path, out: Path) -> Path:
    name = f"{NAME}-{VERSION}-windows.exe"
    *smaller, largest = map(icon, ICO_SIDES)
    largest.save(work / "icon.ico", sizes=[(n, n) for n in ICO_SIDES], append_images=smaller)
    (work / "version.txt").write_text(version_resource(name), "utf-8")
    program = EXE(
        PYZ(analysis.pure),
        analysis.scripts,
        analysis.binaries,
        analysis.datas,
        name=name,
        console=False,
        icon=str(work / "icon.ico"),
        version=str(work / "version.txt"),
    )
    size = Path(program.name).stat().st_size
    if size > WINDOWS_LIMIT_BYTES:
        sys.exit(f"the program has {size:,} bytes, and may have {WINDOWS_LIMIT_BYTES:,}")
    return Path(shutil.copy(program.name, out))


def collect_folder(analysis: Any) -> Any:
    program = EXE(
        PYZ(analysis.pure), analysis.scripts, name=NAME, console=False, exclude_binaries=True
    )
    return COLLECT(program, analysis.binaries, analysis.datas, name=NAME)


def anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


def build_for_linux(analysis: Any, work: Path, out: Path) -> Path:
    folder = Path(collect_folder(analysis).name)
    shutil.copytree(work / "licences", folder / "licences")
    icon(256).save(folder / f"{NAME}.png")
    (folder / f"{NAME}.desktop").write_text(DESKTOP_ENTRY, "utf-8")
    (folder / "install.sh").write_text(INSTALL_SCRIPT, "utf-8")
    (folder / "install.sh").chmod(0o755)
    pack = out / f"{NAME}-{VERSION}-linux-{platform.machine()}.tar.gz"
    with tarfile.open(pack, "w:gz", compresslevel=6) as archive:
        archive.add(folder, NAME, filter=anonymous)
    return pack


def build_for_macos(analysis: Any, work: Path, out: Path) -> Path:
    icon(1024).save(work / "icon.icns")
    name = f"{NAME}-{VERSION}-macos.app"
    app = BUNDLE(collect_folder(analysis), name=name, icon=str(work / "icon.icns"), version=VERSION)
    shutil.rmtree(out / name, ignore_errors=True)
    return shutil.copytree(Path(app.name), out / name, symlinks=True)


def build(work: Path, out: Path) -> None:
    builders = {"win32": build_for_windows, "darwin": build_for_macos}
    print(builders.get(sys.platform, build_for_linux)(analyse(work), work, out))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=ROOT / "dist", metavar="DIR")
    parser.add_argument(
        "--site",
        type=Path,
        metavar="DIR",
        help="carry this site, where there is no npm to build it",
    )
    arguments = parser.parse_args()
    out = arguments.out.resolve()
    out.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as work:
        place_site(Path(work, "site"), arguments.site)
        # PyInstaller's classes work only while it runs a spec file, so that calls back here.
        spec = Path(work, f"{NAME}.spec")
        call = f"build(Path({work!r}), Path({str(out)!r}))"
        spec.write_text(f"from __main__ import Path, build\n{call}\n", "utf-8")
        folders = [f"--workpath={work}/build", f"--distpath={work}/dist"]
        PyInstaller.__main__.run([str(spec), *folders, "--log-level=WARN"])


if __name__ == "__main__":
    main()

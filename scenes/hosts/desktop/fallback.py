"""Finds a system font for a character that the bundled fonts lack."""

import mmap
import os
import re
import sys
from contextlib import suppress
from functools import cache, lru_cache
from itertools import count
from pathlib import Path
from typing import BinaryIO, cast

import pygame
import pygame.freetype

# macOS's fonts go by their files' names, such as arialunicode and geezapro.
_FALLBACKS = (
    "microsoftyahei", "pingfangsc", "pingfang", "hiraginosansgb", "notosanssc", "notosanscjksc",
    "wenquanyimicrohei", "wenquanyizenhei", "droidsansfallback", "simsun", "malgungothic",
    "applesdgothicneo", "segoeui", "nirmalaui", "leelawadeeui", "notosansarabic", "notosanshebrew",
    "notosansdevanagari", "notosansbengali", "notosanstamil", "notosansthai", "dejavusans",
    "geezapro", "arialhb", "thonburi", "segoeuiemoji", "arialunicodems", "arialunicode", "freesans",
)  # fmt: skip
_FACE_LIST = 12
_EMOJI_FONTS = ("notocoloremoji", "applecoloremoji")
_LISTING_SECONDS = 60


@cache
def _system_font(name: str, bold: bool = False) -> str | None:
    if sys.platform in ("win32", "darwin"):
        # match_font would warn of each name that is missing.
        return pygame.font.match_font(name, bold) if name in pygame.font.get_fonts() else None
    styles = _fontconfig_fonts().get(name, {})
    wanted = ("Bold", "Regular", "Book") if bold else ("Regular", "Book")
    return next((styles[style] for style in (*wanted, *styles) if style in styles), None)


@cache
def _fontconfig_fonts() -> dict[str, dict[str, str]]:
    """Files by family and style. pygame would give up after a second: a cold cache takes more."""
    import subprocess  # most runs never get here

    command = ["fc-list", "--format", "%{family[0]}\t%{style[0]}\t%{file}\n"]
    try:
        listed = subprocess.run(command, capture_output=True, timeout=_LISTING_SECONDS, check=False)
    except (OSError, subprocess.TimeoutExpired):
        return {}
    fonts: dict[str, dict[str, str]] = {}
    for family, style, path in re.findall(r"(.*)\t(.*)\t(.*)", os.fsdecode(listed.stdout)):
        fonts.setdefault(re.sub(r"\W", "", family.lower()), {})[style] = path
    return fonts


@cache
def _glyph_table(path: str) -> pygame.freetype.Font:
    # Only freetype reveals a missing glyph; Font.metrics does not.
    pygame.freetype.init()
    return pygame.freetype.Font(path, 12)


def close_glyph_tables() -> None:
    _glyph_table.cache_clear()


def has_glyph(path: str | None, character: str) -> bool:
    try:
        return path is not None and _glyph_table(path).get_metrics(character) != [None]
    except (OSError, pygame.error):
        return False


@lru_cache(maxsize=2048)
def system_font_for(character: str, bold: bool) -> str | None:
    # Colour emoji fonts are bitmaps, whose glyphs freetype cannot look up.
    emoji = "\U0001f300" <= character <= "\U0001faff"
    if emoji and (path := next(filter(None, map(_system_font, _EMOJI_FONTS)), None)):
        return path
    paths = (_system_font(name, bold) for name in _FALLBACKS)
    return next((path for path in paths if has_glyph(path, character)), None)


def open_font(path: str, size: int) -> pygame.Font:
    """Noto's collections begin with their Japanese face, and pygame opens only the first.

    So they are given to it as a private view of the file that lists the Chinese face first.
    """
    if not (face := _chinese_face(path)):
        return pygame.Font(path, size)
    with Path(path).open("rb") as file:
        view = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_COPY)
    entry = _FACE_LIST + 4 * face
    view[_FACE_LIST : _FACE_LIST + 4] = view[entry : entry + 4]
    return pygame.Font(cast(BinaryIO, view), size)


@cache
def _chinese_face(path: str) -> int:
    if not re.fullmatch(r"NotoSansCJK.*\.ttc", Path(path).name):
        return 0
    with suppress(OSError):  # past the last face
        for face in count():
            if pygame.freetype.Font(path, 12, face).name.endswith(" SC"):
                return face
    return 0

"""Text as surfaces, in pixels: Inter, with a system font for each run that Inter lacks."""

import re
from functools import cache, lru_cache
from itertools import groupby

import pygame
import pygame.freetype

from game.checks import printable
from sprites import ASSETS
from sprites.render.cache import cached
from sprites.render.theme import Color

_REGULAR = str(ASSETS / "fonts" / "Inter-Regular.otf")
_BOLD = str(ASSETS / "fonts" / "Inter-SemiBold.otf")
_SURELY_IN_INTER = re.compile("[ -~·×…–−←↑→↓‹›]*")
_FALLBACKS = (
    "notosanscjksc", "microsoftyahei", "malgungothic", "pingfangsc", "hiraginosansgb",
    "applesdgothicneo", "wenquanyimicrohei", "droidsansfallback", "segoeui", "nirmalaui",
    "leelawadeeui", "notosansarabic", "notosanshebrew", "notosansdevanagari", "notosansbengali",
    "notosanstamil", "notosansthai", "dejavusans", "segoeuiemoji", "arialunicodems", "freesans",
)  # fmt: skip
_EMOJI_FONTS = ("notocoloremoji", "applecoloremoji")
_SMALLEST = 6


@lru_cache(maxsize=24)
def _font(path: str, size: int) -> pygame.Font:
    return pygame.Font(path, size)


@cache
def _system_font(name: str) -> str | None:
    return pygame.font.match_font(name)


@cache
def _glyph_table(path: str) -> pygame.freetype.Font:
    # Only freetype reveals a missing glyph; Font.metrics does not.
    pygame.freetype.init()
    return pygame.freetype.Font(path, 12)


def _has_glyph(path: str | None, character: str) -> bool:
    try:
        return path is not None and _glyph_table(path).get_metrics(character) != [None]
    except (OSError, pygame.error):
        return False


@lru_cache(maxsize=2048)
def fallback_for(character: str) -> str | None:
    """The system font that draws `character`; None if Inter does, or if nothing does."""
    if _has_glyph(_REGULAR, character):
        return None
    # Colour emoji fonts are bitmaps, whose glyphs freetype cannot look up.
    emoji = "\U0001f300" <= character <= "\U0001faff"
    if emoji and (path := next(filter(None, map(_system_font, _EMOJI_FONTS)), None)):
        return path
    return next((p for p in map(_system_font, _FALLBACKS) if _has_glyph(p, character)), None)


def _render_run(text: str, font: pygame.Font, color: Color) -> pygame.Surface:
    # Font.render raises on text of no width, such as a lone joiner.
    if font.size(text)[0] == 0:
        return pygame.Surface((0, font.get_height()), pygame.SRCALPHA)
    return font.render(text, True, color)


def _render(text: str, size: int, bold: bool, color: Color) -> pygame.Surface:
    inter = _font(_BOLD if bold else _REGULAR, size)
    if _SURELY_IN_INTER.fullmatch(text):
        return _render_run(text, inter, color)
    height, pieces = inter.get_height(), []
    for path, run in groupby(re.sub("[\u200c\u200d\ufe0f]", "", printable(text)), fallback_for):
        font = _font(path, size) if path else inter
        piece, top = _render_run("".join(run), font, color), inter.get_ascent() - font.get_ascent()
        if piece.height > 2.5 * size:  # a bitmap font ignores the size that is asked for
            piece, top = pygame.transform.smoothscale_by(piece, height / piece.height), 0
        pieces.append((piece, top))
    line = pygame.Surface((sum(piece.width for piece, _ in pieces), height), pygame.SRCALPHA)
    left = 0
    for piece, top in pieces:
        left += line.blit(piece, (left, top)).width
    return line


@lru_cache(maxsize=1024)
def width_of(text: str, size: int, bold: bool = False) -> int:
    if _SURELY_IN_INTER.fullmatch(text):
        return _font(_BOLD if bold else _REGULAR, size).size(text)[0]
    return _render(text, size, bold, "#000000").width


@cached
def label(text: str, size: int, bold: bool, color: Color, room: int) -> pygame.Surface:
    """One line, in smaller type if that is what keeps it whole within `room` pixels."""
    while size > _SMALLEST and (width := width_of(text, size, bold)) > room:
        size = max(_SMALLEST, min(size - 1, size * room // width))
    return _render(text, size, bold, color)


@lru_cache(maxsize=128)
def wrapped(text: str, size: int, room: int) -> tuple[str, ...]:
    """The lines of `text`. A word wider than `room`, such as a path, is broken."""
    lines = [""]
    for word in text.split():
        joined = f"{lines[-1]} {word}".lstrip()
        if width_of(joined, size) <= room:
            lines[-1] = joined
        elif width_of(word, size) <= room:
            lines.append(word)
        else:
            for character in joined[len(lines[-1]) :]:
                if lines[-1] and width_of(lines[-1] + character, size) > room:
                    lines.append("")
                lines[-1] += character
    return tuple(lines)

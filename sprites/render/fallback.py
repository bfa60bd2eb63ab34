"""Finds a system font for a character that the bundled fonts lack."""

from functools import cache, lru_cache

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
_EMOJI_FONTS = ("notocoloremoji", "applecoloremoji")


@cache
def _system_font(name: str) -> str | None:
    # match_font would warn of each name that is missing.
    return pygame.font.match_font(name) if name in pygame.font.get_fonts() else None


@cache
def _glyph_table(path: str) -> pygame.freetype.Font:
    # Only freetype reveals a missing glyph; Font.metrics does not.
    pygame.freetype.init()
    return pygame.freetype.Font(path, 12)


def has_glyph(path: str | None, character: str) -> bool:
    try:
        return path is not None and _glyph_table(path).get_metrics(character) != [None]
    except (OSError, pygame.error):
        return False


@lru_cache(maxsize=2048)
def system_font_for(character: str) -> str | None:
    # Colour emoji fonts are bitmaps, whose glyphs freetype cannot look up.
    emoji = "\U0001f300" <= character <= "\U0001faff"
    if emoji and (path := next(filter(None, map(_system_font, _EMOJI_FONTS)), None)):
        return path
    return next((p for p in map(_system_font, _FALLBACKS) if has_glyph(p, character)), None)

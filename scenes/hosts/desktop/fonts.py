"""Text as surfaces, in pixels. Each run of characters gets a font that has them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby

import pygame

from game.checks import printable
from scenes.hosts.desktop.fallback import close_glyph_tables, has_glyph, open_font, system_font_for
from sprites import ASSETS
from sprites.render.marks import Group, Mark, Size, Text
from sprites.render.scales import Face
from sprites.render.text import RIGHT_TO_LEFT
from sprites.render.theme import Color

_FILES = {
    "regular": str(ASSETS / "fonts" / "Inter-Regular.otf"),
    "bold": str(ASSETS / "fonts" / "Inter-SemiBold.otf"),
    "display": str(ASSETS / "fonts" / "Manrope-ExtraBold.ttf"),
}
_SURELY_BUNDLED = re.compile("(?!.*[0-9]x[0-9])[ -~¡-¬®-ÿ…–−←↑→↓]*")
# Inter would draw it as ×, and a code must look as it is typed.
_X_BETWEEN_DIGITS = re.compile("(?<=[0-9])(x)(?=[0-9])")


@lru_cache(maxsize=24)
def _bundled(path: str, size: int) -> pygame.Font:
    return pygame.Font(path, size)


@lru_cache(maxsize=24)
def _borrowed(path: str, size: int, script: str | None = None) -> pygame.Font:
    """`script` is given for those that run from right to left."""
    font = open_font(path, size)
    if script:
        font.set_script(script)
        font.set_direction(pygame.DIRECTION_RTL)
    return font


def _font(path: str, size: int) -> pygame.Font:
    return (_bundled if path in _FILES.values() else _borrowed)(path, size)


def _all_bundled(marks: Iterable[Mark]) -> bool:
    return all(
        _all_bundled(shape.marks)
        if isinstance(shape, Group)
        else not isinstance(shape, Text) or _SURELY_BUNDLED.fullmatch(shape.text)
        for shape, _rect, _opacity in marks
    )


def close_unused(marks: list[Mark]) -> None:
    """Close the system's fonts if this frame needs none. A Chinese one takes megabytes."""
    if _borrowed.cache_info().currsize and _all_bundled(marks):
        _borrowed.cache_clear()
        close_glyph_tables()


@lru_cache(maxsize=2048)
def font_for(character: str, face: Face) -> str:
    bundled = (_FILES[face], _FILES["bold"])
    own = next((path for path in bundled if has_glyph(path, character)), None)
    return own or system_font_for(character, face != "regular") or _FILES[face]


def can_draw(text: str) -> bool:
    return all(has_glyph(font_for(character, "regular"), character) for character in text)


def _runs(text: str, size: int, face: Face) -> Iterator[tuple[str, pygame.Font]]:
    """From left to right, as they are drawn."""
    for index, stretch in enumerate(re.split(RIGHT_TO_LEFT, printable(text))):
        if index % 2:
            # One font for the whole stretch, or its letters could not be joined.
            script = "Hebr" if "HEBREW" in unicodedata.name(stretch[0], "") else "Arab"
            yield stretch, _borrowed(font_for(stretch[0], face), size, script)
        else:
            letters = re.sub("[\u200c\u200d\ufe0f]", "", stretch)
            for path, run in groupby(letters, lambda character: font_for(character, face)):
                yield from (
                    (piece, _font(path, size)) for piece in _X_BETWEEN_DIGITS.split("".join(run))
                )


def _render_run(text: str, font: pygame.Font, color: Color) -> pygame.Surface:
    # Font.render raises on text of no width, such as a lone joiner.
    if font.size(text)[0] == 0:
        return pygame.Surface((0, font.get_height()), pygame.SRCALPHA)
    return font.render(text, True, color)


def render(text: str, size: int, face: Face, color: Color) -> pygame.Surface:
    own = _font(_FILES[face], size)
    if _SURELY_BUNDLED.fullmatch(text):
        return _render_run(text, own, color)
    height, pieces = own.get_height(), []
    for run, font in _runs(text, size, face):
        piece, top = _render_run(run, font, color), own.get_ascent() - font.get_ascent()
        if piece.height > 2.5 * size:  # a bitmap font ignores the size that is asked for
            piece, top = pygame.transform.smoothscale_by(piece, height / piece.height), 0
        pieces.append((piece, top))
    line = pygame.Surface((sum(piece.width for piece, _ in pieces), height), pygame.SRCALPHA)
    left = 0
    for piece, top in pieces:
        left += line.blit(piece, (left, top)).width
    return line


@lru_cache(maxsize=1024)
def measure(text: str, size: int, face: Face) -> Size:
    if _SURELY_BUNDLED.fullmatch(text):
        return _font(_FILES[face], size).size(text)
    return render(text, size, face, "#000000").size

"""Fitting and wrapping text, in pixels, by a host's measure."""

import re
from bisect import bisect
from functools import lru_cache
from typing import Protocol

from sprites.render.layout import Point
from sprites.render.marks import Mark, Size, Text
from sprites.render.scales import Face

# Left as text: compiling ranges so wide would slow every start.
_IDEOGRAPH = "\u2e80-\u9fff\uff01-\uff60"
_UNBREAKABLE = f" *[（“]?(?:[{_IDEOGRAPH}]|[^ {_IDEOGRAPH}]+)[，。：；！？、）”]*"

ARABIC, HEBREW = "\u0600-\u08ff\ufb50-\ufdff\ufe70-\ufefc", "\u0590-\u05ff\ufb1d-\ufb4f"
RIGHT_TO_LEFT = f"([{ARABIC}{HEBREW}](?:[\\W_]*?[{ARABIC}{HEBREW}])*)"


class Fonts(Protocol):
    def __hash__(self) -> int: ...

    def measure(self, text: str, size: int, face: Face) -> Size:
        """The width and height of one line. It is asked often, so the host remembers answers."""

    def can_draw(self, text: str) -> bool: ...


def runs_backwards(text: str) -> bool:
    return not text.isascii() and bool(re.fullmatch(RIGHT_TO_LEFT, text.strip()))


def fitted(fonts: Fonts, line: Text, room: int, least: int) -> tuple[Text, Size]:
    """`line` and its size, in smaller type if need be to fit `room`, but never under `least`."""
    text, size, face, color = line
    size = max(least, size)
    while (extent := fonts.measure(text, size, face))[0] > room and size > least:
        size = max(least, min(size - 1, size * room // extent[0]))
    return Text(text, size, face, color), extent


def cut_short(fonts: Fonts, line: Text, room: int) -> tuple[Text, Size]:
    """As much of `line` as fits in `room` with an ellipsis, and its size."""
    text, size, face, _color = line

    def upto(end: int) -> str:
        return text[:end].rstrip() + "…"

    end = bisect(range(1, len(text)), room, key=lambda n: fonts.measure(upto(n), size, face)[0])
    return line._replace(text=upto(end)), fonts.measure(upto(end), size, face)


def figure(fonts: Fonts, line: Text, room: int, least: int, centre: Point) -> list[Mark]:
    """A number or a letter on a picture. It is left out if it cannot be `least` high."""
    line, (width, height) = fitted(fonts, line, room, least)
    corner = (round(centre[0]) - width // 2, round(centre[1]) - height // 2)
    return [Mark(line, (*corner, width, height))] if width <= room else []


@lru_cache(maxsize=128)
def wrapped(fonts: Fonts, text: str, size: int, face: Face, room: int) -> tuple[str, ...]:
    """The lines of `text`. Chinese breaks anywhere, and so does a word wider than `room`."""

    def fits(words: str) -> bool:
        return fonts.measure(words, size, face)[0] <= room

    lines = []
    for paragraph in text.split("\n"):
        if fits(paragraph):
            lines.append(paragraph.strip())
            continue
        lines.append("")
        for word in re.findall(" *[^ ]+" if paragraph.isascii() else _UNBREAKABLE, paragraph):
            for piece in [word] if fits(lines[-1] + word) or fits(word) else word:
                if lines[-1] and not fits(lines[-1] + piece):
                    lines.append("")
                lines[-1] = (lines[-1] + piece).lstrip()
    return tuple(lines)

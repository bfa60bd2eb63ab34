"""Paints only what differs from the frame before, so no scene has to track what changed."""

from collections import Counter
from collections.abc import Iterable

import pygame

from scenes.hosts.desktop.cache import cached
from scenes.hosts.desktop.painter import paint
from sprites.render.marks import Mark

_MAX_PATCHES = 48
_NEAR = 48
_SMALLEST_CACHE = 2 << 20
_PATCH_COST = 20_000
"""Setting about another patch takes as long as painting this many pixels."""


class Compositor:
    def __init__(self) -> None:
        self._painted: set[tuple[Mark, int]] = set()

    def forget(self) -> None:
        """The surface has lost its picture, so the next frame is painted whole."""
        self._painted = set()

    def paint(self, surface: pygame.Surface, marks: list[Mark]) -> list[pygame.Rect]:
        """Bring `surface` up to date, and say which parts of it that changed.

        Marks that only change places in the list are not seen to have changed.
        """
        cached.budget = max(_SMALLEST_CACHE, 4 * surface.width * surface.height)  # one windowful
        # Counted, since a soft edge that is painted twice is darker.
        wanted, whole = set(Counter(marks).items()), surface.get_rect()
        changed = {rect for (_, rect, _), _ in wanted ^ self._painted}
        # Twice, since patches that began apart may have grown together.
        patches = _merged(_merged(map(whole.clip, sorted(changed)))) if self._painted else [whole]
        self._painted = wanted
        rects = [pygame.Rect(rect) for _, rect, _ in marks] if patches else []
        for patch in patches:
            surface.set_clip(patch)
            for index in patch.collidelistall(rects):
                paint(surface, marks[index], rects[index])
        surface.set_clip(None)
        return patches


def _merged(rects: Iterable[pygame.Rect]) -> list[pygame.Rect]:
    """Fewer, larger rectangles that cover the same ground, and little more. They may overlap."""
    patches: list[pygame.Rect] = []
    latest = pygame.Rect()
    for rect in filter(None, rects):
        if latest.contains(rect):
            continue
        for index in rect.inflate(_NEAR, _NEAR).collidelistall(patches):
            patch = patches[index]
            both = patch.union(rect)
            if both.w * both.h <= patch.w * patch.h + rect.w * rect.h + _PATCH_COST:
                latest = patches[index] = both
                break
        else:
            patches.append(latest := rect)
    return patches if len(patches) <= _MAX_PATCHES else [patches[0].unionall(patches)]

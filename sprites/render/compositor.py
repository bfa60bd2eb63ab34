"""Paints only what differs from the frame before, so no scene has to track what changed."""

import pygame

from sprites.render.canvas import OPAQUE, Mark

_MAX_PATCHES = 48


class Compositor:
    def __init__(self) -> None:
        self._painted: set[Mark] = set()

    def forget(self) -> None:
        """The surface has lost its picture, so the next frame is painted whole."""
        self._painted = set()

    def paint(self, surface: pygame.Surface, marks: list[Mark]) -> bool:
        """Bring `surface` up to date, and say whether that changed anything."""
        wanted = set(marks)
        changed = [surface.get_rect()]
        if self._painted:
            changed = [pygame.Rect(rect) for _, rect, _ in wanted ^ self._painted]
        self._painted = wanted
        if not changed:
            return False
        rects = [pygame.Rect(rect) for _, rect, _ in marks]
        for patch in _merged(changed):
            surface.set_clip(patch)
            for index in patch.collidelistall(rects):
                source, _, opacity = marks[index]
                if not isinstance(source, pygame.Surface):
                    source.paint(surface, rects[index])
                elif opacity == OPAQUE:
                    surface.blit(source, rects[index])
                else:
                    source.set_alpha(opacity)
                    surface.blit(source, rects[index])
                    source.set_alpha(OPAQUE)
        surface.set_clip(None)
        return True


def _merged(rects: list[pygame.Rect]) -> list[pygame.Rect]:
    """Fewer, larger rectangles that cover the same ground."""
    patches: list[pygame.Rect] = []
    for rect in rects:
        while (index := rect.collidelist(patches)) >= 0:
            rect.union_ip(patches.pop(index))
        patches.append(rect)
        if len(patches) > _MAX_PATCHES:
            return [rect.unionall(rects)]
    return patches

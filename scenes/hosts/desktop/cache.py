"""One cache for every rendered surface, bounded by bytes."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import TypeVarTuple

import pygame

Arguments = TypeVarTuple("Arguments")

_ENTRY_OVERHEAD = 600


class SurfaceCache:
    """Drops the least recently used surfaces once they outgrow the budget."""

    def __init__(self) -> None:
        self._surfaces: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self.budget = 4 << 20
        self.used = 0

    def __call__(
        self, render: Callable[[*Arguments], pygame.Surface]
    ) -> Callable[[*Arguments], pygame.Surface]:
        """As a decorator: the same arguments give the same surface, which no one may change."""
        surfaces = self._surfaces

        @wraps(render)
        def cached_render(*arguments: *Arguments) -> pygame.Surface:
            key = (render, arguments)
            surface = surfaces.get(key)
            if surface is not None:
                surfaces.move_to_end(key)
                return surface
            surface = surfaces[key] = render(*arguments)
            self.used += _weight(surface)
            while self.used > self.budget:
                self.used -= _weight(surfaces.popitem(last=False)[1])
            return surface

        return cached_render


def _weight(surface: pygame.Surface) -> int:
    return surface.width * surface.height * 4 + _ENTRY_OVERHEAD


cached = SurfaceCache()

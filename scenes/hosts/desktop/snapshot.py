"""A drawing as a file, with no window."""

import io
import os
from collections.abc import Callable

from sprites.render.canvas import Canvas
from sprites.render.marks import Size
from sprites.render.theme import Theme


def png_of(draw: Callable[[Canvas], object], size: Size, theme: Theme) -> bytes:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pygame

    from scenes.hosts.desktop import fonts
    from scenes.hosts.desktop.painter import paint

    pygame.font.init()
    canvas, surface, file = Canvas(size, theme, fonts), pygame.Surface(size), io.BytesIO()
    draw(canvas)
    for mark in canvas.marks:
        paint(surface, mark, pygame.Rect(mark.rect))
    pygame.image.save(surface, file, "png")
    return file.getvalue()

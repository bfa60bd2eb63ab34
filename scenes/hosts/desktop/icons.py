"""The game's icon as a file, for a phone's home screen."""

import io
import os

from sprites.harbour.icon import ICON
from sprites.render.marks import Vector


def app_icon(side: int) -> bytes:
    """A PNG that is filled to its corners, since a phone rounds them itself."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pygame

    from scenes.hosts.desktop.painter import from_svg

    art = Vector(f'<g transform="translate(-9 -9)">{ICON}</g>', (82, 82))
    file = io.BytesIO()
    pygame.image.save(from_svg(art, (side, side)), file, "png")
    return file.getvalue()

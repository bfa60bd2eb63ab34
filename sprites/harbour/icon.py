"""The window's icon: a ship on a tile."""

import pygame

from sprites.battleship.cells import ship_svg
from sprites.render.shapes import from_svg
from sprites.render.theme import THEMES, mix


def window_icon() -> pygame.Surface:
    theme = THEMES["dark"]
    lip = mix(theme.action, "#000000", 0.36)
    tile = '<rect x="4" y="4" width="92" rx="18" height="{}" fill="{}"/>'
    return from_svg(tile.format(92, lip) + tile.format(85, theme.action) + ship_svg(theme.ink), 64)

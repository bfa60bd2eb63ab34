"""The three palettes."""

from typing import NamedTuple

import pygame

Color = str
"""As `#RRGGBB`, which hashes quickly as part of a cache key."""

_TILES = ("#DCE6F5", "#A9D6F5", "#6FD3D0", "#8FE0A0", "#DDE26E", "#FFC24B", "#FF9A62", "#F78FB8")


class Theme(NamedTuple):
    background: Color
    panel: Color
    slot: Color
    button: Color
    text: Color
    quiet: Color
    disabled: Color
    ink: Color
    """Text on bright fills."""
    action: Color
    """The fill of the main button."""
    accent: Color
    """The same role as `action`, for text and lines."""
    good: Color
    bad: Color
    ping: Color
    sea: Color
    wave: Color
    ship_fill: Color
    damaged_fill: Color
    destroyed_fill: Color
    edge: Color | None = None
    """An outline for panels and controls, where fills alone do not set them apart."""
    tiles: tuple[Color, ...] = _TILES

    def tile(self, value: int) -> Color:
        return self.tiles[tile_rank(value) % len(self.tiles)]

    @property
    def heat(self) -> list[Color]:
        """Cool to hot. It jumps over the middle tones, on which no text is readable."""
        cool = [mix(self.sea, self.ping, amount) for amount in (0, 0.11, 0.22)]
        return [*cool, mix(self.action, "#FFFFFF", 0.55), self.action]

    def readable_on(self, fill: Color) -> Color:
        return max(self.text, self.ink, key=lambda color: contrast(color, fill))


def tile_rank(value: int) -> int:
    """0 for a 2, 1 for a 4, and so on."""
    return max(0, value.bit_length() - 2)


def mix(start: Color, end: Color, amount: float) -> Color:
    red, green, blue, _ = pygame.Color(start).lerp(end, amount)
    return f"#{red:02X}{green:02X}{blue:02X}"


def contrast(first: Color, second: Color) -> float:
    """The WCAG contrast ratio, from 1 to 21."""
    darker, lighter = sorted((_luminance(first), _luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(color: Color) -> float:
    channels = pygame.Color(color).normalize()[:3]
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


THEMES = {
    "dark": Theme(
        background="#0E1726", panel="#182740", slot="#101C31", button="#243859",
        text="#EEF3FB", quiet="#A3B5D1", disabled="#62759A", ink="#141B29",
        action="#FFC24B", accent="#FFC24B", good="#7BE3A4", bad="#FF8A7A", ping="#4FD8CF",
        sea="#17456B", wave="#8FBCE0",
        ship_fill="#215E91", damaged_fill="#57401A", destroyed_fill="#4D222B",
    ),
    "light": Theme(
        background="#E6ECF5", panel="#FFFFFF", slot="#EDF1F8", button="#D3DEEE",
        text="#141B29", quiet="#46566F", disabled="#8D9AB0", ink="#141B29",
        action="#FFC24B", accent="#8A4F00", good="#0F6B39", bad="#B02A1B", ping="#04696A",
        sea="#B4DAF5", wave="#215B88",
        ship_fill="#7DBBEA", damaged_fill="#FFE6AD", destroyed_fill="#FFDAD4",
        tiles=("#C5D2E8", "#98CCF2", *_TILES[2:]),
    ),
    "contrast": Theme(
        background="#000000", panel="#000000", slot="#000000", button="#1C1C1C",
        text="#FFFFFF", quiet="#E4E4E4", disabled="#8A8A8A", ink="#000000",
        action="#FFE100", accent="#FFE100", good="#5CFF9A", bad="#FFA094", ping="#3FFFF2",
        sea="#002F6C", wave="#FFFFFF",
        ship_fill="#0050B0", damaged_fill="#3D3000", destroyed_fill="#4A0000", edge="#C8C8C8",
    ),
}  # fmt: skip

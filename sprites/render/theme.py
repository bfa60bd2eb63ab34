"""The three palettes: the harbour at dusk and by day, and high contrast with no scenery."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

Color = str
"""As `#RRGGBB`, which hashes quickly as part of a cache key."""

_TILES = (
    "#DCE6F5", "#8FC4FA", "#5FD6C4", "#8FE08A", "#E6E46A", "#FFC24B", "#FF9A62", "#F78FB8",
    "#C9A0FF", "#8C9BFF", "#3FB8E8", "#3CC08A", "#A8BC3C", "#D9A066", "#F4736B", "#DE7AE0",
    "#A99CC9", "#6FA8A8", "#B8A88A", "#C98F9B",
)  # fmt: skip


class Scenery(NamedTuple):
    sky: tuple[Color, Color, Color, Color]
    """From the top to the horizon."""
    water: tuple[Color, Color]
    far_land: Color
    near_land: Color
    sun: Color
    cloud: Color
    night: bool


class Theme(NamedTuple):
    scenery: Scenery | None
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
    """The fill of the main button, and of stars."""
    accent: Color
    """The same role as `action`, for text and lines."""
    good: Color
    bad: Color
    ping: Color
    on_ping: Color
    sea: tuple[Color, Color]
    ruled_out: Color
    wave: Color
    ship: Color
    steel: Color
    barge: Color = "#B0443C"
    edge: Color | None = None
    """An outline for panels and controls, where fills alone do not set them apart."""

    def tile(self, value: int) -> Color:
        """Tiles that can never meet, such as 2 and 3, start from different colours."""
        odd = value // (value & -value)
        family = 0 if odd == 1 else 4 + 3 * (odd // 2 % 5)
        return _TILES[(tile_rank(value) + family) % len(_TILES)]

    @property
    def by_day(self) -> bool:
        """Whether the sky is so pale that pale art needs an edge, or darker paint."""
        return bool(self.scenery and not self.scenery.night)

    @property
    def heat(self) -> list[Color]:
        """From faint to strong, and then the colour of the best alone."""
        return [
            *(mix(self.ruled_out, self.sea[0], amount) for amount in (0.2, 0.45, 0.7, 1)),
            self.action,
        ]

    def readable_on(self, fill: Color) -> Color:
        return max("#FFFFFF", self.ink, key=lambda color: contrast(color, fill))


def tile_colors(values: Iterable[int]) -> dict[int, Color]:
    """All different. Each has its usual colour, unless a smaller one has taken that."""
    colors: dict[int, Color] = {}
    tints = [mix(tile, "#FFFFFF", amount) for amount in (0.4, 0.6, 0.2) for tile in _TILES]
    usual = {value: THEMES["dark"].tile(value) for value in sorted(values)}
    spare = (color for color in (*_TILES, *tints) if color not in usual.values())
    for value, color in usual.items():
        colors[value] = next(spare, color) if color in colors.values() else color
    return colors


def tile_rank(value: int) -> int:
    """0 for a 2, 1 for a 4, and so on."""
    return max(0, value.bit_length() - 2)


@lru_cache(maxsize=512)
def mix(start: Color, end: Color, amount: float) -> Color:
    pairs = zip(channels_of(start), channels_of(end), strict=True)
    return "#" + "".join(f"{int(a * (1 - amount) + b * amount + 0.5):02X}" for a, b in pairs)


def channels_of(color: Color) -> bytes:
    return bytes.fromhex(color[1:])


def contrast(first: Color, second: Color) -> float:
    """The WCAG contrast ratio, from 1 to 21."""
    darker, lighter = sorted((_luminance(first), _luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(color: Color) -> float:
    channels = (channel / 255 for channel in channels_of(color))
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


THEMES = {
    "dark": Theme(
        Scenery(
            ("#0D1630", "#2A2F62", "#86507A", "#E88B6B"), ("#17406A", "#0B1626"),
            far_land="#3A3263", near_land="#151C3B", sun="#FFD9A0", cloud="#F2A58E", night=True,
        ),
        background="#0B1626", panel="#15233F", slot="#0E1A31", button="#22385A",
        text="#F3F6FB", quiet="#B4C4DC", disabled="#7484A6", ink="#141B29",
        action="#FFC24B", accent="#FFC24B", good="#7BE3A4", bad="#FF9A8C",
        ping="#4FD8CF", on_ping="#141B29", sea=("#20689A", "#154A78"), ruled_out="#0D2340",
        wave="#7FB4DC", ship="#E9EFF8", steel="#4C5C8C",
    ),
    "light": Theme(
        Scenery(
            ("#A9D3F7", "#CDE6FB", "#E9F3FA", "#FFF2D9"), ("#A5D5EC", "#DCEEF7"),
            far_land="#B9D6DC", near_land="#9CCBB0", sun="#FFE08A", cloud="#FFFFFF", night=False,
        ),
        background="#DCEEF7", panel="#FBFDFF", slot="#E8F0F8", button="#FFFFFF",
        text="#141B29", quiet="#36465F", disabled="#7C8BA3", ink="#141B29",
        action="#FFC24B", accent="#744200", good="#095A2E", bad="#9C1F12",
        ping="#035C5E", on_ping="#FFFFFF", sea=("#8CCBF0", "#74B9E6"), ruled_out="#F1F6FA",
        wave="#2D6D9E", ship="#1D3557", steel="#6C83A6", edge="#A9BFD6",
    ),
    "contrast": Theme(
        None,
        background="#000000", panel="#000000", slot="#000000", button="#1C1C1C",
        text="#FFFFFF", quiet="#E4E4E4", disabled="#8A8A8A", ink="#000000",
        action="#FFE100", accent="#FFE100", good="#5CFF9A", bad="#FFA094",
        ping="#3FFFF2", on_ping="#000000", sea=("#00388A", "#00388A"), ruled_out="#000000",
        wave="#FFFFFF", ship="#FFFFFF", steel="#C8C8C8", barge="#8A1A12", edge="#C8C8C8",
    ),
}  # fmt: skip

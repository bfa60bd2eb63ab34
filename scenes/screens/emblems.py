"""What stands for each game and mode, and the player's own ship in each voyage."""

from sprites.battleship.ships import draw_warship, ship_art
from sprites.harbour.skies import NIGHT_EMBLEM
from sprites.harbour.vessels import CARGO_SHIPS, LARGEST, RANKS_A_SHIP, SAILING_SHIPS, Vessel
from sprites.render.canvas import Canvas, kept
from sprites.render.layout import Area
from sprites.render.theme import Color
from sprites.twofiftysix.crates import draw_crate, plain_crate
from sprites.twofiftysix.dock import draw_cargo_ship

_EMBLEMS = {"256": draw_cargo_ship, "battleship": draw_warship}
_NUMBERED_FROM = 15


def vessel_of(game: str, rank: int) -> Vessel:
    return (CARGO_SHIPS if game == "256" else SAILING_SHIPS)[(rank - 1) // RANKS_A_SHIP]


@kept
def draw_vessel(canvas: Canvas, vessel: Vessel, area: Area, growth: float) -> None:
    """It floats on the foot of `area`. The more `growth`, the less of that a small one fills."""
    width, height = (
        own + (most - own) * growth for own, most in zip(vessel.size, LARGEST, strict=True)
    )
    zoom = min(area.w / width, area.h / height)
    across, up = (side * zoom for side in vessel.size)
    ship = area.bottom(up).middle(across, up)
    canvas.vector(vessel.art(canvas.theme), ship, vessel.size)
    for value, place in vessel.cargo:
        crate = Area(*(n * zoom for n in place)).move(ship.x, ship.y)
        if crate.h < _NUMBERED_FROM:
            canvas.box(crate, canvas.theme.tile(value), 2)
        else:
            draw_crate(canvas, plain_crate(canvas, value), crate)


def draw_emblem(canvas: Canvas, game: str, area: Area) -> None:
    """A game need not have one."""
    if game in _EMBLEMS:
        _EMBLEMS[game](canvas, area)


def draw_mode_emblem(canvas: Canvas, mode: str, area: Area) -> None:
    """In the square `area`. A mode need not have one."""
    theme = canvas.theme
    sea = f'<rect width="100" height="100" rx="18" fill="{theme.sea[1]}"/>'

    def ship(design: int, x: int, y: int, size: float, color: Color = theme.ship) -> str:
        return (
            f'<g transform="translate({x} {y}) scale({size})">{ship_art(theme, design, color)}</g>'
        )

    def crate(value: int, x: int, y: int) -> str:
        return f'<rect x="{x}" y="{y}" width="30" height="21" rx="4" fill="{theme.tile(value)}"/>'

    rings = "".join(
        f'<circle cx="36" cy="64" r="{radius}" fill="none" stroke="{theme.ping}" '
        f'stroke-width="4" stroke-opacity="{fade}"/>'
        for radius, fade in ((17, 0.8), (29, 0.45))
    )
    emblems = {
        "stacks": f"{crate(8, 18, 46)}{crate(4, 52, 46)}{crate(32, 18, 22)}"
        f'<path d="M10 70H90L80 86H20Z" fill="{theme.barge}"/>',
        "charts": f'<path d="M36 8V92M64 8V92M8 36H92M8 64H92" stroke="{theme.wave}" '
        'stroke-width="2" stroke-opacity=".5"/>'
        f'<circle cx="22" cy="22" r="10" fill="{theme.ping}"/><circle cx="78" cy="78" r="10" '
        f'fill="{theme.ping}"/>' + ship(1, 26, 26, 0.48),
        "sonar": f'{rings}<circle cx="36" cy="64" r="7" '
        f'fill="{theme.ping}"/>{ship(4, 48, 0, 0.48)}',
        "squall": '<path d="M26 50A14 14 0 0 1 28 22A20 20 0 0 1 65 19A16 16 0 0 1 76 50Z" '
        f'fill="{theme.ship}"/><path d="M52 38L36 66H49L43 92L68 57H54L62 38Z" '
        f'fill="{theme.action}" stroke="{theme.sea[1]}" '
        f'stroke-width="2"/><path d="M27 60L21 76M79 60L73 76" stroke="{theme.wave}" '
        'stroke-width="4" stroke-linecap="round"/>',
        "night": NIGHT_EMBLEM,
        "code": f'<path d="M42 24L34 76M66 24L58 76M26 40H78M22 60H74" fill="none" '
        f'stroke="{theme.ship}" stroke-width="7" stroke-linecap="round"/>',
        "duel": ship(0, 4, -2, 0.6, theme.accent) + ship(3, 36, 38, 0.6),
    }
    if mode in emblems:
        canvas.vector(sea + emblems[mode], area)

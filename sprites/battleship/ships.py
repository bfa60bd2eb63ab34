"""Ships seen from the side, as SVG in a space of 100 by 100."""

from sprites.render.canvas import Canvas
from sprites.render.layout import Area
from sprites.render.theme import Color, Theme, mix

# Each is its outline, and its windows.
_SHIPS = (
    (  # a gunboat
        "M8 58H94L82 75H18Z M36 56V41H56L60 56Z M43 40V30H51V40Z M46 30V20H48V30Z "
        "M20 56V48H33V56Z M64 56V49Q64 46 68 46H72L86 38L88 41L76 49V56Z",
        "M40 45H54L55 49H40Z",
    ),
    (  # a sloop
        "M14 63H88Q82 75 70 75H28Q18 73 14 63Z M48 61V14H51V61Z M54 20Q76 38 80 59H54Z M45 "
        "26V59H22Z",
        "M32 67H70V69H32Z",
    ),
    (  # a freighter
        "M6 58H80L85 53H95L84 75H14Z M14 56V35H31V56Z M18 34V26H25V34Z M35 56V46H55V56Z "
        "M57 56V46H77V56Z M45 44V35H66V44Z",
        "M17 39H29V43H17Z",
    ),
    (  # a tug
        "M14 60H62L88 53Q86 75 70 75H26Q15 72 14 60Z M46 58V35H68L71 55Z M31 58V29H41V58Z "
        "M44 33V30H70V33Z",
        "M50 39H56V46H50Z M59 39H65L66 46H59Z M31 34H41V37H31Z",
    ),
    (  # a submarine
        "M16 64Q22 53 42 53H76Q94 54 94 64T76 75H42Q22 75 16 64Z M46 54L49 38H64L66 54Z "
        "M54 38V24H64V28H57V38Z M6 53H11L20 64L11 75H6L10 64Z",
        "M44 61H50V67H44Z M57 61H63V67H57Z M70 61H76V67H70Z",
    ),
    (  # a ferry
        "M6 60H95L84 75H12Z M14 58V46H76L84 58Z M24 44V35H62L68 44Z M34 33L32 23H41L44 33Z",
        "M19 50H27V54H19Z M32 50H40V54H32Z M45 50H53V54H45Z M58 50H72L74 54H58Z",
    ),
)
DESIGNS = len(_SHIPS)
TILTS = {"O": 0.0, "D": -5.0, "X": -20.0}

_GREYS, _GREYS_BY_DAY = ("#D5DEEE", "#A9B8D2", "#7D8FB0"), ("#8094B4", "#63789C", "#475A7D")
_SMOKE = (
    '<circle cx="34" cy="22" r="7"/><circle cx="24" cy="16" r="5"/><circle cx="16" cy="13" r="3"/>'
)


def design_at(cell: tuple[int, int]) -> int:
    """An outline that follows the cell, and so tells nothing of the fleet."""
    return (cell[0] + 5 * cell[1]) % DESIGNS


def ship_color(theme: Theme, letter: str) -> Color:
    return {"O": theme.ship, "D": theme.accent, "X": theme.bad}[letter]


def ship_art(theme: Theme, design: int, color: Color, tilt: float = 0) -> str:
    outline, windows = _SHIPS[design % DESIGNS]
    return (
        f'<g transform="translate(0 {-tilt / 5}) rotate({tilt} 50 60)"><path d="{outline}" '
        f'fill="{color}"/>'
        f'<path d="{windows}" fill="{mix(color, theme.ruled_out, 0.75)}"/></g>'
    )


def ship_in_state(theme: Theme, design: int, letter: str) -> str:
    """A damaged ship lists and smokes, and a destroyed one is going down."""
    smoke = f'<g fill="{theme.disabled}">{_SMOKE}</g>' if letter == "D" else ""
    return smoke + ship_art(theme, design, ship_color(theme, letter), TILTS[letter])


def draw_fleet(canvas: Canvas, area: Area, ships: int, seen: tuple[tuple[int, str], ...]) -> None:
    """As many as fit at a size that can be made out. `seen` has designs and letters."""
    theme, side = canvas.theme, min(area.h, max(24, area.w / ships))
    unseen = f'<g opacity=".6">{ship_art(theme, 0, theme.ship)}</g>'
    for index in range(min(ships, int(area.w / side + 0.01))):
        art = ship_in_state(theme, *seen[index]) if index < len(seen) else unseen
        canvas.vector(art, area.left(side).move(index * side, 0))


def draw_warship(canvas: Canvas, area: Area) -> None:
    """The emblem of Battleship. It floats on the foot of `area`, in the rings of its sonar."""
    zoom = min(area.w / 440, area.h / 190)
    place = area.bottom(190 * zoom).middle(440 * zoom, 216 * zoom).move(0, 13 * zoom)
    light, mid, dark = _GREYS_BY_DAY if canvas.theme.by_day else _GREYS
    rings = "".join(
        f'<ellipse cx="220" cy="191" rx="{rx}" ry="{ry}" fill="none" stroke="{canvas.theme.ping}" '
        f'stroke-opacity="{opacity}" stroke-width="2"/>'
        for rx, ry, opacity in ((216, 22, 0.25), (186, 16, 0.45), (156, 10, 0.75))
    )
    portholes = "".join(f'<circle cx="{x}" cy="160" r="3"/>' for x in range(130, 320, 26))
    canvas.vector(
        f'{rings}<path d="M232 74V14M216 34H248M221 48H243" stroke="{light}" stroke-width="3"/>'
        '<path d="M233 12L256 18L233 25Z" fill="#FFC24B"/>'
        f'<path d="M268 112H304V146H268Z M166 146L172 78H192L196 146Z" fill="{dark}"/>'
        '<path d="M171 86H192.500L193 93H170.500Z" fill="#22385A"/>'
        f'<path d="M150 146V114H204V70H256L250 96H266V146Z" fill="{mid}"/>'
        '<path d="M212 78H251L249 88H212Z" fill="#22385A"/>'
        '<path d="M162 124H172V130H162Z M182 124H192V130H182Z M218 108H228V114H218Z '
        'M238 108H248V114H238Z" fill="#FFD9A0"/>'
        f'<path d="M300 106L338 88M334 128L374 114M108 132L74 122" stroke="{light}" '
        'stroke-width="5"/>'
        '<path d="M272 112V106Q272 98 282 98H296L304 112Z M308 146V130Q308 121 318 121H332L342 '
        "146Z "
        f'M100 146L108 124H130Q138 124 138 132V146Z" fill="{light}"/>'
        f'<path d="M62 146H300L392 136Q376 166 346 186H88Q68 170 62 146Z" fill="{light}"/>'
        f'<path d="M79 177H358L346 186H88Z" fill="{dark}"/><g fill="#22385A">{portholes}</g>',
        place,
        (440, 216),
    )

"""The ship that waits for the target: a launch, a coaster or a freighter. Its bow is its right."""

from sprites.render.canvas import ROUND_PEN, Canvas, kept
from sprites.render.layout import Area
from sprites.render.theme import Color, Theme, mix

SHIP = (200, 130)
"""The space that it is drawn in. It floats on the foot of that."""
KINDS = 3
PAINTS = ("#2F7FC1", "#2C9A80", "#C9772E", "#8B63C9", "#C4527C")
_CARGO = Area(56, 34, 106, 60)
_WHITE, _DARK, _LAMP = "#EEF2F9", "#141B29", "#FFD9A0"
_ROOFS = (64, 48, 32)
"""How far down each kind's deckhouse begins."""


def _part(ship: Area, part: Area) -> Area:
    zoom = ship.w / SHIP[0]
    return Area(ship.x + part.x * zoom, ship.y + part.y * zoom, part.w * zoom, part.h * zoom)


def cargo_place(ship: Area) -> Area:
    return _part(ship, _CARGO)


def funnel_top(ship: Area, kind: int) -> Area:
    return _part(ship, Area(10, _ROOFS[kind] - 44, 36, 36))


@kept
def draw_ship(canvas: Canvas, ship: Area, kind: int, paint: Color) -> None:
    canvas.vector(_art(canvas.theme, kind, paint), ship, SHIP)


def draw_far_ship(canvas: Canvas, ship: Area, kind: int, paint: Color, cargo: Color) -> None:
    """Under way, and too far off for its crate's number to be read."""
    x, y, width, height = _CARGO
    crate = f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="8" fill="{cargo}"/>'
    canvas.vector(_art(canvas.theme, kind, paint) + crate, ship, SHIP)


def draw_wake(canvas: Canvas, ship: Area, speed: float) -> None:
    """`speed` is from 0 to 1."""
    foam = canvas.theme.wave
    for row, length in enumerate((0.7, 0.45, 0.25)):
        streak = ship.bottom(2).left(ship.w * length * speed)
        canvas.box(streak.move(ship.w * 0.12 - streak.w - 9 * row, 4 * row - 3), foam, 0)


def _art(theme: Theme, kind: int, paint: Color) -> str:
    roof, edge = _ROOFS[kind], "#63789C" if theme.by_day else "none"
    portholes = "".join(
        f'<circle cx="{x}" cy="{y}" r="2.8"/>' for y in range(roof + 25, 92, 14) for x in (23, 36)
    )
    hawse_and_ports = "".join(
        f'<circle cx="{x}" cy="108" r="2.4" fill="{_LAMP}"/>' for x in range(62, 62 + 44 * kind, 16)
    )
    return (
        f"{_rigging(theme, kind)}"
        f'<path d="M19 {roof}L21 {roof - 17}H34L35 {roof}Z" fill="#FFC24B"/>'
        f'<path d="M20.4 {roof - 12}L21 {roof - 17}H34L34.3 {roof - 12}Z" fill="{_DARK}"/>'
        f'<path d="M13 96V{roof + 4}Q13 {roof} 17 {roof}H51L47 {roof + 18}V96Z" fill="{_WHITE}" '
        f'stroke="{edge}" stroke-width="1.5"/>'
        f'<path d="M19 {roof + 6}H46L44.4 {roof + 14}H19Z" fill="{_LAMP}" stroke="#22385A" '
        'stroke-width="1.6"/>'
        f'<g fill="{_LAMP}" stroke="#22385A" stroke-width="1.4">{portholes}</g>'
        f'<path d="M4 97H166L176 85H198Q192 110 174 126H20Q7 116 4 97Z" fill="{paint}"/>'
        f'<path d="M12 119H181L174 126H20Z" fill="{mix(paint, "#000000", 0.4)}"/>'
        f'{hawse_and_ports}<circle cx="181" cy="97" r="2.8" fill="{_DARK}"/>'
        f'<circle cx="31" cy="109" r="4.6" fill="none" stroke="{_WHITE}" stroke-width="3"/>'
        f'<path d="M4 96.5H166L176 85H197" {ROUND_PEN} stroke="{_WHITE}" stroke-width="4.5"/>'
        f'<path d="M8 128H84M98 128H186" {ROUND_PEN} stroke="#FFFFFF" stroke-opacity=".3" '
        'stroke-width="2"/>'
    )


def _rigging(theme: Theme, kind: int) -> str:
    """A mast with a pennant. The freighter is dressed overall."""
    top, rope = (58, 34, 8)[kind], f'{ROUND_PEN} stroke="{theme.quiet}"'
    mast = (
        f'<path d="M184 85V{top}" {rope} stroke-width="2.4"/>'
        f'<path d="M183 {top}L167 {top + 5}L183 {top + 10}Z" fill="#FFC24B"/>'
    )
    if kind < KINDS - 1:
        return mast
    flags = "".join(
        f'<path d="M{x - 5} {y}H{x + 5}L{x} {y + 11}Z" fill="{theme.tile(4 << index)}"/>'
        for index, x in enumerate(range(57, 165, 15))
        for y in [round(8 + 44 * (x - 44) * (184 - x) / 140**2, 1)]
    )
    return f'<path d="M44 32V8Q114 30 184 8" {rope} stroke-width="1.5"/>{flags}{mast}'

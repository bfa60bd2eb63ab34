"""What carries the crates: the barges, the gantry and its hook."""

from sprites.render.canvas import Canvas, kept
from sprites.render.layout import Area
from sprites.render.theme import Color, mix
from sprites.twofiftysix.crates import draw_crate, plain_crate

BEAM = 16
BARGE = 48
_SLINGS = 30


@kept
def draw_barge(canvas: Canvas, area: Area, paint: Color | None) -> None:
    """Its deck is the top of `area`."""
    width, hull = round(area.w), paint or canvas.theme.barge
    tyres = "".join(
        f'<path d="M{x} 7V14" stroke="#141B29" stroke-width="1.5"/>'
        f'<circle cx="{x}" cy="21" r="6" fill="none" stroke="#141B29" stroke-width="4"/>'
        for x in ((36, width - 36) if width > 180 else ())
    )
    canvas.vector(
        f'<path d="M5 6H{width - 5}Q{width - 12} 30 {width - 30} 42H30Q12 30 5 6Z" fill="{hull}"/>'
        f'<path d="M22 35H{width - 22}L{width - 30} 42H30Z" fill="{mix(hull, "#000000", 0.35)}"/>'
        f'{tyres}<rect width="{width}" height="8" rx="4" fill="#EEF2F9"/>'
        f'<path d="M12 43H{width * 0.4}M{width * 0.46} 43H{width - 12}M40 47H{width * 0.7}" '
        'stroke="#FFFFFF" stroke-opacity=".3" stroke-width="2" stroke-linecap="round"/>',
        area.top(BARGE),
        (width, BARGE),
    )


@kept
def draw_gantry(canvas: Canvas, y: float, length: float) -> None:
    """A girder from the window's left edge."""
    steel, bay = canvas.theme.steel, 160
    struts = "".join(f"L{x + 10} {BEAM - 2}L{x + 20} 2" for x in range(0, bay, 20))
    art = f'<path d="M0 2{struts}" fill="none" stroke="{steel}" stroke-width="2"/>'
    beam = Area(0, y, length, BEAM)
    for x in range(0, int(beam.w), bay):
        span = min(bay, beam.w - x)
        canvas.vector(art, Area(x, y, span, BEAM), (span, BEAM))
    canvas.box(beam.top(4), steel, 0)
    canvas.box(beam.bottom(3), steel, 0)


def draw_hook(canvas: Canvas, beam_y: float, crate: Area) -> None:
    """The trolley on the beam, and the rope and slings down to `crate`."""
    theme, width = canvas.theme, round(crate.w)
    middle, spread = width / 2, max(6, min(_SLINGS, round(crate.y - beam_y) - BEAM - 8))
    slings = crate.top(spread + 6).move(0, -spread - 2)
    canvas.box(Area(crate.centre[0] - 1.5, beam_y + 4, 3, slings.y - beam_y), theme.quiet, 0)
    canvas.vector(
        f'<path d="M{width * 0.14} {spread + 6}L{middle} 6L{width * 0.86} {spread + 6}" '
        f'fill="none" stroke="{theme.quiet}" stroke-width="3" stroke-linejoin="round"/>'
        f'<circle cx="{middle}" cy="6" r="5" fill="{theme.action}"/>',
        slings,
        (width, spread + 6),
    )
    canvas.vector(
        f'<rect width="64" height="18" rx="5" fill="{theme.action}"/>'
        f'<g fill="{theme.ink}"><circle cx="14" cy="9" r="3.5"/>'
        '<circle cx="50" cy="9" r="3.5"/></g>',
        Area(crate.centre[0] - 32, beam_y + 3, 64, 18),
        (64, 18),
    )


def draw_cargo_ship(canvas: Canvas, area: Area) -> None:
    """The emblem of 256. It floats on the foot of `area`."""
    zoom = min(area.w / 380, area.h / 190)
    ship = area.bottom(190 * zoom).middle(380 * zoom, 190 * zoom)
    hull, edge = canvas.theme.barge, "#63789C" if canvas.theme.by_day else "none"
    canvas.vector(
        '<rect x="34" y="48" width="16" height="30" rx="2" fill="#FFC24B"/>'
        '<rect x="34" y="48" width="16" height="7" rx="2" fill="#141B29"/>'
        f'<path d="M68 74V40M61 50H75" stroke="{canvas.theme.quiet}" stroke-width="2.5"/>'
        f'<path d="M26 144V78Q26 74 30 74H80L74 100V144Z" fill="#EEF2F9" stroke="{edge}" '
        'stroke-width="1.5"/>'
        '<path d="M34 82H75L73 93H34Z" fill="#22385A"/>'
        '<g fill="#FFD9A0" stroke="#22385A" stroke-width="2">'
        '<circle cx="40" cy="114" r="4"/><circle cx="58" cy="114" r="4"/></g>'
        f'<path d="M8 146H330L346 130H378Q366 168 338 186H36Q14 172 8 146Z" fill="{hull}"/>'
        f'<path d="M26 177H350L338 186H36Z" fill="{mix(hull, "#000000", 0.35)}"/>'
        '<path d="M6 145H331L347 129H377" fill="none" stroke="#EEF2F9" stroke-width="6" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
        '<circle cx="350" cy="148" r="4" fill="#141B29"/>'
        '<path d="M14 188H150M176 188H362" stroke="#FFFFFF" stroke-opacity=".3" stroke-width="2"/>',
        ship,
        (380, 190),
    )
    for value, column, row in (
        (32, 0, 0),
        (64, 1, 0),
        (128, 2, 0),
        (8, 0, 1),
        (256, 1, 1),
        (2, 1, 2),
    ):
        x, y = 86 + 81 * column, 98 - 45 * row
        draw_crate(
            canvas,
            plain_crate(canvas, value),
            Area(ship.x + x * zoom, ship.y + y * zoom, 78 * zoom, 43 * zoom),
        )

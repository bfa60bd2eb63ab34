"""What shows each of Stacks' added rules without a word: Ferry, Trim, Salvage, dead weight."""

from sprites.render.canvas import ROUND_PEN, Canvas, kept
from sprites.render.layout import Area

FERRY_HULL, WRECK_HULL = "#1F62B0", "#4A6238"
_WEED = "#1E6B45"
_CHEVRONS = "M22 26L50 50L78 26M22 54L50 78L78 54"


@kept
def draw_chute(canvas: Canvas, slots: tuple[Area, ...], margin: float) -> None:
    """Chevrons lead down both sides of a ferry's slots, to an arrow that leads off the lowest."""
    theme, (lowest, *higher) = canvas.theme, slots
    down = f'<path d="{_CHEVRONS}" {ROUND_PEN} stroke="{theme.ping}" stroke-width="12"/>'
    out = f'<path d="M4 50L52 4V30H96V70H52V96Z" fill="{theme.ping}"/>'
    side = min(margin - 3, lowest.h)
    for slot in higher:
        for beside in (slot.left(margin).move(-margin, 0), slot.right(margin).move(margin, 0)):
            canvas.vector(down, beside.middle(side * 0.8, side * 0.8))
    for beside in (
        lowest.left(margin).move(-margin - 2, 0),
        lowest.right(margin).move(margin + 2, 0),
    ):
        canvas.vector(out, beside.middle(side, side))


@kept
def draw_load_line(canvas: Canvas, highest: Area, margin: float) -> None:
    """Over the highest slot that may be filled, with the ring and bar that a ship's side has."""
    color, line = canvas.theme.accent, highest.inset(-margin + 2, 0).top(3).move(0, -3.5)
    canvas.box(line, color, 1)
    side = min(20, margin - 5)
    for end in (line.left(margin - 2), line.right(margin - 2)):
        canvas.box(end.middle(side, side), color, side, 2.5)


@kept
def draw_barred_slot(canvas: Canvas, slot: Area) -> None:
    width, height = round(slot.w), round(slot.h)
    stripes = "".join(f"M{x} {height - 6}L{x + 12} 6" for x in range(8, width - 18, 14))
    art = f'<path d="{stripes}" {ROUND_PEN} stroke="{canvas.theme.disabled}" stroke-width="2"/>'
    canvas.vector(art, slot, (width, height))


@kept
def draw_weed(canvas: Canvas, crate: Area, row: int) -> None:
    """Weed and barnacles on a crate that has long been aboard. They keep clear of its number."""
    strands = "".join(
        f'<path d="M{x} 2Q{x - 9} {length * 0.3} {x} {length * 0.55}T{x - 2} {length}" {ROUND_PEN} '
        f'stroke="{_WEED}" stroke-width="8"/>'
        for x, length in ((14, 62), (29, 84), (43, 40))
    )
    shells = "".join(
        f'<circle cx="{x}" cy="{y}" r="{r}" fill="#F6F1E4" stroke="#6B6250" stroke-width="3"/>'
        for x, y, r in ((36, 72, 9), (19, 79, 6), (40, 52, 5))
    )
    width = min(crate.h * 0.52, crate.w * 0.24)
    ends = (crate.left(width).move(3, 0), crate.right(width).move(-3, 0))
    canvas.vector(strands, ends[row % 2].top(width * 100 / 52), (52, 100))
    canvas.vector(shells, ends[1 - row % 2].bottom(width * 100 / 52), (52, 100))


@kept
def draw_decay(canvas: Canvas, crate: Area, row: int) -> None:
    """Rust, a crack and a cobweb on dead weight. They keep clear of its number."""
    rust = "".join(
        f'<path d="M{x} 5V{length}" {ROUND_PEN} stroke="#7A3F22" stroke-opacity=".8" '
        'stroke-width="6"/>'
        for x, length in ((12, 44), (23, 26), (34, 58))
    )
    crack = f'<path d="M22 98L30 82L18 72L24 60" {ROUND_PEN} stroke="#2A2826" stroke-width="4"/>'
    web = (
        '<path d="M2 2L50 14M2 2L38 48M2 2L10 70M46 13Q30 24 34 43Q18 44 9 62M26 8Q17 14 19 24'
        f'Q10 24 6 34" {ROUND_PEN} stroke="#F1EEE6" stroke-width="2.5"/>'
    )
    width = min(crate.h * 0.52, crate.w * 0.27)
    left, right = (end.top(width * 100 / 52) for end in (crate.left(width), crate.right(width)))
    first, second = (web, rust + crack) if row % 2 else (rust + crack, web)
    canvas.vector(first, left, (52, 100))
    canvas.vector(f'<g transform="translate(52 0) scale(-1 1)">{second}</g>', right, (52, 100))

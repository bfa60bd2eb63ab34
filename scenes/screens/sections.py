"""What Progress shares with other screens: headed panels, a rank, and a histogram of tries."""

from collections.abc import Container
from datetime import date

from game.language import _, grouped
from game.progress.estimate import PIPS, Standing
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space, Style, Type
from sprites.widgets.scrolling import ListView

_HEADING = 40
_DAY = 86_400
"""Windows cannot tell the date of a moment that is earlier than this."""
_PIP = 0.7
"""The room for one, as a share of the size of the type."""


def date_of(moment: int) -> date:
    return date.fromtimestamp(max(_DAY, moment / 1e6))


def section_height(canvas: Canvas, rows: int) -> float:
    return _HEADING + rows * ListView.pitch(canvas) + 2 * Space.SNUG + 1


def under_heading(section: Area) -> Area:
    inner = section.inset(Space.GAP, Space.SNUG)
    return inner.bottom(inner.h - _HEADING)


def draw_section(canvas: Canvas, area: Area, title: str, note: str = "") -> None:
    canvas.panel(area)
    cut = Cutter(area.inset(Space.GAP + 2, Space.SNUG).top(_HEADING - Space.TIGHT))
    if canvas.compact:
        canvas.text(title, cut.rest, Type.LABEL)
        return
    cut.left(canvas.text(title, cut.rest.left(cut.rest.w * 0.6), Type.SUBHEAD), Space.SNUG)
    canvas.paragraph(note, cut.rest, Type.CAPTION, canvas.theme.quiet, "right", middle=True)


def _rank_style(canvas: Canvas) -> Style:
    return Type.SUBHEAD._replace(size=18) if canvas.compact else Type.HEADING


def rank_width(canvas: Canvas, standing: Standing) -> float:
    style = _rank_style(canvas)
    words = canvas.text_width(_("Rank {rank}", rank=standing.rank), style)
    return words + Space.TIGHT + PIPS * style.size * _PIP


def draw_rank(canvas: Canvas, area: Area, standing: Standing) -> None:
    """From the left of `area`, with a pip for each third of the way to the next."""
    style, cut, accent = _rank_style(canvas), Cutter(area), canvas.theme.accent
    spoken = _("Rank {rank}, with {pips} of {all} pips", **standing._asdict(), all=PIPS)
    with canvas.told_as("text", spoken, area):
        words = cut.rest.left(area.w - PIPS * style.size * _PIP)
        cut.left(canvas.text(_("Rank {rank}", rank=standing.rank), words, style), Space.HAIR + 2)
    side = style.size * 0.52
    for pip in range(PIPS):
        place = cut.left(style.size * _PIP).middle(side, side)
        canvas.box(place, accent, side, 0 if pip < standing.pips else 1.5)


def draw_tries(canvas: Canvas, area: Area, counts: list[int], lit: Container[int] = ()) -> None:
    """How many puzzles took one try, two and so on; the last bar has all that took more.

    The bars that are `lit`, counted from 1, stand out.
    """
    theme, labels = canvas.theme, [*map(str, range(1, len(counts))), f"{len(counts)}+"]
    spoken = ", ".join(
        _("{count} at try {tries}", count=count, tries=label)
        for label, count in zip(labels, counts, strict=True)
    )
    figures = canvas.text_width(grouped(max(counts)), Type.KEY) + Space.TIGHT + 2
    with canvas.told_as("text", spoken, area):
        for tries, (count, row) in enumerate(zip(counts, area.rows(len(counts)), strict=True), 1):
            cut, thick = Cutter(row), min(18, row.h - 6)
            canvas.text(labels[tries - 1], cut.left(Space.WIDE), Type.KEY, theme.quiet)
            length = max(3, (cut.rest.w - figures) * count / max(1, *counts))
            bar = cut.left(length, Space.TIGHT).middle(length, thick)
            canvas.box(bar, theme.action if tries in lit else theme.steel, 4)
            if tries in lit:
                canvas.box(bar.inset(-2), theme.accent, 6, 1)
            canvas.text(grouped(count), cut.rest, Type.KEY)

"""The headed panels of Progress and of the Voyage, and the graph of a rank that both show."""

from datetime import date
from sqlite3 import Connection
from typing import NamedTuple

from game.catalog import ModeSpec
from game.language import _, plural
from game.sessions import progress
from game.sessions.scoring import POINTS_A_RANK, Standing
from game.storage import queries
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space, Type
from sprites.widgets.chart import draw_course
from sprites.widgets.scrolling import ListView

_HEADING = 40
_DAY = 86_400
"""Windows cannot tell the date of a moment that is earlier than this."""


def date_of(nanoseconds: int) -> str:
    return date.fromtimestamp(max(_DAY, nanoseconds / 1e9)).isoformat()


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


class Course(NamedTuple):
    standings: list[Standing]
    """The start of a Voyage, and the place after each puzzle."""
    days: tuple[str, str] | None
    """Of its first puzzle and its last, if it has had one."""

    @classmethod
    def read(cls, db: Connection, spec: ModeSpec) -> "Course":
        legs = queries.legs(db, spec)
        days = (date_of(legs[0].ended), date_of(legs[-1].ended)) if legs else None
        return cls(progress.course(db, spec), days)

    def draw(self, canvas: Canvas, area: Area) -> None:
        count = plural("{n:,} puzzle", "{n:,} puzzles", len(self.standings) - 1)
        draw_section(canvas, area, _("Rank over time"), count if self.days else "")
        plot = under_heading(area)
        if not self.days:
            canvas.paragraph(
                _("Your first puzzle starts the graph."),
                plot,
                color=canvas.theme.quiet,
                align="center",
                middle=True,
            )
            return
        ranks = [each.rank for each in self.standings]
        spoken = _(
            "From rank {first} to rank {last}; the highest was {best}.",
            first=ranks[0],
            last=ranks[-1],
            best=max(ranks),
        )
        with canvas.told_as("text", spoken, plot):
            draw_course(
                canvas,
                plot,
                [rank + points / POINTS_A_RANK for rank, points in self.standings],
                self.days,
            )

"""The two scales that every screen takes its sizes from: type, and spacing."""

from typing import Literal, NamedTuple, TypeAlias

Face: TypeAlias = Literal["regular", "bold", "display"]


class Style(NamedTuple):
    size: float
    face: Face = "regular"


class Type:
    SMALL = Style(12)
    """The least: the canvas draws no text smaller."""
    KEY = Style(13, "bold")
    CAPTION = Style(14)
    BODY = Style(16)
    LABEL = Style(16, "bold")
    LEAD = Style(18)
    SUBHEAD = Style(20, "display")
    HEADING = Style(28, "display")
    BANNER = Style(40, "display")
    TITLE = Style(88, "display")


class Space:
    HAIR = 4
    TIGHT = 8
    SNUG = 12
    GAP = 16
    LINE = 22
    """The height of a line of small text."""
    WIDE = 28
    CONTROL = 44
    """The least that a control measures, each way."""
    CELL = 28
    """The least that a cell of a board measures. A board that cannot have that pans."""
    LARGE_CONTROL = 58

"""What is on screen, as a screen reader is told it. The roles are those of WAI-ARIA."""

from typing import NamedTuple

from sprites.render.layout import Area


class Node(NamedTuple):
    role: str
    name: str
    area: Area
    children: tuple["Node", ...] = ()
    value: str = ""
    disabled: bool = False
    checked: bool | None = None
    focused: bool = False

"""Tips beside the controls, for the first few moves of a mode's first game."""

from typing import NamedTuple

from config.options import Options
from sprites.render.canvas import Canvas
from sprites.render.layout import Area
from sprites.widgets.controls import Button

_MOVES = 6


class Tip(NamedTuple):
    text: str
    target: Area | None = None
    """What the tip speaks of, which gets a ring."""


class Coach:
    def __init__(self, options: Options, mode: str) -> None:
        self._options = options
        self._option = f"coached.{mode}"
        self._moves = 0
        self.button = Button("Got it", "g", self.dismiss)
        self._area = Area()

    @property
    def active(self) -> bool:
        return not self._options.recall(self._option, False)

    def dismiss(self) -> None:
        self._options.remember(self._option, True)

    def count_move(self) -> None:
        self._moves += 1
        if self._moves == _MOVES:
            self.dismiss()

    def place(self, area: Area) -> None:
        self._area = area
        self.button.area = area.inset(10).take_bottom(34)

    def draw(self, canvas: Canvas, tip: Tip) -> None:
        canvas.box(self._area, canvas.theme.slot, 14)
        canvas.box(self._area, canvas.theme.ping, 14, 2)
        inner = self._area.inset(14, 10)
        inner.take_bottom(38)
        canvas.paragraph(tip.text, inner, 15, middle=True)
        if tip.target:
            canvas.box(tip.target.inset(-5), canvas.theme.ping, 14, 2)

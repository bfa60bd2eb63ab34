"""The parts of a scene that stand still while something else on it moves.

Between two frames of an animation only the time changes. So a part that did not read the clock
would draw just what it drew before, and its marks are used again.
"""

from collections.abc import Callable
from typing import TypeAlias

from sprites.render.canvas import Canvas
from sprites.render.marks import Mark
from sprites.render.roles import Node

Part: TypeAlias = Callable[[Canvas], None]


class Stills:
    def __init__(self, clock_readings: Callable[[], int]) -> None:
        self._clock_readings = clock_readings
        self._drawn: dict[Part, tuple[list[Mark], list[Node]]] = {}

    def __contains__(self, part: Part) -> bool:
        return part in self._drawn

    def forget(self) -> None:
        self._drawn.clear()

    def draw(self, part: Part, canvas: Canvas) -> None:
        if drawn := self._drawn.get(part):
            canvas.marks += drawn[0]
            canvas.words += drawn[1]
            return
        readings, marks, words = self._clock_readings(), len(canvas.marks), len(canvas.words)
        part(canvas)
        if readings == self._clock_readings():
            self._drawn[part] = canvas.marks[marks:], canvas.words[words:]

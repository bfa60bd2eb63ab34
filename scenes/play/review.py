"""Steps through a finished game, beside a chart of how it went."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from scenes.play.analysis import Analysis
from scenes.play.sheet import Sheet
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Point
from sprites.widgets.chart import draw_chart, slot_at
from sprites.widgets.controls import Button
from sprites.widgets.inputs import Key
from sprites.widgets.widget import Widget

if TYPE_CHECKING:
    from scenes.play.frame import PlayScene


class Timeline(Widget):
    """The chart, which a click or a drag moves along."""

    takes_focus = False

    def __init__(self, analysis: Analysis, on_pick: Callable[[int], object]) -> None:
        super().__init__()
        self.current = 0
        self._analysis = analysis
        self._on_pick = on_pick

    def on_press(self, at: Point) -> None:
        self.on_drag(at)

    def on_drag(self, at: Point) -> None:
        self._on_pick(slot_at(self.area, len(self._analysis.stops), at[0]))

    def draw(self, canvas: Canvas) -> None:
        draw_chart(canvas, self.area, self._analysis.bars, len(self._analysis.stops), self.current)


class ReviewSheet(Sheet):
    def __init__(self, table: "PlayScene[Any]") -> None:
        super().__init__(table)
        self.analysis = table.analysis()
        self._timeline = Timeline(self.analysis, self._pick)
        self._untouched = True
        self._retry = Button("Retry from here", "t", self._retry_from_here, primary=True)
        steps = [
            Button("Previous", "left", partial(self._step, -1)),
            Button("Next", "right", partial(self._step, 1)),
        ]
        for button in steps:
            button.repeats = True
        self.buttons = [*steps, self._retry, Button("Close", "esc", self.back)]
        self._go_to(0)
        self._extend(more=True)

    @property
    def stop(self) -> int:
        return self._timeline.current

    def on_key(self, key: Key) -> bool:
        jumps = {"home": 0, "end": len(self.analysis.stops) - 1}
        if key.name in jumps:
            self._pick(jumps[key.name])
        return key.name in jumps

    def back(self) -> None:
        self.table.show(self.table.session.history.position)
        super().back()

    def layout(self, canvas: Canvas) -> None:
        super().layout(canvas)
        over = self.table.game.status.over
        self._retry.refusal = "the game is over here; step back first" if over else None
        self._caption = self.body.take_top(28, 8)
        self._timeline.area = self.body.inset(4, 0)
        self.widgets.append(self._timeline)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        row, analysis = Area(self._caption), self.analysis
        legend = row.take_right(canvas.text_width(analysis.legend, 13) + 1, 20)
        canvas.text(analysis.legend, legend, 13, canvas.theme.quiet, "right")
        canvas.text(analysis.caption(self.stop), row, 16)

    def _extend(self, more: bool) -> None:
        if more:
            self.agenda.run("analysis", self.analysis.extend(), self._extend)
        elif self._untouched and (stop := self.analysis.turning_point()) is not None:
            self._go_to(stop)

    def _step(self, step: int) -> None:
        self._pick(max(0, min(len(self.analysis.stops) - 1, self.stop + step)))

    def _pick(self, stop: int) -> None:
        self._untouched = False
        self._go_to(stop)

    def _go_to(self, stop: int) -> None:
        self._timeline.current = stop
        self.table.show(self.analysis.stops[stop])
        self.analysis.point_out(stop)

    def _retry_from_here(self) -> None:
        self.table.go_back_to(self.analysis.stops[self.stop])
        self.app.scenes.pop()

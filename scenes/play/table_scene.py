"""The frame that holds any game's table, wherever its moves go: the bars, the message and tips."""

from collections.abc import Callable
from functools import partial
from typing import Any

from scenes.framework.page import Page, inside_margins
from scenes.play.coach import Coach
from scenes.play.dock import Dock, side_column
from scenes.play.playback import Playback
from scenes.play.table import Table
from scenes.screens.rules import Lesson, rules_button
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space
from sprites.widgets.controls import Button, place_row
from sprites.widgets.inputs import Input, Key, Press

_SHORTEST_MESSAGE, _TALLEST_MESSAGE = 38, 110
_ROOM_FOR_ALL_TOOLS = 290
ENDING_SECONDS = 0.6
"""From the last move to the ending."""


class TableScene(Page):
    playback: Playback[Any]
    table: Table[Any]

    def seat(
        self, table: Table[Any], coach: Coach, lesson: Callable[[Any], Lesson], tools: list[Button]
    ) -> None:
        """Take in the table, once there is a playback to make it with."""
        self.table, self.playback, self.coach = table, table.playback, coach
        self._rules = partial(rules_button, self.app, lambda: lesson(self.playback.view))
        self._tools = self._tools_shown = [*tools, *table.tools, self._rules()]
        self._spare_tool: Button | None = None
        """The one that the narrowest phone does without."""
        self._reviewing = False

    @property
    def _playing(self) -> bool:
        return not (self._reviewing or self.playback.over)

    @property
    def _dock(self) -> Dock | None:
        top = self.app.scenes.top
        return top if isinstance(top, Dock) else None

    def on_leave(self) -> None:
        super().on_leave()
        self.playback.finish_showing()

    def refuse(self, reason: object) -> None:
        self.playback.message.refuse(reason)

    def handle(self, event: Input) -> None:
        if not (isinstance(event, Key | Press) and self.table.holds_back(event)):
            super().handle(event)

    def on_key(self, key: Key) -> bool:
        """A tool keeps its key where a phone has no room for its button."""
        if tool := next((tool for tool in self._tools if tool.key == key.name), None):
            self.activate(tool, key)
        return bool(tool) or self.table.on_key(key)

    def refresh(self) -> None:
        table = self.table
        table.playing, table.docked = self._playing, self._dock is not None
        table.coaching = (
            self._playing and self.coach.active and bool(self.coach.lesson or table.tip)
        )
        table.refresh(self.focus)
        self.subtitle = table.subtitle

    def layout(self, canvas: Canvas) -> None:
        table = self.table
        self.widgets = [self.back_button] if self._playing else []
        table.tip_area, table.horizon, self._message_area = Area(), None, Area()
        (
            self._layout_low
            if canvas.low
            else self._layout_tall
            if canvas.tall
            else self._layout_wide
        )(canvas)
        self.horizon = table.horizon or self.horizon
        self.coach.place(canvas, table.tip_area)
        coaching = [self.coach.button] if table.coaching and table.tip_area.w else []
        tools = [*table.controls, *self._tools_shown, *coaching] if self._playing else []
        self.widgets = [*table.widgets, *tools, *self.widgets]

    def _layout_wide(self, canvas: Canvas) -> None:
        area, self._tools_shown = self.place_header(canvas), self._tools
        body, self._message_area = self.place_footer(canvas, area, self._tools)
        self.table.layout(canvas, self._above_dock(canvas, area) if self._dock else body)

    def _layout_tall(self, canvas: Canvas) -> None:
        cut = Cutter(self.place_header(canvas))
        if self._dock:
            self.table.layout_tall(canvas, self._above_dock(canvas, cut.rest))
            return
        self._place_tools(canvas, cut)
        spare = cut.rest.h - self.table.tall_height(canvas, cut.rest.w)
        self._message_area = cut.bottom(
            max(_SHORTEST_MESSAGE, min(_TALLEST_MESSAGE, spare)), Space.HAIR
        )
        self.table.layout_tall(canvas, cut.rest)

    def _layout_low(self, canvas: Canvas) -> None:
        whole, side = inside_margins(canvas), side_column(canvas)
        board, cut = (
            whole.left(whole.w - side.w - Space.TIGHT),
            Cutter(self.place_header(canvas, side)),
        )
        if self._dock:
            self.hide_header()
            self.table.layout_low(canvas, board, Area())
            return
        self._place_tools(canvas, cut)
        spare = cut.rest.h - self.table.side_height
        self._message_area = cut.bottom(
            max(_SHORTEST_MESSAGE, min(_TALLEST_MESSAGE, spare)), Space.HAIR
        )
        self.table.layout_low(canvas, board, cut.rest)

    def _above_dock(self, canvas: Canvas, area: Area) -> Area:
        top = self._dock.panel(canvas).y if self._dock else area.y2
        return area.top(top - area.y - Space.TIGHT)

    def _place_tools(self, canvas: Canvas, cut: Cutter) -> None:
        """The rules are in the pause."""
        roomy = cut.rest.w >= _ROOM_FOR_ALL_TOOLS
        self._tools_shown = [t for t in self._tools[:-1] if roomy or t is not self._spare_tool]
        if self._tools_shown:
            place_row(canvas, self._tools_shown, cut.bottom(Space.CONTROL, Space.HAIR))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        table = self.table
        table.draw(canvas)
        tip = (self.coach.lesson or table.tip) if table.coaching else ""
        if tip and table.tip_area.w:
            self.coach.draw(canvas, tip)
        if self.app.scenes.top is self:
            self.playback.message.draw(canvas, self._message_area, "" if table.tip_area.w else tip)

    def draw_over(self, canvas: Canvas) -> None:
        self.table.draw_over(canvas)

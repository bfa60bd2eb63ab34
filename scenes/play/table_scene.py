"""The scene around any game's table, wherever its moves go: the bars, the message and tips."""

from collections.abc import Callable
from functools import partial
from typing import Any

from scenes.framework.page import Page, inside_margins
from scenes.play.coach import Coach
from scenes.play.dock import Dock, side_column
from scenes.play.panel import Panel
from scenes.play.playback import Playback
from scenes.play.table import Bounds, Frame, Layout, Table
from scenes.screens.rules import Lesson, rules_button
from sprites.harbour.scenery import draw_scenery
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space
from sprites.widgets.controls import Button, place_row
from sprites.widgets.inputs import Input, Key, Press

_SHORTEST_MESSAGE, _TALLEST_MESSAGE = 38, 110
_ROOM_FOR_ALL_TOOLS = 290


class TableScene(Page):
    holds_game = True
    playback: Playback[Any]
    table: Table[Any]
    spare_tool: Button | None = None
    """The one that the narrowest phone does without."""

    def seat(
        self, table: Table[Any], coach: Coach, lesson: Callable[[Any], Lesson], tools: list[Button]
    ) -> None:
        """Take in the table, once there is a playback to make it with."""
        self.table, self.playback, self.coach = table, table.playback, coach
        self._rules = partial(rules_button, self.app, lambda: lesson(self.playback.view))
        self._own_tools, self._rules_tool = tools, self._rules()
        self.frame, self._layout = Frame(), Layout()
        self._panel: Panel | None = None

    def panel(self) -> Panel | None:
        """What the coach is saying. It takes the place of the tools and the message."""
        return None

    @property
    def _dock(self) -> Dock | None:
        top = self.app.scenes.top
        return top if isinstance(top, Dock) else None

    @property
    def _playing(self) -> bool:
        return not (self._dock or self.playback.over)

    @property
    def _tools(self) -> list[Button]:
        return [*self._own_tools, *self.frame.tools, self._rules_tool]

    @property
    def _tip(self) -> str:
        return self.coach.words(self.frame.tip) if self._playing and not self._panel else ""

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
        buttons = [*(self._panel.buttons if self._panel else ()), *self._tools]
        if tool := next((tool for tool in buttons if tool.key == key.name), None):
            self.activate(tool, key)
        return bool(tool) or self.table.on_key(key)

    def refresh(self) -> None:
        self.table.refresh(self.focus)
        self.frame = self.table.frame()
        self.subtitle, self.figures = self.frame.subtitle, self.frame.figures
        self._panel = self.panel() if self._playing else None
        if self._panel and (refusal := self.playback.message.take_refusal()):
            self.app.toast.show(refusal)

    def layout(self, canvas: Canvas) -> None:
        self.widgets = [self.back_button] if self._playing else []
        self._tools_shown: list[Button] = []
        self._message_area = Area()
        if self._dock:
            bounds = self._beside_dock(canvas, self._dock)
        elif self._panel:
            bounds = self._beside_panel(canvas, self._panel)
        else:
            bounds = self._inside_bars(canvas)
        self._layout = layout = self.table.layout(canvas, bounds._replace(coaching=bool(self._tip)))
        self.horizon = layout.horizon or self.horizon
        self.coach.place(canvas, layout.card)
        coaching = [self.coach.button] if self._tip and layout.card.w else []
        tools = [*layout.controls, *self._tools_shown, *coaching] if self._playing else []
        self.widgets = [*layout.widgets, *tools, *self.widgets]

    def _beside_dock(self, canvas: Canvas, dock: Dock) -> Bounds:
        area = self.place_header(canvas)
        if canvas.low:
            self.hide_header()
            return Bounds(_beside_the_column(canvas), docked=True, reviewing=dock.reviews)
        return Bounds(
            area.top(dock.panel(canvas).y - area.y - Space.TIGHT),
            docked=True,
            reviewing=dock.reviews,
        )

    def _beside_panel(self, canvas: Canvas, panel: Panel) -> Bounds:
        cut = Cutter(self.place_header(canvas, side_column(canvas) if canvas.low else None))
        height = panel.height(canvas, cut.rest.w)
        if canvas.low:
            height = min(height, cut.rest.h - self.table.wanted_height(canvas, cut.rest.w))
        self._panel_area = cut.bottom(height, Space.HAIR if canvas.compact else Space.SNUG)
        panel.place(canvas, self._panel_area)
        self._tools_shown = panel.buttons
        return Bounds(_beside_the_column(canvas), cut.rest) if canvas.low else Bounds(cut.rest)

    def _inside_bars(self, canvas: Canvas) -> Bounds:
        """Places the header, the tools and the message, and gives what they leave."""
        if not canvas.compact:
            self._tools_shown = self._tools
            area, self._message_area = self.place_footer(
                canvas, self.place_header(canvas), self._tools
            )
            return Bounds(area)
        cut = Cutter(self.place_header(canvas, side_column(canvas) if canvas.low else None))
        in_the_pause = [self._rules_tool, cut.rest.w < _ROOM_FOR_ALL_TOOLS and self.spare_tool]
        self._tools_shown = [tool for tool in self._tools if tool not in in_the_pause]
        if self._tools_shown:
            place_row(canvas, self._tools_shown, cut.bottom(Space.CONTROL, Space.HAIR))
        spare = cut.rest.h - self.table.wanted_height(canvas, cut.rest.w)
        needed = self.playback.message.least_height(canvas, cut.rest.w, self._tip)
        height = max(_SHORTEST_MESSAGE, needed, min(_TALLEST_MESSAGE, spare))
        self._message_area = cut.bottom(height, Space.HAIR)
        return Bounds(_beside_the_column(canvas), cut.rest) if canvas.low else Bounds(cut.rest)

    def draw_backdrop(self, canvas: Canvas) -> None:
        (self._layout.sky or draw_scenery)(canvas, self.horizon)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._stills.draw(self.table.draw, canvas)
        self._stills.draw(self._draw_words, canvas)

    def _draw_words(self, canvas: Canvas) -> None:
        card = self._layout.card
        if card.w and self._tip:
            self.coach.draw(canvas, self._tip)
        if self._panel:
            self._panel.draw(canvas, self._panel_area)
        elif self.app.scenes.top is self:
            self.playback.message.draw(canvas, self._message_area, "" if card.w else self._tip)

    def draw_over(self, canvas: Canvas) -> None:
        self.table.draw_over(canvas)


def _beside_the_column(canvas: Canvas) -> Area:
    whole = inside_margins(canvas)
    return whole.left(whole.w - side_column(canvas).w - Space.TIGHT)

"""A card over the sea map, with a heading and a way back."""

from abc import abstractmethod

from game.language import _
from scenes.framework.app import App
from scenes.framework.page import inside_margins
from scenes.framework.screen import Screen
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space, Type
from sprites.widgets.controls import Button

_WIDEST = 680
_SUBTITLE = 18


class Sheet(Screen):
    overlay = True

    def __init__(self, app: App, title: str, subtitle: str) -> None:
        super().__init__(app)
        self.title, self._subtitle = title, subtitle
        self.back_button = Button(_("Back"), "esc", self.back, short="←")

    @abstractmethod
    def body_height(self, canvas: Canvas) -> float:
        """What it would like. A small screen gives it less."""

    @abstractmethod
    def place_body(self, canvas: Canvas, area: Area) -> None: ...

    def layout(self, canvas: Canvas) -> None:
        area, margin = inside_margins(canvas), Space.SNUG if canvas.compact else Space.WIDE
        heading = Space.CONTROL if canvas.compact else Space.LARGE_CONTROL
        height = heading + Space.SNUG + self.body_height(canvas) + 2 * margin
        self._card = area.middle(min(area.w, _WIDEST), min(area.h, height))
        cut = Cutter(self._card.inset(margin))
        head, width = Cutter(cut.top(heading, Space.SNUG)), self.back_button.width(canvas)
        self.back_button.area = head.left(width, margin).middle(width, Space.CONTROL)
        self._heading = head.rest
        self.place_body(canvas, cut.rest)

    def draw(self, canvas: Canvas) -> None:
        canvas.shade()
        canvas.panel(self._card)
        area = self._heading
        with canvas.told_as("heading", self.title, area):
            style = Type.SUBHEAD if canvas.compact else Type.HEADING
            canvas.text(self.title, area.top(area.h - _SUBTITLE), style)
        canvas.text(self._subtitle, area.bottom(_SUBTITLE), Type.CAPTION, canvas.theme.quiet)

"""Where a room's maker picks whose seat to free."""

from game.language import _
from game.rooms.requests import Free
from game.rooms.states import RoomState
from scenes.framework.app import App
from scenes.framework.page import Page
from scenes.online.connection import Connection
from sprites.render.canvas import Canvas
from sprites.render.layout import Cutter
from sprites.render.scales import Space
from sprites.widgets.controls import Button

_WIDEST = 640


class FreeingScene(Page):
    """Its buttons stay as they were when it opened, so that none moves under a finger."""

    def __init__(self, app: App, connection: Connection, state: RoomState) -> None:
        super().__init__(app, _("Free a seat"))
        self._about = _("Whose? Someone who is here now can then only watch.")

        def button(seat: int) -> Button:
            def free() -> None:
                self.back()
                connection.act_or_refuse(Free(state.game, seat, player.name))

            player = state.players[seat]
            return Button(player.name, str(seat), free, detail="" if player.present else _("away"))

        self._seats = [button(seat) for seat in state.seats_to_free]
        self.widgets, self.focus = [*self._seats, self.back_button], self.back_button

    def layout(self, canvas: Canvas) -> None:
        if canvas.compact:
            cut = self.begin_column(canvas)
        else:
            area = self.place_header(canvas)
            cut = Cutter(area.middle(_WIDEST, area.h))
        self._words = cut.top(canvas.paragraph_height(self._about, cut.rest.w) + 1, Space.SNUG)
        columns = 1 if canvas.tall or len(self._seats) == 1 else 2
        for first in range(0, len(self._seats), columns):
            places = cut.top(Space.LARGE_CONTROL, Space.TIGHT).columns(columns, Space.TIGHT)
            for button, place in zip(self._seats[first:], places, strict=False):
                button.area = place
        if canvas.compact:
            self.column.end(cut)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.paragraph(self._about, self._words, align="center")

"""The ways to play with other people, and the rooms that are open."""

from functools import partial

from config.flags import FOR_TWO
from config.tickets import Ticket, awaits, listed_rooms, turn_line
from game import clock
from game.battleship.messages import MODE_NAMES
from game.language import _
from game.links.room_links import RoomLink
from game.rooms.protocol import RACE
from scenes.framework.app import App
from scenes.framework.page import Page
from scenes.online.joining import InviteScene
from scenes.screens.sections import draw_section, section_height, under_heading
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space, Type
from sprites.widgets.controls import Button
from sprites.widgets.scrolling import ListView

_WIDEST = 980
_ROOMS_ON_A_PHONE = 3


class FriendsScene(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app, _("With a friend"), back=_("Menu"))
        router, here = app.router, FOR_TWO
        self._ways = [
            Button(
                _("Invite a friend"),
                "i",
                lambda: app.scenes.push(InviteScene(app)),
                detail=_("A duel or a race, by a link"),
            ),
            Button(_("Join"), "c", router.enter_code, detail=_("With a link that you were sent")),
            Button(
                _("On this screen"),
                "h",
                partial(router.enter, here),
                detail=_("Two players, one device"),
            ),
        ]
        self.way_back = router.friends
        self._rooms: list[Ticket] = []
        self._list = ListView(0, self._draw_room, self._enter, lambda n: ", ".join(self._words(n)))
        self._list.name = _("Open rooms")
        self._list_rooms()
        self._ways[0].primary, self.focus = True, self._ways[0]
        if self._rooms and awaits(self._rooms[0]):
            self.give_focus(self._list)

    @property
    def headline(self) -> str:
        return next((turn_line(each) for each in self._rooms if awaits(each)), self.title)

    def on_top(self) -> None:
        self._list_rooms()
        self.app.router.check_rooms(self._list_rooms)

    def on_news(self) -> None:
        self._list_rooms()

    def _list_rooms(self) -> None:
        """Each keeps its row, so that none moves under a finger."""
        listed = [ticket.room for ticket in self._rooms]
        self._rooms = sorted(
            listed_rooms(self.app.options),
            key=lambda ticket: listed.index(ticket.room) if ticket.room in listed else len(listed),
        )
        self._list.scroll.total = len(self._rooms)
        if self._list.current is not None:
            last = len(self._rooms) - 1
            self._list.current = min(self._list.current, last) if self._rooms else None
        self.widgets = [*self._ways, *[self._list] * bool(self._rooms), self.back_button]

    def _enter(self, index: int) -> None:
        self.app.router.join(RoomLink("", self._rooms[index].room))

    def layout(self, canvas: Canvas) -> None:
        if canvas.compact:
            ways = self.begin_column(canvas)
            height = section_height(canvas, min(_ROOMS_ON_A_PHONE, len(self._rooms)))
            self._rooms_area = ways.top(height, Space.TIGHT) if self._rooms else Area()
        else:
            area = self.place_header(canvas)
            cut = Cutter(area.middle(min(area.w, _WIDEST), 3 * 96 + 2 * Space.SNUG))
            ways, self._rooms_area = Cutter(cut.left(cut.rest.w / 2, Space.GAP)), cut.rest
        for button in self._ways:
            button.area = ways.top(72 if canvas.compact else 96, Space.SNUG)
        if canvas.compact:
            self.column.end(ways)
        if self._rooms:
            self._list.place(under_heading(self._rooms_area), canvas)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._rooms_area.w:
            draw_section(canvas, self._rooms_area, _("Open rooms"))
        if self._rooms_area.w and not self._rooms:
            words = _("None yet. A duel has no clock, so it waits here for your next move.")
            canvas.paragraph(words, under_heading(self._rooms_area), color=canvas.theme.quiet)

    def _words(self, index: int) -> tuple[str, str]:
        ticket = self._rooms[index]
        names = {RACE: _("Squall")} | {mode: _(name) for mode, name in MODE_NAMES.items()}
        day, _space, time = ticket.made.partition(" ")
        when = time if day == str(clock.today()) else day
        return turn_line(ticket), " · ".join(
            filter(None, [names.get(ticket.mode), when, ticket.room])
        )

    def _draw_room(self, canvas: Canvas, index: int, row: Area) -> None:
        (turn, which), theme, cut = self._words(index), canvas.theme, Cutter(row.middle(row.w, 36))
        canvas.text(which, cut.bottom(16), Type.SMALL, theme.quiet)
        mine = awaits(self._rooms[index])
        canvas.text(
            turn, cut.rest, Type.LABEL if mine else Type.BODY, theme.accent if mine else None
        )

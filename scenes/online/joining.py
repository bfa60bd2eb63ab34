"""The two ways into a room: making one, and following a link."""

from abc import abstractmethod
from datetime import datetime
from functools import partial
from urllib.parse import urlsplit

from config import tickets
from config.tickets import Ticket
from game.battleship import Mode
from game.battleship.messages import MODE_LINES, MODE_NAMES
from game.battleship.setup import checked_seat_name
from game.checks import whole_number
from game.errors import BadInputError
from game.language import _
from game.links.room_links import RoomLink, has_moved
from game.rooms.protocol import MAX_RACERS, MAX_SHIPS, MAX_SIZE, RACE, new_room, new_token
from game.rooms.refusals import NoRoomError, Refusal
from game.rooms.replies import Reply
from game.rooms.requests import Look
from game.rooms.states import RoomState
from game.work import Work
from scenes.framework.app import App
from scenes.framework.page import Page
from scenes.framework.scene import Scene
from scenes.online import wording
from scenes.online.connection import own_name, room_not_found, set_own_name
from scenes.online.enquiry import Enquiry
from scenes.online.room import RoomScene
from scenes.play.actions import ActionsScene
from sprites.render.canvas import Canvas
from sprites.render.layout import Cutter
from sprites.render.scales import Space
from sprites.widgets.controls import Button, Choice
from sprites.widgets.fields import NumberField, TextField
from sprites.widgets.form import Entry, Form, off_on

_WIDEST = 760


def scene_for(app: App, link: RoomLink) -> Work[Scene]:
    if ticket := (yield from _ticket_held(app, link.room)):
        moved = has_moved(ticket.server, link.server)
        return _ask_first(app, ticket, link.server) if moved else RoomScene(app, ticket)
    home = (yield from app.host.network()).home
    server = "" if home else link.server or tickets.chosen_server(app.options)
    if not (home or server):
        raise BadInputError(_("give the room's whole link, which names its server"))
    return JoinScene(app, RoomLink(server, link.room))


def _ticket_held(app: App, room: str) -> Work[Ticket | None]:
    yield from app.options.read_again()  # another tab or copy may hold a seat there
    return tickets.ticket_for(app.options, room)


def _ask_first(app: App, ticket: Ticket, new: str) -> Scene:
    """The only way in which a token comes to go to another server than its ticket's."""

    def enter(server: str) -> None:
        app.scenes.open(RoomScene(app, ticket._replace(server=server)))

    about = _(
        "Your seat is at {old}, but this link leads to {new}. Whoever is there could play for you "
        "and see your fleet. Use it only if the room's maker sent it.",
        old=urlsplit(ticket.server).netloc,
        new=urlsplit(new).netloc,
    )
    buttons = [
        Button(_("Old address"), "o", partial(enter, ticket.server)),
        Button(_("New address"), "n", partial(enter, new)),
    ]
    return ActionsScene(app, _("Has the room moved?"), about, _("Back"), buttons)


def _new_ticket(room: str, server: str) -> Ticket:
    return Ticket(room, server, new_token(), made=f"{datetime.now():%Y-%m-%d %H:%M}")


class _WayIn(Page):
    """It waits for a press, so that a program which previews a link takes no seat."""

    def __init__(self, app: App, title: str, go: str) -> None:
        super().__init__(app, title)
        self.form, self.lead = Form(), ""
        self._name = TextField(own_name(app.options), self._read_name, _("Player"))
        self.name_entry = Entry(_("Your name"), self._name, _("1 to 16 characters."))
        self._go = Button(go, "enter", self._enter, primary=True)
        # On a phone a field with the focus would raise the keyboard, over the button.
        self.focus = self._name if app.keyboard and not self._name.text else self._go

    @abstractmethod
    def entries(self) -> list[Entry]: ...

    @abstractmethod
    def ticket(self) -> Ticket: ...

    def _read_name(self) -> str | None:
        return self.form.read(self._name, lambda text: text.strip() and checked_seat_name(text))

    def _enter(self) -> None:
        if wrong := self.form.first_wrong():
            self.give_focus(wrong)
            self.reveal(wrong)
            return
        set_own_name(self.app.options, self._read_name() or "")
        self.app.open(self._room(self.ticket()))

    def _room(self, new: Ticket) -> Work[Scene]:
        ticket = (yield from _ticket_held(self.app, new.room)) or new
        tickets.keep(self.app.options, ticket)
        return RoomScene(self.app, ticket)

    def refresh(self) -> None:
        self.form.entries = self.entries()
        self.widgets = [*self.form.widgets, self._go, self.back_button]

    def layout(self, canvas: Canvas) -> None:
        if canvas.compact:
            cut = self.begin_column(canvas, [self._go])
            self._lead_area = cut.top(self._lead_height(canvas, cut.rest.w))
            self.form.place(canvas, cut.top(self.form.height(canvas, cut.rest.w)))
            self.column.end(cut)
            return
        area, lead = self.place_header(canvas), self._lead_height(canvas, _WIDEST)
        cut = Cutter(
            area.middle(_WIDEST, min(area.h, lead + self.form.height(canvas, _WIDEST) + 70))
        )
        self._go.area = cut.bottom(Space.LARGE_CONTROL, Space.SNUG).right(320)
        self._lead_area = cut.top(lead)
        self.form.place(canvas, cut.rest)

    def _lead_height(self, canvas: Canvas, width: float) -> float:
        """Room for three lines at once, so that the form stays put when the server answers."""
        height = max(canvas.paragraph_height(text, width) for text in (self.lead, "1\n2\n3"))
        return height + Space.SNUG if self.lead else 0

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.lead:
            with canvas.told_as("status", self.lead, self._lead_area):
                canvas.paragraph(self.lead, self._lead_area, align="center", middle=True)
        self.form.draw(canvas)


class JoinScene(_WayIn):
    def __init__(self, app: App, link: RoomLink) -> None:
        super().__init__(app, _("You are invited"), _("Join"))
        self._link, self.lead = link, _("Connecting…")
        # With a token that is never used again, it learns what any watcher would.
        self._enquiry = Enquiry(app, link.server, link.room, Look(new_token()), self._introduce)

    @property
    def bookmark(self) -> str:
        return str(RoomLink("", self._link.room))

    def on_close(self) -> None:
        self._enquiry.cancel()

    def _introduce(self, reply: Reply | None) -> None:
        if isinstance(reply, RoomState):
            self.lead = wording.invitation_to(reply)
        elif isinstance(reply, Refusal) and reply.cause == NoRoomError.cause:
            self.lead = room_not_found()
        else:
            self.lead = _("The room has not answered yet. You can still try to join.")

    def entries(self) -> list[Entry]:
        return [
            self.name_entry._replace(note=_("The other players will see it. No account is needed."))
        ]

    def ticket(self) -> Ticket:
        return _new_ticket(self._link.room, self._link.server)


class InviteScene(_WayIn):
    def __init__(self, app: App) -> None:
        super().__init__(app, _("Invite a friend"), _("Invite"))
        games = {mode.value: _(MODE_NAMES[mode]) for mode in (Mode.SONAR, Mode.CLASSIC)}
        self._game = Choice(games | {RACE: _("Race")}, Mode.SONAR.value)
        self._size = NumberField(
            8, self._read_ships, lambda way: self._stepped(self._read_size() or 8, way, MAX_SIZE)
        )
        self._ships = NumberField(
            4,
            self._read_ships,
            lambda way: self._stepped(self._read_ships() or 4, way, self._most_ships),
        )
        self._multiple_hits = Choice(off_on(), False)

    @staticmethod
    def _stepped(number: int, way: int, most: int) -> int:
        return max(1, min(most, number + way))

    def _number_in(self, field: NumberField, most: int) -> int | None:
        def check(text: str) -> int:
            if not 1 <= (number := whole_number(text)) <= most:
                raise BadInputError(_("it is from 1 to {most}", most=most))
            return number

        return self.form.read(field, check)

    def _read_size(self) -> int | None:
        return self._number_in(self._size, MAX_SIZE)

    @property
    def _most_ships(self) -> int:
        return min(MAX_SHIPS, (self._read_size() or MAX_SIZE) ** 2)

    def _read_ships(self) -> int | None:
        return self._number_in(self._ships, self._most_ships)

    def entries(self) -> list[Entry]:
        if self._game.value == RACE:
            about = _("One Squall for 2 to {most} players. The most solved wins.", most=MAX_RACERS)
            return [self.name_entry, Entry(_("Game"), self._game, about)]
        hits = (
            _("A ship takes 1 to 5 hits.")
            if self._multiple_hits.value
            else _("A ship takes one hit.")
        )
        return [
            self.name_entry,
            Entry(_("Game"), self._game, _(MODE_LINES[Mode(self._game.value)])),
            Entry(_("Grid size"), self._size, _("From 1 to {most}.", most=MAX_SIZE)),
            Entry(_("Ships a side"), self._ships, _("Each takes one cell.")),
            Entry(_("Multiple hits"), self._multiple_hits, hits),
        ]

    def ticket(self) -> Ticket:
        game: dict[str, object] = {"mode": self._game.value}
        if self._game.value != RACE:
            game |= {
                "size": self._read_size(),
                "ships": self._read_ships(),
                "multiple_hits": self._multiple_hits.value,
            }
        ticket = _new_ticket(new_room(), tickets.chosen_server(self.app.options))
        return ticket._replace(to_open=game, mode=self._game.value)

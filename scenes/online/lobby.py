"""A room between its games: the invitation, who is there, a race's countdown and its lanes."""

from abc import abstractmethod
from functools import partial
from math import ceil
from urllib.parse import urlsplit

from game.language import _
from game.sessions.room_links import RoomLink
from scenes.framework.app import App
from scenes.framework.guard import PressGuard
from scenes.framework.page import Page
from scenes.framework.scheduler import Timer
from scenes.online import wording
from scenes.online.connection import Connection, Line
from scenes.online.lanes import draw_lanes
from scenes.online.qr import draw_qr
from scenes.online.state import RoomState
from scenes.screens.passing_on import link_button
from sprites.render.canvas import Canvas
from sprites.render.layout import Cutter
from sprites.render.scales import Space, Style, Type
from sprites.widgets.controls import Button, Spinner, place_row
from sprites.widgets.inputs import Input, Key, Press
from sprites.widgets.widget import Widget

_NOBODY_SECONDS = 45
_ROW = 34
_WIDEST = 940


class Lobby(Page):
    def __init__(self, app: App, connection: Connection) -> None:
        super().__init__(app, _("With a friend"), back=_("Menu"))
        self.connection = connection
        self._address: Spinner[str] | None = None
        self._share = link_button(app, lambda: self.link)
        self._start = Button(
            _("Start the race"), "enter", partial(self._act, "start"), primary=True
        )
        self._place = Button(_("Place my fleet"), "enter", self.place_fleet, primary=True)
        self._free = Button("", "f", self._free_a_seat)
        self._leave = Button(_("Menu"), "enter", self.back, primary=True)
        self._lonely, self._countdown = False, Timer()
        self._waiting: Timer | None = None
        self._heard: RoomState | None = None
        self._starts_at = 0.0
        self._leader: Button | None = None
        self.guard = PressGuard(0, 0)
        """For presses that were meant for the table which it has replaced."""

    @abstractmethod
    def place_fleet(self) -> None: ...

    @property
    def link(self) -> str:
        connection = self.connection
        addresses = connection.hosting.addresses if connection.hosting else []
        server = self._address.value if self._address else next(iter(addresses), connection.server)
        return str(RoomLink(server, connection.ticket.room))

    def on_top(self) -> None:
        self.app.want_sound()
        self.connection.check()

    def handle(self, event: Input) -> None:
        if not (isinstance(event, Key | Press) and self.guard.swallows_press(self.app.now)):
            super().handle(event)

    def take_news(self) -> None:
        state, hosting = self.connection.state, self.connection.hosting
        if hosting and hosting.addresses[1:] and not self._address:
            names = {address: urlsplit(address).netloc for address in hosting.addresses}
            self._address = Spinner(names, hosting.addresses[0])
            self._address.name = _("This computer's address")
        if not state or state is self._heard:
            return
        if self._heard and len(state.players) > len(self._heard.players):
            self.app.sounds.play("ping")
        self._heard, self.subtitle = state, wording.game_line(state)
        self._waiting = self._waiting or self.scheduler.after(_NOBODY_SECONDS, self._give_advice)
        self._starts_at = self.app.now + state.starts_in_ms / 1000
        self._count_down(sound=not self._countdown.pending)

    def _give_advice(self) -> None:
        self._lonely = True

    def _count_down(self, *, sound: bool = True) -> None:
        self._countdown.cancel()
        if (left := self._starts_at - self.app.now) > 0:
            if sound:
                self.app.sounds.play("tick")
            self._countdown = self.scheduler.after(left - ceil(left) + 1.002, self._count_down)

    def _act(self, kind: str, **fields: object) -> None:
        if not self.connection.act(kind, **fields):
            self.refuse(_("there is no connection just now"))

    @property
    def _state(self) -> RoomState | None:
        return None if self.connection.line is Line.FAILED else self.connection.state

    @property
    def _away(self) -> list[int]:
        """The seats that the player may free."""
        state = self._state
        if not (
            state and state.seat == 0 and state.game == 1 and state.phase in ("waiting", "placing")
        ):
            return []
        return [seat for seat, player in enumerate(state.players) if seat and not player.present]

    def _free_a_seat(self) -> None:
        self._act("free", seat=self._away[0])

    @property
    def _inviting(self) -> bool:
        return bool(self._state and self._state.phase == "waiting")

    @property
    def _shows_code(self) -> bool:
        hosting = self.connection.hosting
        return self._inviting and not (hosting and (hosting.no_page or not hosting.addresses))

    @property
    def _words(self) -> tuple[str, str]:
        if not (state := self._state):
            return wording.before_the_room(self.connection)
        if self.connection.line is not Line.UP:
            return _("Reconnecting…"), self.connection.problem
        if self._inviting:
            return wording.invitation(state, self.connection.hosting, lonely=self._lonely)
        if not state.setup and state.phase != "over" and not state.seed:
            return str(max(1, ceil(self._starts_at - self.app.now))), _(
                "The race is about to start."
            )
        return wording.under_way(state)

    def refresh(self) -> None:
        state, main = self._state, []
        if self.connection.line is Line.FAILED:
            main = [self._leave]
        elif state and state.phase == "placing" and state.me and not state.me.ready:
            main = [self._place]
        elif state and not state.setup and state.seat == 0 and state.phase in ("waiting", "over"):
            main = [self._start]
            self._start.label = _("Race again") if state.phase == "over" else _("Start the race")
            self._start.refusal = None if state.others else _("a race needs two players")
        if state and (away := self._away):
            self._free.label = _("Free {name}'s seat", name=state.players[away[0]].name)
        self._share.primary = self._inviting and not (main and not main[0].refusal)
        self._footer = [*[self._share] * bool(state), *main]
        self._extras: list[Widget] = [self._address] if self._address and self._inviting else []
        self._extras += [self._free] * bool(self._away)
        self.widgets = [*self._extras, *self._footer, self.back_button]
        leader = next((button for button in reversed(self._footer) if not button.refusal), None)
        if leader is not self._leader or self.focus not in self.widgets:
            self.focus = self._leader = leader

    def layout(self, canvas: Canvas) -> None:
        if canvas.compact:
            cut = self.begin_column(canvas, self._footer)
            if canvas.low:
                side = (
                    min(cut.rest.w * 0.42, canvas.area.h - 2 * Space.CONTROL - 40)
                    * self._shows_code
                )
                self._code = cut.left(side, Space.SNUG).top(side)
            self._place_words(canvas, cut, code_between=canvas.tall)
            self.column.end(cut)
            return
        area = self.place_header(canvas)
        cut = Cutter(area.middle(min(area.w, _WIDEST if self._shows_code else 640), area.h))
        side = 400 * self._shows_code
        self._code = cut.left(side, Space.WIDE * self._shows_code).middle(side, side)
        trial = Cutter(cut.rest)
        self._place_words(canvas, trial, code_between=False)
        cut.top(max(0, trial.rest.h - Space.LARGE_CONTROL - Space.GAP) / 2)
        self._place_words(canvas, cut, code_between=False)
        if self._footer:
            place_row(canvas, self._footer, cut.top(Space.LARGE_CONTROL))

    def _place_words(self, canvas: Canvas, cut: Cutter, *, code_between: bool) -> None:
        width, style = cut.rest.w, self._style(canvas)
        self._heading_area = cut.top(Space.CONTROL if canvas.compact else 56)
        self._about = cut.top(
            canvas.paragraph_height(self._words[1], width, style) + 1, Space.TIGHT
        )
        if code_between:
            side = min(width, 260, canvas.area.h * 0.36) * self._shows_code
            self._code = cut.top(side, Space.HAIR).middle(side, side)
        link = canvas.paragraph_height(self._link_lines(canvas, width), width, Type.LABEL) + 1
        self._link_area = cut.top(link * self._inviting, Space.TIGHT)
        players = len(self._state.players) if self._state else 0
        self._players = cut.top((players * _ROW + Space.GAP) * bool(players), Space.TIGHT)
        for widget in self._extras:
            widget.area = cut.top(Space.CONTROL, Space.TIGHT)

    def _link_lines(self, canvas: Canvas, width: float) -> str:
        fits = canvas.text_width(self.link, Type.LABEL) < width
        return self.link if fits else self.link.replace("#", "\n#")

    def _style(self, canvas: Canvas) -> Style:
        return Type.CAPTION if canvas.compact else Type.BODY

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        heading, about = self._words
        with canvas.told_as("status", f"{heading} {about}", self._heading_area):
            canvas.text(
                heading,
                self._heading_area,
                Type.HEADING if canvas.compact else Type.BANNER,
                align="center",
            )
            canvas.paragraph(about, self._about, self._style(canvas), align="center")
        if self._shows_code:
            draw_qr(canvas, self._code, self.link)
        if self._inviting:
            with canvas.told_as("text", self.link, self._link_area):
                lines = self._link_lines(canvas, self._link_area.w)
                canvas.paragraph(lines, self._link_area, Type.LABEL, align="center")
        if self._state:
            self._draw_players(canvas, self._state)

    def _draw_players(self, canvas: Canvas, state: RoomState) -> None:
        canvas.panel(self._players)
        rows = self._players.inset(Space.GAP, Space.TIGHT).rows(len(state.players))
        if not (state.setup or self._inviting):
            draw_lanes(canvas, dict(enumerate(rows)), state)
            return
        for seat, (player, row) in enumerate(zip(state.players, rows, strict=True)):
            standing, cut = wording.standing_of(player, state), Cutter(row)
            name = _("{name} (you)", name=player.name) if seat == state.seat else player.name
            with canvas.told_as("text", f"{name}: {standing}", row):
                cut.right(
                    canvas.text(standing, row, Type.CAPTION, canvas.theme.quiet, "right"),
                    Space.TIGHT,
                )
                canvas.text(name, cut.rest, Type.LABEL)

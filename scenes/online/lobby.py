"""A room between its games: the invitation, who is there, a race's countdown and its lanes."""

from abc import abstractmethod
from math import ceil
from urllib.parse import urlsplit

from game.language import _
from game.links.room_links import RoomLink
from game.rooms.requests import Start
from game.rooms.states import Phase, RaceState, RoomState
from scenes.framework.app import App
from scenes.framework.guard import PressGuard
from scenes.framework.scheduler import Timer
from scenes.online import wording
from scenes.online.connection import Connection, Contact
from scenes.online.freeing import FreeingScene
from scenes.online.lobby_page import LobbyContent, LobbyPage
from scenes.play.actions import ActionsScene
from scenes.screens.passing_on import link_button
from sprites.widgets.controls import Button, Spinner
from sprites.widgets.inputs import Input, Key, Press
from sprites.widgets.widget import Widget

_NOBODY_SECONDS = 45


class Lobby(LobbyPage):
    def __init__(self, app: App, connection: Connection) -> None:
        super().__init__(app, _("With a friend"), back=_("Menu"))
        self.connection = connection
        self._address: Spinner[str] | None = None
        self._share = link_button(app, lambda: self.link)
        self._start = Button(_("Start the race"), "enter", self._start_the_race, primary=True)
        self._place = Button(_("Place my fleet"), "enter", self.place_fleet, primary=True)
        self._free = Button(_("Free a seat"), "f", self._free_a_seat)
        self._leave = Button("", "l", self._ask_to_leave)
        self._menu = Button(_("Menu"), "enter", self.back, primary=True)
        self._lonely, self._countdown = False, Timer()
        self._waiting: Timer | None = None
        self._heard: RoomState | None = None
        self._leader: Button | None = None
        self.guard = PressGuard(0, 0)
        """For presses that were meant for the table which it has replaced."""

    @property
    @abstractmethod
    def must_place(self) -> bool: ...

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
            self._address = Spinner(names, hosting.addresses[0], hosting.listen_at)
            self._address.name = _("This computer's address")
        if not state or state is self._heard:
            return
        if self._heard and len(state.players) > len(self._heard.players):
            self.app.sounds.play("ping")
        if self._heard:
            self.app.store.notices.extend(wording.departures(self._heard, state))
        if (
            self._heard
            and self._heard.phase is Phase.PLAYING
            and state.phase is Phase.OVER
            and isinstance(state, RaceState)
        ):
            self.app.sounds.play("loss" if state.lost else "win")
        self._heard, self.subtitle = state, wording.game_line(state)
        self._waiting = self._waiting or self.scheduler.after(_NOBODY_SECONDS, self._give_advice)
        self._count_down(sound=not self._countdown.pending)

    def _give_advice(self) -> None:
        self._lonely = True

    def _count_down(self, *, sound: bool = True) -> None:
        self._countdown.cancel()
        if (left := self.connection.seconds_to_start) > 0:
            if sound:
                self.app.sounds.play("tick")
            self._countdown = self.scheduler.after(left - ceil(left) + 1.002, self._count_down)

    @property
    def _state(self) -> RoomState | None:
        return None if self.connection.contact is Contact.FAILED else self.connection.state

    def _start_the_race(self) -> None:
        if state := self._state:
            self.connection.act_or_refuse(Start(state.game))

    def _free_a_seat(self) -> None:
        if state := self._state:
            self.app.scenes.push(FreeingScene(self.app, self.connection, state))

    @property
    def _is_only_an_invitation(self) -> bool:
        return bool(self._state and self._state.me and not self._state.others)

    def _ask_to_leave(self) -> None:
        if self._is_only_an_invitation or self.connection.contact is Contact.FAILED:
            self.connection.leave()
            return
        about = _("You give up your seat, and the room leaves your list.")
        sure = Button(self._leave.label, "y", self.connection.leave)
        self.app.scenes.push(ActionsScene(self.app, sure.label, about, _("Back"), [sure]))

    def refresh(self) -> None:
        state, main = self._state, []
        if self.connection.contact is Contact.FAILED:
            main = [self._menu]
        elif self.must_place:
            main = [self._place]
        elif isinstance(state, RaceState) and state.may_start:
            main = [self._start]
            self._start.label = (
                _("Race again") if state.phase is Phase.OVER else _("Start the race")
            )
            self._start.refusal = None if state.has_rivals else _("a race needs two players")
        alone, ticket = self._is_only_an_invitation, self.connection.ticket
        self._leave.label = _("Cancel the invitation") if alone else _("Leave the room")
        inviting, hosting = bool(state and state.phase is Phase.WAITING), self.connection.hosting
        self._share.primary = inviting and not (main and not main[0].refusal)
        footer = [*[self._share] * bool(state), *main]
        extras: list[Widget] = [self._address] if self._address and inviting else []
        buttons = [self._free] * bool(state and state.seats_to_free)
        buttons += [self._leave] * bool(ticket.unfinished or ticket.over)
        with_code = inviting and not (hosting and (hosting.no_page or not hosting.addresses))
        words = wording.lobby_words(self.connection, lonely=self._lonely)
        self.show(
            LobbyContent(*words, state, self.link, inviting, with_code, extras, buttons, footer)
        )
        leader = next((button for button in reversed(footer) if not button.refusal), None)
        if leader is not self._leader or self.focus not in self.widgets:
            self.focus = self._leader = leader

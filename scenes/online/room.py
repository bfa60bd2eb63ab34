"""A visit to a room. It holds the line, and puts up the screen that the room's phase calls for."""

from contextlib import suppress
from functools import partial
from typing import cast

from config import tickets
from config.tickets import Ticket, turn_line
from game.battleship import Cell
from game.battleship.fleet import Shipyard
from game.errors import BadInputError
from game.history import History
from game.language import _
from game.links.room_links import RoomLink
from game.rng import new_seed
from game.rooms.refusals import Refusal
from game.rooms.requests import Place
from game.rooms.states import DuelState, Phase, RaceState, RoomState
from game.squall import Game
from scenes.battleship.placing import PlacingScene
from scenes.framework.app import App
from scenes.framework.guard import PressGuard
from scenes.framework.scheduler import Job
from scenes.online.connection import Connection, Contact
from scenes.online.duel import DuelScene
from scenes.online.lobby import Lobby
from scenes.online.race import RaceScene, replayed
from scenes.online.room_table import RoomTable
from scenes.online.wording import own_server_notice

_SETTLING_SECONDS = 0.6


class RoomScene(Lobby):
    def __init__(self, app: App, ticket: Ticket) -> None:
        super().__init__(app, Connection(app, ticket, self._follow, self._refused))
        self._stage: tuple[object, ...] = ()
        self._table: RoomTable | None = None
        self._fleet: list[str] = []
        """Once it is placed, and until the server has taken or refused it."""
        self._joins, self._setting_up = 0, Job()
        self.connection.open()

    @property
    def bookmark(self) -> str:
        return str(RoomLink("", self.connection.ticket.room))

    @property
    def headline(self) -> str:
        state = self.connection.state
        return turn_line(self.connection.ticket) if state and state.me else self.title

    @property
    def must_place(self) -> bool:
        return self._stage[:1] == ("placing",) and not self._fleet

    def on_close(self) -> None:
        self._setting_up.cancel()
        self.connection.close()

    def _follow(self) -> None:
        state, contact = self.connection.state, self.connection.contact
        stage = _stage_of(state) if state and contact is not Contact.FAILED else ()
        match self._table, state:
            case DuelScene() as duel, DuelState() as state if stage == self._stage:
                duel.follow(state)
            case RaceScene() as race, RaceState() as state if stage == self._stage:
                race.follow(state)
        if stage != self._stage or (isinstance(self._table, RaceScene) and not self._table.in_step):
            self._stage = stage
            self._set_stage()
        if self._joins != self.connection.joins:
            self._joins = self.connection.joins
            self._send_fleet()
            if (
                self._joins == 1
                and self.connection.hosting
                and state
                and state.phase is not Phase.WAITING
            ):
                self.app.store.notices.append(own_server_notice())  # as an invitation does
        self.take_news()

    def _refused(self, refusal: Refusal) -> None:
        self._fleet = []
        if self._table:
            self._table.take_refusal(refusal.message)
            self._follow()
        else:
            self.refuse(refusal.message)

    def _set_stage(self) -> None:
        app, connection, state = self.app, self.connection, self.connection.state
        self._setting_up.cancel()
        if self._table:
            self.guard = PressGuard(app.now, _SETTLING_SECONDS)
        self._table, self._fleet = None, []
        match self._stage[:1]:
            case ("duel",) if isinstance(state, DuelState):
                self._sit_at(DuelScene(app, connection, self.link, state))
            case ("race",) if isinstance(state, RaceState):
                self._setting_up = app.scheduler.run(replayed(state), partial(self._race, state))
            case ("placing",):
                app.sounds.play("ping")
                self.place_fleet()
            case _:
                app.scenes.back_to(self)

    def _race(self, state: RaceState, history: History[Game]) -> None:
        if self.connection.state and self.connection.state.moves != state.moves:
            self._set_stage()  # the same seat has moved on another screen meanwhile
        else:
            self._sit_at(RaceScene(self.app, self.connection, self.link, history))

    def _sit_at(self, table: RoomTable) -> None:
        self._table = table
        self.app.scenes.back_to(self, table)

    def place_fleet(self) -> None:
        state = cast(DuelState, self.connection.state)
        yard = self._drafted_yard(state)
        placing = PlacingScene(
            self.app,
            yard,
            _("Place your fleet"),
            partial(self._placed, yard),
            alone=False,
            naming=False,
            on_change=partial(self._keep_draft, state.game, yard),
        )
        placing.subtitle = f"{_('Against {name}', name=state.others[0].name)} · {placing.subtitle}"
        self.app.scenes.back_to(self, placing)

    def _drafted_yard(self, state: DuelState) -> Shipyard:
        """As it was left, before a reload too; or else scattered."""
        yard = Shipyard(state.setup, new_seed())
        yard.hulls = state.hulls or []
        stored = tickets.ticket_for(self.app.options, self.connection.ticket.room)
        game, *cells = (stored.draft if stored else "").split(" ")
        if game == str(state.game) and len(cells) == len(yard.hulls):
            with suppress(BadInputError):
                for ship, cell in enumerate(cells):
                    yard.place(ship, Cell.parse(cell, state.setup.settings.size))
                return yard
        yard.scatter()
        return yard

    def _keep_draft(self, game: int, yard: Shipyard) -> None:
        draft = " ".join(map(str, [game, *yard.fleet().cells]))
        tickets.amend(self.app.options, self.connection.ticket, draft=draft)

    def _placed(self, yard: Shipyard) -> None:
        self._fleet = [str(ship.cell) for ship in yard.fleet()]
        self._send_fleet()
        self.app.scenes.back_to(self)

    def _send_fleet(self) -> None:
        if self._fleet and self.connection.state:
            self.connection.act(Place(self.connection.state.game, tuple(self._fleet)))


def _stage_of(state: RoomState) -> tuple[object, ...]:
    """The screen stays for as long as this does."""
    if isinstance(state, DuelState):
        screen = "duel" if state.view else "placing" if state.must_place else "lobby"
    else:
        racing = state.phase is Phase.PLAYING and state.seed and state.me and not state.me.done
        screen = "race" if racing else "lobby"
    return screen, state.game, state.seat, state.setup

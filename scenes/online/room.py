"""A visit to a room. It holds the line, and puts up the screen that the room's phase calls for."""

from functools import partial
from typing import cast

from config.tickets import Ticket
from game.battleship import Setup
from game.battleship.fleet import Shipyard
from game.history import History
from game.language import _
from game.rng import new_seed
from game.sessions.room_links import RoomLink
from game.squall import Game
from scenes.battleship.placing import PlacingScene
from scenes.framework.app import App
from scenes.framework.guard import PressGuard
from scenes.framework.scheduler import Job
from scenes.online.connection import Connection, Line
from scenes.online.duel import DuelScene
from scenes.online.lobby import Lobby
from scenes.online.race import RaceScene, replayed
from scenes.online.room_table import RoomTable
from scenes.online.state import Refusal, RoomState
from scenes.online.wording import own_server_notice

_SETTLING_SECONDS = 0.6


class RoomScene(Lobby):
    def __init__(self, app: App, ticket: Ticket) -> None:
        super().__init__(app, Connection(app, ticket, self._follow, self._refused))
        self._stage: tuple[object, ...] = ()
        self._table: RoomTable | None = None
        self._fleet: list[str] = []
        """Once it is placed, and until the server has taken or refused it."""
        self._yard: Shipyard | None = None
        self._joins, self._setting_up = 0, Job()
        self.connection.open()

    @property
    def bookmark(self) -> str:
        return str(RoomLink("", self.connection.ticket.room))

    @property
    def must_place(self) -> bool:
        return self._stage[:1] == ("placing",) and not self._fleet

    def on_close(self) -> None:
        self._setting_up.cancel()
        self.connection.close()

    def _follow(self) -> None:
        state, line = self.connection.state, self.connection.line
        stage = _stage_of(state) if state and line is not Line.FAILED else ()
        if self._table and state and stage == self._stage:
            self._table.follow(state)
        if stage != self._stage or (isinstance(self._table, RaceScene) and not self._table.in_step):
            self._stage = stage
            self._set_stage()
        if self._joins != self.connection.joins:
            self._joins = self.connection.joins
            self._send_fleet()
            if self._joins == 1 and self.connection.hosting and state and state.phase != "waiting":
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
        self._table, self._fleet, self._yard = None, [], None
        match self._stage[:1]:
            case ("duel",) if state:
                self._sit_at(DuelScene(app, connection, self.link, state))
            case ("race",) if state:
                self._setting_up = app.scheduler.run(replayed(state), partial(self._race, state))
            case ("placing",):
                app.sounds.play("ping")
                self.place_fleet()
            case _:
                app.scenes.back_to(self)

    def _race(self, state: RoomState, history: History[Game]) -> None:
        if self.connection.state and self.connection.state.moves != state.moves:
            self._set_stage()  # the same seat has moved on another screen meanwhile
        else:
            self._sit_at(RaceScene(self.app, self.connection, self.link, history))

    def _sit_at(self, table: RoomTable) -> None:
        self._table = table
        self.app.scenes.back_to(self, table)

    def place_fleet(self) -> None:
        state = cast(RoomState, self.connection.state)
        if not self._yard:
            self._yard = Shipyard(cast(Setup, state.setup), new_seed())
            self._yard.hulls = state.hulls
            self._yard.scatter()
        done = partial(self._placed, self._yard)
        placing = PlacingScene(
            self.app, self._yard, _("Place your fleet"), done, alone=False, naming=False
        )
        self.app.scenes.back_to(self, placing)

    def _placed(self, yard: Shipyard) -> None:
        self._fleet = [str(ship.cell) for ship in yard.fleet()]
        self._send_fleet()
        self.app.scenes.back_to(self)

    def _send_fleet(self) -> None:
        if self._fleet:
            self.connection.act("place", ships=self._fleet)


def _stage_of(state: RoomState) -> tuple[object, ...]:
    """The screen stays for as long as this does."""
    if state.view:
        screen = "duel"
    elif state.setup:
        placing = state.phase == "placing" and state.me and not state.me.ready
        screen = "placing" if placing else "lobby"
    else:
        racing = state.phase == "playing" and state.seed and state.me and not state.me.done
        screen = "race" if racing else "lobby"
    return screen, state.game, state.seat, state.setup

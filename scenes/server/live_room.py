"""A room's gathering on the server: its work goes in slices, and its changes to the database."""

from config.limits import Limits
from game.rooms.gathering import Gathering
from game.rooms.requests import Action
from game.rooms.room import Room
from game.rooms.states import Phase
from game.work import Work, result_of
from scenes.server.clock import RaceClock
from scenes.server.database import RoomDatabase
from scenes.server.guest import Guest
from scenes.server.log import log, short
from scenes.server.slices import in_slices


class LiveRoom:
    """Its caller lets one call finish before making the next."""

    def __init__(
        self, name: str, room: Room, database: RoomDatabase, clock: RaceClock, limits: Limits
    ) -> None:
        """`room` is as the database has it."""
        self.name = name
        self._database, self._clock, self._limits = database, clock, limits
        self._gathering = Gathering(room, lambda: clock.now_ms, self._keep, limits.watchers)
        self.guests, self.state_for = self._gathering.guests, self._gathering.state_for
        self.outlook_for = self._gathering.outlook_for
        self.tell_everyone = self._gathering.tell_everyone

    @property
    def room(self) -> Room:
        return self._gathering.room

    @property
    def all_present(self) -> bool:
        return self._gathering.all_present

    async def enter(self, guest: Guest) -> None:
        seated = len(self.room.players)
        await in_slices(self._gathering.enter(guest))
        if len(self.room.players) > seated:
            address = guest.caller.address
            log.info("room %s: %r joined from %s", short(self.name), guest.name, address)

    def leave(self, guest: Guest) -> None:
        self._gathering.leave(guest)

    async def act(self, guest: Guest, action: Action, received_ms: int) -> None:
        await in_slices(self._gathering.act(guest, action, received_ms))

    async def advance(self) -> None:
        await in_slices(self._gathering.advance())

    def _keep(self, room: Room, text: str) -> Work[None]:
        clock_ms = None if room.alarm_ms is None else self._clock.now_ms
        life, finished = self._life_of(room), room.closed or room.phase is Phase.OVER
        storing = self._database.store(self.name, text, life, finished=finished, clock_ms=clock_ms)
        yield from result_of(storing)

    def _life_of(self, room: Room) -> float:
        if room.closed:
            return 0
        limits = self._limits
        return limits.room_seconds if len(room.players) > 1 else limits.unjoined_room_seconds

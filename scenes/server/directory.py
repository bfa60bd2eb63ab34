"""Finds each room by its name, and keeps in memory only those with a guest or a running race."""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from config.limits import Limits
from game.errors import IllegalMoveError
from game.language import later
from game.rooms.kinds import empty_room, room_from
from game.rooms.refusals import LimitError, NoRoomError, RoomTakenError
from game.rooms.requests import Action, Join, Open
from game.rooms.room import Room
from scenes.server.admission import Admission
from scenes.server.clock import RaceClock
from scenes.server.database import RoomDatabase
from scenes.server.guest import Guest
from scenes.server.live_room import LiveRoom
from scenes.server.log import log, short
from scenes.server.slices import in_slices


class Directory:
    def __init__(self, database: RoomDatabase, clock: RaceClock, limits: Limits) -> None:
        self.alarms_ms: dict[str, int] = {}
        """For each running race, when time next changes it."""
        self.alarm_moved = asyncio.Event()
        self._database, self._clock, self._limits = database, clock, limits
        self._admission = Admission(database, limits)
        self._live: dict[str, LiveRoom] = {}
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._opening = asyncio.Lock()
        """Rooms are counted and then added, one at a time."""

    async def enter(self, name: str, guest: Guest, request: Join) -> None:
        async with self.visit(name) as live:
            if not live or live.room.seat_of(guest.holder) is None:
                live = await self._for_a_stranger(name, live, guest, request)
            await live.enter(guest)

    async def look(self, name: str, holder: str, address: str) -> str:
        async with self.visit(name) as live:
            seat = live.room.seat_of(holder) if live else None
            if seat is None:
                self._admission.looks.require(address, found=live is not None)
            if not live:
                raise NoRoomError
            return live.state_for(seat)

    async def glance(self, name: str, key: str) -> str:
        """It needs no limit: a wrong key is told the same as a wrong room."""
        async with self.visit(name) as live:
            if not live:
                raise NoRoomError
            return live.outlook_for(key)

    async def act(self, name: str, guest: Guest, action: Action) -> None:
        received_ms = self._clock.now_ms  # waiting for another's move costs a racer nothing
        async with self._turn_in(name):
            await self._live[name].act(guest, action, received_ms)

    async def leave(self, name: str, guest: Guest) -> None:
        async with self._turn_in(name):
            self._live[name].leave(guest)

    @asynccontextmanager
    async def visit(self, name: str) -> AsyncIterator[LiveRoom | None]:
        """The room, if there is one, with nothing else happening in it."""
        async with self._turn_in(name):
            yield self._live.get(name) or await self._load(name)

    async def forget_the_expired(self) -> None:
        self._admission.forget_the_rested()
        await self._database.remove_expired(but_not=self._in_use())

    def _in_use(self) -> set[str]:
        return {*self._live, *self._locks}

    @asynccontextmanager
    async def _turn_in(self, name: str) -> AsyncIterator[None]:
        """One thing at a time happens in a room, so nobody sees a change that is not yet stored."""
        async with self._locks.setdefault(name, asyncio.Lock()):
            try:
                yield None
            finally:
                if live := self._live.get(name):
                    self._take_stock(live)

    def _take_stock(self, live: LiveRoom) -> None:
        alarm_ms = live.room.alarm_ms
        if alarm_ms is None:
            self.alarms_ms.pop(live.name, None)
            if not live.guests:
                del self._live[live.name]
        elif alarm_ms != self.alarms_ms.get(live.name):
            self.alarms_ms[live.name] = alarm_ms
            self.alarm_moved.set()

    async def _load(self, name: str) -> LiveRoom | None:
        if not (saved := await self._database.load(name)):
            return None
        try:
            return self._bring_to_life(name, await in_slices(room_from(saved)))
        except (ValueError, LookupError, TypeError) as error:
            log.error("room %s is damaged (%s)", short(name), type(error).__name__)
            return None

    async def _for_a_stranger(
        self, name: str, live: LiveRoom | None, guest: Guest, request: Join
    ) -> LiveRoom:
        """No limit here keeps a player from a seat that they hold."""
        if not isinstance(request, Open):
            self._admission.joins.require(guest.caller.address, found=live is not None)
            if not live:
                raise NoRoomError
            return live
        if not guest.caller.may_open:
            raise IllegalMoveError(later("only the computer that runs this server makes its rooms"))
        async with self._opening:
            await self._admission.require_new_room(guest.caller.address)
            if live:
                raise RoomTakenError
            await self._make_way()
            return await self._open(name, guest, request)

    async def _make_way(self) -> None:
        limits = self._limits
        excess = await self._database.count() + 1 - limits.rooms
        if excess <= 0:
            return
        # A few more than it must, because finding them reads every room.
        most = excess + limits.rooms // 1000
        names = await self._database.least_needed(most, limits.rooms_per_address, self._in_use())
        if len(names) < excess:
            raise LimitError("rooms", limits.rooms)
        await asyncio.gather(*map(self._remove, names))
        log.info("the server is full, so %d old rooms made way", len(names))

    async def _remove(self, name: str) -> None:
        if name not in self._live and name not in self._locks:  # someone may have just come
            async with self._turn_in(name):
                await self._database.remove(name)

    async def _open(self, name: str, guest: Guest, request: Open) -> LiveRoom:
        room, address = empty_room(request.setup, secrets.token_hex()), guest.caller.address
        room.admit(guest.holder, guest.name)
        await self._database.add(name, address, room.to_text(), self._limits.unjoined_room_seconds)
        log.info("room %s: %r opened it from %s", short(name), guest.name, address)
        return self._bring_to_life(name, room)

    def _bring_to_life(self, name: str, room: Room) -> LiveRoom:
        self._live[name] = LiveRoom(name, room, self._database, self._clock, self._limits)
        return self._live[name]

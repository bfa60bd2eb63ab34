"""Finds each room by its name, and keeps in memory only those with a guest or a running race."""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from weakref import WeakValueDictionary

from config.limits import Limits
from game.rooms.kinds import empty_room, room_from
from game.rooms.refusals import NoRoomError, RoomTakenError, StorageError
from game.rooms.requests import Action, Join, Open
from game.rooms.room import Room
from scenes.server.admission import Admission
from scenes.server.clock import RaceClock
from scenes.server.database import RoomDatabase
from scenes.server.guest import Guest
from scenes.server.live_room import LiveRoom
from scenes.server.log import log
from scenes.server.slices import in_slices

_TICK_SECONDS = 1
"""At most this much of a race's time is given back by a server that is killed."""
_SWEEP_SECONDS = 600


class Directory:
    def __init__(self, database: RoomDatabase, limits: Limits) -> None:
        self._database, self._limits = database, limits
        self._clock = RaceClock(database)
        self._admission = Admission(database, limits)
        self._live: dict[str, LiveRoom] = {}
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._alarms_ms: dict[str, int] = {}
        self._alarm_moved = asyncio.Event()

    async def enter(self, name: str, guest: Guest, request: Join) -> None:
        async with self._turn_in(name):
            live = self._live.get(name) or await self._load(name)
            if not live or live.room.seat_of(guest.holder) is None:
                live = self._for_a_stranger(name, live, guest, request)
            await live.enter(guest)

    async def look(self, name: str, holder: str, address: str) -> str:
        async with self._turn_in(name):
            live = self._live.get(name) or await self._load(name)
            seat = live.room.seat_of(holder) if live else None
            if seat is None:
                self._admission.require_try(address, found=live is not None)
            if not live:
                raise NoRoomError
            return live.state_for(seat)

    async def act(self, name: str, guest: Guest, action: Action) -> None:
        received_ms = self._clock.now_ms  # waiting for another's move costs a racer nothing
        async with self._turn_in(name):
            await self._live[name].act(guest, action, received_ms)

    async def leave(self, name: str, guest: Guest) -> None:
        async with self._turn_in(name):
            self._live[name].leave(guest)

    async def time_races(self) -> None:
        """End countdowns and runs as they fall due, until cancelled."""
        while True:
            self._alarm_moved.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(self._seconds_to_rest()):
                    await self._alarm_moved.wait()
            try:
                await self._advance_races()
            except StorageError:
                await asyncio.sleep(_TICK_SECONDS)

    async def sweep(self) -> None:
        """Forget what has expired, until cancelled."""
        while True:
            self._admission.forget_the_rested()
            with suppress(StorageError):  # it is in the log, and the next sweep may do better
                self._database.remove_expired(but_not={*self._live, *self._locks})
            await asyncio.sleep(_SWEEP_SECONDS)

    def _seconds_to_rest(self) -> float | None:
        if not self._alarms_ms:
            return None
        return min(_TICK_SECONDS, (min(self._alarms_ms.values()) - self._clock.now_ms) / 1000)

    async def _advance_races(self) -> None:
        self._clock.save()
        now_ms = self._clock.now_ms
        for name in [name for name, alarm_ms in self._alarms_ms.items() if alarm_ms <= now_ms]:
            async with self._turn_in(name):
                if live := self._live.get(name):
                    await live.advance()

    @asynccontextmanager
    async def _turn_in(self, name: str) -> AsyncIterator[None]:
        """One thing at a time happens in a room, since dealing and loading take several slices."""
        async with self._locks.setdefault(name, asyncio.Lock()):
            try:
                yield None
            finally:
                if live := self._live.get(name):
                    self._take_stock(live)

    def _take_stock(self, live: LiveRoom) -> None:
        alarm_ms = live.room.alarm_ms
        if alarm_ms is None:
            self._alarms_ms.pop(live.name, None)
            if not live.guests:
                del self._live[live.name]
        elif alarm_ms != self._alarms_ms.get(live.name):
            self._alarms_ms[live.name] = alarm_ms
            self._alarm_moved.set()

    async def _load(self, name: str) -> LiveRoom | None:
        if not (saved := self._database.load(name)):
            return None
        try:
            return self._bring_to_life(name, await in_slices(room_from(saved)))
        except (ValueError, LookupError, TypeError) as error:
            log.error("room %s is damaged (%s)", name, type(error).__name__)
            return None

    def _for_a_stranger(
        self, name: str, live: LiveRoom | None, guest: Guest, request: Join
    ) -> LiveRoom:
        """No limit here keeps a player from a seat that they hold."""
        if isinstance(request, Open):
            self._admission.require_new_room(guest.address)
            if live:
                raise RoomTakenError
            return self._open(name, guest, request)
        self._admission.require_try(guest.address, found=live is not None)
        if not live:
            raise NoRoomError
        return live

    def _open(self, name: str, guest: Guest, request: Open) -> LiveRoom:
        room = empty_room(request.setup, secrets.token_hex())
        room.admit(guest.holder, guest.name)
        self._database.add(name, guest.address, room.to_text(), self._limits.unjoined_room_seconds)
        log.info("room %s: %r opened it from %s", name, guest.name, guest.address)
        return self._bring_to_life(name, room)

    def _bring_to_life(self, name: str, room: Room) -> LiveRoom:
        self._live[name] = LiveRoom(name, room, self._database, self._clock, self._limits)
        return self._live[name]

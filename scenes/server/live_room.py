"""A room that is in use: its guests, and the rule that a change is stored before it is told."""

import json

from config.limits import Limits
from game.rooms.kinds import room_from
from game.rooms.refusals import LimitError, StorageError
from game.rooms.requests import Action, Free
from game.rooms.room import Moment, Phase, Room
from scenes.server.clock import RaceClock
from scenes.server.database import RoomDatabase
from scenes.server.guest import Guest
from scenes.server.log import log
from scenes.server.slices import in_slices


class LiveRoom:
    """Its caller lets one call finish before making the next."""

    def __init__(
        self, name: str, room: Room, database: RoomDatabase, clock: RaceClock, limits: Limits
    ) -> None:
        """`room` is as the database has it."""
        self.name, self.room = name, room
        self.guests: list[Guest] = []
        self._database, self._clock, self._limits = database, clock, limits
        self._saved = room.to_text()

    async def enter(self, guest: Guest) -> None:
        if guest in self.guests:  # it has asked twice
            self._tell([guest])
            return
        if self.room.seat_of(guest.holder) is None:
            if self.room.has_free_seat:
                self.room.admit(guest.holder, guest.name)
                await self._store()
                log.info("room %s: %r joined from %s", self.name, guest.name, guest.address)
            elif self._seats().count(None) >= self._limits.watchers:
                raise LimitError("watchers", self._limits.watchers)
        present = self._present()
        self.guests.append(guest)
        self._tell([guest] if self._present() == present else self.guests)

    def leave(self, guest: Guest) -> None:
        present = self._present()
        self.guests.remove(guest)
        if self._present() != present:
            self._tell(self.guests)

    async def act(self, guest: Guest, action: Action, received_ms: int) -> None:
        seat = self.room.seat_of(guest.holder)
        await in_slices(self.room.act(seat, action, Moment(received_ms, self._present())))
        if isinstance(action, Free):
            for each in self.guests:  # whoever watches had asked for a seat
                self.room.admit(each.holder, each.name)
        self._tell(self.guests if await self._store() else [guest])

    async def advance(self) -> None:
        self.room.advance(self._clock.now_ms)
        if await self._store():
            self._tell(self.guests)

    def state_for(self, seat: int | None) -> str:
        return json.dumps(self.room.state(seat, Moment(self._clock.now_ms, self._present())))

    def _tell(self, guests: list[Guest]) -> None:
        states: dict[int | None, str] = {}
        for guest in guests:
            seat = self.room.seat_of(guest.holder)
            if seat not in states:
                states[seat] = self.state_for(seat)
            guest.send(states[seat])

    def _seats(self) -> list[int | None]:
        return [self.room.seat_of(guest.holder) for guest in self.guests]

    def _present(self) -> set[int]:
        return {seat for seat in self._seats() if seat is not None}

    async def _store(self) -> bool:
        """Whether anything had changed. What cannot be stored is undone."""
        room, limits = self.room, self._limits
        if (text := room.to_text()) == self._saved:
            return False
        life = limits.room_seconds if len(room.players) > 1 else limits.unjoined_room_seconds
        try:
            if room.alarm_ms is not None:
                self._clock.save()
            self._database.update(self.name, text, life, finished=room.phase is Phase.OVER)
        except StorageError:
            self.room = await in_slices(room_from(self._saved))
            raise
        self._saved = text
        return True

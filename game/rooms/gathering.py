"""A room that is in use: its guests, and the rule that a change is kept before it is told."""

import json
from collections.abc import Callable
from hmac import compare_digest
from typing import Protocol

from game.rooms.keys import glance_key
from game.rooms.kinds import room_from
from game.rooms.refusals import LimitError, NoRoomError, StorageError, refusal
from game.rooms.replies import outlook_text, state_text
from game.rooms.requests import Action, Leave
from game.rooms.room import Moment, Room
from game.work import Work

_CLOSED = json.dumps(refusal(NoRoomError()))


class Guest(Protocol):
    """Whoever is at the other end of a socket."""

    @property
    def holder(self) -> str: ...

    @property
    def name(self) -> str: ...

    @property
    def send(self) -> Callable[[str], None]:
        """It never waits."""


class Gathering:
    """Its caller lets one call finish before making the next."""

    def __init__(
        self,
        room: Room,
        now_ms: Callable[[], int],
        keep: Callable[[Room, str], Work[None]],
        most_watchers: int,
    ) -> None:
        """`room` is as it was last kept. `keep` is given its text, and may raise `StorageError`."""
        self.room = room
        self.guests: list[Guest] = []
        self._want_no_seat: set[Guest] = set()
        self._now_ms, self._keep, self._most_watchers = now_ms, keep, most_watchers
        self._kept = room.to_text()

    def enter(self, guest: Guest) -> Work[None]:
        self._require_open()
        if guest in self.guests:  # it has asked twice
            self._tell([guest])
            return
        self.room.admit(guest.holder, guest.name)
        seated = self.room.seat_of(guest.holder) is not None
        if not seated and self._seats().count(None) >= self._most_watchers:
            raise LimitError("watchers", self._most_watchers)
        yield from self._store()
        present = self._present()
        self.guests.append(guest)
        self._tell([guest] if self._present() == present else self.guests)

    def leave(self, guest: Guest) -> None:
        present = self._present()
        self.guests.remove(guest)
        self._want_no_seat.discard(guest)
        if self._present() != present:
            self._tell(self.guests)

    def act(self, guest: Guest, action: Action, received_ms: int) -> Work[None]:
        self._require_open()
        seat = self.room.seat_of(guest.holder)
        yield from self.room.act(seat, action, Moment(received_ms, self._present()))
        if isinstance(action, Leave):
            self._want_no_seat |= {each for each in self.guests if each.holder == guest.holder}
        self._seat_the_watchers()
        self._tell(self.guests if (yield from self._store()) else [guest])

    def advance(self) -> Work[None]:
        self.room.advance(self._now_ms())
        self._seat_the_watchers()
        if (yield from self._store()):
            self._tell(self.guests)

    def outlook_for(self, key: str) -> str:
        """A wrong key is told no more than if there were no room."""
        for seat, each in enumerate(self.room.players):
            if not each.left and compare_digest(glance_key(each.holder), key):
                return outlook_text(self.room.state(seat, self._moment()).outlook)
        raise NoRoomError

    def state_for(self, seat: int | None) -> str:
        self._require_open()
        return state_text(self.room.state(seat, self._moment()))

    def tell_everyone(self) -> None:
        self._tell(self.guests)

    @property
    def all_present(self) -> bool:
        return len(self._present()) == sum(not each.left for each in self.room.players)

    def _require_open(self) -> None:
        if self.room.closed:
            raise NoRoomError

    def _seat_the_watchers(self) -> None:
        """Each had asked for a seat, and the first to come is the first to get one."""
        for guest in self.guests:
            if guest not in self._want_no_seat and not self.room.closed:
                self.room.admit(guest.holder, guest.name)

    def _tell(self, guests: list[Guest]) -> None:
        self.room.attend(self._moment())
        texts: dict[int | None, str] = {}
        for guest in guests:
            seat = self.room.seat_of(guest.holder)
            if seat not in texts:
                texts[seat] = _CLOSED if self.room.closed else self.state_for(seat)
            guest.send(texts[seat])

    def _moment(self) -> Moment:
        return Moment(self._now_ms(), self._present())

    def _seats(self) -> list[int | None]:
        return [self.room.seat_of(guest.holder) for guest in self.guests]

    def _present(self) -> set[int]:
        holders = {guest.holder for guest in self.guests}
        players = enumerate(self.room.players)
        return {seat for seat, each in players if each.holder in holders and not each.left}

    def _store(self) -> Work[bool]:
        """Whether anything had changed. What cannot be kept is undone."""
        if (text := self.room.to_text()) == self._kept:
            return False
        try:
            yield from self._keep(self.room, text)
        except StorageError:
            self.room = yield from room_from(self._kept)
            self.room.attend(self._moment())
            raise
        self._kept = text
        return True

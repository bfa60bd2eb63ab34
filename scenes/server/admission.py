"""The limits on making rooms, and on guessing their names."""

from config.limits import Limits
from game.rooms.refusals import LimitError
from scenes.server.allowance import AllowanceByAddress
from scenes.server.database import RoomDatabase


class Admission:
    def __init__(self, database: RoomDatabase, limits: Limits) -> None:
        self._database, self._limits = database, limits
        self._new_rooms = AllowanceByAddress(limits.new_rooms_per_minute)
        self._wrong_rooms = AllowanceByAddress(limits.wrong_rooms_per_minute)

    def require_new_room(self, address: str) -> None:
        limits = self._limits
        if not self._new_rooms.take(address):
            raise LimitError("new-rooms-per-minute", limits.new_rooms_per_minute)
        if self._database.count_unfinished(address) >= limits.rooms_per_address:
            raise LimitError("rooms-per-address", limits.rooms_per_address)
        if self._database.count() >= limits.rooms:
            raise LimitError("rooms", limits.rooms)

    def require_try(self, address: str, *, found: bool) -> None:
        """Past the limit a right guess is refused too, or it would still be told from a wrong."""
        if self._wrong_rooms.is_spent(address):
            raise LimitError("wrong-rooms-per-minute", self._limits.wrong_rooms_per_minute)
        if not found:
            self._wrong_rooms.take(address)

    def forget_the_rested(self) -> None:
        self._new_rooms.forget_the_rested()
        self._wrong_rooms.forget_the_rested()

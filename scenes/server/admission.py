"""The limits on making rooms, and on guessing their names."""

from config.limits import Limits
from game.rooms.refusals import LimitError
from scenes.server.allowance import AllowanceByAddress
from scenes.server.database import RoomDatabase

_IN_PLAY_SECONDS = 60 * 60
"""A room left for longer no longer counts against its maker, who may be a whole school."""


class Guesses:
    """Tries at rooms by those who hold no seat there."""

    def __init__(self, per_minute: int) -> None:
        self.wrong = AllowanceByAddress(per_minute)

    def require(self, address: str, *, found: bool) -> None:
        """Past the limit a right guess is refused too, or it would still be told from a wrong."""
        if self.wrong.is_spent(address):
            raise LimitError("wrong-rooms-per-minute", self.wrong.per_minute)
        if not found:
            self.wrong.take(address)


class Admission:
    def __init__(self, database: RoomDatabase, limits: Limits) -> None:
        self._database, self._limits = database, limits
        self._new_rooms = AllowanceByAddress(limits.new_rooms_per_minute)
        # Apart, so that menus which look in on expired rooms keep nobody from joining.
        self.joins = Guesses(limits.wrong_rooms_per_minute)
        self.looks = Guesses(limits.wrong_rooms_per_minute)

    async def require_new_room(self, address: str) -> None:
        limits = self._limits
        if not self._new_rooms.take(address):
            raise LimitError("new-rooms-per-minute", limits.new_rooms_per_minute)
        in_play = await self._database.count_unfinished(address, _IN_PLAY_SECONDS)
        if in_play >= limits.rooms_per_address:
            raise LimitError("rooms-per-address", limits.rooms_per_address)

    def forget_the_rested(self) -> None:
        for allowance in (self._new_rooms, self.joins.wrong, self.looks.wrong):
            allowance.forget_the_rested()

"""What a duel and a race share: seats, the number of the game, and how it ended."""

import json
from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from itertools import chain, count
from typing import Any, ClassVar, NamedTuple

from game.battleship.setup import checked_seat_name
from game.rng import seed_from
from game.rooms.refusals import not_now, too_late
from game.rooms.requests import Action, Free, Leave
from game.rooms.setups import RoomSetup, setup_fields
from game.rooms.states import EndedBy, Phase, RoomState
from game.work import Work

_NUMBERED_NAME = 14
"""What is kept of a name, so that a space and a digit still fit."""
_MOST_BARRED = 100


class Moment(NamedTuple):
    """What a room cannot know by itself."""

    now_ms: int
    """On any clock that stands still while the server is down."""
    present: Collection[int]
    """The seats whose players are connected."""


@dataclass(slots=True)
class Occupant:
    holder: str
    """Stands for the seat's token, and is never sent."""
    name: str
    wins: int = 0
    left: bool = False


class Room(ABC):
    """Whatever it refuses raises a `MoveError`, and changes nothing."""

    capacity: ClassVar[int]
    setup: RoomSetup

    def __init__(self, secret: str) -> None:
        """The seed of each game comes from `secret`, which is never sent."""
        self._secret = secret
        self.game = 1
        self.players: list[Occupant] = []
        self.ended_by: EndedBy | None = None
        self.winner: int | None = None
        self._barred: list[str] = []
        """The holders whose seats were freed while they were there. They may only watch."""

    @property
    @abstractmethod
    def phase(self) -> Phase: ...

    @property
    def alarm_ms(self) -> int | None:
        """When `advance` next has something to do."""
        return None

    def advance(self, now_ms: int) -> None:
        """Do what the passing of time does."""
        return

    def attend(self, moment: Moment) -> None:
        """Note who is there. It may move the alarm, and changes nothing that is kept."""
        return

    @property
    def closed(self) -> bool:
        return all(each.left for each in self.players)

    def seat_of(self, holder: str) -> int | None:
        return next((seat for seat, each in enumerate(self.players) if each.holder == holder), None)

    def admit(self, holder: str, name: str) -> None:
        """Give a holder their seat again, or else a free one if there is one."""
        if (seat := self.seat_of(holder)) is not None:
            self.players[seat].left = False
        elif self._admits and len(self.players) < self.capacity and holder not in self._barred:
            self._seat(Occupant(holder, self._distinct(name)))

    def act(self, seat: int | None, action: Action, moment: Moment) -> Work[None]:
        """It changes the room only in its last slice."""
        if action.game != self.game and not isinstance(action, Leave):
            raise too_late()
        if seat is None or self.players[seat].left:
            raise not_now()
        if isinstance(action, Free):
            self._remove(seat, action, moment)
        elif not isinstance(action, Leave):
            yield from self._act(seat, action, moment)
        elif self.phase in (Phase.WAITING, Phase.PLACING):
            self._free(seat)
        else:
            self.players[seat].left = True
            self._go_on_without(seat, moment.now_ms)

    @abstractmethod
    def state(self, seat: int | None, moment: Moment) -> RoomState:
        """All that `seat` may know; with None, what every player knows."""

    def to_text(self) -> str:
        """The whole truth, for the server's own keeping."""
        shared = {
            "setup": setup_fields(self.setup),
            "secret": self._secret,
            "game": self.game,
            "players": [(each.holder, each.name, each.wins, each.left) for each in self.players],
            "barred": self._barred,
            "ending": self.ended_by and (self.ended_by, self.winner),
        }
        return json.dumps(shared | self._progress())

    def restore(self, saved: Mapping[str, Any]) -> Work[None]:
        """Make a new room the one that `to_text` told of."""
        self.game = saved["game"]
        self.players = [Occupant(*each) for each in saved["players"]]
        self._barred = saved.get("barred", [])
        if saved["ending"]:
            self.ended_by, self.winner = EndedBy(saved["ending"][0]), saved["ending"][1]
        yield from self._resume(saved)

    def _seed_of(self, game: int) -> str:
        return seed_from(self._secret, "game", game)

    def _end(self, by: EndedBy, winner: int | None) -> None:
        self.ended_by, self.winner = by, winner
        if winner is not None:
            self.players[winner].wins += 1

    def _entrant(self, seat: int, moment: Moment) -> tuple[str, bool, int, bool]:
        """The fields of an `Entrant`."""
        each = self.players[seat]
        return each.name, seat in moment.present, each.wins, each.left

    @property
    def _admits(self) -> bool:
        return self.phase is Phase.WAITING

    def _seat(self, occupant: Occupant) -> None:
        self.players.append(occupant)

    def _remove(self, by: int, action: Free, moment: Moment) -> None:
        if action.seat not in self.state(by, moment).seats_to_free:
            raise not_now()
        occupant = self.players[action.seat]
        if action.name not in (None, occupant.name):
            raise too_late()
        if action.seat in moment.present:
            self._barred = [*self._barred, occupant.holder][-_MOST_BARRED:]
        self._free(action.seat)

    def _free(self, seat: int) -> None:
        del self.players[seat]

    def _clear_for(self, game: int) -> None:
        self.game, self.ended_by, self.winner = game, None, None
        self.players = [each for each in self.players if not each.left]

    def _distinct(self, name: str) -> str:
        taken = {each.name.casefold() for each in self.players}
        numbered = (checked_seat_name(f"{name[:_NUMBERED_NAME].strip()} {n}") for n in count(2))
        return next(each for each in chain([name], numbered) if each.casefold() not in taken)

    @abstractmethod
    def _act(self, seat: int, action: Action, moment: Moment) -> Work[None]: ...

    @abstractmethod
    def _go_on_without(self, seat: int, now_ms: int) -> None:
        """Its player has left, during a game or after one."""

    @abstractmethod
    def _progress(self) -> dict[str, object]:
        """What `_resume` needs."""

    @abstractmethod
    def _resume(self, saved: Mapping[str, Any]) -> Work[None]: ...

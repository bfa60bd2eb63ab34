"""What a duel and a race share: seats, the number of the game, and the frame of a state."""

import json
from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from enum import StrEnum
from itertools import chain, count
from typing import Any, ClassVar, NamedTuple

from game.battleship.setup import checked_seat_name
from game.rng import seed_from
from game.rooms.refusals import not_now, too_late
from game.rooms.requests import Action, Free
from game.rooms.setups import RoomSetup, setup_fields
from game.work import Work

HOST = 0
"""The seat of the room's maker."""

_NUMBERED_NAME = 14
"""What is kept of a name, so that a space and a digit still fit."""


class Phase(StrEnum):
    WAITING = "waiting"
    PLACING = "placing"
    PLAYING = "playing"
    OVER = "over"


class EndedBy(StrEnum):
    SINKING = "sinking"
    RESIGNATION = "resignation"
    LIMIT = "limit"
    TIME = "time"


class Ending(NamedTuple):
    by: EndedBy
    winner: int | None


class Moment(NamedTuple):
    """What a room cannot know by itself."""

    now_ms: int
    """On any clock that stands still while the server is down."""
    present: Collection[int]
    """The seats whose players are connected."""


@dataclass(slots=True)
class Player:
    holder: str
    """Stands for the seat's token, and is never sent."""
    name: str
    wins: int = 0


class Room(ABC):
    """Whatever it refuses raises a `MoveError`, and changes nothing."""

    capacity: ClassVar[int]
    setup: RoomSetup

    def __init__(self, secret: str) -> None:
        """The seed of each game comes from `secret`, which is never sent."""
        self._secret = secret
        self.game = 1
        self.players: list[Player] = []
        self.ending: Ending | None = None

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

    def seat_of(self, holder: str) -> int | None:
        return next((seat for seat, each in enumerate(self.players) if each.holder == holder), None)

    @property
    def has_free_seat(self) -> bool:
        return self.phase is Phase.WAITING and len(self.players) < self.capacity

    def admit(self, holder: str, name: str) -> None:
        """Give a free seat, if there is one, to a holder who has none."""
        if self.has_free_seat and self.seat_of(holder) is None:
            self.players.append(Player(holder, self._distinct(name)))

    def act(self, seat: int | None, action: Action, moment: Moment) -> Work[None]:
        """It changes the room only in its last slice."""
        if action.game != self.game:
            raise too_late()
        if seat is None:
            raise not_now()
        if not isinstance(action, Free):
            yield from self._act(seat, action, moment.now_ms)
        elif seat == HOST and self._may_free(action.seat, moment.present):
            self._free(action.seat)
        else:
            raise not_now()

    def state(self, seat: int | None, moment: Moment) -> dict[str, object]:
        """All that `seat` may know; with None, what every player knows."""
        ended_by, winner = self.ending or (None, None)
        players = [
            {"name": each.name, "present": place in moment.present, "wins": each.wins}
            | self._standing(place)
            for place, each in enumerate(self.players)
        ]
        return {
            "type": "state",
            "setup": setup_fields(self.setup),
            "phase": self.phase,
            "game": self.game,
            "seat": seat,
            "winner": winner,
            "ended_by": ended_by,
            "players": players,
        } | self._seen_from(seat, moment.now_ms)

    def to_text(self) -> str:
        """The whole truth, for the server's own keeping."""
        shared = {
            "setup": setup_fields(self.setup),
            "secret": self._secret,
            "game": self.game,
            "players": [(each.holder, each.name, each.wins) for each in self.players],
            "ending": self.ending,
        }
        return json.dumps(shared | self._progress())

    def restore(self, saved: Mapping[str, Any]) -> Work[None]:
        """Make a new room the one that `to_text` told of."""
        self.game = saved["game"]
        self.players = [Player(*each) for each in saved["players"]]
        if saved["ending"]:
            self.ending = Ending(EndedBy(saved["ending"][0]), saved["ending"][1])
        yield from self._resume(saved)

    def _seed_of(self, game: int) -> str:
        return seed_from(self._secret, "game", game)

    def _end(self, by: EndedBy, winner: int | None) -> None:
        self.ending = Ending(by, winner)
        if winner is not None:
            self.players[winner].wins += 1

    def _may_free(self, seat: int, present: Collection[int]) -> bool:
        before_play = self.game == 1 and self.phase in (Phase.WAITING, Phase.PLACING)
        return before_play and HOST < seat < len(self.players) and seat not in present

    def _free(self, seat: int) -> None:
        del self.players[seat]

    def _distinct(self, name: str) -> str:
        taken = {each.name.casefold() for each in self.players}
        numbered = (checked_seat_name(f"{name[:_NUMBERED_NAME].strip()} {n}") for n in count(2))
        return next(each for each in chain([name], numbered) if each.casefold() not in taken)

    @abstractmethod
    def _act(self, seat: int, action: Action, now_ms: int) -> Work[None]: ...

    @abstractmethod
    def _standing(self, seat: int) -> dict[str, object]:
        """What everyone is told of a player."""

    @abstractmethod
    def _seen_from(self, seat: int | None, now_ms: int) -> dict[str, object]:
        """The keys of a state that depend on the kind of room."""

    @abstractmethod
    def _progress(self) -> dict[str, object]:
        """What `_resume` needs."""

    @abstractmethod
    def _resume(self, saved: Mapping[str, Any]) -> Work[None]: ...

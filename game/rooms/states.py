"""All that one seat may know of a room. The fields are the keys that docs/hosting.md lists."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Generic, TypeAlias, TypeVar

from game.battleship.seat_view import SeatView
from game.battleship.setup import Setup
from game.rooms.protocol import RACE
from game.rooms.setups import RaceSetup

HOST = 0
"""The seat of the room's maker."""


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


@dataclass(frozen=True)
class Entrant:
    """What everyone is told of a seat's holder."""

    name: str
    present: bool
    wins: int
    left: bool
    """For good. The seat is kept for its result, until the next game."""


@dataclass(frozen=True)
class Duellist(Entrant):
    ready: bool
    rematch: bool


@dataclass(frozen=True)
class Racer(Entrant):
    solved: int = 0
    missed: int = 0
    done: bool = False


@dataclass(frozen=True, kw_only=True)
class Outlook:
    """How a room stands for one seat: all that a menu needs, and all that a `glance` is told."""

    game: int
    rivals: list[str]
    my_turn: bool
    over: bool
    winner: str | None
    asked: bool
    """Whether this seat has asked for a rematch."""
    offered: bool
    """Whether the other has."""


EntrantT = TypeVar("EntrantT", bound=Entrant)


@dataclass(frozen=True, kw_only=True)
class _State(Generic[EntrantT]):
    phase: Phase
    game: int
    seat: int | None
    """None for a watcher."""
    players: list[EntrantT]
    winner: int | None
    ended_by: EndedBy | None
    at: int
    moves: list[str]
    first: int | None = None
    to_move: int | None = None

    @property
    def me(self) -> EntrantT | None:
        return None if self.seat is None else self.players[self.seat]

    @property
    def others(self) -> list[EntrantT]:
        return [player for seat, player in enumerate(self.players) if seat != self.seat]

    @property
    def lost(self) -> bool:
        """A watcher never has."""
        return self.seat not in (None, self.winner)

    @property
    def between_games(self) -> bool:
        """Whether seats may be freed."""
        return self.phase in (Phase.WAITING, Phase.PLACING)

    @property
    def seats_to_free(self) -> range:
        return range(HOST + 1, len(self.players) if self.seat == HOST and self.between_games else 0)

    def _outlook(self, *, my_turn: bool, asked: bool = False, offered: bool = False) -> Outlook:
        return Outlook(
            game=self.game,
            rivals=[player.name for player in self.others],
            my_turn=my_turn,
            over=self.phase is Phase.OVER,
            winner=None if self.winner is None else self.players[self.winner].name,
            asked=asked,
            offered=offered,
        )


@dataclass(frozen=True, kw_only=True)
class DuelState(_State[Duellist]):
    setup: Setup
    hulls: list[int] | None
    fleet: list[dict[str, object]] | None
    pings: list[int | None]
    scores: list[int]
    grids: list[list[str]]
    view: SeatView | None
    record: dict[str, object] | None

    @property
    def must_place(self) -> bool:
        return self.phase is Phase.PLACING and self.me is not None and not self.me.ready

    @property
    def outlook(self) -> Outlook:
        return self._outlook(
            my_turn=self.must_place or (self.me is not None and self.to_move == self.seat),
            asked=self.me is not None and self.me.rematch,
            offered=any(player.rematch for player in self.others),
        )


@dataclass(frozen=True, kw_only=True)
class RaceState(_State[Racer]):
    setup: RaceSetup
    starts_in_ms: int | None
    code: str | None
    left_ms: int | None

    @property
    def between_games(self) -> bool:
        return self.phase is not Phase.PLAYING

    @property
    def may_start(self) -> bool:
        """It is for the room's maker, and for anyone while the maker is away."""
        stands_in = self.me is not None and not self.players[HOST].present
        return self.between_games and (self.seat == HOST or stands_in)

    @property
    def has_rivals(self) -> bool:
        """Enough to start. Only the maker may count on those who are away."""
        return any(each.present or (self.seat == HOST and not each.left) for each in self.others)

    @property
    def outlook(self) -> Outlook:
        racing = self.phase is Phase.PLAYING and self.me is not None and not self.me.done
        awaited = self.phase is Phase.WAITING and self.seat == HOST and self.has_rivals
        return self._outlook(my_turn=racing or awaited)

    @property
    def ranking(self) -> list[int]:
        """The seats after a race, the best first. Those who came too late for it are last."""

        def place(seat: int) -> tuple[bool, bool, int, int]:
            each = self.players[seat]
            return seat != self.winner, not each.done, -each.solved, each.missed

        return sorted(range(len(self.players)), key=place)

    @property
    def seed(self) -> str | None:
        return self.code and self.code.removeprefix(f"{RACE}-")


RoomState: TypeAlias = DuelState | RaceState

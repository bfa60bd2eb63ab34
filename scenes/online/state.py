"""Reads what a server sends. Whatever passes here can be shown, so nothing further on doubts it."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, TypeVar

from game.battleship import Seat, Setup
from game.battleship.seat_view import SeatView
from game.battleship.setup import checked_seat_name
from game.battleship.ship import MAX_HULL
from game.checks import checked_seed, printable
from game.errors import BadInputError
from game.fields import Fields
from game.language import _, looked_up
from game.rooms.protocol import MAX_RACERS, RACE
from game.rooms.setups import read_setup

T = TypeVar("T")

_PHASES = ("waiting", "placing", "playing", "over")
_LARGEST_NUMBER = 10**9
_LONGEST_MESSAGE = 200


class Player(NamedTuple):
    name: str
    present: bool
    wins: int
    ready: bool
    rematch: bool
    solved: int
    missed: int
    done: bool


@dataclass(frozen=True)
class RoomState:
    """The protocol's keys, in docs/hosting.md."""

    phase: str
    game: int
    at: int
    players: tuple[Player, ...]
    seat: int | None
    first: int | None
    to_move: int | None
    winner: int | None
    ended_by: str
    setup: Setup | None
    """None in a race."""
    hulls: list[int]
    view: SeatView | None
    record: dict[str, object] | None
    starts_in_ms: int
    seed: str | None
    left_ms: int
    moves: list[str]

    @property
    def me(self) -> Player | None:
        return None if self.seat is None else self.players[self.seat]

    @property
    def before_play(self) -> bool:
        """While it lasts, the room's maker may free the seat of a player who is away."""
        return self.game == 1 and self.phase in ("waiting", "placing")

    @property
    def lost(self) -> bool:
        """A watcher never has."""
        return self.seat not in (None, self.winner)

    @property
    def others(self) -> list[Player]:
        return [player for seat, player in enumerate(self.players) if seat != self.seat]


class Refusal(NamedTuple):
    cause: str
    message: str


def read_message(text: str) -> RoomState | Refusal | None:
    """None for a pong, or any other kind that a later server may send."""
    try:
        fields = Fields(json.loads(text))
        kind = fields.get("type", str)
        return (
            _state(fields) if kind == "state" else _refusal(fields) if kind == "refused" else None
        )
    except (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError):
        raise BadInputError(_("the server's answer makes no sense")) from None


def _require(condition: object) -> None:
    if not condition:
        raise BadInputError


def _within(numbers: Iterable[object], most: int, least: int = 0) -> None:
    _require(all(type(number) is int and least <= number <= most for number in numbers))


def _optional(fields: Fields, key: str, kind: type[T]) -> T | None:
    return fields.get(key, kind) if key in fields else None


def _count(fields: Fields, key: str) -> int:
    _within([number := _optional(fields, key, int) or 0], _LARGEST_NUMBER)
    return number


def _refusal(fields: Fields) -> Refusal:
    message, reason = fields.get("message", str), _optional(fields, "reason", str) or ""
    if reason and looked_up(reason) != reason:  # only a message that we know is filled in
        message = _(reason, **_optional(fields, "fields", dict) or {})
    return Refusal(fields.get("cause", str), printable(message)[:_LONGEST_MESSAGE])


def _player(fields: Fields) -> Player:
    def flag(key: str) -> bool:
        return bool(_optional(fields, key, bool))

    return Player(
        checked_seat_name(fields.get("name", str)),
        flag("present"),
        _count(fields, "wins"),
        flag("ready"),
        flag("rematch"),
        _count(fields, "solved"),
        _count(fields, "missed"),
        flag("done"),
    )


def _state(fields: Fields) -> RoomState:
    players = tuple(_player(Fields(each)) for each in fields.list_of("players", dict))
    setup, phase = read_setup(Fields(fields.get("setup", dict))), fields.get("phase", str)
    seat, first, to_move, winner = [
        _optional(fields, key, int) for key in ("seat", "first", "to_move", "winner")
    ]
    _require(phase in _PHASES and 0 < len(players) <= (2 if setup else MAX_RACERS))
    _require(setup or phase != "placing")
    _within((each for each in (seat, to_move, winner) if each is not None), len(players) - 1)
    hulls = fields.list_of("hulls", int) if "hulls" in fields else []
    _within(hulls, MAX_HULL, 1)
    view = None
    if setup and phase != "waiting":
        _require(len(players) == 2 and first in (0, 1))
        if phase == "placing":
            _require(seat is None or len(hulls) == setup.settings.ships)
        else:
            view = _view(fields.get("view", str), setup)
            _require(view.seat == (None if seat is None else Seat(seat != first)))
    code = _optional(fields, "code", str)
    return RoomState(
        phase,
        _count(fields, "game"),
        _count(fields, "at"),
        players,
        seat,
        first,
        to_move,
        winner,
        _optional(fields, "ended_by", str) or "",
        setup,
        hulls,
        view,
        _optional(fields, "record", dict),
        _count(fields, "starts_in_ms"),
        checked_seed(code.removeprefix(f"{RACE}-")) if code else None,
        _count(fields, "left_ms"),
        fields.list_of("moves", str) if "moves" in fields else [],
    )


def _view(text: str, setup: Setup) -> SeatView:
    data: dict[str, Any] = json.loads(text)
    size, ships = setup.settings.size, setup.settings.ships
    cells, far = [shot["cell"] for shot in data["latest"]], 2 * size
    for sea in data["seas"]:
        *shape, _sonar, missed, struck, sunk, cleared = sea["masks"]
        _within([*shape, sea["heard"]], _LARGEST_NUMBER)
        _require(shape == [size, ships] and len(struck) == MAX_HULL)
        _require(len(sea["fleet"]) in (0, ships) and not sunk & ~struck[0])
        masks = [mask for ping in sea["pings"] for mask in ping[4:]]
        _within([missed, *struck, sunk, cleared, *masks], (1 << size * size) - 1)
        _within([struck[0].bit_count()], ships)
        _within((ping[0] for ping in sea["pings"]), _LARGEST_NUMBER)
        _within((ping[3] for ping in sea["pings"]), far, 1)
        cells += [*sea["in_sight"], *(p[1:3] for p in sea["pings"]), *(s[1] for s in sea["fleet"])]
        _require([ship[1] for ship in sea["fleet"]] == sea["in_sight"] or not sea["in_sight"])
    _within((number for cell in cells for number in cell), size - 1)
    _within([data["shots"]], _LARGEST_NUMBER)
    _within((shot["ping"] for shot in data["latest"] if shot["ping"] is not None), far, 1)
    _require(
        all(
            printable(s["ship"] or "")[:_LONGEST_MESSAGE] == (s["ship"] or "")
            for s in data["latest"]
        )
    )
    view = SeatView.from_text(text)
    first, second = map(checked_seat_name, view.names or ())
    _require(view.setup == setup and view.names == (first, second))
    _require(view.seat is None or len(view.seas[view.seat].fleet) == ships)
    return replace(view, setup=setup)

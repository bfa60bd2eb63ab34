"""What a server sends, as text and back. Nothing further on doubts what has been read here."""

import json
from typing import Any, TypeAlias, TypeVar

from game.battleship.setup import Seat, Setup, checked_seat_name
from game.battleship.ship import MAX_HULL
from game.checks import checked_seed
from game.errors import BadInputError
from game.fields import Fields
from game.language import _
from game.rooms.protocol import MAX_RACERS, RACE
from game.rooms.refusals import Refusal, read_refusal
from game.rooms.setups import RaceSetup, read_setup, setup_fields
from game.rooms.soundness import LARGEST_NUMBER, checked_view, require, require_within
from game.rooms.states import (
    Duellist,
    DuelState,
    EndedBy,
    Outlook,
    Phase,
    Racer,
    RaceState,
    RoomState,
)

T = TypeVar("T")

PONG = json.dumps({"type": "pong"})


Reply: TypeAlias = RoomState | Outlook | Refusal


def state_text(state: RoomState) -> str:
    fields = {"type": "state", **vars(state), "setup": setup_fields(state.setup)}
    if isinstance(state, DuelState) and state.view:
        fields["view"] = state.view.to_text()
    return json.dumps(fields, default=vars)


def outlook_text(outlook: Outlook) -> str:
    return json.dumps({"type": "outlook", **vars(outlook)})


def read_reply(text: str) -> Reply | None:
    """None for a pong, or any other kind that a later server may send."""
    try:
        fields = Fields(json.loads(text))
        match fields.get("type", str):
            case "state":
                return _state(fields)
            case "outlook":
                return _outlook(fields)
            case "refused":
                return read_refusal(fields)
    except (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError):
        raise BadInputError(_("the server's answer makes no sense")) from None
    return None


def _outlook(fields: Fields) -> Outlook:
    require(fields.length("rivals") < MAX_RACERS)
    winner = _optional(fields, "winner", str)
    return Outlook(
        game=_count(fields, "game"),
        rivals=[checked_seat_name(name) for name in fields.list_of("rivals", str)],
        winner=winner and checked_seat_name(winner),
        **{key: fields.get(key, bool) for key in ("my_turn", "over", "asked", "offered")},
    )


def _state(fields: Fields) -> RoomState:
    setup = read_setup(Fields(fields.get("setup", dict)))
    players = [Fields(each) for each in fields.list_of("players", dict)]
    ended_by = _optional(fields, "ended_by", str)
    shared = {
        "phase": Phase(fields.get("phase", str)),
        "game": _count(fields, "game"),
        "ended_by": next((each for each in EndedBy if each == ended_by), None),
        "at": _count(fields, "at"),
        "moves": fields.list_of("moves", str),
        **{key: _number(fields, key, len(players) - 1) for key in ("seat", "winner", "to_move")},
    }
    if isinstance(setup, Setup):
        return _duel(fields, setup, players, shared)
    return _race(fields, players, shared)


def _duel(fields: Fields, setup: Setup, players: list[Fields], shared: dict[str, Any]) -> DuelState:
    in_play = shared["phase"] in (Phase.PLAYING, Phase.OVER)
    state = DuelState(
        **shared,
        setup=setup,
        players=[
            Duellist(*_entrant(each), each.get("ready", bool), each.get("rematch", bool))
            for each in players
        ],
        first=_number(fields, "first", 1),
        hulls=_optional(fields, "hulls", list),
        fleet=_optional(fields, "fleet", list),
        pings=fields.get("pings", list),
        scores=fields.list_of("scores", int),
        grids=fields.list_of("grids", list),
        view=checked_view(fields.get("view", str), setup) if in_play else None,
        record=_optional(fields, "record", dict),
    )
    require(len(players) == (1 if state.phase is Phase.WAITING else 2))
    if state.must_place:
        require(len(state.hulls or []) == setup.settings.ships)
        require_within(state.hulls or [], MAX_HULL, 1)
    if state.view:
        require(
            state.view.seat == (None if state.seat is None else Seat(state.seat != state.first))
        )
    return state


def _race(fields: Fields, players: list[Fields], shared: dict[str, Any]) -> RaceState:
    require(0 < len(players) <= MAX_RACERS and shared["phase"] is not Phase.PLACING)
    code = _optional(fields, "code", str)
    return RaceState(
        **shared,
        setup=RaceSetup(),
        players=[
            Racer(
                *_entrant(each),
                _count(each, "solved"),
                _count(each, "missed"),
                each.get("done", bool),
            )
            for each in players
        ],
        starts_in_ms=_number(fields, "starts_in_ms"),
        code=code and f"{RACE}-{checked_seed(code.removeprefix(f'{RACE}-'))}",
        left_ms=_number(fields, "left_ms"),
    )


def _entrant(fields: Fields) -> tuple[str, bool, int, bool]:
    name, left = checked_seat_name(fields.get("name", str)), _optional(fields, "left", bool)
    return name, fields.get("present", bool), _count(fields, "wins"), bool(left)


def _optional(fields: Fields, key: str, kind: type[T]) -> T | None:
    return fields.get(key, kind) if key in fields else None


def _number(fields: Fields, key: str, most: int = LARGEST_NUMBER) -> int | None:
    number = _optional(fields, key, int)
    require(number is None or 0 <= number <= most)
    return number


def _count(fields: Fields, key: str) -> int:
    return _number(fields, key) or 0

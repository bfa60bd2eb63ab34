"""Battleship between two seats.

The engine's first seat always fires first, while a room's seats never change. So in every second
game the two are numbered the other way round.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from game.battleship.codec import fleet_fields
from game.battleship.fleet import Shipyard
from game.battleship.game import Game
from game.battleship.grid import Cell
from game.battleship.seat_view import seat_view
from game.battleship.setup import Setup
from game.battleship.ship import WATER, ShipList
from game.battleship.spec import DUEL
from game.errors import IllegalMoveError
from game.history import History
from game.language import later
from game.rooms.refusals import not_now, too_late
from game.rooms.requests import Action, Move, Place, Rematch, Resign
from game.rooms.room import Moment, Room
from game.rooms.states import HOST, Duellist, DuelState, EndedBy, Phase
from game.sessions.match import Match, Turn
from game.storage.records import Record
from game.work import Work

MAX_SHOTS = 2000

_SEATS = (0, 1)
_SHOTS_PER_SLICE = 50


class _Shots(NamedTuple):
    moves: list[str]
    pings: list[int | None]
    scores: list[int]
    grids: list[list[str]]


class Duel(Room):
    capacity = 2
    setup: Setup

    def __init__(self, setup: Setup, secret: str) -> None:
        super().__init__(secret)
        self.setup = setup
        self._fleets: dict[int, ShipList] = {}
        self._match: Match[Game] | None = None
        self._shots: _Shots | None = None
        self._want_rematch: set[int] = set()

    @property
    def phase(self) -> Phase:
        if self.ended_by:
            return Phase.OVER
        if self._match:
            return Phase.PLAYING
        return Phase.PLACING if len(self.players) == self.capacity else Phase.WAITING

    @property
    def _first(self) -> int:
        return (self.game - 1) % 2

    def _across(self, seat: int) -> int:
        """A room's seat as the engine numbers it, or the other way round."""
        return seat ^ self._first

    def _shipyard(self) -> Shipyard:
        return Shipyard(self.setup, self._seed_of(self.game))

    def _act(self, seat: int, action: Action, moment: Moment) -> Work[None]:
        yield from ()  # nothing in a duel takes long
        match action, self.phase:
            case Move(), Phase.PLAYING if self._match:
                self._fire(self._match, Turn(self._across(seat), action.move, action.at))
            case Place(), Phase.PLACING:
                self._place(seat, action.ships)
            case Resign(), Phase.PLAYING:
                self._end(EndedBy.RESIGNATION, 1 - seat)
            case Rematch(), Phase.OVER:
                self._want_rematch.add(seat)
                self._begin_any_rematch()
            case (Place(), Phase.PLAYING) | (Place() | Move() | Resign(), Phase.OVER):
                raise too_late()
            case _:
                raise not_now()

    def _place(self, seat: int, ships: Sequence[str]) -> None:
        settings, yard = self.setup.settings, self._shipyard()
        cells = [Cell.parse(text, settings.size) for text in ships]
        if not len(cells) == len(set(cells)) == settings.ships:
            raise IllegalMoveError(
                later("the fleet needs {ships} different cells"), ships=settings.ships
            )
        for index, cell in enumerate(cells):
            yard.place(index, cell)
        self._fleets[seat] = yard.fleet()
        if len(self._fleets) == self.capacity:
            order = [self._across(each) for each in _SEATS]
            names = [self.players[each].name for each in order]
            start = Game.between(self.setup, names, [self._fleets[each] for each in order])
            self._match, self._shots = Match(History(start)), None

    def _fire(self, match: Match[Game], turn: Turn) -> None:
        match.play(turn)
        game, self._shots = match.history.state, None
        if game.winner is not None:
            self._end(EndedBy.SINKING, self._across(game.winner))
        elif game.shots >= MAX_SHOTS:
            self._end(EndedBy.LIMIT, None)

    def _go_on_without(self, seat: int, now_ms: int) -> None:
        if self.phase is Phase.PLAYING:
            self._end(EndedBy.RESIGNATION, 1 - seat)
        self._want_rematch.discard(seat)
        self._begin_any_rematch()

    def _begin_any_rematch(self) -> None:
        """A player whose rival has left waits for a new one."""
        staying = {seat for seat, each in enumerate(self.players) if not each.left}
        if staying and staying == self._want_rematch:
            self._clear_for(self.game + 1)
            self._match, self._fleets, self._want_rematch = None, {}, set()

    def _free(self, seat: int) -> None:
        super()._free(seat)
        stays = self._fleets.get(1 - seat)
        self._fleets = {HOST: stays} if stays else {}

    def state(self, seat: int | None, moment: Moment) -> DuelState:
        match, fleet = self._match, None if seat is None else self._fleets.get(seat)
        view = record = to_move = None
        if match:
            side = None if seat is None else self._across(seat)
            view = seat_view(match.history, match.history.position, side)
            record = Record(match.history).fields() if self.ended_by else None
            to_move = None if self.ended_by else self._across(match.to_move)
        shots = self._shots_so_far()
        return DuelState(
            setup=self.setup,
            phase=self.phase,
            game=self.game,
            seat=seat,
            players=[
                Duellist(
                    *self._entrant(place, moment),
                    ready=place in self._fleets,
                    rematch=place in self._want_rematch,
                )
                for place in range(len(self.players))
            ],
            winner=self.winner,
            ended_by=self.ended_by,
            at=len(shots.moves),
            moves=shots.moves,
            first=self._first,
            to_move=to_move,
            hulls=None if seat is None or match else self._shipyard().hulls,
            fleet=fleet_fields(fleet) if fleet else None,
            pings=shots.pings,
            scores=shots.scores,
            grids=shots.grids,
            view=view,
            record=record,
        )

    def _shots_so_far(self) -> _Shots:
        """Worked out once for each shot, since every guest is told the same."""
        if not self._match:
            size = self.setup.settings.size
            return _Shots([], [], [0, 0], [[WATER * size] * size] * 2)
        if not self._shots:
            summary: dict[str, Any] = DUEL.narrator.summary(self._match.history)
            self._shots = _Shots(
                list(self._match.history.moves),
                summary["pings"],
                [summary["scores"][self._across(each)] for each in _SEATS],
                [summary["grids"][self._across(each)] for each in _SEATS],
            )
        return self._shots

    def _progress(self) -> dict[str, object]:
        return {
            "fleets": [(seat, list(map(str, each.cells))) for seat, each in self._fleets.items()],
            "shots": self._match.history.moves if self._match else [],
            "rematch": sorted(self._want_rematch),
        }

    def _resume(self, saved: Mapping[str, Any]) -> Work[None]:
        self._want_rematch = set(saved["rematch"])
        for seat, ships in saved["fleets"]:
            self._place(seat, ships)
        if self._match:
            for number, shot in enumerate(saved["shots"], 1):
                self._match.history.play(shot)
                if number % _SHOTS_PER_SLICE == 0:
                    yield None

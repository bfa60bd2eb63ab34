"""Battleship between two seats.

The engine's first seat always fires first, while a room's seats never change. So in every second
game the two are numbered the other way round.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from game.battleship.codec import fleet_fields
from game.battleship.fleet import Shipyard
from game.battleship.game import Game
from game.battleship.grid import Cell
from game.battleship.setup import Setup
from game.battleship.ship import WATER, ShipList
from game.battleship.spec import DUEL
from game.errors import IllegalMoveError
from game.history import History
from game.language import later
from game.rooms.refusals import not_now, too_late
from game.rooms.requests import Action, Move, Place, Rematch, Resign
from game.rooms.room import EndedBy, Phase, Room
from game.sessions.match import Match, Turn
from game.storage.records import Record
from game.work import Work

MAX_SHOTS = 2000

_SEATS = (0, 1)
_SHOTS_PER_SLICE = 50


class Duel(Room):
    capacity = 2
    setup: Setup

    def __init__(self, setup: Setup, secret: str) -> None:
        super().__init__(secret)
        self.setup = setup
        self._fleets: dict[int, ShipList] = {}
        self._match: Match[Game] | None = None
        self._want_rematch: set[int] = set()

    @property
    def phase(self) -> Phase:
        if self.ending:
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

    def _act(self, seat: int, action: Action, now_ms: int) -> Work[None]:
        yield from ()  # nothing in a duel takes long
        match action, self.phase:
            case Move(), Phase.PLAYING if self._match:
                self._fire(self._match, Turn(self._across(seat), action.move, action.at))
            case Place(), Phase.PLACING:
                self._place(seat, action.ships)
            case Resign(), Phase.PLAYING:
                self._end(EndedBy.RESIGNATION, 1 - seat)
            case Rematch(), Phase.OVER:
                self._ask_for_rematch(seat)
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
            self._match = Match(History(start))

    def _fire(self, match: Match[Game], turn: Turn) -> None:
        match.play(turn)
        game = match.history.state
        if game.winner is not None:
            self._end(EndedBy.SINKING, self._across(game.winner))
        elif game.shots >= MAX_SHOTS:
            self._end(EndedBy.LIMIT, None)

    def _ask_for_rematch(self, seat: int) -> None:
        self._want_rematch.add(seat)
        if len(self._want_rematch) == self.capacity:
            self.game += 1
            self.ending, self._match = None, None
            self._fleets, self._want_rematch = {}, set()

    def _free(self, seat: int) -> None:
        super()._free(seat)
        self._fleets.pop(seat, None)

    def _standing(self, seat: int) -> dict[str, object]:
        return {"ready": seat in self._fleets, "rematch": seat in self._want_rematch}

    def _seen_from(self, seat: int | None, now_ms: int) -> dict[str, object]:
        fleet = None if seat is None else self._fleets.get(seat)
        shots = self._shots_seen(self._match, seat) if self._match else self._before_a_shot(seat)
        return {"first": self._first, "fleet": fleet_fields(fleet) if fleet else None} | shots

    def _before_a_shot(self, seat: int | None) -> dict[str, object]:
        size = self.setup.settings.size
        return {
            "to_move": None,
            "at": 0,
            "moves": [],
            "pings": [],
            "scores": [0, 0],
            "grids": [[WATER * size] * size] * 2,
            "hulls": None if seat is None else self._shipyard().hulls,
            "view": None,
            "record": None,
        }

    def _shots_seen(self, match: Match[Game], seat: int | None) -> dict[str, object]:
        history = match.history
        summary: dict[str, Any] = DUEL.narrator.summary(history)
        return {
            "to_move": None if self.ending else self._across(match.to_move),
            "at": history.position,
            "moves": list(history.moves),
            "pings": summary["pings"],
            "scores": [summary["scores"][self._across(each)] for each in _SEATS],
            "grids": [summary["grids"][self._across(each)] for each in _SEATS],
            "hulls": None,
            "view": match.view(None if seat is None else self._across(seat)).to_text(),
            "record": Record(history).fields() if self.ending else None,
        }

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

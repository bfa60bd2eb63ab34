"""One Squall for all, timed by the server."""

from collections.abc import Mapping
from typing import Any

from game.catalog import mode_at
from game.rooms.lane import Lane
from game.rooms.protocol import MAX_RACERS
from game.rooms.refusals import not_now, too_late
from game.rooms.requests import Action, Move, Resign, Start
from game.rooms.room import Moment, Occupant, Room
from game.rooms.setups import RaceSetup
from game.rooms.states import HOST, EndedBy, Phase, Racer, RaceState
from game.sessions.kinds import dealt
from game.squall.game import Game, prepare
from game.squall.spec import SQUALL
from game.squall.view import RUN_MS
from game.work import Work

COUNTDOWN_MS = 3000
GRACE_MS = 10_000
"""How long those who have finished wait, when all who have not are away. A reload takes less."""


class Race(Room):
    capacity = MAX_RACERS
    setup = RaceSetup()

    def __init__(self, secret: str) -> None:
        super().__init__(secret)
        self._lanes: list[Lane] = []
        """By seat. Those who have come since the race ended have none."""
        self._waits_until_ms: int | None = None
        self._starts_at_ms = 0
        self._under_way = False
        """Whether the countdown has ended, so that the puzzles may be known."""
        self._code = ""

    @property
    def phase(self) -> Phase:
        if self.ended_by:
            return Phase.OVER
        return Phase.PLAYING if self._lanes else Phase.WAITING

    @property
    def alarm_ms(self) -> int | None:
        if self.phase is not Phase.PLAYING:
            return None
        if not self._under_way:
            return self._starts_at_ms
        deadline_ms = min(lane.game.deadline_ms for lane in self._lanes if not lane.done)
        return min(filter(None, [self._starts_at_ms + deadline_ms, self._waits_until_ms]))

    def attend(self, moment: Moment) -> None:
        there = [lane for seat, lane in enumerate(self._lanes) if seat in moment.present]
        if self.phase is Phase.PLAYING and there and all(lane.done for lane in there):
            self._waits_until_ms = self._waits_until_ms or moment.now_ms + GRACE_MS
        else:
            self._waits_until_ms = None

    def advance(self, now_ms: int) -> None:
        if self.phase is not Phase.PLAYING:
            return
        elapsed_ms = now_ms - self._starts_at_ms
        self._under_way |= elapsed_ms >= 0
        waited = self._waits_until_ms is not None and now_ms >= self._waits_until_ms
        for lane in self._lanes:
            if lane.game.is_due_to_end(elapsed_ms) or (waited and not lane.done):
                lane.end(elapsed_ms)
        if all(lane.done for lane in self._lanes):
            self._judge()

    def _judge(self) -> None:
        ranks = [lane.rank for lane in self._lanes]
        best = min(ranks)
        all_gave_up = all(lane.game.left_ms for lane in self._lanes)
        self._end(
            EndedBy.RESIGNATION if all_gave_up else EndedBy.TIME,
            ranks.index(best) if ranks.count(best) == 1 else None,
        )

    def _act(self, seat: int, action: Action, moment: Moment) -> Work[None]:
        if isinstance(action, Start):
            yield from self._start(seat, moment)
            return
        if not (isinstance(action, Move | Resign) and (lane := self._lane_of(seat))):
            raise not_now()
        if lane.done:
            raise too_late()
        elapsed_ms = moment.now_ms - self._starts_at_ms
        if isinstance(action, Move):
            yield from lane.play(action.at, action.move, elapsed_ms)
        else:
            lane.end(elapsed_ms)
        self.advance(moment.now_ms)

    def _start(self, seat: int, moment: Moment) -> Work[None]:
        if self.phase is Phase.PLAYING:
            raise too_late()
        state = self.state(seat, moment)
        if not (state.may_start and state.has_rivals):
            raise not_now()
        game = self.game + 1 if self.ended_by else self.game
        start = yield from prepare(self._seed_of(game))
        self._clear_for(game)
        self._lanes, self._code = [Lane(start) for _player in self.players], _code_of(start)
        self._starts_at_ms, self._under_way = moment.now_ms + COUNTDOWN_MS, False

    def _go_on_without(self, seat: int, now_ms: int) -> None:
        if self.phase is Phase.PLAYING and not self._lanes[seat].done:
            self._lanes[seat].end(now_ms - self._starts_at_ms)
            self.advance(now_ms)

    @property
    def _admits(self) -> bool:
        return self.phase is not Phase.PLAYING or not self._under_way

    def _seat(self, occupant: Occupant) -> None:
        super()._seat(occupant)
        if self.phase is Phase.PLAYING:
            self._lanes.append(Lane(self._lanes[HOST].start))

    def _free(self, seat: int) -> None:
        """The last race is judged again without them."""
        raced = seat < len(self._lanes)
        if raced and self.winner is not None:
            self.players[self.winner].wins -= 1
        super()._free(seat)
        if raced:
            del self._lanes[seat]
            self._judge()

    def _lane_of(self, seat: int | None) -> Lane | None:
        """Once its puzzles may be known."""
        if self._under_way and seat is not None and seat < len(self._lanes):
            return self._lanes[seat]
        return None

    def state(self, seat: int | None, moment: Moment) -> RaceState:
        lane = self._lane_of(seat)
        left_ms = lane.game.left_at(moment.now_ms - self._starts_at_ms) if lane else RUN_MS
        return RaceState(
            setup=self.setup,
            phase=self.phase,
            game=self.game,
            seat=seat,
            players=[self._racer(place, moment) for place in range(len(self.players))],
            winner=self.winner,
            ended_by=self.ended_by,
            at=len(lane.moves) if lane else 0,
            moves=list(lane.moves) if lane else [],
            starts_in_ms=self._starts_in_ms(moment.now_ms),
            code=self._code if self._under_way else None,
            left_ms=None if seat is None else left_ms,
        )

    def _racer(self, seat: int, moment: Moment) -> Racer:
        if not (lane := self._lane_of(seat)):
            return Racer(*self._entrant(seat, moment))
        return Racer(*self._entrant(seat, moment), lane.game.solved, lane.game.missed, lane.done)

    def _starts_in_ms(self, now_ms: int) -> int | None:
        """It is 0 only in a state that has the code."""
        if not self._lanes:
            return None
        return 0 if self._under_way else max(1, self._starts_at_ms - now_ms)

    def _progress(self) -> dict[str, object]:
        return {
            "starts_at_ms": self._starts_at_ms,
            "under_way": self._under_way,
            "runs": [lane.moves for lane in self._lanes],
        }

    def _resume(self, saved: Mapping[str, Any]) -> Work[None]:
        self._starts_at_ms, self._under_way = saved["starts_at_ms"], saved["under_way"]
        for moves in saved["runs"]:
            self._lanes.append((yield from Lane.after(self._seed_of(self.game), moves)))
        if self._lanes:
            self._code = _code_of(self._lanes[HOST].game)


def _code_of(game: Game) -> str:
    return dealt(mode_at(game.mode_key), SQUALL.dealer.setup_of(game), game.seed).code

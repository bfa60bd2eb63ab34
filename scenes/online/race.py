"""A race, on the table of a Squall. The player's moves show at once, and the server times them."""

from collections.abc import Callable
from math import ceil
from typing import cast

from game.catalog import mode_at
from game.clock import Clock, WallClock, moment
from game.errors import BadInputError
from game.history import History
from game.language import _
from game.messages import duration, sentence
from game.rooms.requests import Move
from game.rooms.states import RaceState
from game.squall import Game
from game.squall.game import END, unstamped
from game.squall.session import misses_in
from game.squall.view import SeatView
from game.work import Work
from scenes.framework.app import App
from scenes.framework.scheduler import Job
from scenes.online.connection import Connection
from scenes.online.lanes import draw_lanes, seats_in_view
from scenes.online.room_table import RoomTable
from scenes.play.coach import Coach
from scenes.play.playback import Playback
from scenes.squall.screens import SCREENS
from scenes.squall.table import SquallTable
from sprites.render.canvas import Canvas
from sprites.render.layout import Area
from sprites.render.scales import Space
from sprites.widgets.controls import Button
from sprites.widgets.figures import Figure

_RULES = mode_at("squall/squall").rules
_LANE = 22


def _view_of(history: History[Game]) -> SeatView:
    return cast(SeatView, _RULES.view(history, history.position, 0))


def _plain(moves: list[str]) -> list[str]:
    return [unstamped(move) for move in moves]


def replayed(state: RaceState) -> Work[History[Game]]:
    """The seat's run as the server has it. Here every move is at time 0: the clock is apart."""
    history: History[Game] = History((yield from _RULES.dealer.deal("", state.seed or "")))
    for move in _plain(state.moves):
        yield from _RULES.codec.prepare(history.state)
        history.play(history.state.stamped(move, 0))
    return history


class _RacePlayback(Playback[SeatView]):
    def __init__(
        self, scene: "RaceScene", history: History[Game], on_move: Callable[[], object]
    ) -> None:
        super().__init__(scene, _view_of(history))
        self.history, self._on_move, self._clock = history, on_move, Clock()

    @property
    def clock(self) -> Clock:
        return self._clock

    def set_clock(self, state: RaceState, age: float) -> None:
        deadline = self.history.states[min(len(state.moves), self.history.position)].deadline_ms
        self._clock = WallClock(max(0, deadline - (state.left_ms or 0)) / 1000 + age, moment())

    def move(self, *moves: object) -> None:
        """Only the server ends a run: the time may have stood still while it was down."""
        if moves[0] == END or self.view.is_due_to_end(int(1000 * self.clock.seconds)):
            return
        self.finish_showing()
        try:
            self.history.play(self.view.stamped(moves[0], 0))
        except BadInputError as error:
            self.message.refuse(error)
            return
        self.look_at(_view_of(self.history))
        self._on_move()


class _RaceTable(SquallTable):
    """The lanes lie where a Squall has its time, which goes into the header."""

    state: RaceState

    def gauge_height(self, canvas: Canvas, area: Area) -> float:
        return _LANE * min(len(self.state.players), 4 if canvas.tall and area.h > 500 else 2)

    def extra_figures(self) -> list[Figure]:
        return [Figure(_("Left"), duration(ceil(self.seconds_left)))]

    def draw_gauge(self, canvas: Canvas, area: Area) -> None:
        columns = 1 if canvas.compact else 2
        rows = round(area.h / _LANE)
        seats = seats_in_view(self.state, columns * rows)
        places = [
            lane
            for part in area.columns(columns if len(seats) > rows else 1, Space.WIDE)
            for lane in part.rows(rows)
        ]
        canvas.box(area.inset(-Space.HAIR, 0), canvas.theme.panel)  # against the storm
        draw_lanes(canvas, dict(zip(seats, places, strict=False)), self.state)


class RaceScene(RoomTable):
    playback: _RacePlayback
    table: _RaceTable

    def __init__(self, app: App, connection: Connection, link: str, history: History[Game]) -> None:
        super().__init__(app, _("Race"), connection, link)
        playback = _RacePlayback(self, history, self._moved)
        self.seat(
            _RaceTable(playback),
            Coach(app.options, "squall.squall", "", {}),
            SCREENS["squall"].lesson,
            [],
        )
        self._sent, self._joins, self._dealing = history.position, connection.joins, Job()
        self._heard: RaceState | None = None
        self.in_step = True
        """False once the server has another line of play, which a new table must take up."""
        self.follow(cast(RaceState, connection.state))
        self._deal_ahead()
        self.table.show(None)

    def follow(self, state: RaceState) -> None:
        fresh, self._heard = state is not self._heard, state
        self.table.state = state
        ours, theirs = _plain(self.playback.history.moves), _plain(state.moves)
        self.in_step &= ours[: len(theirs)] == theirs
        if fresh:
            self.playback.set_clock(state, self.connection.age)
            self.table.keep_time()
        if self._joins != self.connection.joins:  # what was on its way may have been lost
            self._joins, self._sent = self.connection.joins, len(theirs)
        self._send()

    def take_refusal(self, message: str) -> None:
        self.in_step = False
        self.app.store.notices.append(sentence(message))  # a toast would go with this table

    def ways_out(self) -> list[Button]:
        return [self.resign_button(_("Quit the run"), _("What you have solved still counts."))]

    def _moved(self) -> None:
        self._send()
        self.app.store.write(*misses_in(self.playback.history))
        self._deal_ahead()
        self.table.show(self.playback.view.event)

    def _send(self) -> None:
        moves = _plain(self.playback.history.moves)
        while (
            self.in_step
            and self._sent < len(moves)
            and self.connection.act(Move(self.table.state.game, self._sent, moves[self._sent]))
        ):
            self._sent += 1

    def _deal_ahead(self) -> None:
        if not self._dealing.pending:
            self._dealing = self.scheduler.run(_RULES.codec.prepare(self.playback.history.state))

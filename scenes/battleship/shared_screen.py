"""A battle between two people at one screen, which turns to whoever is to fire."""

from functools import partial

from game.battleship import Cell, Seat, Shot, messages
from game.battleship.seat_view import SeatView
from game.language import _
from scenes.battleship.battle import BattleTable
from scenes.framework.scheduler import Timer
from scenes.play.playback import Playback
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space, Type

HANDOVER_SECONDS = 0.7
"""Between two turns. It holds with motion off too, so that no double click spans it."""


class SharedScreenTable(BattleTable):
    def __init__(self, playback: Playback[SeatView]) -> None:
        super().__init__(playback, Seat.FIRST)
        self.subtitle = _(messages.MODE_NAMES[self.view.setup.mode])
        self._handover = Timer()

    @property
    def news(self) -> tuple[Shot, ...]:
        return self.view.latest[-1:]

    def reveals(self, seat: Seat) -> bool:
        """Only once the game is over, and then only if the players ask."""
        return self.studying

    def fire(self, cell: Cell) -> None:
        self._handover.ring()
        super().fire(cell)

    def show(self, event: object) -> None:
        super().show(event)
        seat = self.view.to_move if self.view.winner is None else self.view.winner
        self._handover.cancel()
        self._handover = self.playback.scheduler.after(
            HANDOVER_SECONDS, partial(self._hand_to, seat)
        )
        if not event:
            self._handover.ring()

    def place_target(self, canvas: Canvas, area: Area) -> None:
        cut = Cutter(area)
        self._banner = cut.top(Space.LARGE_CONTROL, Space.HAIR).inset(Space.WIDE, 0)
        super().place_target(canvas, cut.rest)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if not self.view.status.over:
            theme = canvas.theme
            canvas.box(self._banner, theme.tile(8) if self.shooter is Seat.SECOND else theme.action)
            turn = _("{name}'s turn", name=messages.seat_name(self.view, self.shooter))
            canvas.text(turn, self._banner.inset(Space.GAP, 0), Type.BANNER, theme.ink, "center")

    def _pick(self, seat: Seat, cell: Cell, by_mouse: bool) -> None:
        if not self._handover.pending:
            super()._pick(seat, cell, by_mouse)

    def _hand_to(self, seat: Seat) -> None:
        if seat is self.shooter:
            return
        self.aims[self.shooter] = self.target.board.cursor or self.aims[self.shooter]
        self.target.board.cursor, self.shooter = None, seat
        self.target.board.point_to(self.aims[seat])
        self.entry.board = self.focus = self.target.board
        self.playback.motion.finish()
        if not self.entry.focused:
            self.playback.give_focus(self.focus)

"""A battle as one seat sees it, whoever fills the other. Its own sea is the small one."""

from functools import partial

from game.battleship import Cell, Seat, Shot, messages
from game.battleship.seat_view import SeatView
from game.language import _
from scenes.battleship import sidebar
from scenes.battleship.battle import BattleTable
from scenes.battleship.lessons import tip_for
from scenes.framework.page import Figure
from scenes.play.playback import BEAT_SECONDS, Playback
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space
from sprites.widgets.controls import Button, place_row
from sprites.widgets.widget import Widget

_SIDE_WIDTH, _WIDEST_SIDE = 410, 470
_FLEET_HEIGHT = 46
_LEGEND_WIDTH = 136
_SMALLEST_HOME, _LARGEST_HOME = 84, 170


class OwnSeatTable(BattleTable):
    def __init__(self, playback: Playback[SeatView], seat: Seat) -> None:
        super().__init__(playback, seat)
        self._sink = Button(_("Fire until sunk"), "f", self._fire_until_sunk)
        self._rearrange = Button(
            _("Rearrange the fleet"), "a", lambda: self.rearrange(), short=_("Rearrange")
        )
        self._extras: list[Button] = []
        self._log = Area()
        self.side_height = _SMALLEST_HOME + Space.CONTROL + 2 * Space.GAP
        if not self.view.names:
            setup = self.view.setup
            level, thinking = (
                messages.LEVEL_NAMES[setup.level],
                messages.LEVEL_LINES[setup.mode, setup.level],
            )
            self.subtitle = f"{_(level)} · {_(thinking)}"

    @property
    def news(self) -> tuple[Shot, ...]:
        """This seat's last shot, and the reply if it has come."""
        return self.view.latest[-2 if self.view.to_move is self.shooter else -1 :]

    def show(self, event: object) -> None:
        super().show(event)
        shots, misses = self.view.shots_by(self.shooter), self.view.misses_by(self.shooter)
        self.tip = tip_for(self.view.view_of(self.shooter))
        if self.view.status.over and shots and not self.classic:
            self.figures = [
                Figure(_("Shots"), str(shots)),
                Figure(_("Misses"), str(misses)),
            ]

    def pick_own(self, cell: Cell) -> None:
        sea = self.view.seas[self.shooter]
        if not (ship := sea.fleet.at(cell)):
            super().pick_own(cell)
            return
        left = ship.hull - sea.under_fire.hits_at(cell)
        fields = {"ship": ship.name, "cell": cell, "left": left, "hull": ship.hull}
        if self.view.setup.settings.multiple_hits:
            self.playback.message.say(_("{ship}, at {cell}: hull {left} of {hull}.", **fields))
        else:
            self.playback.message.say(_("{ship}, at {cell}.", **fields))

    def refresh(self, focus: Widget | None) -> None:
        damaged = self.view.view_of(self.shooter).damaged
        self._sink.refusal = None if damaged else _("no enemy ship is damaged")
        if self.playback.untouched and not self.view.names:
            self._extras = [self._rearrange]
        else:
            self._extras = [self._sink] if self.view.setup.settings.multiple_hits else []
        super().refresh(focus)
        self.widgets, self._log = [self.target.board, self.home.board], Area()

    def layout(self, canvas: Canvas, area: Area) -> None:
        width = max(_SIDE_WIDTH, min(_WIDEST_SIDE, area.w - area.h - 3 * Space.WIDE))
        cut = Cutter(area.middle(min(area.w, area.h + width + 4 * Space.WIDE), area.h))
        side = Cutter(cut.right(width, Space.LINE))
        self._place_target(canvas, cut.rest)
        for seat in (self.shooter.other, self.shooter):
            self.fleet_rows[seat] = side.top(_FLEET_HEIGHT, Space.HAIR + 2)
        self.controls = [self.entry, *self._extras, *self.switches]
        if not self.docked:
            bar = Cutter(side.bottom(Space.CONTROL, Space.TIGHT))
            self.entry.area = bar.left(156, Space.TIGHT)
            self._sink.area = self._rearrange.area = bar.rest
        height = min(width - _LEGEND_WIDTH - Space.TIGHT, side.rest.h - 4 * Space.LINE - Space.GAP)
        home = Cutter(side.top(height, Space.TIGHT))
        self._place_home(canvas, home.left(height, Space.SNUG))
        self.legend = home.rest.inset(0, Space.TIGHT) if self.classic else Area()
        self.shading.area = home.rest.bottom(Space.CONTROL)
        self._log = self.tip_area = side.rest

    def tall_height(self, canvas: Canvas, width: float) -> float:
        return width + _LARGEST_HOME + Space.CONTROL + 2 * Space.TIGHT

    def layout_tall(self, canvas: Canvas, area: Area) -> None:
        cut = Cutter(area)
        self._place_buttons(canvas, cut)
        side = min(area.w, cut.rest.h - _SMALLEST_HOME - Space.HAIR)
        self._place_target(canvas, cut.bottom(side, Space.HAIR).inset(-Space.HAIR, 0))
        self._place_strip(canvas, cut.rest.middle(area.w, min(cut.rest.h, _LARGEST_HOME)))

    def layout_low(self, canvas: Canvas, board: Area, side: Area) -> None:
        self._place_target(canvas, board.inset(-Space.HAIR))
        cut = Cutter(side)
        if self.docked:
            self.widgets = [self.target.board]
            return
        self._place_buttons(canvas, cut)
        self._place_strip(canvas, cut.rest)

    def _place_buttons(self, canvas: Canvas, cut: Cutter) -> None:
        """The row stays while it is empty, so that the sea never moves."""
        buttons = [*self._extras, *self.switches]
        self.controls = list(buttons)
        if not self.docked:
            row = cut.bottom(Space.CONTROL, Space.HAIR)
            if buttons:
                place_row(canvas, buttons, row)

    def _place_strip(self, canvas: Canvas, area: Area) -> None:
        """The seat's own sea, with both fleets beside it."""
        cut = Cutter(area)
        self._place_home(canvas, cut.left(min(area.h, area.w * 0.45), Space.TIGHT))
        if self.classic and area.h >= _SMALLEST_HOME:
            self.legend = cut.bottom(30)
        rows = cut.rest.middle(cut.rest.w, min(cut.rest.h, 130)).rows(2)
        self.fleet_rows = dict(zip((self.shooter.other, self.shooter), rows, strict=True))

    def _place_target(self, canvas: Canvas, area: Area) -> None:
        board = self.target.board
        board.axes = self.classic or not canvas.compact
        board.miniature = self.docked and board.size <= 12
        board.place(area, canvas)

    def _place_home(self, canvas: Canvas, area: Area) -> None:
        board = self.home.board
        board.miniature = canvas.compact or (self.docked and board.size <= 12)
        board.axes = board.size > 12 and not canvas.compact
        board.place(area, canvas)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if not self.coaching:
            sidebar.draw_log(canvas, self._log, self.view)

    def draw_over(self, canvas: Canvas) -> None:
        if self.home.board in self.widgets:
            self.draw_ring(canvas, self.home)
        super().draw_over(canvas)

    def _fire_until_sunk(self) -> None:
        known, cursor = self.view.view_of(self.shooter), self.target.board.cursor
        damaged = known.grid.cells_in(known.damaged)
        self._keep_firing(cursor if cursor and cursor in damaged else damaged[0])

    def _keep_firing(self, cell: Cell) -> None:
        self.fire(cell)
        playback, known = self.playback, self.view.view_of(self.shooter)
        if known.grid.bit(cell) & known.damaged and not playback.over:
            playback.repeat(2 * BEAT_SECONDS * playback.app.pace, partial(self._keep_firing, cell))

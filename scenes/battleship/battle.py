"""The table of a battle: the sea under fire is large, and the shooter's own is small."""

from abc import abstractmethod
from functools import partial

from game.battleship import Cell, Chances, Game, Ping, Seat, Shot, ShotResult, messages
from game.battleship.aiming.chances import count_chances
from game.battleship.aiming.hints import Hint
from game.battleship.seat_view import SeatView
from game.history import History
from game.language import _
from scenes.battleship import sidebar
from scenes.battleship.analysis import ShotAnalysis
from scenes.battleship.entry import CellEntry
from scenes.battleship.sea import Sea, Sight
from scenes.framework.page import Figure
from scenes.play.analysis import Analysis
from scenes.play.playback import Playback
from scenes.play.table import Table
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space
from sprites.widgets.controls import Button
from sprites.widgets.inputs import Key
from sprites.widgets.widget import Widget

_DOUBLE_CLICK_SECONDS = 0.25
_SOUNDS = {ShotResult.HIT: "hit", ShotResult.DESTROYED: "sinking"}
_SIDE_WIDTH, _WIDEST_SIDE = 410, 470
_FLEET_HEIGHT = 46
_LEGEND_WIDTH = 136


class BattleTable(Table[SeatView]):
    def __init__(self, playback: Playback[SeatView], shooter: Seat) -> None:
        super().__init__(playback)
        view, size = self.view, self.view.setup.settings.size
        self.seas = [
            Sea(view.seas[seat], partial(self._pick, seat), own=seat is view.seat) for seat in Seat
        ]
        self.shooter = shooter
        """Whose side of the battle is shown."""
        self.aims = [Cell(size // 2, size // 2)] * 2
        self.heat: Chances | None = None
        self.extras: list[Button] = []
        """The buttons beside the field for a cell."""
        self._last_click: tuple[Cell, float] | None = None
        self.entry = CellEntry(
            playback.give_focus, playback.message.refuse, self.target.board, _("Fire at"), self.fire
        )
        self._shading = Button(_("Shading"), "s", self._toggle_shading)
        for shot in view.latest[-2:]:
            self.aims[shot.seat] = shot.cell
            self.seas[shot.seat.other].board.reveal(shot.cell)
        self.target.board.cursor = self.aims[shooter]
        self.focus = self.target.board

    @property
    def target(self) -> Sea:
        return self.seas[self.shooter.other]

    @property
    def home(self) -> Sea:
        return self.seas[self.shooter]

    @property
    @abstractmethod
    def news(self) -> tuple[Shot, ...]:
        """The shots that the message line tells of."""

    @abstractmethod
    def reveals(self, seat: Seat) -> bool:
        """Whether to show this seat's whole fleet, where the view holds it."""

    # Playing

    def fire(self, cell: Cell) -> None:
        playback = self.playback
        playback.finish_showing()
        self.target.board.point_to(cell)
        if playback.over:
            return
        if reason := self.view.view_of(self.shooter).pointless(cell):
            playback.message.refuse(reason)
        else:
            playback.move(cell)

    def show(self, event: object) -> None:
        playback, view, self.heat = self.playback, self.view, None
        news = " ".join(sidebar.told(view, shot) for shot in self.news)
        playback.message.say(news or _("Click a cell to fire, or type x,y and press Enter."))
        scores = [Figure(messages.seat_name(view, seat), str(view.score(seat))) for seat in Seat]
        self.figures = self.final_figures = [Figure(_("Round"), str(view.round)), *scores]
        if isinstance(event, Shot):
            self.seas[event.seat.other].animate(playback.motion, event)
            playback.app.sounds.play(_SOUNDS.get(event.result, "ping" if event.ping else "miss"))

    def on_key(self, key: Key) -> bool:
        return self.entry.open_with(key)

    def hint(self) -> None:
        self.playback.advise(self._show_hint)

    def analyses(self, history: History[Game]) -> list[Analysis]:
        seats = [self.shooter, self.shooter.other] if self.view.names else [self.shooter]
        return [ShotAnalysis(history, seat, self._show_choices) for seat in seats]

    def pick_own(self, cell: Cell) -> None:
        self.playback.message.refuse(_("these are your own waters; fire at the large sea"))

    def _pick(self, seat: Seat, cell: Cell, by_mouse: bool) -> None:
        if seat is self.shooter:
            self.playback.give_focus(self.target.board)
            self.pick_own(cell)
            return
        if by_mouse:
            now = self.playback.app.now
            last, self._last_click = self._last_click, (cell, now)
            if last and last[0] == cell and now - last[1] < _DOUBLE_CLICK_SECONDS:
                self._last_click = None
                return
        self.fire(cell)

    def _show_hint(self, hint: Hint) -> None:
        self.heat = hint.chances if self.view.view.sonar else None
        self.target.board.point_to(hint.move)
        self.playback.give_focus(self.target.board)
        self.playback.message.say(hint.reason)

    def _show_choices(self, shot_at: Cell) -> None:
        """For the review: where the shot went, and what the chances were."""
        self.target.board.point_to(shot_at)
        if (known := self.view.view).sonar:
            self.playback.study(count_chances(known), partial(setattr, self, "heat"))

    def _toggle_shading(self) -> None:
        options = self.playback.app.options
        options.shading = not options.shading

    # Drawing

    def refresh(self, focus: Widget | None) -> None:
        shading = self.playback.app.options.shading
        for seat, sea in zip(Seat, self.seas, strict=True):
            heat = self.heat if sea is self.target else None
            sea.show(
                self.view.seas[seat], Sight(self.reveals(seat), shading), heat, self.playback.motion
            )
            sea.board.axes = sea is self.target or sea.board.size > 12
            sea.board.takes_focus = sea is self.target or sea.board.pans
        self.entry.follow_cursor(focus)
        self._shading.label = f"✓ {_('Shading')}" if shading else _("Shading")
        self.widgets, self.controls = (
            [self.target.board, self.home.board],
            [self.entry, *self.extras],
        )
        if self.view.view.sonar:
            self.controls.append(self._shading)

    def layout(self, canvas: Canvas, area: Area) -> None:
        width = max(_SIDE_WIDTH, min(_WIDEST_SIDE, area.w - area.h - 3 * Space.WIDE))
        cut = Cutter(area.middle(min(area.w, area.h + width + 4 * Space.WIDE), area.h))
        # Each seat has its own side of the screen.
        side = Cutter((cut.left if self.shooter is Seat.SECOND else cut.right)(width, Space.LINE))
        self.place_target(canvas, cut.rest)
        self._fleets = [side.top(_FLEET_HEIGHT, Space.HAIR + 2) for _seat in Seat]
        if not self.reviewing:
            bar = Cutter(side.bottom(Space.CONTROL, Space.TIGHT))
            self.entry.area = bar.left(156, Space.TIGHT)
            for button in self.extras:
                button.area = bar.rest
        height = min(width - _LEGEND_WIDTH - Space.TIGHT, side.rest.h - 4 * Space.LINE - Space.GAP)
        home = Cutter(side.top(height, Space.TIGHT))
        self.home.board.place(home.left(height, Space.SNUG), canvas)
        self._legend = home.rest.inset(0, Space.TIGHT)
        self._shading.area = home.rest.bottom(Space.CONTROL)
        self._log = self.tip_area = side.rest

    def place_target(self, canvas: Canvas, area: Area) -> None:
        self.target.board.place(area, canvas)

    def draw(self, canvas: Canvas) -> None:
        for seat, place in zip((self.shooter.other, self.shooter), self._fleets, strict=True):
            sidebar.draw_fleet_row(canvas, place, self.view, seat, self.seas[seat])
        sidebar.draw_legend(canvas, self._legend)
        if not self.coaching:
            sidebar.draw_log(canvas, self._log, self.view)

    def draw_over(self, canvas: Canvas) -> None:
        for sea in self.seas:
            ping = sea.ping_in_focus() or (None if sea is self.home or self.heat else self._ring)
            if ping and not sea.rippling(self.playback.motion):
                sea.draw_ring(canvas, ping)
        self.target.board.draw_cursor(canvas)

    @property
    def _ring(self) -> Ping | None:
        """That of the shooter's last shot, for as long as no ship explains it."""
        cells = (shot.cell for shot in self.view.latest[-2:] if shot.seat is self.shooter)
        ping = next(map(self.target.known.under_fire.ping_at, cells), None)
        return ping if ping and not ping.explained else None

"""What every table of a battle does: aim, fire, and show two seas."""

from abc import abstractmethod
from functools import partial

from game.battleship import Cell, Chances, Game, Mode, Ping, Seat, Shot, ShotResult, messages
from game.battleship.aiming.chances import count_chances
from game.battleship.aiming.hints import Hint
from game.battleship.seat_view import SeatView
from game.history import History
from game.language import _
from scenes.battleship import sidebar
from scenes.battleship.analysis import ShotAnalysis
from scenes.battleship.entry import CellEntry
from scenes.battleship.sea import Sea, Sight
from scenes.play.analysis import Analysis
from scenes.play.playback import Playback
from scenes.play.table import Bounds, Frame, Layout, Table
from sprites.battleship.board import Fit
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space
from sprites.widgets.controls import Button
from sprites.widgets.figures import Figure
from sprites.widgets.inputs import Key
from sprites.widgets.widget import Widget

_DOUBLE_CLICK_SECONDS = 0.25
LARGEST_HOME, USUAL_HOME, _SMALLEST_HOME = 170, 84, 60
"""On a phone, the side of the sea that is not being fired at."""
_FLEETS_HEIGHT, _LEGEND_HEIGHT = 130, 32
_RIMS = 4
_SOUNDS = {ShotResult.HIT: "hit", ShotResult.DESTROYED: "sinking"}


def fit_for(bounds: Bounds) -> Fit:
    """Under an ending or a review, nothing can pan a sea."""
    return Fit.FOLLOW if bounds.reviewing else Fit.WHOLE if bounds.docked else Fit.PAN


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
        self.classic = view.setup.mode is Mode.CLASSIC
        self.fleet_rows: dict[Seat, Area] = {}
        self.legend = Area()
        self._can_type = self._shows_home = False
        self._last_click: tuple[Cell, float] | None = None
        self.entry = CellEntry(
            playback.give_focus, playback.message.refuse, self.target.board, _("Fire at"), self.fire
        )
        self.shading = Button(_("Shading"), "s", self._toggle_shading)
        self.switches = [] if self.classic else [self.shading]
        for seat, sea in zip(Seat, self.seas, strict=True):
            sea.board.name, sea.lettered = messages.sea_title(view, seat), self.classic
            sea.board.on_aim = self._aimed
        for shot in view.latest[-2:]:
            self.aims[shot.seat] = shot.cell
            self.seas[shot.seat.other].board.reveal(shot.cell)
        self.target.board.cursor = self.aims[shooter]
        playback.give_focus(self.target.board)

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
        playback.message.say(news or _("Pick a cell to fire at."), routine=True)
        if isinstance(event, Shot):
            self.seas[event.seat.other].animate(playback.motion, event)
            playback.app.sounds.play(_SOUNDS.get(event.result, "ping" if event.ping else "miss"))

    def on_key(self, key: Key) -> bool:
        return self._can_type and self.entry.open_with(key)

    def hint(self) -> None:
        self.playback.advise(self._show_hint)

    def analyses(self, history: History[Game]) -> list[Analysis]:
        seats = [self.shooter, self.shooter.other] if self.view.names else [self.shooter]
        return [ShotAnalysis(history, seat, self._show_choices) for seat in seats]

    def pick_own(self, cell: Cell) -> None:
        self.playback.message.refuse(_("these are your own waters; fire at the other sea"))

    def _aimed(self, cell: Cell) -> None:
        if reason := self.playback.why_no_move:
            self.playback.message.refuse(reason)
        else:
            self.playback.message.say(_("Aiming at {cell}. Touch it again to fire.", cell=cell))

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
            whole_fleet = seat is self.view.seat or self.view.status.over
            sea.show(self.view.seas[seat], Sight(whole_fleet, shading), heat, self.playback.motion)
            sea.board.takes_focus = sea is self.target or sea.board.pans
        self.entry.follow_cursor(focus)
        self.shading.label = f"✓ {_('Shading')}" if shading else _("Shading")

    def frame(self) -> Frame:
        view = self.view
        scores = [Figure(messages.seat_name(view, seat), str(view.score(seat))) for seat in Seat]
        return Frame(figures=[Figure(_("Round"), str(view.round)), *scores])

    def layout(self, canvas: Canvas, bounds: Bounds) -> Layout:
        self.fleet_rows, self.legend = {}, Area()
        layout = (self.on_a_phone if canvas.compact else self.on_a_desktop)(canvas, bounds)
        self._can_type = self.entry in layout.controls
        self._shows_home = self.home.board in layout.widgets
        return layout

    @abstractmethod
    def on_a_desktop(self, canvas: Canvas, bounds: Bounds) -> Layout: ...

    @abstractmethod
    def on_a_phone(self, canvas: Canvas, bounds: Bounds) -> Layout: ...

    def place_on_a_phone(
        self, canvas: Canvas, bounds: Bounds, column: Area, *, home_first: bool = True
    ) -> list[Widget]:
        """One sea large, and the other small beside both fleets. `column` is what is left of it.

        A review has only the large one, and so has an ending at the side.
        """
        target, cut = self.target.board, Cutter(column)
        target.axes = self.classic
        if bounds.reviewing or (canvas.low and bounds.docked):
            target.place(bounds.area.inset(-Space.HAIR), canvas, fit_for(bounds))
            return [target]
        if canvas.low:
            sea = bounds.area.inset(-Space.HAIR)
        else:
            whole = target.size * Space.CELL + _RIMS
            squeezed = (
                not bounds.docked and USUAL_HOME > column.h - whole - Space.HAIR >= _SMALLEST_HOME
            )
            side = whole if squeezed else min(column.w, column.h - USUAL_HOME - Space.HAIR)
            sea = (cut.bottom if home_first else cut.top)(side, Space.HAIR).inset(-Space.HAIR, 0)
        target.place(sea, canvas, fit_for(bounds))
        self._place_strip(canvas, cut.rest.middle(column.w, min(cut.rest.h, LARGEST_HOME)))
        return [target, self.home.board]

    def _place_strip(self, canvas: Canvas, area: Area) -> None:
        cut, self.home.board.axes = Cutter(area), False
        self.home.board.place(cut.left(min(area.h, area.w * 0.45), Space.TIGHT), canvas, Fit.WHOLE)
        if self.classic and area.h >= USUAL_HOME:
            self.legend = cut.bottom(_LEGEND_HEIGHT)
        rows = cut.rest.middle(cut.rest.w, min(cut.rest.h, _FLEETS_HEIGHT)).rows(2)
        self.fleet_rows = dict(zip((self.shooter.other, self.shooter), rows, strict=True))

    def draw(self, canvas: Canvas) -> None:
        for seat, place in self.fleet_rows.items():
            sidebar.draw_fleet_row(canvas, place, self.view, seat, self.seas[seat])
        if self.legend.w:
            sidebar.draw_legend(canvas, self.legend)

    def draw_over(self, canvas: Canvas) -> None:
        if self._shows_home:
            self._draw_ring(canvas, self.home)
        self._draw_ring(canvas, self.target)
        if not self.view.status.over:
            self.target.board.draw_cursor(canvas)

    def _draw_ring(self, canvas: Canvas, sea: Sea) -> None:
        ping = sea.ping_in_focus() or (None if sea is self.home or self.heat else self._ring)
        if ping and not sea.rippling(self.playback.motion):
            sea.draw_ring(canvas, ping)

    @property
    def _ring(self) -> Ping | None:
        """That of the shooter's last shot, for as long as no ship explains it."""
        cells = (shot.cell for shot in self.view.latest[-2:] if shot.seat is self.shooter)
        ping = next(map(self.target.known.under_fire.ping_at, cells), None)
        return ping if ping and not ping.explained else None

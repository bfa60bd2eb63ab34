"""The table of a battle: the sea under fire is large, and the shooter's own is small."""

from functools import partial

from game.battleship import Cell, Chances, Game, Ping, Seat, Shot, ShotResult, messages
from game.battleship.aiming.chances import count_chances
from game.battleship.aiming.hints import Hint, advise
from game.language import _
from game.messages import percent
from game.rng import new_seed
from scenes.battleship import sidebar
from scenes.battleship.analysis import ShotAnalysis
from scenes.battleship.entry import CellEntry
from scenes.battleship.fleets import place_again, place_for_two
from scenes.battleship.lessons import tip_for
from scenes.battleship.sea import Sea, Sight
from scenes.framework.page import Figure
from scenes.framework.scheduler import Timer
from scenes.play.analysis import Analysis
from scenes.play.play import BEAT_SECONDS, Play
from scenes.play.table import Table
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space, Type
from sprites.widgets.controls import Button
from sprites.widgets.inputs import Key
from sprites.widgets.widget import Widget

HANDOVER_SECONDS = 0.7
"""Between two players' turns. It holds with motion off too, so that no double click spans it."""

_DOUBLE_CLICK_SECONDS = 0.25
_SOUNDS = {ShotResult.HIT: "hit", ShotResult.DESTROYED: "sinking"}
_SIDE_WIDTH, _WIDEST_SIDE = 410, 470
_FLEET_HEIGHT = 46
_LEGEND_WIDTH = 136


class BattleTable(Table[Game]):
    def __init__(self, play: Play[Game]) -> None:
        super().__init__(play)
        game, size = play.state, play.state.view.size
        self._alone = not game.names
        self.seas = [
            Sea(game.seas[seat], partial(self._pick, seat), own=self._alone and seat is Seat.FIRST)
            for seat in Seat
        ]
        self.shooter = Seat.FIRST
        """Whose side of the battle is shown."""
        self._aims = [Cell(size // 2, size // 2)] * 2
        self.heat: Chances | None = None
        self._handover = Timer()
        self._last_click: tuple[Cell, float] | None = None
        self.entry = CellEntry(
            play.give_focus, play.message.refuse, self.target.board, _("Fire at"), self.fire
        )
        self._sink = Button(_("Fire until sunk"), "f", self._fire_until_sunk)
        self._rearrange = Button(_("Rearrange the fleet"), "a", self._place_anew)
        self._shading = Button(_("Shading"), "s", self._toggle_shading)
        level, mode = messages.LEVEL_NAMES[game.setup.level], messages.MODE_NAMES[game.setup.mode]
        self.subtitle = (
            _("against the computer: {level}", level=_(level)) if self._alone else _(mode)
        )
        for shot in self._latest_shots(2):
            self._aims[shot.seat] = shot.cell
            self.seas[shot.seat.other].board.reveal(shot.cell)
        self.target.board.cursor = self._aims[self.shooter]
        self.focus = self.target.board

    @property
    def target(self) -> Sea:
        return self.seas[self.shooter.other]

    @property
    def home(self) -> Sea:
        return self.seas[self.shooter]

    # Playing

    def fire(self, cell: Cell) -> None:
        play = self.play
        play.finish_showing()
        self._handover.ring()
        self.target.board.point_to(cell)
        if play.over:
            return
        if reason := play.state.view.pointless(cell):
            play.message.refuse(reason)
        else:
            play.move(cell)

    def show(self, event: object) -> None:
        play, game, self.heat = self.play, self.play.state, None
        in_round = 2 - game.shots % 2 if self._alone else 1
        news = " ".join(sidebar.told(game, shot) for shot in self._latest_shots(in_round))
        play.message.say(news or _("Click a cell to fire, or type x,y and press Enter."))
        self.tip = tip_for(game.view_of(Seat.FIRST)) if self._alone else ""
        self._count(game)
        self._handover.cancel()
        if isinstance(event, Shot):
            self.seas[event.seat.other].animate(play.motion, event)
            play.app.sounds.play(_SOUNDS.get(event.result, "ping" if event.ping else "miss"))
        if not self._alone:
            seat = game.to_move if game.winner is None else game.winner
            self._handover = play.scheduler.after(HANDOVER_SECONDS, partial(self._hand_to, seat))
            if not event:
                self._handover.ring()

    def on_key(self, key: Key) -> bool:
        return self.entry.open_with(key)

    def hint(self) -> None:
        self.play.study(advise(self.play.state.view), self._show_hint)

    def analyses(self) -> list[Analysis]:
        seats = [Seat.FIRST] if self._alone else [self.shooter, self.shooter.other]
        return [ShotAnalysis(self.play.history, seat, self._show_choices) for seat in seats]

    def again(self) -> None:
        game, app = self.play.state, self.play.app
        if game.names:
            app.scenes.open(place_for_two(app, game.setup, game.names[::-1], new_seed()))
        elif game.view.sonar:
            super().again()
        else:
            app.scenes.open(place_again(app, game, new_seed(), app.router.begin))

    def _latest_shots(self, count: int) -> list[Shot]:
        moves = self.play.history.events[max(0, self.play.shown - count) : self.play.shown]
        return [events[0] for events in moves if isinstance(events[0], Shot)]

    def _count(self, game: Game) -> None:
        scores = [Figure(messages.seat_name(game, seat), str(game.score(seat))) for seat in Seat]
        self.figures = self.final_figures = [Figure(_("Round"), str(game.round)), *scores]
        if self._alone and game.player_shots:
            self.final_figures = [
                Figure(_("Shots"), str(game.player_shots)),
                Figure(_("Misses"), str(game.player_misses)),
                Figure(_("Accuracy"), percent(1 - game.player_misses / game.player_shots)),
            ]

    def _hand_to(self, seat: Seat) -> None:
        if seat is self.shooter:
            return
        self._aims[self.shooter] = self.target.board.cursor or self._aims[self.shooter]
        self.target.board.cursor, self.shooter = None, seat
        self.target.board.point_to(self._aims[seat])
        self.entry.board = self.focus = self.target.board
        self.play.motion.finish()
        if not self.entry.focused:
            self.play.give_focus(self.focus)

    def _pick(self, seat: Seat, cell: Cell, by_mouse: bool) -> None:
        if self._handover.pending:
            return
        if seat is self.shooter:
            self._pick_own(cell)
            return
        if by_mouse:
            now = self.play.app.now
            last, self._last_click = self._last_click, (cell, now)
            if last and last[0] == cell and now - last[1] < _DOUBLE_CLICK_SECONDS:
                self._last_click = None
                return
        self.fire(cell)

    def _pick_own(self, cell: Cell) -> None:
        self.play.give_focus(self.target.board)
        if self._alone and (ship := self.play.state.player.ship_at(cell)):
            fields = {
                "ship": ship.name,
                "cell": cell,
                "left": ship.hull - ship.hits,
                "hull": ship.hull,
            }
            self.play.message.say(_("{ship}, at {cell}: hull {left} of {hull}.", **fields))
        else:
            self.play.message.refuse(_("these are your own waters; fire at the large sea"))

    def _fire_until_sunk(self) -> None:
        view, cursor = self.play.state.view_of(Seat.FIRST), self.target.board.cursor
        damaged = view.grid.cells_in(view.damaged)
        self._keep_firing(cursor if cursor and cursor in damaged else damaged[0])

    def _keep_firing(self, cell: Cell) -> None:
        self.fire(cell)
        play, view = self.play, self.play.state.view_of(Seat.FIRST)
        if view.grid.bit(cell) & view.damaged and not play.over:
            play.repeat(2 * BEAT_SECONDS * play.app.pace, partial(self._keep_firing, cell))

    def _place_anew(self) -> None:
        app, session = self.play.app, self.play.session

        def begin(game: Game) -> None:
            session.withdraw()
            app.router.begin(game)

        app.scenes.push(place_again(app, session.state, session.state.seed or "", begin))

    def _show_hint(self, hint: Hint) -> None:
        self.heat = hint.chances if self.play.state.view.sonar else None
        self.target.board.point_to(hint.move)
        self.play.give_focus(self.target.board)
        self.play.message.say(hint.reason)

    def _show_choices(self, shot_at: Cell) -> None:
        """For the review: where the shot went, and what the chances were."""
        self.target.board.point_to(shot_at)
        if (view := self.play.state.view).sonar:
            self.play.study(count_chances(view), partial(setattr, self, "heat"))

    def _toggle_shading(self) -> None:
        self.play.app.options.shading = not self.play.app.options.shading

    # Drawing

    def refresh(self, focus: Widget | None) -> None:
        play, game = self.play, self.play.state
        # Two players see the fleets once the game is over, and then only if they ask to.
        revealed = game.status.over if self._alone else self.studying
        for seat, sea in zip(Seat, self.seas, strict=True):
            own = self._alone and seat is Seat.FIRST
            sight = Sight(
                revealed or game.in_sight(seat), revealed or own, play.app.options.shading
            )
            sea.show(game.seas[seat], sight, self.heat if sea is self.target else None, play.motion)
            sea.board.axes = sea is self.target or sea.board.size > 12
            sea.board.takes_focus = sea is self.target or sea.board.pans
        self.entry.follow_cursor(focus)
        self._shading.label = f"✓ {_('Shading')}" if play.app.options.shading else _("Shading")
        self._sink.refusal = (
            None if game.view_of(Seat.FIRST).damaged else _("no enemy ship is damaged")
        )
        self.widgets, self.controls = [self.target.board, self.home.board], [self.entry]
        if self._alone and not (
            play.history.moves or play.session.imported or play.session.record.helped
        ):
            self.controls.append(self._rearrange)
        elif self._alone and game.setup.settings.multiple_hits:
            self.controls.append(self._sink)
        if game.view.sonar:
            self.controls.append(self._shading)

    def layout(self, canvas: Canvas, area: Area) -> None:
        width = max(_SIDE_WIDTH, min(_WIDEST_SIDE, area.w - area.h - 3 * Space.WIDE))
        cut = Cutter(area.middle(min(area.w, area.h + width + 4 * Space.WIDE), area.h))
        # Each of two players has their own side of the screen, which shows whose turn it is.
        side = Cutter((cut.left if self.shooter is Seat.SECOND else cut.right)(width, Space.LINE))
        self._banner = (
            Area() if self._alone else cut.top(Space.LARGE_CONTROL, Space.HAIR).inset(Space.WIDE, 0)
        )
        self.target.board.place(cut.rest, canvas)
        self._fleets = [side.top(_FLEET_HEIGHT, Space.HAIR + 2) for _seat in Seat]
        if not self.reviewing:
            bar = Cutter(side.bottom(Space.CONTROL, Space.TIGHT))
            self.entry.area = bar.left(156, Space.TIGHT)
            self._sink.area = self._rearrange.area = bar.rest
        home = Cutter(
            side.top(
                min(
                    width - _LEGEND_WIDTH - Space.TIGHT,
                    side.rest.h - 4 * Space.LINE - Space.GAP,
                ),
                Space.TIGHT,
            )
        )
        self.home.board.place(home.left(home.rest.h, Space.SNUG), canvas)
        self._legend, self._shading.area = (
            home.rest.inset(0, Space.TIGHT),
            home.rest.bottom(Space.CONTROL),
        )
        self._log = self.tip_area = side.rest

    def draw(self, canvas: Canvas) -> None:
        game = self.play.state
        for seat, place in zip((self.shooter.other, self.shooter), self._fleets, strict=True):
            sidebar.draw_fleet_row(canvas, place, game, seat, self.seas[seat])
        sidebar.draw_legend(canvas, self._legend)
        if not self.coaching:
            sidebar.draw_log(canvas, self._log, game, self.play.history.events)
        if game.names and not game.status.over:
            theme = canvas.theme
            canvas.box(self._banner, theme.tile(8) if self.shooter is Seat.SECOND else theme.action)
            turn = _("{name}'s turn", name=game.names[self.shooter])
            canvas.text(turn, self._banner.inset(Space.GAP, 0), Type.BANNER, theme.ink, "center")

    def draw_over(self, canvas: Canvas) -> None:
        for sea in self.seas:
            ping = sea.ping_in_focus()
            if ping and not sea.rippling(self.play.motion):
                sea.draw_ring(canvas, ping)
            elif (
                sea is self.target
                and self._ring
                and not (self.heat or sea.rippling(self.play.motion))
            ):
                sea.draw_ring(canvas, self._ring)
        self.target.board.draw_cursor(canvas)

    @property
    def _ring(self) -> Ping | None:
        """That of the shooter's last shot, for as long as no ship explains it."""
        cells = (shot.cell for shot in self._latest_shots(2) if shot.seat is self.shooter)
        ping = next(map(self.target.waters.view.ping_at, cells), None)
        return ping if ping and not ping.explained else None

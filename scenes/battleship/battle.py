"""The battle, in both modes."""

from functools import partial

from game.battleship import Cell, Chances, Game, Shot, ShotResult, Side, messages
from game.battleship.aiming.chances import count_chances
from game.battleship.aiming.hints import Hint, advise
from game.battleship.aiming.opponents import reply
from game.battleship.fleet import Shipyard
from game.messages import percent
from game.rng import new_seed
from game.storage.session import Session
from scenes.battleship.analysis import ShotAnalysis
from scenes.battleship.entry import CellEntry
from scenes.battleship.lessons import LESSONS, tip_for
from scenes.battleship.log import draw_log
from scenes.battleship.placing import PlacingScene
from scenes.battleship.waters import Sight, WatersPanel
from scenes.framework.app import App
from scenes.play.analysis import Analysis
from scenes.play.coach import Tip
from scenes.play.frame import Figure, PlayScene
from scenes.play.rules import Lesson
from scenes.screens.page import BAR_HEIGHT, GAP
from sprites.battleship.board import Board
from sprites.render.canvas import Canvas
from sprites.render.layout import Area
from sprites.render.theme import Theme
from sprites.widgets.controls import Button
from sprites.widgets.inputs import Key
from sprites.widgets.widget import Widget

BEAT_SECONDS = 0.35

_DOUBLE_CLICK_SECONDS = 0.25
_SOUNDS = {ShotResult.HIT: "hit", ShotResult.DESTROYED: "sinking"}


class BattleScene(PlayScene[Game]):
    def __init__(self, app: App, session: Session[Game]) -> None:
        super().__init__(app, session, session.state.setup.level.title())
        size = self.game.view.size
        self.own = WatersPanel("Your fleet", Board(size, self._pick_own))
        self.enemy = WatersPanel("Enemy waters", Board(size, self._pick))
        self.enemy.board.cursor = Cell(size // 2, size // 2)
        self._look_at_last_round()
        self.entry = CellEntry(self, self.enemy.board, "Fire at", self.fire)
        self._sink = Button("Fire until sunk", "f", self._fire_until_sunk)
        self._shading = Button("Shading", "s", self._toggle_shading)
        self.heat: Chances | None = None
        self._last_click: tuple[Cell, float] | None = None
        self.focus = self.enemy.board
        self.arrive()

    # Playing

    def fire(self, cell: Cell) -> None:
        self.catch_up()
        self.enemy.board.point_to(cell)
        if self.game.status.over:
            return
        if reason := self.game.view.pointless(cell):
            self.refuse(reason)
            return
        self.session.play(cell)
        self.coach.count_move()
        self._show_next_shot()

    def catch_up(self) -> None:
        self.agenda.cancel("again")
        super().catch_up()
        self.agenda.hurry("reply")
        self.agenda.hurry("beat")

    def arrive(self) -> None:
        game, self.heat = self.game, None
        round_so_far = self.session.history.events[(self.shown - 1) // 2 * 2 : self.shown]
        news = " ".join(messages.describe(events[0]) for events in round_so_far)
        self.message.say(
            news if self.shown else "Your shot. Click a cell, or type x,y and press Enter."
        )
        if not game.players_turn and not game.status.over:
            self.agenda.run("reply", reply(game), partial(self._take_reply, self.app.now))

    def on_key(self, key: Key) -> bool:
        return self.entry.open_with(key) or super().on_key(key)

    def hint(self) -> None:
        self.agenda.run("hint", advise(self.game.view), self._show_hint)

    def play_again(self) -> None:
        yard = Shipyard(self.game.setup, new_seed())
        for index, ship in enumerate(self.game.player.fleet):
            yard.rename(index, ship.name)
            yard.place(index, ship.cell)
        self.app.scenes.open(PlacingScene(self.app, yard))

    def _look_at_last_round(self) -> None:
        for shot, *_ in self.session.history.events[: self.shown][-2:]:
            if isinstance(shot, Shot) and shot.by is Side.PLAYER:
                self.enemy.board.point_to(shot.cell)
            elif isinstance(shot, Shot):
                self.own.board.reveal(shot.cell)

    def _pick(self, cell: Cell, by_mouse: bool) -> None:
        if by_mouse:
            last, self._last_click = self._last_click, (cell, self.app.now)
            if last and last[0] == cell and self.app.now - last[1] < _DOUBLE_CLICK_SECONDS:
                self._last_click = None
                return
        self.fire(cell)

    def _pick_own(self, cell: Cell, by_mouse: bool) -> None:
        self.give_focus(self.enemy.board)
        if ship := self.game.player.ship_at(cell):
            self.message.say(
                f"{ship.name}, at {cell}: hull {ship.hull - ship.hits} of {ship.hull}."
            )
        else:
            self.refuse("these are your own waters; fire at the grid on the right")

    def _take_reply(self, asked_at: float, cell: Cell) -> None:
        """The reply is played and saved at once. Only showing it waits for the beat."""
        self.session.play(cell)
        wait = asked_at + BEAT_SECONDS * self.app.pace - self.app.now
        self.agenda.after("beat", wait, self._show_next_shot)

    def _show_next_shot(self) -> None:
        shot = self.session.history.events[self.shown][0]
        self.show(self.shown + 1)
        if isinstance(shot, Shot):
            panel = self.enemy if shot.by is Side.PLAYER else self.own
            if not panel.board.shows(shot.cell):
                panel.board.reveal(shot.cell)
            panel.animate(self.motion, shot)
            self.app.sounds.play(_SOUNDS.get(shot.result, "ping" if shot.ping else "miss"))
        self.celebrate_if_over()

    def _fire_until_sunk(self) -> None:
        view, cursor = self.game.computer.view, self.enemy.board.cursor
        damaged = view.grid.cells_in(view.damaged)
        self._keep_firing(cursor if cursor and cursor in damaged else damaged[0])

    def _keep_firing(self, cell: Cell) -> None:
        self.fire(cell)
        view = self.game.computer.view
        if view.grid.bit(cell) & view.damaged and not self.game.status.over:
            pause = 2 * BEAT_SECONDS * self.app.pace
            self.agenda.after("again", pause, partial(self._keep_firing, cell))

    def _show_hint(self, hint: Hint) -> None:
        self.heat = hint.chances if self.game.view.sonar else None
        self.enemy.board.point_to(hint.move)
        self.give_focus(self.enemy.board)
        self.message.say(hint.reason)

    def _show_choices(self, shot_at: Cell) -> None:
        """For the review: where the player fired, and what the chances were."""
        self.enemy.board.point_to(shot_at)
        if self.game.view.sonar:
            self.agenda.run("hint", count_chances(self.game.view), partial(setattr, self, "heat"))

    def _toggle_shading(self) -> None:
        self.app.options.shading = not self.app.options.shading

    # What the shared scenes ask for

    def figures(self, theme: Theme) -> list[Figure]:
        return [
            Figure("Round", str(self.game.round)),
            Figure("You", str(self.game.player_score), theme.good),
            Figure("Computer", str(self.game.computer_score), theme.bad),
        ]

    def final_figures(self) -> list[Figure]:
        shots, misses = self.game.player_shots, self.game.player_misses
        return [
            Figure("Shots", str(shots)),
            Figure("Misses", str(misses)),
            Figure("Accuracy", percent(1 - misses / shots)),
        ]

    def tip(self) -> Tip:
        return Tip(tip_for(self.game.computer.view))

    def lesson(self) -> Lesson:
        return LESSONS[self.game.setup.mode]

    def analysis(self) -> Analysis:
        return ShotAnalysis(self.session.history, self._show_choices)

    # Drawing

    def lay_out_table(self, canvas: Canvas, area: Area) -> list[Widget]:
        game, shading = self.game, self.app.options.shading
        over = game.status.over
        self.own.show(game.player, Sight(ships=True, hulls=True, shading=shading))
        self.enemy.show(
            game.computer, Sight(over or game.setup.settings.visible, over, shading), self.heat
        )
        self._side = area.take_right(204, GAP)
        for panel, place in zip((self.own, self.enemy), area.columns(2, GAP), strict=True):
            panel.place(place, canvas)
        self.own.board.takes_focus = self.own.board.across.needed or self.own.board.down.needed
        self._log = self._side.inset(12)
        controls = [] if self.sheet else self._lay_out_controls(self._log)
        return [self.enemy.board, *controls, self.own.board]

    def _lay_out_controls(self, area: Area) -> list[Widget]:
        view = self.game.computer.view
        self._sink.refusal = None if view.damaged else "no enemy ship is damaged"
        self._shading.label = "Shading: on" if self.app.options.shading else "Shading: off"
        self.entry.follow_cursor()
        controls: list[Widget] = [self.entry, self._sink, *([self._shading] if view.sonar else [])]
        for control in reversed(controls):
            control.area = area.take_bottom(BAR_HEIGHT if control is self.entry else 40, 8)
        if self.coaching:
            self.coach.place(area.take_bottom(180, 8))
        return controls

    def draw_table(self, canvas: Canvas) -> None:
        self.own.draw(canvas)
        self.enemy.draw(canvas)
        canvas.panel(self._side)
        draw_log(canvas, self._log.inset(6, 0), self.session.history.events, self.shown)

    def draw_over(self, canvas: Canvas) -> None:
        for panel, side in ((self.own, Side.COMPUTER), (self.enemy, Side.PLAYER)):
            if self.motion.progress(f"{side} ping") == 1:
                panel.draw_ring(canvas)

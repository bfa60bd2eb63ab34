"""The table of 256, in both modes."""

from functools import partial

from game.messages import duration
from game.rng import new_seed
from game.storage.session import Session
from game.twofiftysix import Game, Merged, Move, Side, Split, messages
from game.twofiftysix.hints import Hint, advise, last_winnable
from game.twofiftysix.odds import find_chance
from scenes.framework.app import App
from scenes.play.analysis import Analysis
from scenes.play.coach import Tip
from scenes.play.frame import Figure, PlayScene
from scenes.play.rules import Lesson
from scenes.screens.page import GAP
from scenes.twofiftysix import strip
from scenes.twofiftysix.analysis import OddsAnalysis, StacksAnalysis
from scenes.twofiftysix.dealing import begin
from scenes.twofiftysix.lessons import LESSONS, tip_for
from scenes.twofiftysix.rack import Rack
from sprites.render.canvas import Canvas
from sprites.render.layout import Area
from sprites.render.motion import bump, ease_out
from sprites.render.theme import Theme, tile_rank
from sprites.twofiftysix.tiles import draw_tile
from sprites.widgets.controls import Button
from sprites.widgets.inputs import Key
from sprites.widgets.widget import Widget

_KEYS = {
    Move.SPLIT_LEFT: "left",
    Move.SPLIT_RIGHT: "right",
    Move.MERGE_LEFT: "a",
    Move.MERGE_RIGHT: "d",
}
_FLIGHT_SECONDS = 0.13
_RACK_WIDTH = 184


class TableScene(PlayScene[Game]):
    def __init__(self, app: App, session: Session[Game]) -> None:
        super().__init__(app, session, session.state.setup.player)
        self.racks = {side: Rack(side, self.play, self.refuse) for side in self.game.sides}
        self.buttons = {
            move: Button(move.label, key, partial(self.play, move))
            for move, key in _KEYS.items()
            if move.side in self.racks
        }
        self._rescue = Button(
            "Go back to the last winnable position", "b", self._go_back, primary=True
        )
        self._rescue_position: int | None = None
        self._hinted: Move | None = None
        self._moving: Split | Merged | None = None
        self.chance: float | None = None
        self.arrive()

    # Playing

    def play(self, move: Move) -> None:
        if refusal := self.game.refusal(move):
            self.refuse(refusal)
            return
        self.catch_up()
        event = self.session.play(move)[0]
        self.show(self.session.history.position)
        self.coach.count_move()
        if isinstance(event, Split | Merged):
            self._animate(event)
        self.celebrate_if_over()

    def on_key(self, key: Key) -> bool:
        if key.name == "up" and not key.repeat:
            merges = [move for move in self.game.legal_moves() if move.is_merge]
            if merges:
                self.play(merges[0])
            else:
                self.refuse(f"nothing can merge with {self.game.total}")
        elif key.name == "right" and Side.RIGHT not in self.racks:
            self.play(Move.SPLIT_RIGHT)
        else:
            return key.name in ("up", "down") or super().on_key(key)
        return True

    def arrive(self) -> None:
        self._hinted = self._rescue_position = self._moving = None
        self.message.say(messages.situation(self.game))
        if not self.game.stacked:
            self.agenda.run("odds", find_chance(self.game), partial(setattr, self, "chance"))

    def hint(self) -> None:
        self.message.say("Looking ahead…")
        self.agenda.run("hint", advise(self.game), self._show_hint)

    def play_again(self) -> None:
        begin(self.app, self.game.setup, new_seed())

    def _show_hint(self, hint: Hint) -> None:
        self._hinted = hint.move
        self.message.say(hint.reason)
        if hint.move is None:
            earlier = self.session.history.states[: self.shown]
            self.agenda.run("hint", last_winnable(earlier), self._offer_rescue)

    def _offer_rescue(self, position: int | None) -> None:
        self._rescue_position = position
        if position is not None:
            self.message.say(f"No win from here. There was one until move {position + 1}.")

    def _go_back(self) -> None:
        self.go_back_to(self._rescue_position or 0)

    def _animate(self, event: Split | Merged) -> None:
        self._moving = event
        self.motion.start("flight", _FLIGHT_SECONDS, partial(self._draw_flight, event))
        if isinstance(event, Split):
            self.motion.start("pop", 0.15, delay=0.04)
            self.app.sounds.play("split")
        else:
            self.motion.start("pop", 0.16, delay=_FLIGHT_SECONDS)
            self.app.sounds.play_merge(tile_rank(event.tile))

    # What the shared scenes ask for

    def figures(self, theme: Theme) -> list[Figure]:
        return [
            Figure("Moves", str(self.shown)),
            Figure("Highest", str(self.game.highest)),
            Figure("Target", str(self.game.setup.target), theme.accent),
        ]

    def final_figures(self) -> list[Figure]:
        figures = [Figure("Highest", str(self.game.highest)), Figure("Moves", str(self.shown))]
        seconds = self.session.seconds
        return [*figures, Figure("Time", duration(seconds))] if seconds else figures

    def tip(self) -> Tip:
        move, text = tip_for(self.game)
        return Tip(text, self.buttons[move].area if move else None)

    def lesson(self) -> Lesson:
        return LESSONS[self.game.setup.mode]

    def analysis(self) -> Analysis:
        return (StacksAnalysis if self.game.stacked else OddsAnalysis)(self.session.history)

    # Drawing

    def lay_out_table(self, canvas: Canvas, area: Area) -> list[Widget]:
        game = self.game
        self._strip = area.take_top(strip.strip_height(game, area.w), GAP)
        area = area.middle(min(area.w, 968), min(area.h, 500))
        columns = {Side.LEFT: area.take_left(_RACK_WIDTH), Side.RIGHT: area.take_right(_RACK_WIDTH)}
        for side, rack in self.racks.items():
            rack.buffer, rack.total = game.buffer(side), game.total
            rack.moving = self._moving if self._moving and self._moving.side is side else None
            rack.progress = self.motion.progress("flight")
            rack.place(columns[side], game.buffers[0].capacity)
        above = Area(columns[Side.RIGHT]).take_top(min(170, area.h * 0.4 - 30))
        self.coach.place(Area(above.right - 270, above.y, 270, above.h))
        centre = area.middle(420, area.h)
        controls = [] if self.sheet else self._lay_out_controls(centre)
        side_length = min(196, centre.h - 44)
        self._total = centre.middle(side_length * 0.97, side_length).move(0, 12)
        return [*self.racks.values(), *controls]

    def _lay_out_controls(self, centre: Area) -> list[Widget]:
        rows = centre.take_bottom(116, GAP).rows(2, 12)
        for move, button in self.buttons.items():
            button.area = rows[move.is_merge].columns(len(self.racks), 16)[move.side is Side.RIGHT]
            button.refusal = self.game.refusal(move)
            button.primary = move is self._hinted if self._hinted else move.is_merge
        if self._rescue_position is None:
            return list(self.buttons.values())
        self._rescue.area = centre.take_bottom(46, 8)
        return [self._rescue, *self.buttons.values()]

    def draw_table(self, canvas: Canvas) -> None:
        canvas.panel(self._strip)
        if self.game.stacked:
            flight = self.motion.progress("flight") if isinstance(self._moving, Split) else 1
            strip.draw_deal(canvas, self.game, self._strip, 1 - ease_out(flight))
        else:
            strip.draw_ladder(canvas, self.game, self._strip, self.chance)
        above = self._total.move(0, -32).take_top(24)
        canvas.text("Game total", above, 14, canvas.theme.quiet, "center", bold=True)
        value, swell, pop = self.game.total, 1.0, self.motion.progress("pop")
        if isinstance(self._moving, Split):
            swell = 0.4 + 0.6 * ease_out(pop)
        elif self._moving:
            value, swell = value if pop else self._moving.tile, 1 + 0.1 * bump(pop)
        draw_tile(canvas, value, self._total.move(self.message.shake, 0), swell=swell)

    def _draw_flight(self, event: Split | Merged, canvas: Canvas, progress: float) -> None:
        slot = self.racks[event.side].slot(event.slot)
        along = ease_out(progress) if isinstance(event, Merged) else 1 - ease_out(progress)
        draw_tile(canvas, event.tile, slot.toward(self._total.middle(*slot.size), along))

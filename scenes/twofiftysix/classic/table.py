"""The table of Classic 256."""

from functools import partial

from game.history import History
from game.language import _
from game.twofiftysix import Game, Move, Side, messages
from game.twofiftysix.hints import Hint
from game.twofiftysix.odds import find_chance
from game.twofiftysix.position import SeatView
from game.twofiftysix.setup import DEFAULT_PLAYER
from scenes.framework.scheduler import Job
from scenes.play.analysis import Analysis
from scenes.play.playback import Playback
from scenes.play.table import Bounds, Frame, Layout
from scenes.twofiftysix.classic import gantry
from scenes.twofiftysix.classic.analysis import OddsAnalysis
from scenes.twofiftysix.classic.buffer import BufferBarge
from scenes.twofiftysix.classic.hook import Hook
from scenes.twofiftysix.classic.layout import PHONE_HEIGHT, dock_layout
from scenes.twofiftysix.crane import Crane
from scenes.twofiftysix.lessons import tip_for
from scenes.twofiftysix.table import KEYS, DockTable
from sprites.render.canvas import Canvas
from sprites.render.layout import Point
from sprites.render.scales import Space, Type
from sprites.twofiftysix.dock import draw_gantry
from sprites.widgets.controls import Button
from sprites.widgets.figures import Figure
from sprites.widgets.inputs import Key
from sprites.widgets.widget import Widget


class ClassicTable(DockTable[BufferBarge]):
    def __init__(self, playback: Playback[SeatView]) -> None:
        super().__init__(playback)
        self._crane = Crane(playback, self.barges, self.crate)
        self.hook = Hook(self._crane, self._drop)
        self.buttons = {
            move: Button(
                move.label,
                key,
                partial(playback.move, move),
                short=_("Merge") if move.is_merge else _("Split"),
            )
            for move, key in KEYS.items()
            if move.side in self.barges
        }
        self._chain = Button(_("Merge the chain"), "up", self._merge_chain)
        self.chance: float | None = None
        self._odds = Job()

    def _new_barge(self, side: Side) -> BufferBarge:
        return BufferBarge(side, self.crate, self.playback)

    # Playing

    def show(self, event: object) -> None:
        playback, game = self.playback, self.view
        self._crane.show(event)
        for move, button in self.buttons.items():
            button.refusal, button.primary = playback.view_at().refusal(move), False
        self._chain.refusal = self._chain_refusal()
        playback.message.say(messages.situation(game), routine=True)
        self._odds.cancel()
        self._odds = playback.scheduler.run(find_chance(game), partial(setattr, self, "chance"))

    def on_key(self, key: Key) -> bool:
        if key.name == "right" and Side.RIGHT not in self.barges:
            self.playback.move(Move.SPLIT_RIGHT)
            return True
        if key.name == "up" and not self._chain.refusal:  # a phone has no room for its button
            self._merge_chain()
            return True
        return key.name == "down"

    def hint(self) -> None:
        self.playback.message.say(_("Looking ahead…"))
        self.playback.advise(self._show_hint)

    def analyses(self, history: History[Game]) -> list[Analysis]:
        return [OddsAnalysis(history)]

    def _drop(self, at: Point) -> None:
        if move := next(filter(None, (b.move_for_drop(at) for b in self.barges.values())), None):
            self.playback.move(move)

    def _show_hint(self, hint: Hint) -> None:
        self.playback.message.say(hint.reason)
        if hint.move:
            self.buttons[hint.move].primary = True

    # Drawing

    def refresh(self, focus: Widget | None) -> None:
        at = self._crane.dragged_to
        for barge in self.barges.values():
            barge.offered = barge.move_for_drop(at) if at else barge.move_under_pointer()

    def frame(self) -> Frame:
        game, player = self.view, self.view.setup.player
        figures = [
            Figure(_("Moves"), str(self.playback.shown)),
            Figure(_("Highest"), str(game.highest)),
            Figure(_("Target"), str(game.setup.target)),
        ]
        return Frame("" if player == DEFAULT_PLAYER else player, figures, tip=tip_for(game))

    def wanted_height(self, canvas: Canvas, width: float) -> float:
        return Space.CONTROL if canvas.low else PHONE_HEIGHT

    def layout(self, canvas: Canvas, bounds: Bounds) -> Layout:
        self._layout = layout = dock_layout(canvas, bounds, self.view)
        for side, barge in self.barges.items():
            barge.place(layout.moorings[side], max(self.view.setup.capacities))
        for move, place in layout.moves.items():
            self.buttons[move].area = place
        self._chain.area, self.hook.area = layout.chain, layout.hook
        self._crane.place(layout.beam, layout.hook, gantry.first_place(canvas, layout.gantry))
        moves = [self.buttons[move] for move in layout.moves]
        controls = [*moves, *[self._chain] * bool(layout.chain.w), self.hook]
        return Layout(list(self.barges.values()), controls, layout.card, layout.horizon)

    def draw(self, canvas: Canvas) -> None:
        game, beam, hook = self.view, self._layout.beam, self.hook.area
        draw_gantry(canvas, beam.y, beam.x2 if canvas.low else canvas.window.w)
        gantry.draw_ladder(canvas, game, self._layout.gantry, self.crate, self.chance)
        with canvas.told_as("group", f"{_('Game total')} {game.total}", hook):
            under = hook.bottom(Space.LINE).move(0, Space.LINE + Space.HAIR).inset(-Space.GAP, 0)
            style = Type.SMALL if canvas.compact else Type.CAPTION
            canvas.text(_("Game total"), under, style, canvas.theme.quiet, "center")

    def draw_over(self, canvas: Canvas) -> None:
        self._crane.draw(canvas)

"""The table of 256, in both modes: a crane between two barges."""

from collections.abc import Sequence
from functools import partial
from itertools import chain

from game.history import History
from game.language import _
from game.twofiftysix import Game, Merged, Move, Side, Split, messages
from game.twofiftysix.hints import Hint, last_winnable
from game.twofiftysix.odds import find_chance
from game.twofiftysix.position import SeatView
from game.twofiftysix.setup import DEFAULT_PLAYER
from scenes.framework.page import Figure
from scenes.framework.scheduler import Job
from scenes.play.analysis import Analysis
from scenes.play.playback import Playback
from scenes.play.table import Table
from scenes.twofiftysix import gantry
from scenes.twofiftysix.analysis import OddsAnalysis, StacksAnalysis
from scenes.twofiftysix.barge import Barge
from scenes.twofiftysix.hook import Hook
from scenes.twofiftysix.lessons import tip_for
from sprites.harbour import effects
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter, Point
from sprites.render.motion import bump, ease_both, ease_out
from sprites.render.scales import Space, Type
from sprites.render.theme import tile_colors, tile_rank
from sprites.twofiftysix.crates import Crate, draw_changing_crate, draw_crate
from sprites.twofiftysix.dock import BARGE, BEAM, draw_gantry, draw_hook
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
_GANTRY_HEIGHT, _TALLEST_GANTRY = 150, 182
_BARGE_WIDTH = 252
_CONTROLS_WIDTH = 384
_CRATE = (164, 116)
_LOWEST_SLOT = 27


class DockTable(Table[SeatView]):
    def __init__(self, playback: Playback[SeatView]) -> None:
        super().__init__(playback)
        game = playback.view
        values = game.setup.tile_values
        self._colors = tile_colors(
            [
                *values,
                *game.setup.multiples,
                *chain.from_iterable(game.setup.cargo),
                *(2 * value for value in values),
            ]
        )
        self.timed, self.side_height = (
            game.stacked and playback.timed and not playback.par,
            Space.CONTROL,
        )
        self.barges = {
            side: Barge(side, self.crate, playback.motion, playback.move, playback.message.refuse)
            for side in game.sides
        }
        self.hook = Hook(self._drop)
        self.buttons = {
            move: Button(
                move.label,
                key,
                partial(playback.move, move),
                short=_("Merge") if move.is_merge else _("Split"),
            )
            for move, key in _KEYS.items()
            if move.side in self.barges
        }
        self._chain = Button(_("Merge the chain"), "up", self._merge_chain)
        self._rescue = Button(_("Back to the last winnable move"), "b", self._go_back, primary=True)
        self.widgets = list(self.barges.values())
        self.subtitle = "" if game.setup.player == DEFAULT_PLAYER else game.setup.player
        self.chance: float | None = None
        self._links = 0
        self._odds = Job()
        self._dropped_at: Point | None = None

    def crate(self, value: int) -> Crate:
        return Crate(value, self._colors[value])

    # Playing

    def show(self, event: object) -> None:
        playback, game = self.playback, self.view
        self._moving = event if isinstance(event, Split | Merged) else None
        self._links = self._links + 1 if isinstance(event, Merged) else 0
        self._rescue_position: int | None = None
        self._twin: int | None = None
        for side, barge in self.barges.items():
            barge.show(game)
            barge.moving = self._moving if self._moving and self._moving.side is side else None
        self._offer_moves(playback.view_at())  # a key pressed in mid-chain meets the chain's end
        playback.message.say(messages.situation(game), routine=True)
        self.tip = "" if game.status.over else tip_for(game)
        par = [Figure(_("Par"), str(playback.par))] if playback.par else []
        highest = [] if game.stacked else [Figure(_("Highest"), str(game.highest))]
        moves, target = (
            Figure(_("Moves"), str(playback.shown)),
            Figure(_("Target"), str(game.setup.target)),
        )
        self.figures = [moves, *par, *highest, target]
        if not game.stacked:
            self._odds.cancel()
            self._odds = playback.scheduler.run(find_chance(game), partial(setattr, self, "chance"))
        if self._moving:
            self._animate(self._moving)

    def on_key(self, key: Key) -> bool:
        if key.name == "right" and Side.RIGHT not in self.barges:
            self.playback.move(Move.SPLIT_RIGHT)
            return True
        if key.name == "up" and self._chain not in self.controls and not self._chain.refusal:
            self._merge_chain()
            return True
        return key.name == "down"

    def hint(self) -> None:
        self.playback.message.say(_("Looking ahead…"))
        self.playback.advise(self._show_hint)

    def point_out(self, answer: Sequence[str], mistake: str) -> str:
        """Show the first of the moves that win, and say it."""
        move = Move(answer[0])
        self.buttons[move].primary, self.barges[move.side].advised = True, move
        return _("{move} would still win.", move=move.label)

    def analyses(self, history: History[Game]) -> list[Analysis]:
        return [(StacksAnalysis if self.view.stacked else OddsAnalysis)(history)]

    def _offer_moves(self, game: SeatView) -> None:
        for move, button in self.buttons.items():
            button.refusal, button.primary = game.refusal(move), False
        self._chain.refusal = {
            0: _("nothing can merge with {total}", total=game.total),
            2: _("there is a twin on each side; choose one"),
        }.get(len(game.merges()))

    def _merge_chain(self) -> None:
        """Merge for as long as there is just one way to."""
        game, links = self.playback.view_at(), []
        while len(merges := game.merges()) == 1:
            links.append(merges[0])
            game = game.after_merge(merges[0].side)
        self.playback.move(*links)

    def _drop(self, at: Point) -> None:
        if move := next(filter(None, (b.move_for_drop(at) for b in self.barges.values())), None):
            self._dropped_at = at
            self.playback.move(move)
            self._dropped_at = None

    def _show_hint(self, hint: Hint) -> None:
        self.playback.message.say(hint.reason)
        self._twin = hint.twin
        if hint.move:
            self.buttons[hint.move].primary = True
        elif hint.winnable is False:
            earlier = [self.playback.view_at(position) for position in range(self.playback.shown)]
            self.playback.study(last_winnable(earlier), self._offer_rescue)

    def _offer_rescue(self, position: int | None) -> None:
        self._rescue_position = position
        if position is not None:
            self.playback.message.say(
                _("No win from here. There was one until move {number}.", number=position + 1)
            )

    def _go_back(self) -> None:
        self.playback.go_back_to(self._rescue_position or 0)

    def _animate(self, event: Split | Merged) -> None:
        motion, sounds = self.playback.motion, self.playback.app.sounds
        dropped_at = self._dropped_at if isinstance(event, Split) else None
        motion.start("flight", _FLIGHT_SECONDS, partial(self._draw_flight, event, dropped_at))
        if isinstance(event, Split):
            motion.start("pop", 0.16, delay=0.03)
            motion.start("dip", 0.24, delay=_FLIGHT_SECONDS)
            sounds.play("split")
        else:
            motion.start("pop", 0.16, delay=_FLIGHT_SECONDS)
            sparks = partial(self._draw_sparks, event.total, self._links)
            motion.start(f"sparks {self._links}", 0.32, sparks, delay=_FLIGHT_SECONDS)
            sounds.play_merge(tile_rank(event.tile))

    # Drawing

    def refresh(self, focus: Widget | None) -> None:
        for barge in self.barges.values():
            barge.offered = barge.move_for_drop(at) if (at := self.hook.dragged_to) else None

    def layout(self, canvas: Canvas, area: Area) -> None:
        cut = Cutter(area.move(0, -Space.SNUG))
        self._gantry = cut.top(
            max(_GANTRY_HEIGHT, gantry.height_for(canvas, self.view, area.w, _TALLEST_GANTRY))
        )
        self._beam_y = cut.top(BEAM, Space.TIGHT).y
        dock = cut.rest.middle(min(area.w, 1040), cut.rest.h)
        self.horizon = dock.y2 - BARGE + Space.SNUG
        columns = {Side.LEFT: dock.left(_BARGE_WIDTH), Side.RIGHT: dock.right(_BARGE_WIDTH)}
        for side, barge in self.barges.items():
            barge.place(columns[side], max(self.view.setup.capacities))
        first = self._first_draw(canvas)
        if (room := min(540, first.x - area.x - 99)) > 300:
            self.tip_area = self._gantry.bottom(first.h + 8).move(0, -6).left(room)
        extra = self._chain if self._rescue_position is None else self._rescue
        self.controls = [*self.buttons.values(), extra, self.hook]
        centre = Cutter(dock.middle(_CONTROLS_WIDTH, dock.h))
        centre.bottom(BARGE - Space.HAIR if dock.h > 370 else 0)
        self._chain.area = self._rescue.area = centre.bottom(Space.CONTROL, Space.TIGHT)
        rows = centre.bottom(2 * Space.CONTROL + Space.TIGHT).rows(2, Space.TIGHT)
        for move, button in self.buttons.items():
            button.area = rows[move.is_merge].columns(len(self.barges), Space.TIGHT)[
                move.side is Side.RIGHT
            ]
        self.hook.area = Area(dock.centre[0] - _CRATE[0] / 2, dock.y + 36, *_CRATE)

    def tall_height(self, canvas: Canvas, width: float) -> float:
        return 600

    def layout_tall(self, canvas: Canvas, area: Area) -> None:
        cut = Cutter(area)
        if not self.docked:
            self._place_moves(canvas, cut.bottom(Space.CONTROL, Space.HAIR))
        self._place_dock(canvas, cut.rest)

    def layout_low(self, canvas: Canvas, board: Area, side: Area) -> None:
        self._place_dock(canvas, board)
        if not self.docked:
            self._place_moves(canvas, side.bottom(Space.CONTROL))

    def _place_moves(self, canvas: Canvas, row: Area) -> None:
        """Each under its own barge, with the merges in the middle."""
        order = (Move.SPLIT_LEFT, Move.MERGE_LEFT, Move.MERGE_RIGHT, Move.SPLIT_RIGHT)
        moves = [self.buttons[move] for move in order if move in self.buttons]
        buttons = moves if self._rescue_position is None else [self._rescue]
        for button, place in zip(buttons, row.columns(len(buttons), Space.HAIR), strict=True):
            button.area = place
        self.controls = [*buttons, self.hook]

    def _place_dock(self, canvas: Canvas, area: Area) -> None:
        cut, tallest = Cutter(area), max(self.view.setup.capacities)
        most = max(48, area.h - BEAM - BARGE - 12 - _LOWEST_SLOT * tallest)
        self._gantry = cut.top(
            gantry.height_for(canvas, self.view, area.w, min(most, max(area.h * 0.3, 130))), 2
        )
        self._beam_y = cut.top(BEAM, Space.HAIR).y
        dock = cut.rest
        self.horizon = dock.y2 - BARGE + Space.SNUG
        over_the_barges = dock.h - BARGE - 46 * tallest >= 96
        width = min(104, dock.w * 0.27) if over_the_barges else dock.w * 0.24
        self.hook.area = Area(dock.centre[0] - width / 2, dock.y + 20, width, min(70, width * 0.76))
        if over_the_barges:
            left, right = dock.bottom(dock.y2 - self.hook.area.y2 - Space.HAIR).columns(
                2, Space.HAIR
            )
        else:
            left, right = dock.columns(2, width + 2)
        for side, barge in self.barges.items():
            barge.place(left if side is Side.LEFT else right, tallest)

    def _first_draw(self, canvas: Canvas) -> Area:
        return gantry.rows_of(len(self.view.draws), self._gantry, gantry.sizes_for(canvas))[0][0]

    def _type_size(self, *, flying: bool) -> float:
        """Of a crate whose shape is changing."""
        return round(self.hook.area.h * (0.3 if flying else 0.5))

    def draw(self, canvas: Canvas) -> None:
        game, motion = self.view, self.playback.motion
        draw_gantry(canvas, self._beam_y, self._gantry.x2 if canvas.low else canvas.window.w)
        if game.stacked:
            flight = motion.progress("flight") if isinstance(self._moving, Split) else 1
            gantry.draw_deal(
                canvas, game, self._gantry, self.crate, 1 - ease_out(flight), self._twin
            )
        else:
            gantry.draw_ladder(canvas, game, self._gantry, self.crate, self.chance)
        crate = self.hook.area.move(self.playback.message.shake, 0)
        draw_hook(canvas, self._beam_y, crate)
        under = self.hook.area.bottom(Space.LINE).move(0, Space.LINE + Space.HAIR)
        name = (
            _("Hook: {crate}", crate=game.total)
            if game.stacked
            else f"{_('Game total')} {game.total}"
        )
        with canvas.told_as("group", name, crate):
            if not game.stacked:
                style = Type.SMALL if canvas.compact else Type.CAPTION
                canvas.text(
                    _("Game total"), under.inset(-Space.GAP, 0), style, canvas.theme.quiet, "center"
                )
        if not self.hook.dragged_to:
            self._draw_total(canvas, crate, motion.progress("pop"))

    def draw_over(self, canvas: Canvas) -> None:
        if at := self.hook.dragged_to:
            draw_crate(canvas, self.crate(self.view.total), self.barges[Side.LEFT].slot(0).at(at))

    def _draw_total(self, canvas: Canvas, crate: Area, pop: float) -> None:
        value = self.crate(self.view.total)
        if isinstance(self._moving, Split) and pop < 1:
            first = self._first_draw(canvas)
            draw_changing_crate(
                canvas,
                value,
                first.toward(crate, ease_out(pop)),
                self._type_size(flying=pop < 0.3),
            )
            return
        if 0 < pop < 1:
            swell = 1 + min(0.3, 0.07 * self._links) * bump(pop)
            swollen = crate.middle(crate.w * swell, crate.h * swell)
            draw_changing_crate(canvas, value, swollen, self._type_size(flying=False))
        else:
            draw_crate(
                canvas, self.crate(self._moving.tile) if self._moving and pop == 0 else value, crate
            )

    def _draw_flight(
        self, event: Split | Merged, dropped_at: Point | None, canvas: Canvas, progress: float
    ) -> None:
        slot = self.barges[event.side].slot(event.slot)
        hook = slot.at(dropped_at) if dropped_at else self.hook.area
        along = ease_both(progress if isinstance(event, Merged) else 1 - progress)
        swing = 0 if dropped_at else -26 * bump(along)
        draw_changing_crate(
            canvas,
            self.crate(event.tile),
            slot.toward(hook, along).move(0, swing),
            self._type_size(flying=True),
        )

    def _draw_sparks(self, total: int, links: int, canvas: Canvas, progress: float) -> None:
        origin = self.hook.area.inset(-12 * min(5, links))
        effects.burst(canvas, origin, progress, self._colors[total], 4 + 4 * min(5, links))
        if links > 1:
            effects.floating(
                canvas,
                f"×{links}",
                self.hook.area.move(self.hook.area.w * 0.72, self.hook.area.h / 2),
                progress,
                canvas.theme.accent,
            )

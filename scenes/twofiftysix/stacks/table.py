"""The table of Stacks: a rack of crates to come, two barges to press, and a ship to load."""

from bisect import bisect
from collections.abc import Sequence

from game.language import _
from game.state import Status
from game.twofiftysix import Merged, Move, Side, messages
from game.twofiftysix.ideas.pointing import Pointing
from game.twofiftysix.position import SeatView
from scenes.play.playback import Playback
from scenes.play.table import Bounds, Frame, Layout
from scenes.twofiftysix.crane import LOADING_SECONDS, Crane
from scenes.twofiftysix.lessons import tip_for
from scenes.twofiftysix.stacks.barge import StacksBarge
from scenes.twofiftysix.stacks.berth import Berth, Ship
from scenes.twofiftysix.stacks.layout import stacks_layout
from scenes.twofiftysix.stacks.lingering import Lingering
from scenes.twofiftysix.stacks.quay import Quay
from scenes.twofiftysix.stacks.queue import Queue
from scenes.twofiftysix.table import KEYS, DockTable
from sprites.render.canvas import Canvas
from sprites.render.roles import Node
from sprites.render.scales import Space
from sprites.twofiftysix import ships
from sprites.twofiftysix.crates import draw_glow
from sprites.twofiftysix.dock import draw_gantry
from sprites.twofiftysix.signs import draw_arrow
from sprites.widgets.figures import Figure
from sprites.widgets.inputs import Key
from sprites.widgets.widget import Widget

_LONGER_DEALS = (10, 20)
"""From these numbers of crates, a puzzle has the next kind of ship."""
_ROCKETS = (0, 3, 9)
_SEND_OFF_SECONDS = (1.3, 1.5, 1.9)
_TALLEST = 900
_MOVES = {key: move for move, key in KEYS.items()}
_PAGES = {"pageup": -1, "pagedown": 1}


class StacksTable(DockTable[StacksBarge]):
    def __init__(self, playback: Playback[SeatView]) -> None:
        super().__init__(playback)
        self._lingering = Lingering(playback)
        self.crane = Crane(playback, self.barges, self.crate)
        self.queue = self._new_queue()
        self.queue.slide = lambda: self.crane.queue_slide
        self.berth = Berth(playback, self._lingering)
        self.quay = Quay(lambda: self.view, self.barges, self.crane, playback.move)
        self._pointing: Pointing | None = None
        self._spoken = ""
        self._docked = False

    def _new_barge(self, side: Side) -> StacksBarge:
        return StacksBarge(side, self.crate, self.playback.motion)

    def _new_queue(self) -> Queue:
        return Queue(self.crate, len(self.view.draws) - 1, max(self.view.setup.multiples))

    def _ship(self) -> Ship:
        kind = bisect(_LONGER_DEALS, len(self.view.draws))
        return Ship(kind, ships.PAINTS[0], self.crate(self.view.setup.target))

    def _fleet(self) -> list[Ship]:
        """Those that an ending shows far out."""
        return [self._ship()] * self._has_sailed

    @property
    def _has_sailed(self) -> bool:
        """The solution leaves the ship where it is."""
        return self.view.status is Status.WON and not self.playback.is_the_solution

    # Playing

    def show(self, event: object) -> None:
        game, waited = self.view, self.berth.waiting
        self.queue.show(game.upcoming)
        self.point_at(None)
        self.berth.waiting = None if self._has_sailed else self._ship()
        if event:
            self._lingering.resume()
        else:
            self._lingering.forget()
        self.closing_seconds = DockTable.closing_seconds
        earned = not self.playback.is_the_solution
        if earned and isinstance(event, Merged) and waited and event.total >= waited.order.value:
            self._load(event, waited._replace(order=self.crate(event.total)))
        else:
            self.crane.show(event)
        self.playback.message.say(self._remark(), routine=True)
        self._spoken = self._told(event)

    def _load(self, merge: Merged, ship: Ship) -> None:
        self.crane.show(merge, onto_the_ship=True)
        self.berth.send_off(ship, LOADING_SECONDS)
        self.playback.app.sounds.play(f"horn-{ship.kind}")
        if self.view.status is Status.WON:
            self.closing_seconds = _SEND_OFF_SECONDS[ship.kind]
            self.berth.celebrate(_ROCKETS[ship.kind], self.closing_seconds)

    def _remark(self) -> str:
        """Only what the table does not show: why it is lost, or why a twin does not glow."""
        game = self.view
        held_back = any(
            barge.buffer.match(game.total) is not None and not barge.can_merge
            for barge in self.barges.values()
        )
        stuck = held_back and not (game.merges() or game.status.over)
        return messages.situation(game) if stuck or game.status is Status.LOST else ""

    def _told(self, event: object) -> str:
        """For a screen reader, what the eye has seen of a move."""
        twin = messages.situation(self.view) if self.view.merges() else ""
        return f"{messages.describe(event)} {twin}".strip()

    def on_key(self, key: Key) -> bool:
        if key.name in _PAGES:
            self.queue.turn_page(_PAGES[key.name])
        elif key.name in _MOVES and not key.repeat:
            self.playback.move(_MOVES[key.name])
        elif key.name == "up" and not key.repeat:
            if refusal := self._chain_refusal():
                self.playback.message.refuse(refusal)
            else:
                self._merge_chain()
        return key.name in (*_PAGES, *_MOVES, "up", "down")

    def point_at(self, pointing: Pointing | None) -> None:
        self._pointing, drawn = pointing, self.view.drawn
        for side, barge in self.barges.items():
            barge.lit_slots = (
                {slot for at, slot in pointing.aboard if at is side} if pointing else None
            )
            barge.advised = pointing.move if pointing else None
        coming = (
            index - drawn for index in (pointing.coming if pointing else ()) if index >= drawn
        )
        self.queue.light(frozenset(coming) if pointing else None)

    def point_out(self, answer: Sequence[str], mistake: str) -> str:
        """Show the first of the moves that win, and say it."""
        move = Move(answer[0])
        twin = self.view.buffer(move.side).match(self.view.total) if move.is_merge else None
        self.point_at(Pointing(frozenset([] if twin is None else [(move.side, twin)]), move=move))
        return _("{move} would still win.", move=move.stacks_label)

    # Drawing

    def refresh(self, focus: Widget | None) -> None:
        offered = self.quay.offered
        for side, barge in self.barges.items():
            barge.offered = offered if offered and offered.side is side else None

    def frame(self) -> Frame:
        playback = self.playback
        figures = [
            Figure(_("Moves"), str(playback.shown)),
            *[Figure(_("Par"), str(playback.par))] * bool(playback.par),
        ]
        shows_clock = playback.counts and not playback.par
        return Frame(figures=figures, shows_clock=shows_clock, tip=self._tip())

    def _tip(self) -> str:
        """The goal comes first, even where the barges start loaded."""
        if self.playback.shown:
            return tip_for(self.view)
        return _(
            "The ship waits for {target}. Press a barge to park this {total}. "
            "A top crate merges with its twin on the hook.",
            target=self.view.setup.target,
            total=self.view.total,
        )

    def wanted_height(self, canvas: Canvas, width: float) -> float:
        return 0 if canvas.low else _TALLEST

    def layout(self, canvas: Canvas, bounds: Bounds) -> Layout:
        slots, self._docked = max(self.view.setup.capacities), bounds.docked
        self._layout = layout = stacks_layout(
            canvas, bounds.area, self.queue, slots, coaching=bounds.coaching
        )
        for side, barge in self.barges.items():
            barge.place(layout.moorings[side], slots)
            barge.in_play = not bounds.docked
        self.queue.place(layout.rack)
        self.quay.area = layout.quay
        self.berth.place(layout.ship, layout.quay)
        first = self.queue.place_of(0)
        self.crane.place(layout.beam, layout.hook, first, ships.cargo_place(layout.ship))
        return Layout([self.queue, self.quay], card=layout.card, horizon=layout.horizon)

    def draw(self, canvas: Canvas) -> None:
        layout, game = self._layout, self.view
        draw_gantry(canvas, layout.beam.y, layout.beam.x2 if canvas.low else canvas.window.w)
        if self._docked:
            self.berth.draw_fleet(canvas, self._fleet(), layout.horizon)
        canvas.words.append(Node("status", self._spoken, layout.beam))
        if game.status is not Status.WON:
            canvas.words.append(Node("group", _("Hook: {crate}", crate=game.total), layout.hook))
        self.berth.draw(canvas, loading=self.crane.loading)

    def draw_over(self, canvas: Canvas) -> None:
        self.crane.draw(canvas)
        if self._pointing and not self.crane.dragged_to:
            draw_glow(canvas, self.crane.hook, canvas.theme.ping)
            if self._pointing.move:
                self._draw_way(canvas, self._pointing.move)

    def _draw_way(self, canvas: Canvas, move: Move) -> None:
        """An arrow from the hook to the free slot, or from the twin to the hook."""
        barge, hook = self.barges[move.side], self.crane.hook
        index = barge.buffer.match(barge.total) if move.is_merge else len(barge.buffer.tiles)
        slot, outward = barge.slot(index or 0), -1 if move.side is Side.LEFT else 1
        at_the_hook = (hook.centre[0] + outward * hook.w * 0.36, hook.centre[1])
        if slot.y > hook.y2:
            at_the_slot = (slot.centre[0], slot.y + Space.HAIR)
            bend = (at_the_slot[0], at_the_hook[1])
        else:
            at_the_slot = (slot.centre[0] - outward * slot.w * 0.25, slot.centre[1])
            bend = ((at_the_slot[0] + at_the_hook[0]) / 2, min(slot.y, hook.y))
        start, end = (at_the_slot, at_the_hook) if move.is_merge else (at_the_hook, at_the_slot)
        draw_arrow(canvas, start, bend, end)

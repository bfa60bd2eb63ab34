"""What the table shows of a run that is over: its tally, and a way back to each miss."""

from functools import partial

from game.language import _
from game.sessions.voyage import second_try
from game.squall.puzzles import name_of
from game.squall.view import SeatView
from scenes.framework.app import App
from scenes.screens.emblems import draw_mode_emblem
from sprites.harbour.tally import draw_outcome
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space, Type
from sprites.widgets.controls import Button

_WIDEST = 720
_LABELLED_WIDTH = 140


class Summary:
    def __init__(self, app: App, run: SeatView) -> None:
        self._outcomes = run.outcomes
        self.buttons: list[Button] = []
        for index in (index for index, solved in enumerate(run.outcomes) if not solved):
            puzzle = second_try(name_of(run.seed, index))
            label = f"{index + 1}. {_(puzzle.spec.title)}"
            self.buttons.append(Button(label, "", partial(app.router.start, puzzle)))

    def place(self, canvas: Canvas, area: Area) -> None:
        width, count = min(area.w, _WIDEST), len(self.buttons)
        pitch, room = Space.CONTROL + Space.HAIR, area.h - 2 * Space.WIDE - 2 * Space.TIGHT
        roomy = int(width // _LABELLED_WIDTH)
        columns = max(min(roomy, count), -(-count // max(1, int(room // pitch))), 1)
        rows = -(-count // columns)
        self._across = int(width // Space.LINE)
        signs = min(
            -(-len(self._outcomes) // self._across), 1 + int((room - rows * pitch) // Space.LINE)
        )
        cut = Cutter(
            area.middle(width, signs * Space.LINE + Space.WIDE + 2 * Space.TIGHT + rows * pitch)
        )
        self._signs, self._words = (
            cut.top(signs * Space.LINE, Space.TIGHT),
            cut.top(Space.WIDE, Space.TIGHT),
        )
        side = min(120, self._signs.y - area.y - Space.GAP)
        self._emblem = self._signs.top(side).middle(side, side).move(0, -side - Space.GAP)
        block = cut.rest.middle(min(width, columns * 180), cut.rest.h)
        for button, place in zip(
            self.buttons, block.grid(columns, rows or 1, Space.HAIR), strict=False
        ):
            button.area = place.top(Space.CONTROL)
            button.short = button.label.partition(".")[0] if place.w < 90 else ""

    def draw(self, canvas: Canvas) -> None:
        if self._emblem.h >= Space.CONTROL:
            draw_mode_emblem(canvas, "squall", self._emblem)
        rows = round(self._signs.h / Space.LINE)
        for row in range(rows):
            outcomes = self._outcomes[row * self._across : (row + 1) * self._across]
            line = self._signs.top(Space.LINE).move(0, row * Space.LINE)
            cut = Cutter(line.middle(Space.LINE * len(outcomes), Space.LINE))
            for solved in outcomes:
                draw_outcome(canvas, cut.left(Space.LINE).inset(2), solved=solved)
        words = _("Press a miss to try it again.") if self.buttons else _("No misses.")
        canvas.text(words, self._words, Type.LEAD, align="center")

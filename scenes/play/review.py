"""Steps through a finished game, under the table, with a chart of how it went."""

from collections.abc import Callable
from functools import partial
from itertools import count
from typing import NamedTuple

from game.language import _
from scenes.framework.app import App
from scenes.framework.scheduler import Job
from scenes.play.analysis import Analysis
from scenes.play.dock import Dock
from sprites.render.canvas import Canvas
from sprites.render.layout import Cutter, Point
from sprites.render.scales import Space, Type
from sprites.widgets.chart import draw_bars, slot_at
from sprites.widgets.controls import Button, place_row, row_width
from sprites.widgets.inputs import Key
from sprites.widgets.widget import Widget

_LONGEST_NAME = 9
"""That a phone has room for, on the button that changes whose play is reviewed."""
_CAPTION_LINE = 19
_NUMBERS = 16
_NUMBER_PITCH = 34


class Retry(NamedTuple):
    play_from: Callable[[int], object]
    """Given a position in the history."""
    cost: str


class Timeline(Widget):
    """The chart, which a click or a drag moves along."""

    takes_focus = False
    takes_drags = True

    def __init__(self, analysis: Analysis, on_pick: Callable[[int], object]) -> None:
        super().__init__()
        self.current = 0
        self.analysis = analysis
        self._on_pick = on_pick

    def on_click(self, at: Point) -> None:
        self.on_drag(at)

    def on_drag(self, at: Point) -> None:
        self._on_pick(slot_at(self.area, len(self.analysis.stops), at[0]))

    def draw(self, canvas: Canvas) -> None:
        bars = self.analysis.bars
        tallest = max((max(bar.height, bar.ghost) for bar in bars), default=1)
        cut, stops = Cutter(self.area), len(self.analysis.stops)
        under, pitch = cut.bottom(_NUMBERS, Space.HAIR), self.area.w / stops
        draw_bars(canvas, cut.rest, bars, stops, tallest, self.current)
        every = next(
            n * 10**power
            for power in count()
            for n in (1, 2, 5)
            if n * 10**power * pitch >= _NUMBER_PITCH
        )
        for number in range(every, stops, every):
            place = under.left(_NUMBER_PITCH).at(
                (under.x + (number - 0.5) * pitch, under.centre[1])
            )
            if place.x2 <= under.x2 + Space.TIGHT:
                canvas.text(
                    str(number),
                    place,
                    Type.KEY._replace(face="regular"),
                    canvas.theme.quiet,
                    "center",
                )


class ReviewScene(Dock):
    reviews = True

    def __init__(
        self,
        app: App,
        analyses: list[Analysis],
        show: Callable[[int | None], object],
        retry: Retry | None,
    ) -> None:
        """`show` is given a position in the history, and on closing None, for the present one."""
        super().__init__(app)
        self.title = _("Review")
        self._analyses, self._show = analyses, show
        self._timeline = Timeline(analyses[0], self._pick)
        self._buttons = [
            Button(_("Step back"), "left", partial(self._step, -1), repeats=True, short="←"),
            Button(_("Step on"), "right", partial(self._step, 1), repeats=True, short="→"),
        ]
        self._retry = Button(
            _("Retry from here"),
            "t",
            lambda: retry and retry.play_from(self.analysis.stops[self.stop]),
            short=_("Retry"),
        )
        self._retry.cost, self._retry.primary = retry.cost if retry else "", True
        self._switch = Button("", "p", self._next_player)
        self._lesson = Button(_("Lesson"), "l", self._teach)
        self._buttons += [self._lesson] if analyses[0].teaches else []
        self._buttons += [self._retry] if retry else []
        self._buttons += [self._switch] if len(analyses) > 1 else []
        self._buttons.append(Button(_("Close"), "esc", self.back, short="×"))
        self.widgets = [*self._buttons, self._timeline]
        self._untouched = True
        self._analysing = Job()

    @property
    def analysis(self) -> Analysis:
        return self._timeline.analysis

    @property
    def stop(self) -> int:
        return self._timeline.current

    def on_top(self) -> None:
        self._go_to(self.stop)
        self._extend(more=len(self.analysis.bars) < len(self.analysis.stops) - 1)

    def on_close(self) -> None:
        self._show(None)
        self.analysis.close()

    def on_key(self, key: Key) -> bool:
        jumps = {"home": 0, "end": len(self.analysis.stops) - 1}
        if key.name in jumps:
            self._pick(jumps[key.name])
        return key.name in jumps

    def refresh(self) -> None:
        at_the_end = self.stop == len(self.analysis.stops) - 1
        self._retry.refusal = _("the game is over here; step back first") if at_the_end else None
        taught = self.analysis.idea_at(self.stop)
        self._lesson.refusal = None if taught else _("no idea is named at this move")
        name = self._analyses[-1].name
        self._switch.label = _("Review {name}", name=name)
        self._switch.short = name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"

    def height(self, canvas: Canvas, width: float) -> float:
        verdict = 2 * Space.LINE if canvas.compact else Space.WIDE
        reason = (_CAPTION_LINE if canvas.compact else Space.LINE) * bool(self.analysis.teaches)
        return (172 if canvas.compact else 146) + verdict * self.analysis.gives_verdict + reason

    def layout(self, canvas: Canvas) -> None:
        cut = Cutter(self.inside(canvas))
        foot = Cutter(cut.bottom(Space.CONTROL, Space.HAIR))
        roomy = foot.rest.w + Space.HAIR >= len(self._buttons) * (Space.CONTROL + Space.HAIR)
        buttons = [button for button in self._buttons if roomy or button is not self._lesson]
        self.widgets = [*buttons, self._timeline]
        width = foot.rest.w if canvas.compact else row_width(canvas, buttons)
        place_row(canvas, buttons, foot.right(width, Space.GAP))
        self._legend = foot.rest
        lines: float = (4 if canvas.low else 3) if canvas.compact else 1
        verdict = (lines - 1) * _CAPTION_LINE or Space.WIDE
        self._verdict = cut.top(verdict * self.analysis.gives_verdict)
        lines += 1.4 * bool(self.analysis.teaches)
        needed = canvas.paragraph_height(self.analysis.caption(self.stop), cut.rest.w, Type.SMALL)
        self._caption = cut.top(max(Space.LINE + 2, lines * _CAPTION_LINE, needed), Space.TIGHT)
        self._timeline.area = cut.rest

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        caption, style = (
            self.analysis.caption(self.stop),
            Type.CAPTION if canvas.compact else Type.BODY,
        )
        canvas.paragraph(self.analysis.verdict, self._verdict, style._replace(face="bold"))
        with canvas.told_as("status", self.analysis.spoken(self.stop), self._caption):
            canvas.paragraph(caption, self._caption, style, middle=True)
        if not canvas.compact:
            canvas.paragraph(
                self.analysis.legend, self._legend, Type.CAPTION, canvas.theme.quiet, middle=True
            )

    def _teach(self) -> None:
        if (spec := self.analysis.teaches) and (idea := self.analysis.idea_at(self.stop)):
            self.app.router.lesson(spec, idea)

    def _next_player(self) -> None:
        self._analyses.reverse()
        self._timeline.analysis, self._timeline.current = self._analyses[0], 0
        self.on_top()

    def _extend(self, more: bool) -> None:
        self._analysing.cancel()
        if more:
            self._analysing = self.scheduler.run(self.analysis.extend(), self._extend)
        elif self._untouched and (stop := self.analysis.turning_point()) is not None:
            self._go_to(stop)
        else:
            self._go_to(self.stop)

    def _step(self, step: int) -> None:
        self._pick(max(0, min(len(self.analysis.stops) - 1, self.stop + step)))

    def _pick(self, stop: int) -> None:
        self._untouched = False
        self._go_to(stop)

    def _go_to(self, stop: int) -> None:
        self._timeline.current = stop
        self._show(self.analysis.stops[stop])
        self.analysis.point_out(stop)

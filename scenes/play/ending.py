"""The end overlay: the result, the figures, and what to do next."""

from typing import TYPE_CHECKING, Any

from game.state import Status
from scenes.play.review import ReviewSheet
from scenes.play.sheet import Sheet
from scenes.screens.page import draw_figure
from sprites.render.canvas import Canvas
from sprites.render.layout import Area
from sprites.widgets import clipboard
from sprites.widgets.controls import Button
from sprites.widgets.inputs import ARROWS, Input, Key

if TYPE_CHECKING:
    from scenes.play.frame import PlayScene

_SETTLING_SECONDS = 0.5
_PLAYING_KEYS = ("enter", "space", *ARROWS)


class EndSheet(Sheet):
    def __init__(self, table: "PlayScene[Any]") -> None:
        super().__init__(table)
        app, session = self.app, table.session
        self._deaf_until = app.now + _SETTLING_SECONDS
        undo = Button("Undo", "u", self._undo)
        undo.refusal = None if session.history.can_undo else "there is no move to undo"
        self.buttons = [
            Button("Play again", "enter", table.play_again, primary=True),
            *([Button("Copy result", "c", self._copy)] if session.heading.daily else []),
            Button("Review", "v", lambda: app.scenes.replace(ReviewSheet(table))),
            undo,
            Button("Export", "e", lambda: app.toast.show(session.export())),
            Button("Menu", "esc", app.scenes.go_home),
        ]
        self.focus = self.buttons[0]

    def handle(self, event: Input) -> None:
        # A player who is still drumming on the keys must not sweep the result away unseen.
        playing = isinstance(event, Key) and event.name in _PLAYING_KEYS
        if playing and self.app.now < self._deaf_until:
            self._deaf_until = self.app.now + _SETTLING_SECONDS
        else:
            super().handle(event)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        theme, session, body = canvas.theme, self.table.session, Area(self.body)
        canvas.paragraph(session.outcome_note, body.take_bottom(34), 14, theme.quiet, middle=True)
        figures = self.table.final_figures()
        places = body.take_right(108 * len(figures), 16).inset(0, 6).columns(len(figures), 8)
        for figure, place in zip(figures, places, strict=True):
            canvas.box(place, theme.slot, 12)
            draw_figure(canvas, place, *figure)
        won, title = session.state.status is Status.WON, body.take_top(46)
        word, color = ("You win!", theme.good) if won else ("You lose", theme.bad)
        title.take_left(canvas.text(word, title, 32, color, bold=True), 16)
        if session.new_best:
            title.take_left(
                canvas.text("Personal best", title.move(0, 5), 16, theme.accent, bold=True), 14
            )
        helped = "With help · " if session.record.helped else ""
        canvas.paragraph(
            f"{helped}Seed {session.state.seed}", title.move(0, 5), 15, theme.quiet, middle=True
        )
        canvas.text(session.state.outcome, body.take_top(28), 16)

    def _undo(self) -> None:
        self.table.undo()
        self.back()

    def _copy(self) -> None:
        result = self.table.session.daily_result()
        copied = clipboard.copy(result)
        self.app.toast.show(f"{'Copied' if copied else 'There is no clipboard here'}: {result}")

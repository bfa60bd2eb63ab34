"""What the two tables share: the bars, undo and redo, hints, coaching, pausing and ending."""

from abc import abstractmethod
from typing import Generic, NamedTuple

from game.state import StateT, Status
from game.storage.session import Session
from scenes import catalog
from scenes.framework.app import App
from scenes.play.analysis import Analysis
from scenes.play.coach import Coach, Tip
from scenes.play.end import EndSheet
from scenes.play.message import MessageLine
from scenes.play.pause import PauseScene
from scenes.play.rules import Lesson, RulesScene
from scenes.play.sheet import Sheet
from scenes.screens.page import BAR_HEIGHT, GAP, Page, draw_figure
from sprites.harbour import effects
from sprites.render.canvas import Canvas
from sprites.render.layout import Area
from sprites.render.theme import Color, Theme
from sprites.widgets.controls import Button
from sprites.widgets.inputs import Input, Key, Press
from sprites.widgets.widget import Widget

_ENDING_SECONDS = 0.7
_FIGURE_WIDTH = 116


class Figure(NamedTuple):
    label: str
    value: str
    color: Color | None = None


class PlayScene(Page, Generic[StateT]):
    def __init__(self, app: App, session: Session[StateT], about: str) -> None:
        heading = session.heading
        mode = "Daily puzzle" if heading.daily else heading.mode.title()
        super().__init__(app, catalog.GAMES[heading.game].title, f"{mode} · {about}", "Pause")
        self.session = session
        self.shown = session.history.position
        """The position on screen. It trails the game's during a beat, and roams in a review."""
        self.message = MessageLine(self.motion)
        self.coach = Coach(app.options, f"{heading.game}.{heading.mode}")
        self._undo = Button("Undo", "u", self.undo)
        self._redo = Button("Redo", "r", self.redo)
        self._undo.repeats = self._redo.repeats = True
        self._tools = [
            self._undo,
            self._redo,
            Button("Hint", "h", self._ask_for_hint),
            Button("Rules", "f1", self._show_rules),
        ]
        self._table_area = Area()
        self._message_area: Area | None = None
        self.agenda.after("ending", 0, self._show_end_if_over)
        # After the first frame and before the first move, so that neither waits for the device.
        self.agenda.after("sounds", 0.05, app.sounds.get_ready)

    # What each game supplies

    @abstractmethod
    def lay_out_table(self, canvas: Canvas, area: Area) -> list[Widget]:
        """Place the table in `area`, and the coach on it. Returns the table's widgets."""

    @abstractmethod
    def draw_table(self, canvas: Canvas) -> None: ...

    @abstractmethod
    def figures(self, theme: Theme) -> list[Figure]:
        """For the top bar."""

    @abstractmethod
    def final_figures(self) -> list[Figure]:
        """For the end overlay."""

    @abstractmethod
    def arrive(self) -> None:
        """`shown` has changed: drop what belonged to the old position, and greet the new."""

    @abstractmethod
    def hint(self) -> None: ...

    @abstractmethod
    def tip(self) -> Tip: ...

    @abstractmethod
    def lesson(self) -> Lesson: ...

    @abstractmethod
    def analysis(self) -> Analysis: ...

    @abstractmethod
    def play_again(self) -> None: ...

    def catch_up(self) -> None:
        """Finish whatever is still being shown, because the player has moved on."""
        self.motion.finish()

    # Playing

    @property
    def game(self) -> StateT:
        return self.session.history.states[self.shown]

    @property
    def sheet(self) -> Sheet | None:
        top = self.app.scenes.top
        return top if isinstance(top, Sheet) else None

    def show(self, position: int) -> None:
        self.shown = position
        self.agenda.cancel("hint", "ending")
        self.arrive()

    def refuse(self, reason: str) -> None:
        self.message.refuse(reason)

    def celebrate_if_over(self) -> None:
        status = self.game.status
        if not status.over:
            return
        self.coach.dismiss()
        self.app.sounds.play("win" if status is Status.WON else "loss")
        if status is Status.WON:
            self.motion.start("confetti", 1.3, self._draw_confetti, delay=0.1)
        self.agenda.after("ending", _ENDING_SECONDS * self.app.pace, self._show_end_if_over)

    def undo(self) -> None:
        self.catch_up()
        self.session.undo()
        self.show(self.session.history.position)

    def redo(self) -> None:
        self.catch_up()
        self.session.redo()
        self.show(self.session.history.position)
        self._show_end_if_over()

    def go_back_to(self, position: int) -> None:
        self.catch_up()
        self.session.go_back_to(position)
        self.show(position)

    def back(self) -> None:
        self.catch_up()
        if not self.game.status.over:
            self.app.scenes.push(PauseScene(self))

    def on_leave(self) -> None:
        super().on_leave()
        self.session.stop_clock()

    def on_return(self) -> None:
        self.session.start_clock()
        self._show_end_if_over()

    def handle(self, event: Input) -> None:
        if isinstance(event, Key | Press) and self.game.status.over:
            self._show_end_if_over()
        else:
            super().handle(event)

    def on_key(self, key: Key) -> bool:
        usual = {"ctrl+z": self._redo if key.shift else self._undo, "ctrl+y": self._redo}
        if key.name in usual:
            self.activate(usual[key.name], key)
        return key.name in usual

    def _show_rules(self) -> None:
        self.catch_up()
        self.app.scenes.push(RulesScene(self.app, self.lesson()))

    def _ask_for_hint(self) -> None:
        self.catch_up()
        if not self.game.status.over:
            self.session.note_help()
            self.hint()

    def _show_end_if_over(self) -> None:
        if self.game.status.over and self.app.scenes.top is self:
            self.app.scenes.push(EndSheet(self))

    # Drawing

    @property
    def coaching(self) -> bool:
        return self.coach.active and not self.sheet and not self.game.status.over

    def layout(self, canvas: Canvas) -> None:
        area, history = self.lay_out_frame(canvas), self.session.history
        if self.sheet:  # it has its own way back
            self.header.union_ip(self.back_button.area)
        self._figures = self.figures(canvas.theme)
        self._figures_area = self.header.take_right(
            len(self._figures) * (_FIGURE_WIDTH + 8) - 8, GAP
        )
        tools: list[Widget] = []
        self._message_area = None
        if sheet := self.sheet:
            area.take_bottom(sheet.height, GAP)
        else:
            self._message_area = bar = area.take_bottom(BAR_HEIGHT, GAP)
            for button in reversed(self._tools):
                button.area = bar.take_right(108, 8)
            self._undo.refusal = None if history.can_undo else "there is no move to undo"
            self._redo.refusal = None if history.can_redo else "there is no move to redo"
            tools = [*self._tools, *([self.coach.button] * self.coaching), self.back_button]
        self._table_area = Area(area)
        self.widgets = [*self.lay_out_table(canvas, area), *tools]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        places = self._figures_area.columns(len(self._figures), 8)
        for figure, place in zip(self._figures, places, strict=True):
            canvas.panel(place, radius=12)
            draw_figure(canvas, place, *figure)
        self.draw_table(canvas)
        if self.coaching:
            self.coach.draw(canvas, self.tip())
        if self._message_area:
            self.message.draw(canvas, self._message_area)

    def _draw_confetti(self, canvas: Canvas, progress: float) -> None:
        effects.confetti(canvas, self._table_area, progress)

"""What the set-up screens share: a form, a side panel, a settings file, a seed, and Start."""

from abc import abstractmethod
from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from config.paths import bundled, locate
from game.errors import BadInputError
from game.rng import new_seed
from scenes import catalog
from scenes.framework.app import App
from scenes.play.rules import Lesson, RulesScene
from scenes.screens.form import Form, Row
from scenes.screens.page import BAR_HEIGHT, GAP, Page
from sprites.render.canvas import Canvas
from sprites.render.layout import Area
from sprites.widgets.controls import Button
from sprites.widgets.fields import TextField

T = TypeVar("T")


class SettingsFile(Generic[T]):
    """A settings file, read once. If it is wrong, `value` is the default and `error` says why."""

    def __init__(self, name: str, flag: Path | None, read: Callable[[Path], T]) -> None:
        self.source = locate(name, flag)
        self.error: str | None = None
        self._default = bundled(name)
        try:
            self.value = read(self.source.path)
        except BadInputError as error:
            self.error = str(error)
            self.value = read(self._default.path)

    def accept_default(self) -> None:
        self.source, self.error = self._default, None


class SetupScene(Page, Generic[T]):
    def __init__(self, app: App, game: str, file: SettingsFile[T]) -> None:
        kept = " · the unfinished one stays under Statistics" * bool(
            app.store.latest_unfinished(game)
        )
        super().__init__(app, catalog.GAMES[game].title, f"New game{kept}")
        self.file = file
        self.form = Form()
        self.seed_field = TextField(app.flags.seed or "", placeholder="Random")
        self._start = Button("Start", "enter", self._try_start, primary=True)
        self._rules = Button("Rules", "f1", lambda: app.scenes.push(RulesScene(app, self.lesson())))
        self._defaults = Button("Use the defaults", "f2", file.accept_default)

    @abstractmethod
    def rows(self) -> list[Row]:
        """The form, apart from the seed."""

    @abstractmethod
    def side_buttons(self) -> list[Button]: ...

    @abstractmethod
    def draw_side(self, canvas: Canvas, area: Area) -> None: ...

    @abstractmethod
    def lesson(self) -> Lesson: ...

    @abstractmethod
    def start(self, seed: str) -> None:
        """Called only when no field is wrong."""

    @property
    def uses_file(self) -> bool:
        return True

    @property
    def _file_error(self) -> str | None:
        return self.file.error if self.uses_file else None

    def layout(self, canvas: Canvas) -> None:
        area = self.lay_out_frame(canvas, widest=1120).take_top(612)
        side = area.take_right(330, GAP)
        self._rules.area = self.header.take_right(124).middle(124, BAR_HEIGHT)
        self._start.area = side.take_bottom(56, GAP)
        self._start.refusal = "mend the file, or use the defaults" if self._file_error else None
        self._side, self._side_inner = side, side.inset(20)
        buttons = [self._defaults] if self._file_error else self.side_buttons()
        for button in reversed(buttons):
            button.area = self._side_inner.take_bottom(56 if button.detail else BAR_HEIGHT, 10)
        seed = Row("Seed", self.seed_field, "The same seed and set-up give the same game.")
        fields = self.form.place([*self.rows(), seed], area)
        self.widgets = [*fields, *buttons, self._start, self._rules, self.back_button]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        theme, inner = canvas.theme, Area(self._side_inner)
        self.form.draw(canvas)
        canvas.panel(self._side)
        if error := self._file_error:
            canvas.text("This file needs mending", inner.take_top(30, 8), 19, theme.bad, bold=True)
            advice = "Correct it and open this screen again, or play with the defaults for now."
            canvas.paragraph(advice, inner.take_bottom(48, 8), 14, theme.quiet)
            canvas.paragraph(error, inner, 16)
            return
        if self.uses_file:
            canvas.paragraph(
                f"File: {self.file.source}", inner.take_bottom(40, 4), 13, theme.quiet, middle=True
            )
        self.draw_side(canvas, inner)

    def _try_start(self) -> None:
        if wrong := self.form.first_wrong():
            self.give_focus(wrong)
        else:
            self.start(self.seed_field.text or new_seed())

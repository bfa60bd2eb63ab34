"""What the set-up screens share: a form, a side panel, a settings file, a seed, and Start."""

from abc import abstractmethod
from collections.abc import Callable
from pathlib import Path
from typing import Any

from config.flags import Flags
from game.catalog import ModeSpec
from game.checks import checked_seed
from game.errors import BadInputError
from game.language import _
from game.rng import new_seed
from game.work import Work, result_of
from scenes.framework.app import App
from scenes.framework.page import Page
from scenes.screens.rules import Lesson, rules_button
from scenes.screens.settings_file import SettingsFile
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space, Type
from sprites.widgets.controls import Button
from sprites.widgets.fields import TextField
from sprites.widgets.form import Entry, Form

_WIDEST = 1120
_SIDE_WIDTH = 330
_LEAST_HEIGHT = 300
_SIDE_PICTURE = 250
_SAVES = (".json", ".db")
"""The endings of records and backups, which are opened as on any other screen."""


class SetupScene(Page):
    def __init__(
        self,
        app: App,
        spec: ModeSpec,
        flags: Flags,
        lesson: Callable[[], Lesson],
        file: SettingsFile[Any] | None = None,
    ) -> None:
        super().__init__(app, spec.full_title, _("New game"))
        self.spec = spec
        self.form = Form()
        self.side_buttons: list[Button] = []
        self._file = file
        self.goes_by_file = file is not None
        self._lesson = lesson
        self._given_seed = flags.seed
        self._seed = TextField(flags.seed or "", self._read_seed, _("Random"))
        self._start = Button(_("Start"), "enter", self._try_start, primary=True)
        self._footer = [rules_button(app, lesson), self._start]
        self._pass_over = Button("", "f2", self._pass_over_file)
        self._forget = Button(_("Use the bundled file"), "f8", self._forget_file)
        self._pick = Button(_("Open a settings file"), "f7", self._pick_file)

    @abstractmethod
    def entries(self) -> list[Entry]:
        """The form, apart from the seed."""

    @abstractmethod
    def start(self, seed: str) -> None:
        """Called only when no field is wrong."""

    def use_file(self, value: Any) -> None:
        """Put what a new settings file holds into the form, and leave the rest as it is."""

    def draw_side(self, canvas: Canvas, area: Area) -> None:
        """The mode's second rule, which is the one that sets it apart."""
        self._lesson().rules[1].draw_in(canvas, area, lines=4)

    @property
    def _file_error(self) -> str | None:
        return self._file.error if self._file and self.goes_by_file else None

    def refresh(self) -> None:
        seed = Entry(_("Seed"), self._seed, _("The same seed and set-up give the same game."))
        self.form.entries = self.entries() + [seed] * self.spec.is_classic
        self._start.refusal = _("mend the file, or use the defaults") if self._file_error else None
        self._beside = [self._pass_over] if self._file_error else list(self.side_buttons)
        if file := self._file:
            self._pass_over.label = (
                _("Use the defaults") if file.is_default else _("Keep the last file")
            )
            if file.is_own and self.spec.is_classic and not self._file_error:
                self._beside.append(self._forget)
        if self.spec.is_classic and self.app.host.pick_file:
            self._beside.append(self._pick)
        self.widgets = [*self.form.widgets, *self._beside, *self._footer[::-1], self.back_button]

    def layout(self, canvas: Canvas) -> None:
        if canvas.compact:
            self._layout_compact(canvas)
            return
        area = self.place_header(canvas)
        height = min(
            area.h, max(_LEAST_HEIGHT, self.form.height(canvas, area.w)) + Space.LARGE_CONTROL
        )
        body, self._file_note = self.place_footer(
            canvas, area.middle(min(area.w, _WIDEST), height), self._footer
        )
        cut = Cutter(body)
        self._side = cut.right(_SIDE_WIDTH, Space.GAP)
        self.form.place(canvas, cut.rest)
        self._start.area = self._file_note._replace(x=self._side.x, w=_SIDE_WIDTH)
        rules = self._footer[0]
        rules.area = self._file_note._replace(w=cut.rest.w).right(rules.area.w)
        self._file_note = self._file_note.left(rules.area.x - body.x - Space.GAP)
        self._place_side()

    def _layout_compact(self, canvas: Canvas) -> None:
        cut = self.begin_column(canvas, self._footer)
        buttons = sum(
            Space.TIGHT + (Space.LARGE_CONTROL if b.detail else Space.CONTROL) for b in self._beside
        )
        side_height = _SIDE_PICTURE + buttons + 2 * Space.GAP
        if error := self._file_error:  # it bars the way, so it comes first
            words = canvas.paragraph_height(error, cut.rest.w - 2 * Space.GAP) + 4 * Space.LINE
            self._side = cut.top(side_height - _SIDE_PICTURE + words, Space.TIGHT)
        self.form.place(canvas, cut.top(self.form.height(canvas, cut.rest.w), Space.TIGHT))
        if not self._file_error:
            self._side = cut.top(side_height, Space.TIGHT)
        self._file_note = cut.top(2 * Space.LINE * self.spec.is_classic)
        self._place_side()
        self.column.end(cut)

    def _place_side(self) -> None:
        inner = Cutter(self._side.inset(Space.GAP))
        for button in reversed(self._beside):
            button.area = inner.bottom(
                Space.LARGE_CONTROL if button.detail else Space.CONTROL, Space.TIGHT
            )
        self._side_inner = inner.rest

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        theme = canvas.theme
        self.form.draw(canvas)
        canvas.panel(self._side)
        if error := self._file_error:
            cut = Cutter(self._side_inner)
            canvas.text(
                _("This file needs mending"), cut.top(30, Space.TIGHT), Type.SUBHEAD, theme.bad
            )
            advice = _("Correct it and open it again, or do without it for now.")
            canvas.paragraph(advice, cut.bottom(2 * Space.LINE), Type.CAPTION, theme.quiet)
            canvas.paragraph(error, cut.rest)
            return
        self.draw_side(canvas, self._side_inner)
        if self._file and self.goes_by_file and self.spec.is_classic:
            note = _("File: {file}", file=self._file.label)
            canvas.paragraph(note, self._file_note, Type.CAPTION, theme.quiet, middle=True)

    def on_file(self, path: Path) -> bool:
        if self._file is None or path.suffix.lower() in _SAVES:
            return False
        self._open_file(path)
        return True

    def _pick_file(self) -> None:
        if self.app.host.pick_file:
            self.app.host.pick_file(self._open_file)

    def _open_file(self, path: Path) -> None:
        if self._file:
            self.scheduler.run(self._reading(self._file, path))

    def _reading(self, file: SettingsFile[Any], path: Path) -> Work[None]:
        try:
            value = yield from result_of(self.app.host.executor.submit(file.kind.read_own, path))
        except BadInputError as error:
            file.error = str(error)
        else:
            file.take(path.name, value)
            self.use_file(value)
            self.app.toast.show(_("File: {file}", file=file.label))
        self.goes_by_file = True
        self.column.scroll_to(0)

    def _pass_over_file(self) -> None:
        if self._file:
            self._file.error = None

    def _forget_file(self) -> None:
        if self._file:
            self._file.forget()
            self.use_file(self._file.value)

    def _read_seed(self) -> None:
        self.form.read(self._seed, checked_seed)

    def _try_start(self) -> None:
        if wrong := self.form.first_wrong():
            self.give_focus(wrong)
            self.reveal(wrong)
        elif self._seed.text == self._given_seed:  # --seed means just what it says
            self.start(self._seed.text)
        else:
            self.start(self._seed.text.strip() or new_seed())

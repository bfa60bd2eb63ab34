"""Takes a code, typed or pasted."""

from game.language import _
from game.sessions import clock
from game.sessions.codes import read_code
from scenes.framework.app import App
from scenes.framework.screen import Screen
from sprites.render.canvas import Canvas
from sprites.render.layout import Cutter
from sprites.render.scales import Space, Type
from sprites.widgets.controls import Button
from sprites.widgets.fields import TextField
from sprites.widgets.form import Form

_LONGEST = 1800


class CodeScene(Screen):
    overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._form = Form()
        self.field = TextField(on_change=self._forget_error, placeholder="charts-hard-k7m2")
        self.field.longest = _LONGEST
        self._buttons = [
            Button(_("Back"), "esc", self.back),
            Button(_("Paste"), "f2", self._paste),
            Button(_("Play"), "enter", self._play, primary=True),
        ]
        self.widgets = [self.field, *self._buttons]
        self.focus = self.field

    def _forget_error(self) -> None:
        self._form.read(self.field, str)

    def _paste(self) -> None:
        self.field.select_all()
        self.field.use_clipboard("ctrl+v", self.app.host.clipboard)

    def _play(self) -> None:
        today = clock.today().isoformat()
        # A whole shared result may have been pasted, and its code comes last.
        pasted = self.field.text.startswith("Split & Sink")
        start = self._form.read(
            self.field,
            lambda text: read_code(text.replace("：", " ").split()[-1] if pasted else text, today),
        )
        if start:
            self.app.router.start(start)

    def layout(self, canvas: Canvas) -> None:
        self._card = canvas.area.middle(600, 290)
        cut = Cutter(self._card.inset(Space.WIDE, Space.LINE))
        self._title = cut.top(Space.CONTROL, Space.SNUG)
        self.field.area = cut.top(Space.LARGE_CONTROL, Space.TIGHT)
        for button, place in zip(
            self._buttons,
            cut.bottom(Space.CONTROL, Space.TIGHT).columns(3, Space.SNUG),
            strict=True,
        ):
            button.area = place
        self._note = cut.rest

    def draw(self, canvas: Canvas) -> None:
        theme, error = canvas.theme, self._form.errors.get(self.field)
        canvas.shade()
        canvas.panel(self._card)
        canvas.text(_("Enter a code"), self._title, Type.HEADING)
        note = _("A code opens the same game on any copy. The pause and end screens give yours.")
        canvas.paragraph(error or note, self._note, color=theme.bad if error else theme.quiet)

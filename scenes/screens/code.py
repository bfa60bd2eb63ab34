"""Takes a code, typed or pasted, from whatever text is around it."""

from functools import partial

from game.language import _
from game.links.codes import LONGEST_TEXT, find_links
from game.links.device_links import find_device_link
from game.links.room_links import find_room
from scenes.framework.app import App
from scenes.framework.screen import Screen
from sprites.render.canvas import Canvas
from sprites.render.layout import Cutter
from sprites.render.scales import Space, Type
from sprites.widgets.controls import Button, place_row
from sprites.widgets.fields import TextField
from sprites.widgets.form import Form

_MOST_OFFERED = 6


class CodeScene(Screen):
    overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.title = _("Enter a code")
        self._form = Form()
        self.field = TextField(on_change=self._changed, placeholder="charts-hard-k7m2")
        self.field.longest, self.field.name = LONGEST_TEXT, _("Code")
        self._play_button = Button(_("Play"), "enter", self._play, primary=True)
        self._buttons = [
            Button(_("Back"), "esc", self.back),
            Button(_("Paste"), "f2", self._paste),
            self._play_button,
        ]
        self._found: list[Button] = []
        self.focus = self.field

    def _changed(self) -> None:
        self._form.read(self.field, str)
        self._found = []

    def _paste(self) -> None:
        self.give_focus(self.field)
        self.field.select_all()
        self.field.use_clipboard("ctrl+v", self.app.host.clipboard)

    def _play(self) -> None:
        if link := self._form.read(self.field, lambda t: find_room(t) or find_device_link(t)):
            self.app.router.open_code(self.field.text)
        if link or self.field.wrong:
            return
        start = self.app.router.open_link
        found = self._form.read(self.field, find_links) or []
        if len(found) == 1:
            start(found[0])
        elif found:
            offered = enumerate(found[:_MOST_OFFERED], 1)
            self._found = [
                Button(each.code, str(number), partial(start, each)) for number, each in offered
            ]
            self.give_focus(self._found[0])

    @property
    def _note(self) -> str:
        if self._found:
            return _("There are several codes in that. Which one?")
        return self._form.errors.get(self.field) or _(
            "A code opens the same game on any copy. The pause and end screens give yours."
        )

    def refresh(self) -> None:
        self.widgets = [self.field, *self._found, *self._buttons]
        self._play_button.primary = not self._found

    def layout(self, canvas: Canvas) -> None:
        """On a phone it is at the top, clear of the keyboard."""
        whole, margin = self.column.begin(canvas), Space.SNUG if canvas.compact else Space.WIDE
        note = max(2 * Space.LINE, canvas.paragraph_height(self._note, whole.rest.w - 2 * margin))
        across = 2 if canvas.low else 1
        rows = -(-len(self._found) // across)
        height = (3 + rows) * (Space.CONTROL + Space.TIGHT) + note + 2 * margin
        whole.top(0 if canvas.compact else (canvas.area.h - height) / 2.5)
        self._card = whole.top(height)
        self.column.end(whole)
        cut = Cutter(self._card.inset(margin))
        self._title = cut.top(Space.CONTROL, Space.TIGHT)
        self.field.area = cut.top(Space.CONTROL, Space.TIGHT)
        self._note_area = cut.top(note, Space.TIGHT)
        for first in range(0, len(self._found), across):
            row = cut.top(Space.CONTROL, Space.TIGHT)
            place_row(canvas, self._found[first : first + across], row)
        place_row(canvas, self._buttons, cut.bottom(Space.CONTROL))

    def draw(self, canvas: Canvas) -> None:
        theme = canvas.theme
        canvas.shade()
        canvas.panel(self._card)
        with canvas.told_as("heading", self.title, self._title):
            canvas.text(self.title, self._title, Type.HEADING)
        with canvas.told_as("status", self._note, self._note_area):
            canvas.paragraph(
                self._note, self._note_area, color=theme.bad if self.field.wrong else theme.quiet
            )

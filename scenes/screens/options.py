"""The options screen. Each change takes effect, and is remembered, at once."""

from collections.abc import Callable
from functools import partial

from config import licences
from config.languages import LANGUAGES
from config.tickets import SERVER_OPTION, chosen_server
from game.language import _
from game.links.room_links import server_address
from scenes.framework.app import App
from scenes.framework.host import Window
from scenes.framework.page import Page
from scenes.screens.files import ask_for_backup, back_up, hand_over
from sprites.render.canvas import Canvas
from sprites.render.scales import Space
from sprites.widgets.controls import Button, Choice, Slider, place_row, row_width
from sprites.widgets.fields import TextField
from sprites.widgets.form import Entry, Form, off_on

_SIZES = ((800, 560), (1280, 720), (1600, 900), (1920, 1080), (2560, 1440))
_WIDEST = 860


class OptionsScene(Page):
    def __init__(self, app: App, on_language: Callable[[], object]) -> None:
        """`on_language` makes every screen anew, this one too."""
        super().__init__(app, _("Options"))
        options, fonts = app.options, app.host.fonts
        self._on_language = on_language
        themes = {"dark": _("Dusk"), "light": _("Day"), "contrast": _("High contrast")}
        motions = {"normal": _("Normal"), "fast": _("Fast"), "off": _("Off")}
        names = {
            code: name if fonts.can_draw(name) else code.upper() for code, name in LANGUAGES.items()
        }
        self.language = Choice(names, app.language, self._set_language)

        def setting(name: str) -> Callable[[object], None]:
            return partial(setattr, options, name)

        self._form = Form()
        self._server = TextField(chosen_server(options), self._set_server, _("None"))
        self._form.entries = [
            Entry(_("Theme"), Choice(themes, options.theme, setting("theme"))),
            Entry(
                _("Language"),
                self.language,
                _("Languages other than English are model-translated."),
            ),
            Entry(_("Volume"), Slider(options.volume, self._set_volume)),
            Entry(_("Mute"), Choice(off_on(), options.muted, setting("muted"))),
            Entry(_("Motion"), Choice(motions, options.motion, setting("motion"))),
            *(self._window_entries(app.host.window) if app.host.window else ()),
            Entry(
                _("Clock"),
                Choice(off_on(), options.clock, setting("clock")),
                _("Hidden, it still counts. A run against time always shows it."),
            ),
            Entry(
                _("Sonar shading"),
                Choice(off_on(), options.shading, setting("shading")),
                _("Blanks the cells that pings have ruled out."),
            ),
            *[
                Entry(
                    _("Server"),
                    self._server,
                    _("For online play and other devices. With none, this computer is the server."),
                )
            ]
            * app.host.can_serve,
        ]
        self._devices = Button(_("Devices"), "v", app.router.devices)
        self._buttons = [
            Button(_("Back up"), "b", partial(back_up, app)),
            Button(_("Restore"), "r", partial(ask_for_backup, app)),
            Button(_("Licences"), "l", self._write_licences),
        ]
        if app.store.give_damaged:
            self._buttons.append(Button(_("Damaged saves"), "d", app.store.give_damaged))
        self._buttons += [Button(_("Quit"), "q", app.quit)] * app.host.can_quit
        self.widgets = [*self._form.widgets, self._devices, *self._buttons, self.back_button]
        self.focus = self.widgets[0]

    def _window_entries(self, window: Window) -> list[Entry]:
        widest, tallest = window.largest
        fitting = [size for size in _SIZES if size[0] <= widest and size[1] <= tallest]
        sizes = {size: f"{size[0]}×{size[1]}" for size in fitting or _SIZES[:1]}
        self._fullscreen = Choice(off_on(), self.app.options.fullscreen, window.set_fullscreen)
        self._size = Choice(sizes, window.size, window.resize)
        return [
            Entry(_("Full screen"), self._fullscreen, _("F11 switches it on any screen.")),
            Entry(_("Window size"), self._size, _("Or drag the window's edge.")),
        ]

    def refresh(self) -> None:
        if window := self.app.host.window:
            self._fullscreen.value, self._size.value = self.app.options.fullscreen, window.size
        self.app.want_sound()

    def layout(self, canvas: Canvas) -> None:
        if canvas.compact:
            cut = self.begin_column(canvas)
            self._devices.area = cut.top(Space.CONTROL, Space.TIGHT)
            self._form.place(canvas, cut.top(self._form.height(canvas, cut.rest.w), Space.TIGHT))
            for first in range(0, len(self._buttons), 2):
                place_row(
                    canvas, self._buttons[first : first + 2], cut.top(Space.CONTROL, Space.TIGHT)
                )
            self.column.end(cut)
            return
        area = self.place_header(canvas)
        self._form.place(
            canvas, area.middle(_WIDEST, min(area.h, self._form.height(canvas, _WIDEST)))
        )
        bar = self.back_button.area._replace(x=area.x, w=area.w)
        buttons = [self._devices, *self._buttons]
        place_row(canvas, buttons, bar.right(row_width(canvas, buttons)))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._form.draw(canvas)

    def _set_server(self) -> None:
        address = self._form.read(self._server, lambda text: text.strip() and server_address(text))
        if address is not None:
            self.app.options.remember(SERVER_OPTION, address)

    def _set_volume(self, volume: int) -> None:
        self.app.options.volume = volume
        self.app.sounds.play_merge(3)

    def _set_language(self, code: str) -> None:
        complaint = self.app.use_language(code)
        self.app.options.language = self.app.language
        self._on_language()
        if complaint:
            self.app.toast.show(complaint)

    def _write_licences(self) -> None:
        self.scheduler.run(
            self.app.store.deliver("licences.txt", licences.text()), partial(hand_over, self.app)
        )

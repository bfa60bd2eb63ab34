"""The options screen. Each change takes effect, and is remembered, at once."""

from functools import partial

import pygame

from config.options import MIN_WINDOW, MOTION_SCALES
from scenes.framework.app import App
from scenes.screens.form import OFF_ON, Form, Row
from scenes.screens.page import Page
from sprites.render.canvas import Canvas
from sprites.widgets.controls import Choice, Slider

_THEMES = {"dark": "Dark", "light": "Light", "contrast": "High contrast"}
_SIZES = (MIN_WINDOW, (1280, 720), (1600, 900), (1920, 1080), (2560, 1440))


class OptionsScene(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app, "Options")
        options, display = app.options, app.display
        width, height = pygame.display.get_desktop_sizes()[0]
        fitting = [size for size in _SIZES if size[0] <= width and size[1] <= height]
        sizes = {size: f"{size[0]}×{size[1]}" for size in fitting or [MIN_WINDOW]}
        motions = {name: name.title() for name in MOTION_SCALES}
        self._fullscreen = Choice(OFF_ON, options.fullscreen, display.set_fullscreen)
        self._size = Choice(sizes, display.window.size, display.resize)
        self._form = Form()
        self._rows = [
            Row("Theme", Choice(_THEMES, options.theme, partial(setattr, options, "theme"))),
            Row("Volume", Slider(options.volume, self._set_volume)),
            Row("Mute", Choice(OFF_ON, options.muted, partial(setattr, options, "muted"))),
            Row("Motion", Choice(motions, options.motion, partial(setattr, options, "motion"))),
            Row("Full screen", self._fullscreen, "F11 switches it on any screen."),
            Row("Window size", self._size, "Or drag the window's edge. The size is remembered."),
            Row(
                "Sonar shading",
                Choice(OFF_ON, options.shading, partial(setattr, options, "shading")),
                "Blanks the cells that pings have ruled out.",
            ),
        ]
        self.focus = self._rows[0].widget

    def layout(self, canvas: Canvas) -> None:
        self._fullscreen.value = self.app.options.fullscreen
        self._size.value = self.app.display.window.size
        area = self.lay_out_frame(canvas, widest=840)
        self.widgets = [*self._form.place(self._rows, area.take_top(606)), self.back_button]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._form.draw(canvas)

    def _set_volume(self, volume: int) -> None:
        self.app.options.volume = volume
        self.app.sounds.play_merge(3)

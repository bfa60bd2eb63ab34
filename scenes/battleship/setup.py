"""The set-up screen of Battleship. The file's values can be changed for this game only."""

from functools import partial

from config import settings
from config.answers import answers_battleship
from game.battleship import Level, Mode, Settings, Setup
from game.battleship.fleet import Shipyard
from game.battleship.messages import LEVEL_LINES, MODE_LINES
from game.battleship.setup import MAX_SIZE, checked_ship_count, checked_size, levels_of
from game.checks import whole_number
from game.messages import counted
from scenes.battleship.lessons import LESSONS
from scenes.battleship.placing import PlacingScene
from scenes.framework.app import App
from scenes.play.rules import Lesson
from scenes.screens.form import OFF_ON, Row
from scenes.screens.setup import SettingsFile, SetupScene
from sprites.render.canvas import Canvas
from sprites.render.layout import Area
from sprites.widgets.controls import Button, Choice
from sprites.widgets.fields import NumberField

_PRESETS = ((8, 4), (10, 5))


class SetupBattleshipScene(SetupScene[Settings]):
    def __init__(self, app: App, mode: str | None) -> None:
        file = SettingsFile(settings.FILE_NAME, app.flags.settings, settings.read_settings)
        super().__init__(app, "battleship", file)
        answers, recall, values = answers_battleship(app.flags), app.options.recall, file.value
        chosen = Mode(mode or answers.mode or recall("battleship.mode", Mode.CLASSIC))
        level = answers.level or recall("battleship.level", Level.NORMAL)

        self._mode = Choice({each: each.title() for each in Mode}, chosen, self._changed)
        self._level: Choice[Level] = Choice({}, level, self._changed)
        self._size = NumberField(values.size, self._changed, self._step_size)
        self._ships = NumberField(values.ships, self._changed, self._step_ships)
        self._multiple_hits = Choice(OFF_ON, values.multiple_hits, self._changed)
        self._visible = Choice({False: "Hidden", True: "Visible"}, values.visible, self._changed)
        self._presets = [
            Button(
                f"{size}×{size}, {counted(ships, 'ship')}",
                f"f{key}",
                partial(self._use, size, ships),
            )
            for key, (size, ships) in enumerate([(values.size, values.ships), *_PRESETS], 3)
        ]
        for button, detail in zip(
            self._presets, ("From the file", "A short hunt", "A long hunt"), strict=True
        ):
            button.detail = detail
        self.focus = self._mode
        self._changed()

    def rows(self) -> list[Row]:
        mode, hits = self._mode.value, self._multiple_hits.value
        peeking = "Seeing them counts as help." if self._visible.value else ""
        return [
            Row("Mode", self._mode, MODE_LINES[mode]),
            Row("Computer", self._level, LEVEL_LINES[mode, self._level.value]),
            Row("Grid size", self._size, f"From 1 to {MAX_SIZE}."),
            Row("Ships a side", self._ships, "Each takes one cell."),
            Row(
                "Multiple hits",
                self._multiple_hits,
                f"A ship takes {'1 to 5 hits' if hits else 'one hit'}.",
            ),
            Row("Enemy ships", self._visible, peeking),
        ]

    def side_buttons(self) -> list[Button]:
        return self._presets

    def draw_side(self, canvas: Canvas, area: Area) -> None:
        picture = area.take_top(240)
        canvas.box(picture, canvas.theme.slot, 14)
        self.lesson().rules[0 if self._mode.value is Mode.SONAR else 1].draw(canvas, picture)

    def lesson(self) -> Lesson:
        return LESSONS[self._mode.value]

    def start(self, seed: str) -> None:
        size, ships = whole_number(self._size.text), whole_number(self._ships.text)
        chosen = Settings(size, self._multiple_hits.value, self._visible.value, ships)
        setup = Setup(chosen, self._mode.value, self._level.value)
        self.app.options.remember("battleship.mode", setup.mode)
        self.app.options.remember("battleship.level", setup.level)
        yard = Shipyard(setup, seed)
        for index, name in enumerate(self.app.options.recall("battleship.names", [""])[:ships]):
            if name:
                yard.rename(index, name)
        if self.app.flags.random_fleet:
            yard.scatter()
        self.app.scenes.push(PlacingScene(self.app, yard))

    def _read_size(self) -> int | None:
        return self.form.read(self._size, lambda text: checked_size(whole_number(text)))

    def _read_ships(self) -> int | None:
        size = self._read_size() or MAX_SIZE
        return self.form.read(
            self._ships, lambda text: checked_ship_count(whole_number(text), size)
        )

    def _changed(self, _: object = None) -> None:
        self._level.labels = {level: level.title() for level in levels_of(self._mode.value)}
        if self._level.value not in self._level.labels:
            self._level.value = Level.NORMAL
        self._read_ships()

    def _step_size(self, direction: int) -> int:
        return max(1, min(MAX_SIZE, (self._read_size() or self.file.value.size) + direction))

    def _step_ships(self, direction: int) -> int:
        most = (self._read_size() or MAX_SIZE) ** 2
        return max(1, min(most, (self._read_ships() or self.file.value.ships) + direction))

    def _use(self, size: int, ships: int) -> None:
        self._size.set_text(str(size))
        self._ships.set_text(str(ships))
        self._changed()

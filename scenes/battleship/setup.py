"""The set-up screen of Battleship. The file's values can be changed for this game only."""

from abc import abstractmethod
from dataclasses import replace
from functools import partial

from config import settings
from config.flags import Flags
from game.battleship import Level, Mode, Settings, Setup
from game.battleship.messages import LEVEL_LINES, LEVEL_NAMES, MODE_LINES, MODE_NAMES, setup_label
from game.battleship.setup import (
    MAX_SIZE,
    checked_rival,
    checked_seat_name,
    checked_ship_count,
    checked_size,
    levels_of,
)
from game.catalog import ModeSpec
from game.checks import choice, whole_number
from game.language import _
from game.rng import given_or_new
from game.sessions.activities import Activity, FreePlay
from game.work import Work
from scenes.battleship.fleets import place_alone, place_for_two
from scenes.battleship.lessons import lesson_for
from scenes.framework.app import App
from scenes.framework.scene import Scene
from scenes.screens.rules import Lesson
from scenes.screens.settings_file import FileKind, SettingsFile, read_settings_file
from scenes.screens.setup import SetupScene
from sprites.render.canvas import Canvas
from sprites.render.layout import Area
from sprites.widgets.controls import Button, Choice
from sprites.widgets.fields import NumberField, TextField
from sprites.widgets.form import Entry, off_on

_SONAR = Settings(8, multiple_hits=False, ships=4)
_SONAR_OPTION = "battleship.sonar"
_PRESETS = ((8, 4), (10, 5))
_FILE = FileKind[Settings](
    settings.FILE_NAME,
    settings.read_settings,
    settings.parse_settings,
    lambda each: f"{each.size},{each.multiple_hits},{each.visible},{each.ships}",
)


def _last_level(app: App) -> Level:
    return app.options.recall("battleship.level", Level.NORMAL, partial(choice, Level))


def _last_sonar(app: App, spec: ModeSpec) -> Setup:
    dealer, usual = spec.rules.dealer, Setup(_SONAR, Mode.SONAR, _last_level(app))
    code = app.options.recall(
        _SONAR_OPTION, "", lambda code: dealer.setup_code(dealer.read_setup(code))
    )
    return dealer.read_setup(code) if code else usual


def remember(app: App, spec: ModeSpec, setup: Setup) -> None:
    app.options.remember("battleship.level", setup.level)
    if setup.mode is Mode.SONAR:
        app.options.remember(_SONAR_OPTION, spec.rules.dealer.setup_code(setup))


def usual_sonar(app: App, spec: ModeSpec, flags: Flags) -> Activity | None:
    if flags.settings:  # a file that was asked for may need mending, so it is shown
        return None
    setup = _last_sonar(app, spec)
    return FreePlay(
        spec,
        replace(setup, level=Level(flags.level or setup.level)),
        given_or_new(flags.seed),
    )


def set_up(app: App, spec: ModeSpec, flags: Flags) -> Work[Scene]:
    return SoloSetup(app, spec, flags, (yield from read_settings_file(app, _FILE, flags.settings)))


def set_up_for_two(app: App, spec: ModeSpec, flags: Flags) -> Work[Scene]:
    return DuelSetup(app, spec, flags, (yield from read_settings_file(app, _FILE, flags.settings)))


class _SeaSetup(SetupScene):
    """What every battle asks for: the size of the sea, and its ships."""

    def __init__(
        self,
        app: App,
        spec: ModeSpec,
        flags: Flags,
        file: SettingsFile[Settings],
        values: Settings,
    ) -> None:
        super().__init__(app, spec, flags, self.lesson, file)
        self.scatter = flags.random_fleet
        self._size = NumberField(values.size, self._read_ships, self._step_size)
        self._ships = NumberField(values.ships, self._read_ships, self._step_ships)
        self.multiple_hits = Choice(off_on(), values.multiple_hits)
        self._usual = values
        self._offer_presets(file.value)

    @property
    @abstractmethod
    def mode(self) -> Mode: ...

    @abstractmethod
    def lesson(self) -> Lesson: ...

    def use_file(self, value: Settings) -> None:
        self._usual, self.multiple_hits.value = value, value.multiple_hits
        self._use(value.size, value.ships)
        self._offer_presets(value)

    def _offer_presets(self, of_the_file: Settings) -> None:
        presets = zip(
            [(of_the_file.size, of_the_file.ships), *_PRESETS],
            (
                _("From the file") if self.spec.is_classic else _("A quick hunt"),
                _("A short hunt"),
                _("A long hunt"),
            ),
            strict=True,
        )
        self.side_buttons = [
            Button(
                setup_label(Setup(Settings(size, ships=ships)), level=False),
                f"f{key}",
                partial(self._use, size, ships),
                detail=detail,
            )
            for key, ((size, ships), detail) in enumerate(presets, 2)
        ]

    def entries(self) -> list[Entry]:
        hits = self.multiple_hits
        return [
            Entry(_("Grid size"), self._size, _("From 1 to {most}.", most=MAX_SIZE)),
            Entry(_("Ships a side"), self._ships, _("Each takes one cell.")),
            Entry(
                _("Multiple hits"),
                hits,
                _("A ship takes 1 to 5 hits.") if hits.value else _("A ship takes one hit."),
            ),
        ]

    def draw_side(self, canvas: Canvas, area: Area) -> None:
        canvas.box(area, canvas.theme.slot)
        lesson_for(self.mode).rules[0 if self.mode is Mode.SONAR else 1].draw(canvas, area)

    def chosen(self, *, visible: bool) -> Setup:
        size, ships = whole_number(self._size.text), whole_number(self._ships.text)
        return Setup(Settings(size, self.multiple_hits.value, visible, ships), self.mode)

    def _read_size(self) -> int | None:
        return self.form.read(self._size, lambda text: checked_size(whole_number(text)))

    def _read_ships(self) -> int | None:
        size = self._read_size() or MAX_SIZE
        return self.form.read(
            self._ships, lambda text: checked_ship_count(whole_number(text), size)
        )

    def _step_size(self, direction: int) -> int:
        return max(1, min(MAX_SIZE, (self._read_size() or self._usual.size) + direction))

    def _step_ships(self, direction: int) -> int:
        most = (self._read_size() or MAX_SIZE) ** 2
        return max(1, min(most, (self._read_ships() or self._usual.ships) + direction))

    def _use(self, size: int, ships: int) -> None:
        self._size.set_text(str(size))
        self._ships.set_text(str(ships))
        self._read_ships()


class SoloSetup(_SeaSetup):
    def __init__(
        self, app: App, spec: ModeSpec, flags: Flags, file: SettingsFile[Settings]
    ) -> None:
        setup: Setup = spec.rules.dealer.setup_from(flags.answers)
        # From the menu, Sonar keeps its own last set-up. Flags and Classic go by the file.
        own = setup.mode is Mode.SONAR and not (flags.mode or flags.level or flags.settings)
        values = _last_sonar(app, spec).settings if own else file.value
        super().__init__(app, spec, flags, file, values)
        self.goes_by_file = not own
        level = setup.level if flags.level else _last_level(app)
        levels = {each: _(LEVEL_NAMES[each]) for each in levels_of(setup.mode)}
        self._level = Choice(levels, level if level in levels else Level.NORMAL)
        self._visible = Choice({False: _("Hidden"), True: _("Visible")}, values.visible)
        self.give_focus(self._level)

    @property
    def mode(self) -> Mode:
        return Mode(self.spec.name)

    def lesson(self) -> Lesson:
        return lesson_for(self.mode, hulls=self.multiple_hits.value)

    def use_file(self, value: Settings) -> None:
        super().use_file(value)
        self._visible.value = value.visible

    def entries(self) -> list[Entry]:
        peeking = _("With them in sight, a game sets no best.") if self._visible.value else ""
        return [
            Entry(_("Computer"), self._level, _(LEVEL_LINES[self.mode, self._level.value])),
            *super().entries(),
            Entry(_("Enemy ships"), self._visible, peeking),
        ]

    def start(self, seed: str) -> None:
        setup = replace(self.chosen(visible=self._visible.value), level=self._level.value)
        remember(self.app, self.spec, setup)
        self.app.scenes.push(place_alone(self.app, setup, seed, scatter=self.scatter))


class DuelSetup(_SeaSetup):
    def __init__(
        self, app: App, spec: ModeSpec, flags: Flags, file: SettingsFile[Settings]
    ) -> None:
        mode = (
            spec.rules.dealer.setup_from(flags.answers).mode
            if flags.mode
            else app.options.recall("battleship.duel", Mode.SONAR, partial(choice, Mode))
        )
        values = _SONAR if mode is Mode.SONAR and file.is_default else file.value
        super().__init__(app, spec, flags, file, values)
        self._mode = Choice({each: _(MODE_NAMES[each]) for each in Mode}, mode)
        self._names = [TextField(self._last_name(number), self._read_names) for number in (1, 2)]
        self.give_focus(self._names[0])
        self._read_names()

    @property
    def mode(self) -> Mode:
        return self._mode.value

    def lesson(self) -> Lesson:
        return lesson_for(self.mode, alone=False, hulls=self.multiple_hits.value)

    def entries(self) -> list[Entry]:
        return [
            Entry(_("First player"), self._names[0], _("1 to 16 characters.")),
            Entry(_("Second player"), self._names[1]),
            Entry(_("Mode"), self._mode, _(MODE_LINES[self.mode])),
            *super().entries(),
        ]

    def start(self, seed: str) -> None:
        app, setup = self.app, self.chosen(visible=self._usual.visible)
        names = [checked_seat_name(field.text) for field in self._names]
        for number, name in enumerate(names, 1):
            app.options.remember(f"battleship.player{number}", name)
        app.options.remember("battleship.duel", setup.mode)
        app.scenes.push(place_for_two(app, setup, names, seed, scatter=self.scatter))

    def _last_name(self, number: int) -> str:
        return self.app.options.recall(
            f"battleship.player{number}", _("Player {number}", number=number), checked_seat_name
        )

    def _read_names(self) -> None:
        first = self.form.read(self._names[0], checked_seat_name)
        self.form.read(self._names[1], partial(checked_rival, first=first or ""))

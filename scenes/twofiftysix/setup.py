"""The set-up screen of 256, with the odds of the choices made."""

from dataclasses import replace

from config import multiples
from config.answers import answers_256
from game.messages import chance_in_words, percent
from game.twofiftysix import Mode, Multiple, Setup
from game.twofiftysix.messages import MODE_LINES
from game.twofiftysix.odds import fair_target, find_chance, round_targets
from game.twofiftysix.setup import (
    DEFAULT_PLAYER,
    DEFAULT_TARGET,
    checked_player,
    parse_target,
    set_text,
)
from scenes.framework.app import App
from scenes.play.rules import Lesson
from scenes.screens.form import Row
from scenes.screens.setup import SettingsFile, SetupScene
from scenes.twofiftysix.dealing import begin
from scenes.twofiftysix.lessons import LESSONS, draw_stack_rule
from sprites.harbour import covers
from sprites.render.canvas import Canvas
from sprites.render.layout import Area
from sprites.widgets.controls import Button, Choice, Spinner
from sprites.widgets.fields import NumberField, TextField

_LEVELS = {64: "Easy · 64", 128: "Medium · 128", 256: "Hard · 256"}


class Setup256Scene(SetupScene[list[tuple[Multiple, ...]]]):
    def __init__(self, app: App, mode: str | None) -> None:
        file = SettingsFile(multiples.FILE_NAME, app.flags.multiples, multiples.read_multiples)
        super().__init__(app, "256", file)
        answers, recall = answers_256(app.flags), app.options.recall
        self._set_given = answers.multiples is not None
        sets: list[tuple[int, ...]] = [*filter(None, [answers.multiples]), *file.value]
        labels = {numbers: ", ".join(map(str, numbers)) for numbers in sets}
        last_set = next((each for each in sets if set_text(each) == recall("256.set", "")), sets[0])
        level = answers.target if answers.target in _LEVELS else recall("256.level", 64)
        target = answers.target or recall("256.target", DEFAULT_TARGET)
        buffers = answers.buffers or recall("256.buffers", 2)
        chosen = Mode(mode or answers.mode or recall("256.mode", Mode.CLASSIC))

        self._mode = Choice({each: each.title() for each in Mode}, chosen)
        self._name = TextField(answers.name or recall("256.name", DEFAULT_PLAYER), self._read_name)
        self._set = Spinner(labels, answers.multiples or last_set, self._find_offer)
        self._target = NumberField(target, self._find_odds, self._step_target)
        self._buffers = Choice(
            {1: "One: 5 slots", 2: "Two: 5 + 3 slots"}, buffers, self._find_offer
        )
        self._level = Choice(_LEVELS, level or 64)
        self._fair = Button("Make it a fair contest", "f2", self._take_fair_target)
        self._chance: float | None = None
        self._offer: tuple[int, float] | None = None
        self.give_focus(self._name)
        self._read_name()
        self._find_offer()

    @property
    def _stacks(self) -> bool:
        return self._mode.value is Mode.STACKS

    @property
    def uses_file(self) -> bool:
        return not (self._stacks or self._set_given)

    def rows(self) -> list[Row]:
        rows = [
            Row("Mode", self._mode, MODE_LINES[self._mode.value]),
            Row("Your name", self._name, "3 to 10 characters."),
        ]
        if self._stacks:
            return [*rows, Row("Level", self._level, "The tile to reach. Every deal can be won.")]
        sets = list(self._set.labels)
        place = f"Set {sets.index(self._set.value) + 1} of {len(sets)}."
        return [
            *rows,
            Row("Set", self._set, f"{place} Each draw is one of these three."),
            Row("Target", self._target, "Above 32, and a multiple of 8."),
            Row("Buffers", self._buffers, "Where tiles wait for a twin."),
        ]

    def side_buttons(self) -> list[Button]:
        if self._stacks:
            return []
        self._fair.refusal, self._fair.detail = "the odds are still being worked out", "…"
        if self._offer:
            target, chance = self._offer
            self._fair.detail = f"Target {target}: {chance_in_words(chance)}"
            already = self._target.text == str(target)
            self._fair.refusal = "this is already the fairest target" if already else None
        return [self._fair]

    def draw_side(self, canvas: Canvas, area: Area) -> None:
        theme, picture = canvas.theme, area.take_top(200 if self._stacks else 170, 16)
        canvas.box(picture, theme.slot, 14)
        (draw_stack_rule if self._stacks else covers.draw_256)(canvas, picture)
        if self._stacks:
            canvas.text("No luck at all", area.take_top(30, 4), 19, bold=True)
            text = (
                "You see the whole deal before you move. Plan where each tile goes, because a "
                "buried tile cannot merge. From Medium on, the obvious moves lose."
            )
            canvas.paragraph(text, area, 16, theme.quiet)
            return
        canvas.text("Your chance, with best play", area.take_top(24), 15, theme.quiet, "center")
        chance = self._chance
        canvas.text(
            "–" if chance is None else percent(chance),
            area.take_top(64),
            48,
            theme.accent,
            "center",
            bold=True,
        )
        if chance is not None:
            canvas.text(chance_in_words(chance).capitalize(), area.take_top(28), 19, align="center")

    def lesson(self) -> Lesson:
        return LESSONS[self._mode.value]

    def start(self, seed: str) -> None:
        name, remember = checked_player(self._name.text), self.app.options.remember
        if self._stacks:
            setup = Setup(name, target=self._level.value, mode=Mode.STACKS)
            remember("256.level", setup.target)
        else:
            setup = replace(self._classic(parse_target(self._target.text)), player=name)
            remember("256.set", set_text(setup.multiples))
            remember("256.target", setup.target)
            remember("256.buffers", setup.buffers)
        remember("256.name", name)
        remember("256.mode", setup.mode)
        begin(self.app, setup, seed)

    def _classic(self, target: int = DEFAULT_TARGET) -> Setup:
        return Setup(multiples=self._set.value, target=target, buffers=self._buffers.value)

    def _read_name(self) -> None:
        self.form.read(self._name, checked_player)

    def _find_offer(self, _: object = None) -> None:
        """The fair target follows the set and the buffers; the odds follow the target too."""
        self._offer = None
        self.agenda.run("offer", fair_target(self._classic()), self._show_offer)
        self._find_odds()

    def _find_odds(self) -> None:
        self._chance = None
        self.agenda.cancel("odds")
        if target := self.form.read(self._target, parse_target):
            self.agenda.run("odds", find_chance(self._classic(target)), self._show_chance)

    def _show_chance(self, chance: float) -> None:
        self._chance = chance

    def _show_offer(self, offer: tuple[int, float]) -> None:
        self._offer = offer

    def _take_fair_target(self) -> None:
        if self._offer:
            self._target.set_text(str(self._offer[0]))
            self._find_odds()

    def _step_target(self, direction: int) -> int:
        now = self.form.read(self._target, parse_target) or DEFAULT_TARGET
        that_way = [t for t in round_targets(self._classic()) if (t - now) * direction > 0]
        return min(that_way, key=lambda target: abs(target - now), default=now)

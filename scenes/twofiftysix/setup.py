"""The set-up screen of Classic 256, with its odds."""

from collections.abc import Iterable

from config import multiples
from config.flags import Flags
from config.options import among
from game.catalog import ModeSpec
from game.checks import checked_player
from game.language import _
from game.messages import chance_in_words, percent
from game.sessions.activities import FreePlay
from game.twofiftysix import Mode, Multiple, Setup
from game.twofiftysix.odds import fair_target, find_chance, round_targets
from game.twofiftysix.setup import (
    DEFAULT_PLAYER,
    DEFAULT_TARGET,
    checked_target,
    parse_target,
    set_text,
)
from game.work import Work
from scenes.framework.app import App
from scenes.framework.scene import Scene
from scenes.framework.scheduler import Job
from scenes.screens.settings_file import FileKind, SettingsFile, read_settings_file
from scenes.screens.setup import SetupScene
from scenes.twofiftysix.lessons import lesson_for
from sprites.render.canvas import Canvas
from sprites.render.layout import Area, Cutter
from sprites.render.scales import Space, Type
from sprites.twofiftysix.dock import draw_cargo_ship
from sprites.widgets.controls import Button, Choice, Spinner
from sprites.widgets.fields import NumberField, TextField
from sprites.widgets.form import Entry

Sets = list[tuple[Multiple, ...]]

_FILE = FileKind[Sets](
    multiples.FILE_NAME,
    multiples.read_multiples,
    multiples.parse_multiples,
    lambda sets: "\n".join(map(set_text, sets)),
)


def _labelled(sets: Iterable[tuple[int, ...]]) -> dict[tuple[int, ...], str]:
    return {each: ", ".join(map(str, each)) for each in sets}


def classic_set_up(app: App, spec: ModeSpec, flags: Flags) -> Work[Scene]:
    file = yield from read_settings_file(app, _FILE, flags.multiples)
    return ClassicSetup(app, spec, flags, file)


class ClassicSetup(SetupScene):
    def __init__(self, app: App, spec: ModeSpec, flags: Flags, file: SettingsFile[Sets]) -> None:
        recall = app.options.recall
        super().__init__(app, spec, flags, lambda: lesson_for(Mode(spec.name)), file)
        flagged: Setup = spec.rules.dealer.setup_from(flags.answers)
        name = flags.name or app.options.player or DEFAULT_PLAYER
        self._name = TextField(name, lambda: self.form.read(self._name, checked_player))
        self.goes_by_file = not flags.set
        sets: list[tuple[int, ...]] = [
            *([flagged.multiples] if flags.set else []),
            *file.value,
        ]
        last_set = "" if flags.set else recall("256.set", "", str)
        chosen = next((numbers for numbers in sets if set_text(numbers) == last_set), sets[0])
        target = (
            flagged.target if flags.target else recall("256.target", DEFAULT_TARGET, checked_target)
        )
        buffers = flags.buffers or recall("256.buffers", 2, among((1, 2)))

        self._set = Spinner(_labelled(sets), chosen, self._find_offer)
        self._target = NumberField(target, self._find_odds, self._step_target)
        self._buffers = Choice(
            {1: _("One: 5 slots"), 2: _("Two: 5 + 3 slots")}, buffers, self._find_offer
        )
        self._fair = Button(_("A fair contest"), "f2", self._take_fair_target)
        self.side_buttons = [self._fair]
        self._chance: float | None = None
        self._offer: tuple[int, float] | None = None
        self._finding_offer = self._finding_odds = Job()
        self.give_focus(self._name)
        self._find_offer()

    def entries(self) -> list[Entry]:
        sets = list(self._set.labels)
        place = _(
            "Set {number} of {last}. Each draw is one of these three.",
            number=sets.index(self._set.value) + 1,
            last=len(sets),
        )
        return [
            Entry(_("Your name"), self._name, _("3 to 10 characters.")),
            Entry(_("Set"), self._set, place),
            Entry(_("Target"), self._target, _("Above 32, and a multiple of 8.")),
            Entry(_("Buffers"), self._buffers, _("Where tiles wait for a twin.")),
        ]

    def use_file(self, value: Sets) -> None:
        self._set.labels = _labelled(value)
        if self._set.value not in self._set.labels:
            self._set.value = value[0]
        self._find_offer()

    def refresh(self) -> None:
        super().refresh()
        self._fair.refusal, self._fair.detail = _("the odds are still being worked out"), "…"
        if self._offer:
            target, chance = self._offer
            self._fair.detail = _(
                "Target {target}: {odds}", target=target, odds=chance_in_words(chance)
            )
            already = self._target.text == str(target)
            self._fair.refusal = _("this is already the fairest target") if already else None

    def draw_side(self, canvas: Canvas, area: Area) -> None:
        theme, cut, chance = canvas.theme, Cutter(area), self._chance
        words, number, label = cut.bottom(30, 0), cut.bottom(56), cut.bottom(Space.LINE, Space.GAP)
        draw_cargo_ship(canvas, cut.rest)
        canvas.text(_("Your chance, with best play"), label, color=theme.quiet, align="center")
        canvas.text(
            "–" if chance is None else percent(chance), number, Type.BANNER, theme.accent, "center"
        )
        if chance is not None:
            canvas.text(chance_in_words(chance), words.top(Space.LINE), Type.LEAD, align="center")

    def start(self, seed: str) -> None:
        setup, remember = self._setup(parse_target(self._target.text)), self.app.options.remember
        remember("256.set", set_text(setup.multiples))
        remember("256.target", setup.target)
        remember("256.buffers", setup.buffers)
        self.app.options.player = name = checked_player(self._name.text)
        self.app.router.deal(FreePlay(self.spec, setup, seed), name)

    def _setup(self, target: int = DEFAULT_TARGET) -> Setup:
        return Setup(multiples=self._set.value, target=target, buffers=self._buffers.value)

    def _find_offer(self, changed: object = None) -> None:
        """The fair target follows the set and the buffers; the odds follow the target too."""
        self._offer = None
        self._finding_offer.cancel()
        self._finding_offer = self.scheduler.run(fair_target(self._setup()), self._show_offer)
        self._find_odds()

    def _find_odds(self) -> None:
        self._chance = None
        self._finding_odds.cancel()
        if target := self.form.read(self._target, parse_target):
            self._finding_odds = self.scheduler.run(
                find_chance(self._setup(target)), self._show_chance
            )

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
        that_way = [t for t in round_targets(self._setup()) if (t - now) * direction > 0]
        return min(that_way, key=lambda target: abs(target - now), default=now)

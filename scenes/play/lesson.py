"""An idea's lesson: three tiny positions on the game's own table. Nothing of it is kept."""

from collections.abc import Callable
from typing import Any, cast

from game.catalog import ModeSpec
from game.errors import BadInputError
from game.history import History
from game.ideas import Coach, Hint, Idea, Slide
from game.language import _
from game.spec import Rules
from game.state import Status
from scenes.framework.app import App
from scenes.framework.screen import Screen
from scenes.play.coach import Coach as Tips
from scenes.play.panel import Panel
from scenes.play.playback import Playback
from scenes.play.screens import Screens
from scenes.play.table_scene import TableScene
from sprites.widgets.controls import Button


class _Sandbox(Playback[Any]):
    """Plays on a history of its own, which no session saves."""

    def __init__(
        self, scene: Screen, rules: Rules, start: Any, on_move: Callable[[], object]
    ) -> None:
        self.history = History(start)
        self._rules, self._on_move = rules, on_move
        super().__init__(scene, rules.view(self.history, 0, 0))

    @property
    def over(self) -> bool:
        """An exercise has no ending, even where its step solves the puzzle."""
        return False

    def move(self, *moves: object) -> None:
        self.finish_showing()
        for move in moves:
            try:
                self.history.play(move)
            except BadInputError as error:
                self.message.refuse(error)
                return
            self.shown = self.history.position
            self.look_at(self._rules.view(self.history, self.shown, 0))
            self._on_move()


class LessonScene(TableScene):
    holds_game = False
    playback: _Sandbox

    def __init__(self, app: App, spec: ModeSpec, screens: Screens, idea: Idea) -> None:
        super().__init__(app, _("Lesson"))
        self._spec, self._screens, self._idea = spec, screens, idea
        self._coach = cast(Coach[Any], spec.rules.coach)
        self._exercises = idea.lesson()
        self._button = Button("", "h", self._explain)
        self._begin(0)

    def on_top(self) -> None:
        self.app.want_sound()

    def refresh(self) -> None:
        super().refresh()
        self.subtitle = _(self._spec.title)

    def panel(self) -> Panel:
        exercise, idea, button = self._exercises[self._number], self._idea, self._button
        right, wrong = self._result is Status.WON, self._result is Status.LOST
        task = exercise.task if self._number else f"{_(idea.sentence)} {exercise.task}"
        title, slide = _(idea.title), Slide(task, "")
        texts = [task, _(idea.sentence), *(each.words for each in self._slides)]
        if right:
            title, slide = f"✓ {title}", Slide(_(idea.sentence), "")
            last = self._number == len(self._exercises) - 1
            button.label = _("Done") if last else _("Next position")
            button.action = self.back if last else lambda: self._begin(self._number + 1)
        elif wrong:
            slide = Slide(_("That is not the step. Have another look."), "")
            button.label, button.action = _("Try again"), lambda: self._begin(self._number)
        else:
            slide = self._slides[self._slide] if self._slide else slide
            told_all = self._slide and self._slide == len(self._slides) - 1
            button.label = _("From the start") if told_all else _("Tell me more")
            button.action = self._explain
        button.primary = right or wrong
        button.key = "enter" if button.primary else "h"
        spoken = slide.spoken or " ".join([slide.words, *self._where(over=right or wrong)])
        return Panel(title, slide.words, [button], self._number + 1, spoken, texts, wrong)

    def _where(self, *, over: bool) -> list[str]:
        """What is lit, for someone who cannot see it."""
        return [] if over else [slide.spoken for slide in self._slides[:1]]

    def _begin(self, number: int) -> None:
        self._number, self._result, self._slide = number, Status.PLAYING, 0
        self._slides: tuple[Slide, ...] = ()
        self.motion.finish()
        playback = _Sandbox(self, self._spec.rules, self._exercises[number].start, self._moved)
        tips = Tips(self.app.options, f"{self._spec.game}.{self._spec.name}", "", {})
        self.seat(self._screens.table(playback), tips, self._screens.lesson, [])
        self.table.show(None)
        playback.study(self._coach.hint(playback.history), self._take)

    def _take(self, hint: Hint) -> None:
        self._slides = (hint.look, *hint.why, hint.move)
        self._point()

    def _explain(self) -> None:
        if self._slides:
            self._slide = (self._slide + 1) % len(self._slides)
            self._point()

    def _point(self) -> None:
        lit = self._slides and self._result is Status.PLAYING
        self.table.point_at(self._slides[self._slide].pointing if lit else None)

    def _moved(self) -> None:
        exercise, playback = self._exercises[self._number], self.playback
        self.table.show(playback.view.event)
        if self._result is not Status.WON:
            self._result = self._coach.followed(
                exercise.start, exercise.moves, playback.history.state
            )
            if self._result.over:
                self.app.sounds.play("star-0" if self._result is Status.WON else "refusal")
                self.give_focus(self._button)
        self._point()

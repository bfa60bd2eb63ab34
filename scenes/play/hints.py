"""A hint at the table: its three stages, what each costs, and the lesson that may follow it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, cast

from game.ideas import Coach, Hint, Idea, Slide, Stage, Trouble
from game.language import _
from game.sessions.session import Session
from game.state import Status
from scenes.play.costs import going_back_cost, hint_cost, next_try
from scenes.play.lesson import LessonScene
from scenes.play.panel import Panel
from scenes.play.screens import Screens
from scenes.play.session_playback import SessionPlayback
from scenes.play.table_scene import TableScene
from sprites.widgets.controls import Button


class StagedHints:
    """A hint lasts until its step is made or left. Closing its panel leaves its lights on."""

    def __init__(
        self,
        scene: TableScene,
        session: Session[Any],
        playback: SessionPlayback[Any],
        screens: Screens,
        coach: Coach[Any],
    ) -> None:
        self._scene, self._session, self._playback = scene, session, playback
        self._screens, self._coach = screens, coach
        self._hint: Hint | None = None
        self._at = 0
        """The position of the history that the hint speaks of."""
        self._stage, self._link, self._open = Stage.LOOK, 0, False
        self._offered: Idea | None = None
        # They last from stage to stage, and so keep the focus.
        self._close = Button("", "g", self._put_away)
        self._earlier = Button(_("Step back"), "b", partial(self._turn, -1), short="←")
        self._onward = Button("", "h", self.ask)
        self._lesson = Button(_("Take the lesson"), "l", self._teach, primary=True)

    @property
    def _catching_up(self) -> bool:
        return self._playback.shown != self._session.history.position

    def ask(self) -> None:
        if isinstance(self._scene.focus, Button):
            self._scene.give_focus(self._onward)
        self._offered = None
        if self._hint:
            self._open = True
        else:
            self._playback.message.say(_("Looking ahead…"))
            self._playback.study(self._coach.hint_to_pay_for(self._session.history), self._take)

    def follow(self, *, moved: bool) -> None:
        """Another position is on the table: after a move, or else after a jump."""
        hint, session = self._hint, self._session
        self._offered = None
        if not hint or (moved and self._catching_up):
            return
        history = session.history
        made = tuple(history.moves[self._at : history.position])
        if not moved or session.state.status.over:
            step = Status.LOST
        elif hint.lead_in:
            step = Status.PLAYING if made == hint.lead_in[: len(made)] else Status.LOST
            self._hint = hint._replace(lead_in=hint.lead_in[len(made) :])
            self._at, self._open = history.position, self._open or not self._hint.lead_in
            if step is Status.PLAYING and not self._hint.lead_in:
                if session.hint_cost(Stage.LOOK):  # they were made by hand: no star goes unasked
                    step = Status.LOST
                else:
                    self._charge(hint, Stage.LOOK)
        else:
            step = self._coach.followed(history.states[self._at], hint.moves, session.state)
        if step.over:
            self._hint = None
        if step is Status.WON and hint.idea and self._stage > Stage.LOOK:
            self._offer_lesson(hint.idea)
        self._point()

    def _offer_lesson(self, idea: Idea) -> None:
        """Unless it has been offered before."""
        options, name = self._scene.app.options, f"met.idea.{idea.name}"
        if not options.recall(name, False, bool):
            options.remember(name, True)
            self._offered = idea

    def panel(self) -> Panel | None:
        if self._offered:
            return self._offer(self._offered)
        if not (self._hint and self._open):
            return None
        return self._lead_in(self._hint) if self._hint.lead_in else self._stage_of(self._hint)

    def _stage_of(self, hint: Hint) -> Panel:
        stage, slides = self._stage, hint.slides(self._stage)
        title, several = _title(hint, stage), len(slides) > 1
        if several:
            title = f"{title} · {self._link + 1}/{len(slides)}"
        self._close.label = _("I see it")
        if self._link + 1 < len(slides):
            self._offer_next(_("And then?"), partial(self._turn, 1), primary=True)
        elif hint.back_to is not None:
            cost = going_back_cost(self._session, hint.back_to)
            self._offer_next(_("Go back"), partial(self._go_back, hint.back_to), cost, primary=True)
        elif stage is not Stage.MOVE:
            self._offer_stage(hint, Stage(stage + 1))
        else:
            goes_back = any(map(self._session.begins_a_try, hint.moves[:1]))
            cost = next_try(self._session) * goes_back
            self._offer_next(_("Do it"), partial(self._play, hint.moves), cost, primary=True)
        leads_on = bool(hint.moves) or hint.back_to is not None
        buttons = [*[self._earlier] * bool(self._link), self._close, *[self._onward] * leads_on]
        words = [slide.words for slide in (hint.look, *hint.why, hint.move)]
        slide, pips = self._slide(hint), 0 if hint.trouble is Trouble.NO_WIN else stage
        return Panel(title, slide.words, buttons, pips, slide.spoken, words, bool(hint.trouble))

    def _offer_stage(self, hint: Hint, stage: Stage) -> None:
        last = _("The way back") if hint.trouble else _("Show the move")
        label = last if stage is Stage.MOVE else _("Tell me more")
        self._offer_next(label, partial(self._go_to, stage), hint_cost(self._session, stage))

    def _lead_in(self, hint: Hint) -> Panel:
        """Saying this much is free. The look that it leads to is not."""
        words, cost = self._coach.lead_in_words(hint.lead_in), hint_cost(self._session)
        self._close.label = _("Close")
        self._offer_next(_("Take me there"), partial(self._lead, hint), cost, primary=True)
        return Panel(_("Plain sailing"), words, [self._close, self._onward])

    def _lead(self, hint: Hint) -> None:
        self._charge(hint, Stage.LOOK)
        self._play(hint.lead_in)

    def _offer(self, idea: Idea) -> Panel:
        self._close.label, self._close.primary = _("Not now"), False
        words = _("Three tiny positions teach this idea in half a minute. Your puzzle waits.")
        return Panel(_(idea.title), words, [self._close, self._lesson])

    def _offer_next(
        self, label: str, action: Callable[[], object], cost: str = "", *, primary: bool = False
    ) -> None:
        """Where the next press only tells more, making the step by hand is the main thing."""
        onward = self._onward
        onward.label, onward.action, onward.cost, onward.primary = label, action, cost, primary
        self._close.primary = not primary

    def _take(self, hint: Hint) -> None:
        self._playback.message.say("")
        self._hint, self._at, self._open = hint, self._session.history.position, True
        self._go_to(Stage.LOOK)

    def _go_to(self, stage: Stage) -> None:
        hint = cast(Hint, self._hint)
        if not hint.lead_in:
            self._charge(hint, stage)
        self._stage, self._link = stage, 0
        self._turn(0)

    def _charge(self, hint: Hint, stage: Stage) -> None:
        if hint.is_help:
            self._session.note_hint(stage, hint.idea.name if hint.idea else None)

    def _turn(self, links: int) -> None:
        self._link += links
        self._scene.app.sounds.play("note")
        self._point()

    def _slide(self, hint: Hint) -> Slide:
        return hint.slides(self._stage)[self._link]

    def _point(self) -> None:
        hint = self._hint
        self._scene.table.point_at(
            self._slide(hint).pointing if hint and not hint.lead_in else None
        )

    def _play(self, moves: Sequence[str]) -> None:
        """A second press, while they are being shown, only hurries them."""
        if self._catching_up:
            self._playback.finish_showing()
        else:
            self._playback.move_unwarned(*moves)

    def _go_back(self, position: int) -> None:
        self._playback.go_back_to(position)
        self.ask()

    def _teach(self) -> None:
        app, idea, self._offered = self._scene.app, cast(Idea, self._offered), None
        app.scenes.push(LessonScene(app, self._session.spec, self._screens, idea))

    def _put_away(self) -> None:
        self._open, self._offered = False, None


def _title(hint: Hint, stage: Stage) -> str:
    if hint.trouble is Trouble.NO_WIN:
        return _("A dead end")
    if hint.trouble is Trouble.WRONG_MARK:
        return _("A wrong mark")
    return _(hint.idea.title) if hint.idea and stage > Stage.LOOK else _("Hint")

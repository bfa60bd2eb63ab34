"""A game at the table: the moves that are made, and how far the picture has followed them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

from game.errors import BadInputError
from game.sessions.session import Session
from game.state import StateT
from game.work import Work
from scenes.framework.scheduler import Job, Timer
from scenes.framework.screen import Screen
from scenes.play.message import MessageLine

T = TypeVar("T")

BEAT_SECONDS = 0.35
"""Before the computer's shot is shown, so that the two shots read as two."""
_LINK_SECONDS = 0.17


class Play(Generic[StateT]):
    """A move is played and saved at once. Only showing it may wait, and never holds up the next."""

    def __init__(
        self, scene: Screen, session: Session[StateT], on_show: Callable[[object], object]
    ) -> None:
        """`on_show` is given the event of a move as it is shown, and None after a jump."""
        self.app = scene.app
        self.scheduler = scene.scheduler
        self.motion = scene.motion
        self.give_focus = scene.give_focus
        self.session = session
        self.history = session.history
        self.message = MessageLine(scene.motion, scene.app.sounds)
        self.shown = session.history.position
        """The position on screen. It trails the game's during a beat, and roams in a review."""
        self._on_show = on_show
        self._reply = self._study = Job()
        self._next = self._repeat = Timer()

    @property
    def state(self) -> StateT:
        return self.history.states[self.shown]

    @property
    def over(self) -> bool:
        """Whether the game's ending is on screen."""
        return self.shown == self.history.position and self.state.status.over

    def move(self, *moves: object) -> None:
        """Make one move, or a chain that is shown link by link."""
        self.finish_showing()
        if self._attempt(partial(self._play_all, moves)):
            self._show_next()

    def finish_showing(self) -> None:
        """Bring the picture up to date, because the player has moved on."""
        self._repeat.cancel()
        self.motion.finish()
        while self._reply.ready or self._next.pending:
            self._reply.hurry()
            self._next.ring()

    def repeat(self, seconds: float, action: Callable[[], object]) -> None:
        """Go on playing for the player, unless they do something first."""
        self._repeat = self.scheduler.after(seconds, action)

    def study(self, work: Work[T], then: Callable[[T], object]) -> None:
        """Work something out about the position on screen. The next position cancels it."""
        self._study.cancel()
        self._study = self.scheduler.run(work, then)

    def undo(self) -> None:
        self._jump(self.session.undo)

    def redo(self) -> None:
        self._jump(self.session.redo)

    def go_back_to(self, position: int) -> None:
        self._jump(partial(self.session.go_back_to, position))

    def show(self, position: int, event: object = None) -> None:
        self.shown = position
        self._study.cancel()
        self._on_show(event)
        if position == self.history.position and self.session.computers_turn:
            self._reply.cancel()
            self._reply = self.scheduler.run(
                self.session.play_reply(), partial(self._after_beat, self.app.now)
            )

    def _play_all(self, moves: Sequence[object]) -> None:
        for move in moves:
            self.session.play(move)

    def _attempt(self, action: Callable[[], object]) -> bool:
        try:
            action()
        except BadInputError as error:
            self.message.refuse(error)
            return False
        return True

    def _jump(self, action: Callable[[], object]) -> None:
        self.finish_showing()
        if self._attempt(action):
            self.session.start_clock()
            self.show(self.history.position)

    def _after_beat(self, asked_at: float, events: object) -> None:
        wait = asked_at + BEAT_SECONDS * self.app.pace - self.app.now
        self._next = self.scheduler.after(wait, self._show_next)

    def _show_next(self) -> None:
        self.show(self.shown + 1, self.history.events[self.shown][0])
        if self.shown < self.history.position and not self.session.rules.reply:
            self._next = self.scheduler.after(_LINK_SECONDS * self.app.pace, self._show_next)

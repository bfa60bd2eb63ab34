"""Shows a session's game at a table, with its replies, its undo and its hints."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from game.clock import Clock
from game.errors import BadInputError
from game.language import _
from game.sessions.session import Session
from game.state import ViewT
from game.work import Work
from scenes.framework.scheduler import Job, Timer
from scenes.framework.screen import Screen
from scenes.play.playback import BEAT_SECONDS, Playback

_LINK_SECONDS, _SOLUTION_SECONDS = 0.17, 0.45


class SessionPlayback(Playback[ViewT]):
    """A move is played and saved at once. Only showing it may wait, and never holds up the next."""

    def __init__(
        self,
        scene: Screen,
        session: Session[Any],
        adviser: Callable[[Any], Work[Any]] | None,
        rearrange: Callable[[], object],
        on_show: Callable[[object], object],
    ) -> None:
        """`on_show` is given the event of a move as it is shown, and None after a jump."""
        super().__init__(scene, session.view())
        self.shown = session.history.position
        self.par, self.counts = session.activity.par, session.activity.counts
        self._session, self._history = session, session.history
        self._adviser, self._rearrange, self._on_show = adviser, rearrange, on_show
        self._reply, self._next = Job(), Timer()
        self._warned_of: Sequence[object] = ()

    @property
    def clock(self) -> Clock:
        return self._session.clock

    @property
    def over(self) -> bool:
        return self.shown == self._history.position and self.view.status.over

    @property
    def untouched(self) -> bool:
        session = self._session
        return not (self._history.moves or session.attempt.imported or session.record.helped)

    @property
    def stars_at_stake(self) -> bool:
        return self._session.attempt.stars_at_stake

    @property
    def is_the_solution(self) -> bool:
        return bool(self._session.tries and self._session.tries.shown)

    def rearrange(self) -> None:
        self._rearrange()

    def view_at(self, position: int | None = None) -> ViewT:
        view: ViewT = self._session.view(position)
        return view

    def move(self, *moves: object) -> None:
        """One that would begin a try must be made twice."""
        self.finish_showing()
        tries = self._session.tries
        if tries and moves != self._warned_of and any(map(self._session.begins_a_try, moves[:1])):
            self._warned_of = moves
            self.message.refuse(
                _("that would begin try {number}: do it again to go on", number=tries.number + 1)
            )
        else:
            self.move_unwarned(*moves)

    def move_unwarned(self, *moves: object) -> None:
        """For a button that has said what the move costs."""
        self.finish_showing()
        if self._attempt(partial(self._play_all, moves)):
            self._show_next()

    def finish_showing(self) -> None:
        super().finish_showing()
        self._ask_for_reply()
        while self._reply.ready or self._next.pending:
            self._reply.hurry()
            self._next.ring()

    def advise(self, then: Callable[[Any], object]) -> None:
        if self._attempt(self._session.note_hint) and self._adviser:
            self.study(self._adviser(self._session.state), then)

    def play_out(self, start: int) -> None:
        """Show the moves that the session has made since `start`, slowly enough to follow."""
        self._next.cancel()
        self.show(start)
        self._show_later(_SOLUTION_SECONDS)

    def undo(self) -> None:
        self._jump(self._session.undo)

    def redo(self) -> None:
        self._jump(self._session.redo)

    def restart(self) -> None:
        self._jump(self._session.restart)

    def go_back_to(self, position: int) -> None:
        self._jump(partial(self._session.go_back_to, position))

    def show(self, position: int | None = None, *, moving: bool = False) -> None:
        """By default the game as it stands."""
        self.shown = self._history.position if position is None else position
        self._warned_of = ()
        self.look_at(self.view_at(self.shown))
        self._on_show(self.view.event if moving else None)
        self._ask_for_reply()

    def _ask_for_reply(self) -> None:
        caught_up = self.shown == self._history.position
        if caught_up and self._session.match.awaits_reply and not self._reply.pending:
            show = partial(self._after_beat, self.app.now)
            self._reply = self.scheduler.run(self._session.play_reply(), show)

    def _play_all(self, moves: Sequence[object]) -> None:
        for move in moves:
            self._session.play(move)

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
            self._reply.cancel()
            self._session.start_clock()
            self.show()

    def _after_beat(self, asked_at: float, events: object) -> None:
        wait = asked_at + BEAT_SECONDS * self.app.pace - self.app.now
        self._next = self.scheduler.after(wait, self._show_next)

    def _show_next(self, pause: float = _LINK_SECONDS) -> None:
        self.show(self.shown + 1, moving=True)
        self._show_later(pause)

    def _show_later(self, pause: float) -> None:
        if self.shown < self._history.position and self._history.states[self.shown].players_turn:
            self._next = self.scheduler.after(
                pause * self.app.pace, partial(self._show_next, pause)
            )

"""One sitting at a match. Every front end plays through it, and its `Attempt` keeps each change."""

from collections.abc import Mapping
from typing import Any, Generic

from game.clock import Clock, moment
from game.errors import BadInputError
from game.ideas import Idea, Stage
from game.language import _
from game.progress.queries import Stored
from game.sessions.activities import Activity, Filed
from game.sessions.attempt import Attempt
from game.sessions.kinds import activity_of
from game.sessions.match import Match, Turn
from game.sessions.settling import Verdict
from game.sessions.tries import Tries
from game.spec import Player
from game.state import StateT, Status
from game.storage.files import Delivery
from game.storage.records import Record, file_name, file_text
from game.storage.store import Store
from game.work import Work


def _refuse(reason: str | None) -> None:
    if reason:
        raise BadInputError(reason)


class Session(Generic[StateT]):
    """Get one from `game.sessions.opening`."""

    def __init__(
        self,
        record: Record[StateT],
        store: Store,
        *,
        players: Mapping[int, Player] | None = None,
        stored: Stored | None = None,
        imported: bool = False,
        filed: Filed | None = None,
    ) -> None:
        self.record = record
        self.history = record.history
        self.spec = record.spec
        self.rules = self.spec.rules
        self.store = store
        self.match = Match(record.history, players)
        filed = Filed(stored.save.daily, voyage=bool(stored.save.voyage)) if stored else filed
        activity = activity_of(record, filed or Filed())
        self.attempt = Attempt(record, store, activity, stored, imported=imported)
        self.clock = self._clock_from(stored)

    def _clock_from(self, stored: Stored | None) -> Clock:
        return Clock(stored.seconds if stored else 0.0)

    @property
    def activity(self) -> Activity:
        return self.attempt.activity

    @property
    def tries(self) -> Tries | None:
        """None outside a puzzle, and in someone else's record."""
        return self.attempt.tries

    def catch_up(self) -> Work[None]:
        """Read what the puzzle has cost in other sittings."""
        if self.tries:
            yield from self.tries.catch_up()

    @property
    def state(self) -> StateT:
        return self.history.state

    def view(self, position: int | None = None) -> Any:
        """What this screen may show."""
        return self.match.view(self.match.seat_here, position)

    @property
    def undo_refusal(self) -> str | None:
        if self.tries and self.tries.shown:
            return _("this is the solution")
        return None if self.history.can_undo else _("there is no move to undo")

    @property
    def redo_refusal(self) -> str | None:
        return None if self.history.can_redo else _("there is no move to redo")

    def play(self, move: object) -> tuple[object, ...]:
        """Make a move for whoever is at this screen."""
        return self.take(self.match.turn_here(move))

    def play_reply(self) -> Work[tuple[object, ...]]:
        """Make the other seat's move, once it comes, if one is awaited."""
        return self.take((yield from self.match.ask())) if self.match.awaits_reply else ()

    def take(self, turn: Turn) -> tuple[object, ...]:
        goes_back = self.begins_a_try(turn.move)
        events = self.match.play(turn)
        self._begin_a_try_if(goes_back)
        self.attempt.note_move()
        self.save()
        return events

    def undo(self) -> None:
        self._require_help()
        _refuse(self.undo_refusal)
        self._begin_a_try_if(self.undo_begins_a_try)
        self.history.undo()
        self.save(helped=self._undoing_helps)

    def redo(self) -> None:
        self._require_help()
        _refuse(self.redo_refusal)
        self.history.redo()
        self.save()

    def go_back_to(self, position: int) -> None:
        """Undo many moves at once; redo still brings them back."""
        self._require_help()
        if position != self.history.position:
            _refuse(self.undo_refusal if position < self.history.position else None)
            self._begin_a_try_if(self.going_back_begins_a_try(position))
            self.history.go_to(position)
            self.save(helped=self._undoing_helps)

    def begins_a_try(self, move: object) -> bool:
        """Whether this move would go back. One that will be refused does not."""
        if not (self.tries and self.tries.restart_begins_one):
            return False
        try:
            after, _events = self.state.play(self.state.spelling(str(move)))
        except BadInputError:
            return False
        return self.tries.begins_one(after, self.history.position + 1)

    def going_back_begins_a_try(self, position: int) -> bool:
        return bool(self.tries and self.tries.begins_one(self.history.states[position], position))

    @property
    def undo_begins_a_try(self) -> bool:
        return self.history.can_undo and self.going_back_begins_a_try(self.history.position - 1)

    @property
    def restart_begins_a_try(self) -> bool:
        return bool(self.can_restart and self.tries and self.tries.restart_begins_one)

    @property
    def can_restart(self) -> bool:
        return self.history.can_undo

    def restart(self) -> None:
        """To the start. Redo brings the moves back, unless they had ended the puzzle."""
        self._require_help()
        if not self.can_restart:
            return
        self._begin_a_try_if(self.restart_begins_a_try)
        self.history.go_to(0)
        if (last := self.tries) and not last.counting:
            self.history.forget_undone()
            self.record.helped = False
            self.attempt, self.clock = Attempt(self.record, self.store, self.activity), Clock()
            self.tries.follow(last)
        self.save(helped=not self.tries)

    def give_up(self) -> None:
        """Leave a puzzle as missed, without seeing its solution."""
        if self.tries:
            self.tries.miss()
        self.attempt.withdraw()

    def show_solution(self) -> Work[None]:
        """Put the solution on the table, from the start. It ends the puzzle as missed."""
        puzzle = self.rules.puzzle
        if not (moves := puzzle and (yield from puzzle.solution(self.history.states[0]))):
            raise BadInputError(_("this game has no solution to show"))
        if self.tries:
            self.tries.give_way_to_the_solution()
        self.history.go_to(0)
        for move in moves:
            self.history.play(move)
        self.attempt.settled = True  # the win is not the player's
        self.save(helped=True)
        self.attempt.unlist()

    def note_hint(self, stage: int = Stage.MOVE, idea: str | None = None) -> None:
        self._require_help()
        if self.tries:
            self.tries.note_hint(stage, idea)
        self.save(helped=not self.tries)

    def hint_cost(self, stage: int = Stage.MOVE) -> int:
        """The stars that this stage would take."""
        tries = self.tries
        return tries.stars - tries.stars_after_hint(stage) if tries and tries.counting else 0

    def key_idea(self) -> Work[Idea | None]:
        """What the puzzle turns on, once it is won. From then on the player has met it."""
        if not (self.rules.coach and self.state.status is Status.WON):
            return None
        tries, idea = self.tries, (yield from self.rules.coach.key_idea(self.history.states[0]))
        if tries and idea:
            tries.note_key_idea(idea.name)
        return idea

    def start_clock(self) -> None:
        if not self.state.status.over and (self.activity.gives_stars or not self.attempt.settled):
            self.clock.start()

    def stop_clock(self) -> None:
        """The player has left the table. The time since their last move is saved too."""
        if self.clock.running:
            self.clock.stop()
            self.attempt.note_time(self.clock.seconds)

    def export(self) -> Work[Delivery]:
        """Write the record to a file."""
        if self.state.names and not self.state.status.over:
            raise BadInputError(_("a record shows both fleets, so it waits for the end"))
        file_text(self.record)  # a refusal comes before the export counts as help
        if self.spec.hides and not self.state.status.over:
            self.save(helped=True)
        return self.store.deliver(file_name(self.record), file_text(self.record))

    def verdict(self) -> Work[Verdict]:
        return self.attempt.verdict()

    def save(self, *, helped: bool = False) -> None:
        if self.state.status.over:
            self.clock.stop()
        self.attempt.save(self.clock.seconds, self._moment_of_change(), helped=helped)

    def _moment_of_change(self) -> int:
        return moment()

    def _begin_a_try_if(self, goes_back: object) -> None:
        if goes_back and self.tries:
            self.tries.begin_another()

    @property
    def _undoing_helps(self) -> bool:
        """Where something is hidden, a move that is taken back has shown some of it."""
        return self.spec.hides

    def _require_help(self) -> None:
        if not self.rules.gives_help:
            raise BadInputError(_("this game has no undo and no hints"))

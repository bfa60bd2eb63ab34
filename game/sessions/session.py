"""One sitting at a match. Every front end plays through it, and it saves every change."""

import json
import os
from collections.abc import Mapping
from concurrent.futures import Future
from functools import cached_property
from typing import Any, Generic

from game.errors import BadInputError
from game.language import _
from game.sessions import clock, scoring
from game.sessions.activities import Activity, Filed
from game.sessions.kinds import activity_of
from game.sessions.match import Match, Turn
from game.sessions.settling import Finish, Verdict, settle, verdict_on
from game.spec import Flaw, Player
from game.state import StateT, Status
from game.storage.changes import Save, SpendTime, Withdraw
from game.storage.files import Delivery
from game.storage.queries import Stored
from game.storage.records import Record, file_name, file_text
from game.storage.store import Store
from game.work import Work, result_of


def _refuse(reason: str | None) -> None:
    if reason:
        raise BadInputError(reason)


def _token() -> str:
    return os.urandom(8).hex()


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
        self.imported = imported or bool(stored and stored.imported)
        filed = Filed(stored.daily, voyage=bool(stored.voyage)) if stored else filed
        self._activity = activity_of(record, filed or Filed())
        self._begin_attempt(stored)

    def _begin_attempt(self, stored: Stored | None) -> None:
        self.clock = clock.Clock(stored.seconds if stored else 0.0)
        self.settled = self.imported or bool(stored and stored.settled)
        self.saved = stored is not None
        self._stored = stored
        self._identity = stored.identity if stored else _token()
        self._writer, self._revision = _token(), 0
        self._flaws = Flaw(stored.flaws) if stored else Flaw.NONE
        self._has_won = self.state.status is Status.WON
        self._verdict: Future[Verdict] | None = None

    @property
    def activity(self) -> Activity:
        return self._activity if self.imported else self._activity.as_of(clock.today().isoformat())

    @property
    def line(self) -> str:
        """What its save went by when it began. Play may since have forked from it."""
        return self._stored.line if self._stored else self._writer

    @property
    def bookmark(self) -> str:
        """For `opening.reopen`: its last save, or its line if another copy has taken that over."""
        return f"{self._last_save[0]} {self.line}"

    @property
    def _last_save(self) -> tuple[str, int]:
        """Its writer and revision."""
        if self._stored and not self._revision:
            return self._stored.writer, self._stored.revision
        return self._writer, self._revision

    @property
    def stars_at_stake(self) -> bool:
        """Whether a hint would cost any."""
        fixed = self.imported or (self.activity.counts and self._has_won)
        return self.activity.gives_stars and not (fixed or Flaw.HINTED in self._flaws)

    @property
    def point_at_stake(self) -> bool:
        """Whether it is a Voyage's puzzle that has yet to score."""
        return self.activity.filed.voyage and not self.settled

    @property
    def point_in_reach(self) -> bool:
        """Whether a win could still gain one, as far as hints and undo go."""
        spoilers = Flaw.HINTED | Flaw.UNDONE * scoring.undo_costs_the_point(self.spec.name)
        return self.point_at_stake and not self._flaws & spoilers

    @property
    def best_at_stake(self) -> bool:
        """Whether the game can still set one, as far as this sitting knows."""
        return (
            bool(self.spec.best)
            and self.activity.counts
            and not (self.settled or self.record.helped)
        )

    @property
    def state(self) -> StateT:
        return self.history.state

    def view(self, position: int | None = None) -> Any:
        """What this screen may show."""
        return self.match.view(self.match.seat_here, position)

    @property
    def undo_refusal(self) -> str | None:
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
        events = self.match.play(turn)
        if not self.imported and (facts := self.activity.after_move(self.history)):
            self.store.write(*facts)
        self.save()
        return events

    def undo(self) -> None:
        self._require_help()
        _refuse(self.undo_refusal)
        self.history.undo()
        self.save(self._undoing)

    def redo(self) -> None:
        self._require_help()
        _refuse(self.redo_refusal)
        self.history.redo()
        self.save()

    def go_back_to(self, position: int) -> None:
        """Undo many moves at once; redo still brings them back."""
        self._require_help()
        if position != self.history.position:
            self.history.go_to(position)
            self.save(self._undoing)

    @property
    def can_restart(self) -> bool:
        return self.history.can_undo or self.restart_forgets

    @property
    def restart_forgets(self) -> bool:
        """A new attempt after a hint must not inherit the hinted moves."""
        return Flaw.HINTED in self._flaws and not (self.activity.counts or self.imported)

    def restart(self) -> None:
        """To the start. Redo brings the moves back, unless it forgets them."""
        self._require_help()
        if not self.can_restart:
            return
        if self.activity.counts or self.imported:
            self.history.go_to(0)
            self.save(Flaw.UNDONE | Flaw.HELPED)
            return
        if not self.state.status.over:
            self.give_up()
        self.history.go_to(0)
        if self.restart_forgets:
            self.history.forget_undone()
        self.record.helped = False
        self._begin_attempt(None)
        self.settled = self.activity.filed.voyage  # it has scored
        self.save()

    def give_up(self) -> None:
        """End an attempt that is neither won nor lost."""
        if not self.settled:
            self.store.write(*self.activity.attempt_over(self._as_save(), None))
        self.withdraw()

    def note_hint(self) -> None:
        self._require_help()
        self.save(Flaw.HELPED | Flaw.HINTED)

    def start_clock(self) -> None:
        if not self.state.status.over and (self.activity.gives_stars or not self.settled):
            self.clock.start()

    def stop_clock(self) -> None:
        """The player has left the table. The time since their last move is saved too."""
        if self.clock.running:
            self.clock.stop()
            self.store.write(SpendTime(self._last_save[0], self.clock.seconds))

    def export(self) -> Work[Delivery]:
        """Write the record to a file."""
        if self.spec.two_players and not self.state.status.over:
            raise BadInputError(_("a record shows both fleets, so it waits for the end"))
        file_text(self.record)  # a refusal comes before the export counts as help
        if self.spec.hides and not self.state.status.over:
            self.save(Flaw.HELPED)
        return self.store.deliver(file_name(self.record), file_text(self.record))

    def withdraw(self) -> None:
        """Take an unfinished game out of the lists, because another is taking its place."""
        self.store.write(Withdraw(*self._last_save))
        self.saved = False

    def verdict(self) -> Work[Verdict]:
        """What came of the ending that is on the table."""
        if self._verdict is None:
            self._verdict = verdict_on(self._finish(first=False), self.store)
        return result_of(self._verdict)

    def save(self, flaws: Flaw = Flaw.NONE) -> None:
        self._flaws |= flaws | self.rules.flaws_in(self.history)
        self.record.helped |= Flaw.HELPED in self._flaws
        first_ending = self.state.status.over and not self.settled
        if self.state.status.over:
            self.clock.stop()
        self.settled |= first_ending
        self._has_won |= self.state.status is Status.WON
        self._revision += 1
        self._verdict, self.saved = None, True
        if not self.state.status.over:
            self.store.write(self._as_save())
            return
        self._verdict = settle(self._finish(first=first_ending), self.store)
        if first_ending and self.activity.counts:
            # The row now holds the game's result, so play after an undo goes on in another.
            self._writer, self._stored = _token(), None

    @property
    def _undoing(self) -> Flaw:
        """Where something is hidden, a move that is taken back has shown some of it."""
        return Flaw.UNDONE | Flaw.HELPED if self.spec.hides else Flaw.UNDONE

    def _require_help(self) -> None:
        if self.spec.two_players:
            raise BadInputError(_("a game for two has no undo and no hints"))
        if not self.spec.gives_help:
            raise BadInputError(_("this game has no undo and no hints"))

    @cached_property
    def _opening(self) -> str:
        return json.dumps(self.record.opening())

    @cached_property
    def _setup_key(self) -> str:
        start, dealer = self.history.states[0], self.rules.dealer
        if start.names:
            return json.dumps(sorted(start.names))
        setup = dealer.setup_of(start)
        return "" if setup is None else dealer.setup_key(setup)

    def _finish(self, *, first: bool) -> Finish:
        return Finish(self.activity, self.record, self._as_save(), first)

    def _as_save(self) -> Save:
        filed = Filed() if self.imported else self.activity.filed
        return Save(
            identity=self._identity,
            writer=self._writer,
            revision=self._revision,
            origin_writer=self._stored.writer if self._stored else None,
            origin_revision=self._stored.revision if self._stored else 0,
            game=self.spec.game,
            mode=self.spec.name,
            setup=self._setup_key,
            seed=self.state.seed,
            daily=filed.daily,
            puzzle=filed.puzzle,
            status=self.state.status.value,
            moves=self.rules.figures(self.history).moves,
            seconds=self.clock.seconds,
            settled=self.settled,
            imported=self.imported,
            updated=clock.now_ns(),
            voyage=filed.voyage,
            flaws=int(self._flaws | (Flaw.HELPED if self.record.helped else Flaw.NONE)),
            opening=self._opening,
            progress=json.dumps(self.record.progress(), separators=(",", ":")),
        )

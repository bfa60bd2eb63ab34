"""What one attempt at a game adds to the player's progress, and what is at stake in it."""

import json
import os
from concurrent.futures import Future
from functools import cached_property
from typing import Any

from game.progress import queries
from game.progress.facts import Fact, Helped, Opening, Save, Spent, Withdrawal
from game.progress.lines import Line
from game.sessions.activities import Activity, Filed
from game.sessions.settling import Finish, Verdict, settle, verdict_on
from game.sessions.tries import Tries
from game.state import Status
from game.storage.records import Record
from game.storage.store import Store
from game.work import Work, result_of


def _new_name() -> str:
    return os.urandom(8).hex()


class Attempt:
    def __init__(
        self,
        record: Record[Any],
        store: Store,
        activity: Activity,
        stored: queries.Stored | None = None,
        *,
        imported: bool = False,
    ) -> None:
        self._record, self._store, self.activity = record, store, activity
        self._last = self._origin = stored.save if stored else None
        self._identity = stored.save.identity if stored else _new_name()
        self._sitting, self._revision = _new_name(), 0
        self._verdict: Future[Verdict] | None = None
        self.helped = bool(stored and stored.helped)
        self.imported = imported or bool(stored and stored.save.imported)
        self.settled = self.imported or bool(stored and stored.save.settled)
        self.saved = stored is not None
        has_tries = activity.gives_stars and not self.imported
        self.tries = Tries(activity, record.history, store, self._identity) if has_tries else None

    @property
    def bookmark(self) -> str:
        """For `opening.reopen`."""
        return self._last.sitting if self._last and self.saved else ""

    @property
    def stars_at_stake(self) -> bool:
        """Whether a hint or another try could cost any."""
        return bool(self.tries and self.tries.counting and self.tries.stars > 1)

    @property
    def best_at_stake(self) -> bool:
        """Whether the game can still set one. A puzzle's goes with its third star."""
        counts = bool(self._record.spec.best) and self.activity.counts
        return counts and not (self.tries or self.settled or self._record.helped)

    def save(self, seconds: float, moment: int, *, helped: bool) -> None:
        record, status = self._record, self._record.history.state.status
        helped |= record.helped or record.spec.rules.shows_secrets(record.history)
        if (tries := self.tries) and tries.counting:
            helped |= tries.number > 1 or tries.hint > 0
        facts: list[Fact] = [Helped(self._identity)] if helped and not self.helped else []
        if not self._last:
            facts.append(Opening(self._identity, json.dumps(record.opening())))
        self.helped = record.helped = self.helped or helped
        first_ending = status.over and not self.settled
        self.settled |= first_ending
        self._revision += 1
        self._last, self._verdict, self.saved = self._as_save(seconds, moment), None, True
        self._store.write(*facts, *[self._last] * (not status.over))
        if status.over:
            scoring = self.tries.end() if self.tries and status is Status.WON else None
            finish = Finish(self.activity, record, self._last, first_ending, scoring)
            self._verdict = settle(finish, self._store)
        if first_ending and self.activity.counts:
            # That save holds the game's result, so play after an undo goes on in another.
            self._sitting, self._revision, self._origin = _new_name(), 0, None

    def note_move(self) -> None:
        if not self.imported:
            self._store.write(*self.activity.after_move(self._record.history))
        if self.tries:
            self.tries.note_move()

    def note_time(self, seconds: float) -> None:
        if self._last:
            self._store.write(Spent(self._last.sitting, seconds))

    def withdraw(self) -> None:
        """Take an unfinished game out of the lists, because another is taking its place."""
        self.unlist()
        self.saved = False

    def unlist(self) -> None:
        if last := self._last:
            self._store.write(Withdrawal(last.identity, last.sitting, last.revision))

    def verdict(self) -> Work[Verdict]:
        """What came of the ending that is on the table."""
        if self._verdict is None:
            finish = Finish(self.activity, self._record, self._last or self._as_save(0, 0), False)
            self._verdict = verdict_on(finish, self._store)
        return result_of(self._verdict)

    def gone_on_elsewhere(self) -> Work[Line | None]:
        """The game as it now stands, if another tab, copy or device has played on from here."""
        if not (last := self._last):
            return None
        line = yield from self._store.read(queries.gone_on_from, last.sitting, last.revision)
        return line if last is self._last else None

    @cached_property
    def _setup_key(self) -> str:
        start, dealer = self._record.history.states[0], self._record.spec.rules.dealer
        if start.names:
            return json.dumps(sorted(start.names))
        setup = dealer.setup_of(start)
        return "" if setup is None else dealer.setup_key(setup)

    def _as_save(self, seconds: float, moment: int) -> Save:
        record, origin, state = self._record, self._origin, self._record.history.state
        filed = Filed() if self.imported else self.activity.filed
        return Save(
            sitting=self._sitting,
            revision=self._revision,
            origin=origin.sitting if origin else None,
            origin_revision=origin.revision if origin else 0,
            identity=self._identity,
            mode=record.spec.key,
            setup=self._setup_key,
            seed=state.seed,
            daily=filed.daily,
            puzzle=filed.puzzle,
            voyage=filed.voyage,
            imported=self.imported,
            status=state.status.value,
            settled=self.settled,
            moves=record.spec.rules.figures(record.history).moves,
            seconds=seconds,
            updated=moment,
            progress=json.dumps(record.progress(), separators=(",", ":")),
        )

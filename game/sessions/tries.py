"""One rule for every puzzle: going back begins a new try. Tries and help add up until a solve."""

import os
from collections.abc import Callable
from functools import partial
from sqlite3 import Connection
from typing import Any, cast

from game import clock
from game.history import History
from game.ideas import Stage
from game.progress import queries
from game.progress.facts import FULL_REACH, Cost, Fact, Hinted, Met, Miss, Rated, Save, Solved, Try
from game.progress.tally import Tally, first_and_last, stars_for, tally_in, tally_of
from game.sessions.activities import Activity
from game.spec import Puzzle
from game.state import State, Status
from game.storage.store import Store
from game.work import Work

Scoring = Callable[[Connection, Save], list[Fact]]


def _as_first_begun(own: Try, db: Connection) -> list[Fact]:
    stored = queries.try_as_stored(db, own)
    return [own._replace(serial=stored.serial if stored else 0)]


class Tries:
    """Those of the puzzle on one table. Each change is stored at once, as a fact."""

    def __init__(
        self, activity: Activity, history: History[Any], store: Store, identity: str
    ) -> None:
        self._activity, self._history, self._store = activity, history, store
        self._puzzle = cast(Puzzle, activity.spec.rules.puzzle)
        self._key, self._identity = (activity.spec.key, activity.name), identity
        self._stored: dict[str, Try] = {}
        self._round = self._open_round = 0
        self._rated = False
        self._own = self._new_try(self._reach)
        self.hint = 0
        """The furthest stage that has been shown."""
        self.counting = not self._won
        """Until the puzzle is solved, or its solution shown."""
        self.shown = False
        """Whether the moves on the table are the solution, played out."""

    def catch_up(self) -> Work[None]:
        """Take in what other sittings, tabs and devices have stored."""
        reading = self._store.read(tally_of, *self._key, self._identity, won=self._won)
        self._take((yield from reading))

    def follow(self, last: "Tries") -> None:
        """Begin again after its ending: afresh if that was a solve, but not after the solution."""
        round_ = max(last._open_round, last._round + (not last.shown))
        if round_ == last._round:
            self._take(Tally(round_, tuple(last._stored.values()), last.hint))
        else:
            self._take(Tally(round_))
        self.counting = not self._activity.filed.daily

    @property
    def number(self) -> int:
        return len(self._stored.keys() | {self._own.token})

    @property
    def stars(self) -> int:
        """Those that a solve would still earn."""
        return self.stars_after_hint(self.hint)

    def stars_after_hint(self, stage: int) -> int:
        lost = self._history.state.status is Status.LOST and self.restart_begins_one
        return stars_for(self.number + lost, max(self.hint, stage))

    @property
    def restart_begins_one(self) -> bool:
        return self.counting and self._own.reach > 0

    def begins_one(self, state: State, position: int) -> bool:
        """Whether going to this state would. Taking back just the very last move is free."""
        at = self._history.position
        held = self._held(at)
        if not (self.restart_begins_one and (taken := held & ~self._puzzle.held(state, position))):
            return False
        is_last = at == len(self._history.moves) and not self._history.state.status.over
        return not is_last or bool(taken & self._held(at - 1))

    def begin_another(self) -> None:
        self._keep(self._own)
        self._keep(self._new_try(0))

    def note_move(self) -> None:
        """Of a new move, and not of one that is redone."""
        at = self._history.position
        if self.counting and self._held(at) & ~self._held(at - 1):
            self._keep(self._own._replace(reach=max(self._own.reach, self._reach)))
        if self._history.state.status is Status.LOST:
            self._rate_a_failure()

    def note_hint(self, stage: int, idea: str | None = None) -> None:
        if self.counting and stage > self.hint:
            self.hint = int(stage)
            self._store.write(Hinted(*self._key, self._round, self.hint, self._identity))
            self._rate_a_failure()
        if self.counting and idea:
            self._store.write(Met(*self._key, idea, int(Cost.HINT)))

    def note_key_idea(self, idea: str) -> None:
        cost = Cost.HINT if self.shown else Cost.TRY if self.number > 1 else Cost.NOTHING
        self._store.write(Met(*self._key, idea, int(cost)))

    def miss(self) -> None:
        """The puzzle is left unsolved, and waits on the map. A daily has only its day's page."""
        self._rate_a_failure()
        if self.counting and not self._round and not self._activity.filed.daily:
            self._store.write(Miss(*self._key, clock.moment()))

    def give_way_to_the_solution(self) -> None:
        if self.counting:
            self._keep(self._own)
            self.note_hint(Stage.MOVE)
            self.miss()
        self.shown = True

    def end(self) -> Scoring | None:
        """The table stands at a win. If it counts, this gives what is to be kept of it."""
        if not self.counting:
            return None
        self.counting, own, shown = False, self._own, self.shown

        def score(db: Connection, win: Save) -> list[Fact]:
            tally = tally_in(db, *self._key, own.round)  # another copy may have added to it
            reaches = [each.reach for each in tally.tries if each.token != own.token]
            reaches.append(own.reach if shown else FULL_REACH)
            stars = 0 if shown else stars_for(len(reaches), tally.hint)
            solved = Solved(
                *self._key,
                stars=stars,
                round=own.round,
                identity=win.identity,
                tries=len(reaches),
                hint=tally.hint,
                reaches=first_and_last(reaches),
                moves=win.moves,
                seconds=self._activity.seconds_of(db, win),
                puzzle=win.puzzle,
                daily=win.daily,
            )
            return [solved, *self._rating(db, aced=stars == 3)]

        return score

    def _take(self, tally: Tally) -> None:
        if ended := tally.ended:
            self.counting = False
            self.shown |= self._won and ended.identity == self._identity and not ended.stars
        self._open_round = tally.open_round
        if tally.round > self._round:
            self._round, self._stored, self.hint = tally.round, {}, 0
        self.hint = max(self.hint, tally.hint)
        for each in tally.tries:
            if each.reach >= self._stored.get(each.token, each).reach:
                self._stored[each.token] = each
        tries = sorted(self._stored.values(), key=lambda each: (each.number, each.token))
        own = [each for each in tries if each.identity == self._identity]
        untouched = [each._replace(identity=self._identity) for each in tries if not each.reach]
        self._own = (own or untouched or [self._new_try(self._reach)])[-1]

    def _new_try(self, reach: int) -> Try:
        token, number = os.urandom(6).hex(), len(self._stored) + 1
        return Try(*self._key, self._round, token, self._identity, number, reach)

    def _keep(self, own: Try) -> None:
        self._own = own
        if self._stored.get(own.token) != own:
            self._stored[own.token] = own
            self._store.update(partial(_as_first_begun, own))
        if self.number > 1:
            self._rate_a_failure()

    def _held(self, position: int) -> int:
        return self._puzzle.held(self._history.states[position], position) if position >= 0 else 0

    @property
    def _won(self) -> bool:
        return self._history.state.status is Status.WON

    @property
    def _reach(self) -> int:
        held = self._held(self._history.position).bit_count()
        quarters = FULL_REACH * held // self._puzzle.goal(self._history.states[0])
        return held and max(1, min(FULL_REACH, quarters))

    def _rate_a_failure(self) -> None:
        if self.counting and not self._rated:
            self._rated = True
            self._store.update(lambda db: self._rating(db, aced=False))

    def _rating(self, db: Connection, *, aced: bool) -> list[Fact]:
        """The first stands. A puzzle that was missed in a run has had its answer shown."""
        if queries.miss(db, *self._key):
            return []
        return [Rated(*self._key, self._activity.difficulty, self._activity.rule, aced)]

"""A game being played: every change is saved, and its first ending is counted."""

import json
import time
from datetime import date
from functools import cached_property, partial
from pathlib import Path
from typing import Any, Generic

from game.errors import BadInputError
from game.history import History
from game.messages import counted, duration
from game.rng import new_seed
from game.state import StateT, Status
from game.storage.files import deliver
from game.storage.records import Record, json_object, read_record, record_from
from game.storage.statistics import MEASURES, daily_streak
from game.storage.store import Result, Save, Slot, Store


class Session(Generic[StateT]):
    """What the window and the terminal both play through. Make one with a class method."""

    def __init__(self, record: Record[StateT], store: Store, out_dir: Path) -> None:
        self.record = record
        self.history = record.history
        self.heading = record.codec.heading(self.history.states[0])
        self.seconds = 0.0
        self.settled = False
        self.delivery: str | None = None
        """Where the outcome file went, while the ending that wrote it is on the table."""
        self.new_best = False
        self._store = store
        self._folders = (out_dir, store.folder)
        self._slot: Slot | None = None
        self._unsaved_result: Result | None = None
        self._clock_started: float | None = time.monotonic()

    @classmethod
    def begin(cls, start: StateT, store: Store, out_dir: Path) -> "Session[StateT]":
        session = cls(Record(History(start)), store, out_dir)
        session.record.helped = session.record.codec.starts_helped(start)
        if session.heading.daily and store.daily(session.heading.daily):  # one try a day
            session.heading = session.heading._replace(daily=None)
        session._changed()
        return session

    @classmethod
    def resume(cls, game_id: int, store: Store, out_dir: Path) -> "Session[Any]":
        found = store.load(game_id)
        if not found:
            raise BadInputError("that game is no longer among the saves")
        slot, save = found
        try:
            record = record_from(json_object(save.opening) | json_object(save.progress))
        except BadInputError as error:
            store.set_aside(game_id)
            raise BadInputError(f"that save is damaged and has been set aside ({error})") from None
        session = cls(record, store, out_dir)
        session._slot, session.heading = slot, save.heading
        session.seconds, session.settled = save.seconds, bool(save.settled)
        return session

    @classmethod
    def imported(cls, path: Path, store: Store, out_dir: Path) -> "Session[Any]":
        """Someone's record. It joins the saves once it is played on, and never counts."""
        record = read_record(path)
        if record.history.state.seed is None:
            record = record_from(json_object(record.to_json()) | {"seed": new_seed()})
        session = cls(record, store, out_dir)
        session.heading = session.heading._replace(daily=None)
        session.settled = True
        return session

    @property
    def state(self) -> StateT:
        return self.history.state

    @property
    def saved(self) -> bool:
        return self._slot is not None

    @property
    def outcome_note(self) -> str:
        """What became of the outcome file, for an ending."""
        return self.delivery or "The outcome file is written once, when your own game first ends."

    def play(self, move: object) -> tuple[object, ...]:
        events = self.history.play(move)
        self._changed()
        return events

    def undo(self) -> None:
        self.history.undo()
        self.note_help()

    def redo(self) -> None:
        self.history.redo()
        self._changed()

    def go_back_to(self, position: int) -> None:
        """Undo many moves at once; redo still brings them back."""
        if position != self.history.position:
            self.history.go_to(position)
            self.note_help()

    def note_help(self) -> None:
        self.record.helped = True
        self._changed()

    def stop_clock(self) -> None:
        """The player has left the table. The time since their last move is saved too."""
        if not self.settled and self._clock_started is not None:
            self._changed()
        self._clock_started = None

    def start_clock(self) -> None:
        self._clock_started = time.monotonic()

    def export(self) -> str:
        """Write the record to a file, and say where. No name typed by a player is in its path."""
        name = f"split-and-sink-{self.heading.game}-{time.strftime('%Y%m%d-%H%M%S')}.json"
        return deliver(name, self.record.to_json() + "\n", self._folders)

    def daily_result(self) -> str:
        """A line about the daily puzzle to pass on. It gives no move away."""
        moves = counted(self.history.position, "move")
        verb = "Solved in" if self.state.status is Status.WON else "Stuck after"
        aid = ", with help" if self.record.helped else ""
        streak = daily_streak(self._store.daily_wins(), date.today())
        return (
            f"Split & Sink daily {self.heading.daily}: "
            f"{verb} {moves}, {duration(self.seconds)}{aid}. Streak {streak}."
        )

    @cached_property
    def _opening(self) -> str:
        return json.dumps(self.record.opening())

    def _changed(self) -> None:
        if not self.settled and self._clock_started is not None:
            self.seconds += time.monotonic() - self._clock_started
            self.start_clock()
        self.delivery, self.new_best = None, False
        figures = self.record.codec.figures(self.history)
        if self.state.status.over and not self.settled:
            won = self.state.status is Status.WON
            self._settle(
                Result(self.heading.setup, won, self.record.helped, self.seconds, *figures)
            )
        progress = json.dumps(self.record.progress(), separators=(",", ":"))
        status = self.state.status
        save = Save(
            self.heading, status, figures.moves, self.seconds, self.settled, self._opening, progress
        )
        # After a failure the next change tries again, with any result that is still owed.
        if slot := self._store.save(self._slot, save, self._unsaved_result):
            self._slot, self._unsaved_result = slot, None

    def _settle(self, result: Result) -> None:
        self.settled, self._unsaved_result = True, result
        name = self.record.codec.outcome_file
        self.delivery = deliver(name, f"{self.state.outcome}\n", self._folders)
        if result.won and not result.helped:
            measure = MEASURES[self.heading.game, self.heading.mode]
            self.new_best = self._store.all_results(self.heading, partial(measure.beats, result))

"""The commands that print an answer and play nothing. These serve every mode alike."""

import json
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from config.flags import Flags
from config.requests import named_game, puzzle_mode
from game.catalog import MODES
from game.errors import BadInputError, located
from game.history import History
from game.language import _
from game.rng import given_or_new
from game.sessions import progress
from game.sessions.activities import Activity, FreePlay, LadderPuzzle
from game.sessions.codes import code_of
from game.sessions.match import Match
from game.sessions.sharing import streak_line
from game.sessions.voyage import second_try
from game.spec import Report
from game.storage import backup, queries
from game.storage.files import Delivery, shown, write_atomically
from game.storage.records import Record, read_record
from game.storage.store import Store
from game.work import Work, finish
from scenes.terminal import tools
from scenes.terminal.console import say, warn

T = TypeVar("T")


def run(flags: Flags) -> None:
    report = _COMMANDS[flags.command](flags)
    say(json.dumps(report.data) if flags.json else report.text)


def _replay(flags: Flags) -> Report:
    record = read_record(flags.record or "")
    history, narrator = record.history, record.spec.rules.narrator
    code = finish(code_of(history.states[0], record.puzzle))
    match = Match(history)
    view = match.view(match.seat_here)
    verdict = narrator.ending(view) if view.status.over else _("The game is still being played.")
    return Report(
        narrator.summary(history) | {"code": code}, f"{narrator.picture(view)}\n{verdict}"
    )


def _hint(flags: Flags) -> Report:
    record = read_record(flags.record or "")
    return finish(record.spec.rules.narrator.hint(record.history))


def _record_of(activity: Activity, player: str | None) -> dict[str, object]:
    return Record(History(finish(activity.deal(player))), puzzle=activity.filed.puzzle).fields()


def _deal(flags: Flags) -> Report:
    if not (activity := named_game(flags, partial(_from_the_saves, flags))):
        puzzles = [spec for spec in MODES if spec.is_puzzle]
        spec = next((spec for spec in puzzles if spec.name == flags.mode), puzzles[0])
        activity = FreePlay(
            spec, spec.rules.dealer.setup_from(flags.answers), given_or_new(flags.seed)
        )
    # For people too it is the record, so that `deal > puzzle.json` makes a file that opens.
    record = _record_of(activity, flags.name)
    return Report(record, json.dumps(record))


def _with_store(flags: Flags, use: Callable[[Store], Work[T]]) -> T:
    with closing(Store(flags.data_folder)) as store:
        answer = finish(use(store))
    for notice in store.take_notices():
        warn(notice)
    return answer


def _from_the_saves(flags: Flags, query: Callable[[Connection], T]) -> T:
    return _with_store(flags, lambda store: store.read(query))


def _backup(flags: Flags) -> Report:
    name, text = _with_store(flags, backup.back_up)
    path = Path(flags.record or "").absolute()
    with located(shown(path)):
        try:
            path = path / name if path.is_dir() else path
            _refuse_to_replace(path)
            write_atomically(path, text)
        except OSError as error:
            raise BadInputError(_("cannot be written ({cause})", cause=error.strerror)) from None
    return Report({"file": str(path)}, str(Delivery(path.name, path, None)))


def _refuse_to_replace(path: Path) -> None:
    if not path.exists():
        return
    if path.is_file():
        with path.open("rb") as file:
            if not (beginning := file.read(1024)) or backup.is_backup(beginning):
                return
    raise BadInputError(_("this is not a backup, so it is left as it is; give another name"))


def _restore(flags: Flags) -> Report:
    outcome = _with_store(flags, lambda store: backup.restore(store, Path(flags.record or "")))
    return Report({"message": outcome}, outcome)


def _puzzles(flags: Flags) -> Report:
    spec = puzzle_mode(flags)
    ladder = spec.ladder

    def listing(db: Connection) -> Report:
        puzzles, lines = [], []
        for number, stars in enumerate(progress.stars(db, spec), 1):
            par = {"par": ladder.par(number)} if ladder.par else {}
            record = _record_of(LadderPuzzle(spec, number), flags.name)
            puzzles.append({"number": number, "stars": stars, **par, "record": record})
            lines.append(f"{number:2}  {'*' * stars:-<3}  {ladder.blurb(number)}")
        return Report({"puzzles": puzzles}, "\n".join(lines))

    return _from_the_saves(flags, listing)


def _totals(db: Connection) -> Report:
    modes, lines = [], []
    for spec in MODES:
        if spec.best:
            results = queries.results(db, spec)
            played, won = len(results), sum(result.won for result in results)
            modes.append({"game": spec.game, "mode": spec.name, "played": played, "won": won})
            lines.append(
                _(
                    "{mode}: {played:,} played, {won:,} won",
                    mode=spec.full_title,
                    played=played,
                    won=won,
                )
            )
    streak = progress.streak(db)
    voyages = {spec: progress.course(db, spec)[-1] for spec in MODES if spec.ranked}
    lines += [
        f"{_('Voyage')} · {_(s.title)}: {_('Rank {rank}', rank=at.rank)}"
        for s, at in voyages.items()
    ]
    data = {
        "modes": modes,
        "daily_streak": streak,
        "voyages": {spec.name: standing._asdict() for spec, standing in voyages.items()},
        "unfinished": [second_try(miss).code for miss in progress.unfinished_business(db)],
    }
    return Report(data, "\n".join([*lines, streak_line(streak)]))


_COMMANDS: dict[str | None, Callable[[Flags], Report]] = {
    "replay": _replay,
    "hint": _hint,
    "deal": _deal,
    "puzzles": _puzzles,
    "stats": lambda flags: _from_the_saves(flags, _totals),
    "backup": _backup,
    "restore": _restore,
    "check": tools.check,
    "odds": tools.odds,
    "simulate": tools.simulate,
}

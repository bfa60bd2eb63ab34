"""The commands that print an answer and play nothing. These serve every mode alike."""

import json
from collections.abc import Callable
from contextlib import closing
from sqlite3 import Connection

from config.flags import Flags
from config.requests import named_game, puzzle_mode
from game.catalog import MODES
from game.history import History
from game.language import _
from game.rng import given_or_new
from game.sessions import progress
from game.sessions.activities import Activity, FreePlay, LadderPuzzle
from game.sessions.codes import code_of
from game.sessions.match import Match
from game.sessions.sharing import streak_line
from game.spec import Report
from game.storage import queries
from game.storage.records import Record, read_record
from game.storage.store import Store
from game.work import finish
from scenes.terminal import tools
from scenes.terminal.console import say, warn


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
    record = Record(History(finish(activity.deal(player))), puzzle=activity.filed.puzzle)
    return record.opening() | record.progress()


def _deal(flags: Flags) -> Report:
    if not (activity := named_game(flags)):
        puzzles = [spec for spec in MODES if spec.is_puzzle]
        spec = next((spec for spec in puzzles if spec.name == flags.mode), puzzles[0])
        activity = FreePlay(
            spec, spec.rules.dealer.setup_from(flags.answers), given_or_new(flags.seed)
        )
    # For people too it is the record, so that `deal > puzzle.json` makes a file that opens.
    record = _record_of(activity, flags.name)
    return Report(record, json.dumps(record))


def _from_the_saves(flags: Flags, query: Callable[[Connection], Report]) -> Report:
    with closing(Store(flags.data_folder)) as store:
        report = finish(store.read(query))
    for notice in store.take_notices():
        warn(notice)
    return report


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
    return Report(
        {"modes": modes, "daily_streak": streak}, "\n".join([*lines, streak_line(streak)])
    )


_COMMANDS: dict[str | None, Callable[[Flags], Report]] = {
    "replay": _replay,
    "hint": _hint,
    "deal": _deal,
    "puzzles": _puzzles,
    "stats": lambda flags: _from_the_saves(flags, _totals),
    "check": tools.check,
    "odds": tools.odds,
    "simulate": tools.simulate,
}

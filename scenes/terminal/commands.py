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
from game.catalog import MODES, modes_of, ranked_modes
from game.checks import not_among
from game.history import History
from game.language import _, plural
from game.links.codes import code_of
from game.progress import days, overview, queries
from game.rng import given_or_new
from game.sessions.activities import Activity, FreePlay, LadderPuzzle
from game.sessions.cards import card_of
from game.sessions.match import Match
from game.sessions.sharing import streak_line
from game.sessions.voyage import missed_puzzles, standing_line
from game.spec import Report
from game.storage import backup
from game.storage.files import Delivery
from game.storage.looking import look
from game.storage.records import Record, read_record
from game.storage.store import Store
from game.work import finish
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
        classic = (each.name for each in modes_of(spec.game) if each.is_classic)
        if flags.mode not in (spec.name, *classic, None):
            raise not_among("mode", (spec.name for spec in puzzles), flags.mode or "")
        activity = FreePlay(
            spec, spec.rules.dealer.setup_from(flags.answers), given_or_new(flags.seed)
        )
    # For people too it is the record, so that `deal > puzzle.json` makes a file that opens.
    record = _record_of(activity, flags.name)
    return Report(record, json.dumps(record))


def _from_the_saves(flags: Flags, query: Callable[[Connection], T]) -> T:
    return look(flags.data_folder, query)


def _backup(flags: Flags) -> Report:
    path = Path(flags.record or "").absolute()
    path = _from_the_saves(flags, partial(backup.write, path))
    return Report({"file": str(path)}, str(Delivery(path.name, path)))


def _restore(flags: Flags) -> Report:
    with closing(Store(flags.data_folder)) as store:
        outcome = finish(backup.restore(store, Path(flags.record or "")))
    for notice in store.take_notices():
        warn(notice)
    return Report({"message": outcome}, outcome)


def _puzzles(flags: Flags) -> Report:
    spec = puzzle_mode(flags)
    ladder = spec.ladder

    def listing(db: Connection) -> Report:
        puzzles, lines = [], []
        for number, stars in enumerate(overview.stars(db, spec), 1):
            par = {"par": ladder.par(number)} if ladder.par else {}
            puzzle = LadderPuzzle(spec, number)
            figures = {"number": number, "stars": stars, "difficulty": puzzle.difficulty, **par}
            puzzles.append(figures | {"record": _record_of(puzzle, flags.name)})
            lines.append(f"{number:2}  {'*' * stars:-<3}  {ladder.blurb(number)}")
        return Report({"puzzles": puzzles}, "\n".join(lines))

    return _from_the_saves(flags, listing)


def _totals(db: Connection) -> Report:
    modes, puzzles, lines = [], {}, []
    for spec in MODES:
        if spec.best:
            results = queries.results(db, spec)
            played, won = len(results), sum(result.won for result in results)
            modes.append({"game": spec.game, "mode": spec.name, "played": played, "won": won})
            if spec.ranked:  # most of its puzzles leave no result
                totals = overview.totals(db, spec)
                puzzles[spec.name] = {"solved": totals.solved, "stars": totals.stars}
                solved = plural("{n} puzzle solved", "{n} puzzles solved", totals.solved)
                stars = plural("{n} star", "{n} stars", totals.stars)
                lines.append(f"{spec.full_title}: {solved}, {stars}")
            else:
                lines.append(
                    _(
                        "{mode}: {played:,} played, {won:,} won",
                        mode=spec.full_title,
                        played=played,
                        won=won,
                    )
                )
    streak, card = overview.streak(db), card_of(db, days.today())
    ranks = {spec: overview.standing(db, spec) for spec in ranked_modes()}
    lines += [f"{_(spec.title)}: {standing_line(at)}" for spec, at in ranks.items()]
    missed = [each for spec in ranks for each in missed_puzzles(db, spec)]
    scores = {each.spec.name: {"tries": each.tries, "stars": each.stars} for each in card.scores}
    data = {
        "modes": modes,
        "puzzles": puzzles,
        "daily_streak": streak,
        "voyages": {spec.name: {"rank": at.rank, "points": at.pips} for spec, at in ranks.items()},
        "unfinished": [each.puzzle.code for each in sorted(missed, key=lambda each: -each.moment)],
        "today": {"number": card.number, "card": card.text(), **scores},
    }
    lines += [streak_line(streak), *["", card.text()] * card.any_over]
    return Report(data, "\n".join(lines))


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

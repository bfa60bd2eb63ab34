"""The commands that print an answer and play nothing."""

import json
import sys
from collections.abc import Callable
from dataclasses import asdict, replace
from typing import Any, NamedTuple

from config import multiples, settings
from config.answers import answers_256, answers_battleship, given
from config.flags import Flags
from config.paths import locate
from game import battleship, twofiftysix
from game.battleship.aiming import hints as battleship_hints
from game.battleship.aiming.simulation import hunts
from game.checks import whole_number
from game.errors import BadInputError
from game.history import History
from game.messages import chance_in_words, counted
from game.rng import given_or_new
from game.storage.records import Record, read_record
from game.twofiftysix import hints as hints_256
from game.twofiftysix.dealer import DAILY_TARGET
from game.twofiftysix.setup import DEFAULT_PLAYER, DEFAULT_SET, DEFAULT_TARGET, set_text
from game.work import finish
from scenes.terminal.battleship import picture as battleship_picture
from scenes.terminal.twofiftysix import picture as picture_256

MAX_GAMES = 1_000_000


class Answer(NamedTuple):
    """The same answer for scripts and for people."""

    data: dict[str, object]
    text: str


def run(flags: Flags) -> None:
    answer = _COMMANDS[flags.command](flags)
    print(json.dumps(answer.data) if flags.json else answer.text)


def _check(flags: Flags) -> Answer:
    """Read the files that are named; with neither named, the two that a game would use."""
    data: dict[str, object] = {}
    lines = []
    if flags.multiples or not flags.settings:
        source = locate(multiples.FILE_NAME, flags.multiples)
        data["sets"] = sets = multiples.read_multiples(source.path)
        lines += [str(source), *(f"  {set_text(numbers)}" for numbers in sets)]
    if flags.settings or not flags.multiples:
        source = locate(settings.FILE_NAME, flags.settings)
        values = asdict(settings.read_settings(source.path))
        data |= values
        lines += [
            str(source),
            *(f"  {k}: {v}".replace("_", " ").lower() for k, v in values.items()),
        ]
    return Answer(data, "\n".join(lines))


def _history(flags: Flags) -> History[Any]:
    return read_record(flags.record or "").history


def _replay(flags: Flags) -> Answer:
    history = _history(flags)
    game = history.state
    if isinstance(game, twofiftysix.Game):
        keys, text = ["total", "left", "right", "highest"], picture_256(game)
        pings = {}
    else:
        keys = ["round", "player_score", "computer_score", "player_grid", "computer_grid"]
        text = battleship_picture(game)
        events = (event for move in history.events[: history.position] for event in move)
        pings = {"pings": [event.ping for event in events if isinstance(event, battleship.Shot)]}
    data = {key: getattr(game, key) for key in ["status", *keys, "outcome"]} | pings
    return Answer(data, f"{text}\n{game.outcome or 'The game is still being played.'}")


def _hint(flags: Flags) -> Answer:
    game = _history(flags).state
    return _hint_256(game) if isinstance(game, twofiftysix.Game) else _hint_battleship(game)


def _hint_256(game: twofiftysix.Game) -> Answer:
    hint = finish(hints_256.advise(game))
    data: dict[str, object] = {"move": hint.move, "reason": hint.reason}
    if game.stacked:
        data |= {"winnable": hint.solution is not None, "solution": hint.solution}
    else:
        data["win_chance"] = hint.win_chance
    return Answer(data, hint.reason)


def _hint_battleship(game: battleship.Game) -> Answer:
    if game.status.over:
        move, reason = None, "The game is over."
        chances = battleship.ship_chances(game.computer.view)
    else:
        cell, reason, chances = finish(battleship_hints.advise(game.view))
        move = str(cell)
    data: dict[str, object] = {"move": move, "reason": reason}
    if game.view.sonar:
        data |= {"chances": chances.rows(game.view.size), "exact": chances.exact}
    return Answer(data, reason)


def _odds(flags: Flags) -> Answer:
    answers = answers_256(flags)
    setup = twofiftysix.Setup(
        multiples=answers.multiples or DEFAULT_SET,
        target=answers.target or DEFAULT_TARGET,
        buffers=answers.buffers or 2,
        mode=answers.mode or twofiftysix.Mode.CLASSIC,
    )
    chance = twofiftysix.win_chance(setup)
    return Answer(
        {"win_chance": chance}, f"Chance of winning: {chance_in_words(chance)} ({chance:.9f})"
    )


def _deal(flags: Flags) -> Answer:
    stacks = twofiftysix.Mode.STACKS
    answers = answers_256(replace(flags, mode=stacks))
    setup = twofiftysix.Setup(
        answers.name or DEFAULT_PLAYER, target=answers.target or DAILY_TARGET, mode=stacks
    )
    game = twofiftysix.new_game(setup, given_or_new(flags.seed))
    # For people too it is the record, so that `deal > puzzle.json` makes a file that opens.
    text = Record(History(game)).to_json()
    return Answer(json.loads(text), text)


def _simulate(flags: Flags) -> Answer:
    answers = answers_battleship(flags)
    usual = settings.read_settings(flags.settings) if flags.settings else battleship.Settings()
    size = given("--size", flags.size, whole_number)
    ships = given("--ships", flags.ships, whole_number)
    games = given("--games", flags.games, _game_count) or 1000
    setup = battleship.Setup(
        replace(
            usual,
            size=usual.size if size is None else size,
            ships=usual.ships if ships is None else ships,
        ),
        answers.mode or battleship.Mode.CLASSIC,
        answers.level or battleship.Level.NORMAL,
    )
    shots = misses = 0
    seed = given_or_new(flags.seed)
    for done, hunt in enumerate(hunts(setup, games, seed), 1):
        shots, misses = shots + hunt.shots, misses + hunt.misses
        if sys.stderr.isatty():
            print(f"\r{done} of {games}", end="\n" if done == games else "", file=sys.stderr)
    data = {
        "games": games,
        "mean_misses": misses / games,
        "mean_shots": shots / games,
        "seed": seed,
    }
    means = f"{misses / games:.2f} misses and {shots / games:.2f} shots"
    return Answer(data, f"{counted(games, 'game')}: {means} on average to destroy a fleet")


def _game_count(text: str) -> int:
    games = whole_number(text)
    if not 1 <= games <= MAX_GAMES:
        raise BadInputError(f"the number of games is from 1 to {MAX_GAMES:,}")
    return games


_COMMANDS: dict[str | None, Callable[[Flags], Answer]] = {
    "check": _check,
    "replay": _replay,
    "hint": _hint,
    "odds": _odds,
    "deal": _deal,
    "simulate": _simulate,
}

"""The game record: one JSON object that holds a whole game. See docs/files.md."""

import json
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, cast

from game.catalog import ModeSpec, mode_at, mode_names, modes_of
from game.checks import checked_seed, not_among
from game.errors import BadInputError, NewerFormatError, located
from game.fields import MAX_MOVES, Fields
from game.history import History
from game.language import _
from game.messages import either, quoted
from game.state import State, StateT
from game.storage.files import read_limited, shown
from game.work import Work, finish

__all__ = ["Record", "parse_record", "read_record"]

FORMAT = 4
MAX_BYTES = 8 * 1024 * 1024

# Twice what the largest record needs. Counting them is quick, and spares parsing millions.
_MAX_QUOTES = 8 * MAX_MOVES
_MAX_BRACKETS = 200_000
_MOVES_PER_SLICE = 25


@dataclass
class Record(Generic[StateT]):
    """A game's history, whether the player had help, and its number if it is a numbered puzzle."""

    history: History[StateT]
    helped: bool = False
    puzzle: int | None = None

    @property
    def spec(self) -> ModeSpec:
        return mode_at(self.history.state.mode_key)

    def to_json(self) -> str:
        return json.dumps(self.fields(), ensure_ascii=False)

    def fields(self) -> dict[str, object]:
        return self.opening() | self.progress()

    def opening(self) -> dict[str, object]:
        """The part that is fixed when the game starts, in the oldest format that holds it."""
        start, spec = self.history.states[0], self.spec
        fields = {"format": spec.format, "game": spec.game} | spec.rules.codec.opening(start)
        if start.seed is not None:
            fields["seed"] = start.seed
        if self.puzzle:
            fields |= {"format": max(2, cast(int, fields["format"])), "puzzle": self.puzzle}
        return fields

    def progress(self) -> dict[str, object]:
        """The part that changes with play. Its `format`, if it has one, replaces the opening's."""
        history, codec = self.history, self.spec.rules.codec
        fields = codec.random_results(history)
        if (needed := codec.least_format(history)) > self.spec.format:
            fields["format"] = needed
        fields["moves"] = history.moves[: history.position]
        if history.can_redo:
            fields["undone"] = history.moves[history.position :]
        if self.helped:
            fields["helped"] = True
        return fields


def read_record(path: Path | str) -> Record[Any]:
    """Read and replay a record file. A refusal names the file, and the move or field."""
    with located(shown(path)):
        return finish(replay(Fields(read_object(Path(path)))))


def parse_record(text: str | bytes) -> Record[Any]:
    return finish(replay(Fields(json_object(_within_limits(text)))))


def read_object(path: Path) -> dict[str, object]:
    return json_object(_within_limits(read_limited(path, MAX_BYTES, "8 MiB")))


def file_name(record: Record[Any]) -> str:
    """No name typed by a player is in it."""
    return f"split-and-sink-{record.spec.game}-{time.strftime('%Y%m%d-%H%M%S')}.json"


def file_text(record: Record[Any]) -> str:
    """The record as a file that `read_record` takes back."""
    if len(record.history.moves) > MAX_MOVES:
        raise _too_many_moves()
    text = json.dumps(record.fields(), ensure_ascii=False, separators=(",", ":")) + "\n"
    if len(text.encode()) > MAX_BYTES:
        raise BadInputError(_("the file is larger than the limit of {limit}", limit="8 MiB"))
    return text


def json_object(text: str | bytes) -> dict[str, object]:
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        reason = _("not a game record: the JSON breaks on line {line}", line=error.lineno)
        raise BadInputError(reason) from None
    except (ValueError, RecursionError):
        raise BadInputError(_("not a game record: it cannot be read as JSON")) from None
    if not isinstance(data, dict):
        raise BadInputError(_("not a game record: one JSON object is expected"))
    return data


def replay(fields: Fields) -> Work[Record[Any]]:
    spec = _spec_for(fields)
    seed = checked_seed(fields.get("seed", str)) if "seed" in fields else None
    if fields.limited and fields.length("moves") + fields.length("undone") > MAX_MOVES:
        raise _too_many_moves()
    moves = fields.list_of("moves", str)
    line = moves + (fields.list_of("undone", str) if "undone" in fields else [])
    helped = "helped" in fields and fields.get("helped", bool)
    history = History((yield from spec.rules.codec.read(fields, seed, line)))
    puzzle = _puzzle_in(fields, spec, history.state)
    for index, move in enumerate(line):
        yield from spec.rules.codec.prepare(history.state)
        try:
            history.play(move)
        except BadInputError as error:
            place = _("move {number}", number=index + 1)
            if index >= len(moves):
                place = _("undone move {number}", number=index - len(moves) + 1)
            raise BadInputError(f"{place} ({quoted(move)}): {error}") from None
        if index % _MOVES_PER_SLICE == 0:
            yield None
    if fields.get("format", int) < (needed := spec.rules.codec.least_format(history)):
        raise BadInputError(_("what this record holds needs a 'format' of {format}", format=needed))
    history.go_to(len(moves))
    return Record(history, helped, puzzle)


def _too_many_moves() -> BadInputError:
    return BadInputError(_("a record holds at most {limit:,} moves", limit=MAX_MOVES))


def _within_limits(text: str | bytes) -> str | bytes:
    def count(sign: str) -> int:
        return text.count(sign) if isinstance(text, str) else text.count(sign.encode())

    if count('"') > _MAX_QUOTES:
        raise _too_many_moves()
    if count("[") + count("{") > _MAX_BRACKETS:
        reason = _("not a game record: its JSON has over {limit:,} lists", limit=_MAX_BRACKETS)
        raise BadInputError(reason)
    return text


def _spec_for(fields: Fields) -> ModeSpec:
    version = fields.get("format", int)
    if version > FORMAT:
        raise NewerFormatError(
            _("its 'format' is newer than {format}; update the game to open it", format=FORMAT)
        )
    if version < 1:
        raise BadInputError(_("'format' starts at 1"))
    game = fields.get("game", str)
    if not (specs := modes_of(game)):
        games = either(dict.fromkeys(spec.game for spec in modes_of(None)))
        raise BadInputError(_("'game' is {games}, not {text}", games=games, text=quoted(game)))
    mode = fields.get("mode", str) if len(specs) > 1 or "mode" in fields else specs[0].name
    claimed = [s for s in specs if s.flag and version >= s.format and s.rules.codec.claims(fields)]
    spec = next(iter(claimed or (s for s in specs if s.name == mode and not s.flag)), None)
    if spec is None:
        raise not_among("mode", mode_names(game), mode)
    if version < spec.format:
        raise BadInputError(_("this mode needs a 'format' of {format}", format=spec.format))
    return spec


def _puzzle_in(fields: Fields, spec: ModeSpec, start: State) -> int | None:
    if fields.get("format", int) < 2 or "puzzle" not in fields:
        return None
    number = fields.get("puzzle", int)
    with located("'puzzle'"):
        spec.require_puzzle(number)
        if not spec.rules.dealer.same_game(start, spec.ladder.puzzle(number, None)):
            raise BadInputError(_("this game is not puzzle {number}", number=number))
    return number

"""The game record: one JSON object that holds a whole game. See docs/files.md."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic

from game import battleship, twofiftysix
from game.checks import checked_seed
from game.errors import BadInputError, located
from game.history import History
from game.messages import quoted
from game.state import StateT
from game.storage.codec import Codec
from game.storage.codec_256 import Codec256
from game.storage.codec_battleship import CodecBattleship
from game.storage.fields import Fields
from game.storage.files import read_limited, shown

__all__ = ["Record", "parse_record", "read_record"]

FORMAT = 1
MAX_BYTES = 8 * 1024 * 1024

_CODECS: dict[type, Codec[Any]] = {
    twofiftysix.Game: Codec256(),
    battleship.Game: CodecBattleship(),
}


@dataclass
class Record(Generic[StateT]):
    """A game's history, and whether the player had help."""

    history: History[StateT]
    helped: bool = False

    @property
    def codec(self) -> Codec[StateT]:
        return _CODECS[type(self.history.state)]

    def to_json(self) -> str:
        return json.dumps(self.opening() | self.progress(), ensure_ascii=False)

    def opening(self) -> dict[str, object]:
        """The part of the record that is fixed when the game starts."""
        start = self.history.states[0]
        seed = {} if start.seed is None else {"seed": start.seed}
        return {"format": FORMAT, "game": self.codec.name, **self.codec.opening(start), **seed}

    def progress(self) -> dict[str, object]:
        """The part that changes with play."""
        history = self.history
        fields = self.codec.rolled(history) | {"moves": history.moves[: history.position]}
        if history.can_redo:
            fields["undone"] = history.moves[history.position :]
        if self.helped:
            fields["helped"] = True
        return fields


def read_record(path: Path | str) -> Record[Any]:
    """Read and replay a record file. A refusal names the file, and the move or field."""
    with located(shown(path)):
        return parse_record(read_limited(Path(path), MAX_BYTES, "8 MiB"))


def parse_record(text: str | bytes) -> Record[Any]:
    return record_from(json_object(text))


def json_object(text: str | bytes) -> dict[str, object]:
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        raise BadInputError(f"not a game record: the JSON breaks on line {error.lineno}") from None
    except (ValueError, RecursionError):
        raise BadInputError("not a game record: it cannot be read as JSON") from None
    if not isinstance(data, dict):
        raise BadInputError("not a game record: one JSON object is expected")
    return data


def record_from(data: dict[str, object]) -> Record[Any]:
    fields = Fields(data)
    codec = _codec_for(fields)
    seed = checked_seed(fields.get("seed", str)) if "seed" in fields else None
    moves = fields.list_of("moves", str)
    line = moves + (fields.list_of("undone", str) if "undone" in fields else [])
    helped = "helped" in fields and fields.get("helped", bool)
    history = History(codec.start(fields, seed, line))
    try:
        for move in line:
            history.play(move)
    except BadInputError as error:
        index = history.position
        place = (
            f"move {index + 1}" if index < len(moves) else f"undone move {index - len(moves) + 1}"
        )
        raise BadInputError(f"{place} ({quoted(line[index])}): {error}") from None
    history.go_to(len(moves))
    return Record(history, helped)


def _codec_for(fields: Fields) -> Codec[Any]:
    version = fields.get("format", int)
    if version > FORMAT:
        raise BadInputError(f"its 'format' is newer than {FORMAT}; update the game to open it")
    if version < 1:
        raise BadInputError("'format' starts at 1")
    name = fields.get("game", str)
    codecs = {codec.name: codec for codec in _CODECS.values()}
    if name not in codecs:
        raise BadInputError(f"'game' is {' or '.join(codecs)}, not {quoted(name)}")
    return codecs[name]

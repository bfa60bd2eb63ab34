"""Squall, as the shared layers see it."""

from typing import Any

from game.catalog import mode_at
from game.errors import BadInputError
from game.fields import Fields
from game.history import History
from game.language import _, plural
from game.messages import duration
from game.spec import Answers, Codec, Dealer, Figures, Narrator, Report, Rules
from game.squall import puzzles
from game.squall.game import END, Game, prepare
from game.squall.session import AgainstTheClock, SquallSession
from game.squall.view import SeatView
from game.storage.records import Record
from game.work import Work

MAX_MOVES = 3000
"""Ten times what a person makes. Each puzzle of a record has to be dealt to replay it."""
_SETUP = "run"


class _Dealer(Dealer[Game, str]):
    """There is one set-up, so a code has only the seed."""

    code_parts = 0

    def setup_from(self, answers: Answers) -> str:
        return _SETUP

    def deal(self, setup: str, seed: str, player: str | None = None) -> Work[Game]:
        return prepare(seed)

    def setup_of(self, start: Game) -> str:
        return _SETUP

    def setup_code(self, setup: str) -> str:
        return ""

    def read_setup(self, code: str) -> str:
        return _SETUP

    def label(self, setup: str) -> str:
        return _("Three minutes")


class _Codec(Codec[Game]):
    def read(self, fields: Fields, seed: str | None, moves: list[str]) -> Work[Game]:
        if fields.limited and len(moves) > MAX_MOVES:
            raise BadInputError(_("a record holds at most {limit:,} moves", limit=MAX_MOVES))
        return prepare(fields.get("seed", str))

    def opening(self, start: Game) -> dict[str, object]:
        return {}

    def prepare(self, state: Game) -> Work[None]:
        yield from puzzles.deal(state.seed, len(state.outcomes) + 1)


class _Narrator(Narrator[Game, SeatView]):
    takes_typed_moves = False

    def picture(self, view: SeatView) -> str:
        name = puzzles.name_of(view.seed, len(view.outcomes))
        narrator = mode_at(name.mode).rules.narrator
        tally = _(
            "Solved: {solved}   Missed: {missed}   Left: {time}",
            solved=view.solved,
            missed=view.missed,
            time=duration(view.left_ms / 1000),
        )
        return tally if view.status.over else f"{tally}\n{narrator.picture(view.puzzle)}"

    def summary(self, history: History[Game]) -> dict[str, object]:
        game, puzzle = history.state, History[Any](history.state.dealt)
        for move in game.puzzle_moves:
            puzzle.play(move)
        keys = ("status", "solved", "missed", "left_ms")
        in_play = None if game.status.over else Record(puzzle).fields()
        return {key: getattr(game, key) for key in keys} | {"puzzle": in_play}

    def hint(self, history: History[Game]) -> Work[Report]:
        game = history.state
        yield None
        if game.status.over:
            move, reason = None, _("The game is over.")
        elif not game.left_ms:
            move, reason = END, _("The time is up.")
        else:
            move = puzzles.answer(game.puzzle)[0]
            reason = _("{move} is right.", move=move)
        return Report({"move": move, "reason": reason}, reason)

    def ending(self, view: SeatView) -> str:
        return plural("{n} puzzle solved", "{n} puzzles solved", view.solved)


def _view(history: History[Game], position: int, seat: int | None) -> SeatView:
    game = history.states[position]
    events: tuple[Any, ...] = history.events[position - 1] if position else (None,)
    in_the_puzzle = events[1] if isinstance(events[0], str) and events[0] != END else None
    puzzle = game.puzzle.seen(in_the_puzzle)
    return SeatView(game.seed, puzzle, game.outcomes, game.at_ms, game.status, events[0])


SQUALL = Rules(
    _Dealer(),
    _Codec(),
    _Narrator(),
    _view,
    lambda history: Figures(history.state.solved, history.position),
    gives_help=False,
    session=SquallSession,
    free_play=AgainstTheClock,
)

"""256 in the terminal."""

import textwrap

from config import multiples
from config.answers import answers_256
from config.flags import Flags
from config.paths import locate
from game.checks import whole_number
from game.errors import BadInputError
from game.messages import chance_in_words, counted
from game.rng import given_or_new
from game.twofiftysix import Game, Mode, Move, Setup, messages, new_game, win_chance
from game.twofiftysix.hints import advise, last_winnable
from game.twofiftysix.setup import (
    DEFAULT_SET,
    DEFAULT_TARGET,
    checked_player,
    parse_set,
    parse_target,
    set_text,
)
from game.work import finish
from scenes.terminal.console import ask, ask_name
from scenes.terminal.table import Table


def set_up(flags: Flags) -> Game:
    answers = answers_256(flags)
    mode = answers.mode or Mode.CLASSIC
    sets = [answers.multiples or DEFAULT_SET]
    if mode is Mode.CLASSIC and not answers.multiples:
        source = locate(multiples.FILE_NAME, flags.multiples)
        sets = list(multiples.read_multiples(source.path))
        print(f"Sets: {source}")
    name = answers.name or ask_name("Your name (3 to 10 characters)", checked_player)
    rule = "64, 128 or 256" if mode is Mode.STACKS else "above 32, a multiple of 8"
    target = answers.target or ask(
        f"Target ({rule})", lambda text: parse_target(text, mode), str(DEFAULT_TARGET)
    )
    setup = Setup(name, _choose_set(sets), target, answers.buffers or 2, mode)
    if mode is Mode.CLASSIC:
        print(f"Your odds: {chance_in_words(win_chance(setup))}.")
    return new_game(setup, given_or_new(answers.seed))


def _choose_set(sets: list[tuple[int, ...]]) -> tuple[int, ...]:
    if len(sets) == 1:
        return sets[0]

    def chosen(text: str) -> tuple[int, ...]:
        if text.isdecimal() and 1 <= whole_number(text) <= len(sets):
            return sets[whole_number(text) - 1]
        if not text.isalnum() and parse_set(text) in sets:
            return parse_set(text)
        raise BadInputError(f"choose a set by its number, from 1 to {len(sets)}")

    for number, numbers in enumerate(sets, 1):
        print(f"  {number}) {set_text(numbers)}")
    return ask(f"Set (1 to {len(sets)})", chosen, "1")


def picture(game: Game) -> str:
    lines = [f"Game total: {game.total}   Target: {game.setup.target}   Highest: {game.highest}"]
    for side in game.sides:
        buffer = game.buffer(side)
        slots = [*map(str, buffer.tiles), *"_" * (buffer.capacity - len(buffer.tiles))]
        lines.append(f"{side.capitalize() + ':':6} [{' '.join(slots)}]")
    if game.stacked:
        deal = " ".join(map(str, game.upcoming)) or "(none)"
        lines.append(textwrap.fill(deal, 78, initial_indent="Next:  ", subsequent_indent=" " * 7))
    return "\n".join([*lines, messages.situation(game)])


class Table256(Table[Game]):
    prompt = "Move (SL, SR, ML, MR):"

    def picture(self) -> str:
        return picture(self.session.state)

    def rules(self) -> str:
        game = self.session.state
        twin = "the last tile of that stack" if game.stacked else "any tile of that buffer"
        return (
            f"Bring the game total to {game.setup.target} before you run out of moves.\n"
            "  SL, SR       split left or right: park the total there, and draw a new one\n"
            f"  ML, MR       merge left or right: add {twin}, if it equals the total"
        )

    def move(self, text: str) -> None:
        print(messages.describe(self.session.play(Move.parse(text))[0]))

    def hint(self) -> str:
        history = self.session.history
        hint = finish(advise(history.state))
        if hint.move is None:
            last = finish(last_winnable(history.states[: history.position]))
            if last is not None:
                return f"{hint.reason} Undo {counted(history.position - last, 'move')} to have one."
        return hint.reason

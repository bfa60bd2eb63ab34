"""What 256 asks in the terminal."""

from dataclasses import replace

from config import multiples
from config.flags import Flags
from config.paths import locate
from game.catalog import ModeSpec
from game.checks import checked_player, whole_number
from game.errors import BadInputError
from game.language import _
from game.messages import chance_in_words
from game.rng import given_or_new
from game.twofiftysix import Game, Mode, Setup, new_game, win_chance
from game.twofiftysix.setup import DEFAULT_TARGET, parse_set, parse_target, set_text
from scenes.terminal.console import ask, ask_name, say
from scenes.terminal.questions import Questions


def _set_up(spec: ModeSpec, flags: Flags) -> Game:
    setup: Setup = spec.rules.dealer.setup_from(flags.answers)
    classic, sets = setup.mode is Mode.CLASSIC, [setup.multiples]
    if classic and flags.set is None:
        source = locate(multiples.FILE_NAME, flags.multiples)
        sets = list(multiples.read_multiples(source.path))
        say(_("Sets: {file}", file=source))
    name, target = _player(flags), setup.target
    if flags.target is None:
        question = (
            _("Target (above 32, a multiple of 8)") if classic else _("Target (64, 128 or 256)")
        )
        target = ask(question, lambda text: parse_target(text, setup.mode), str(DEFAULT_TARGET))
    setup = replace(setup, player=name, target=target, multiples=_choose_set(sets))
    if classic:
        say(_("Your odds: {odds}.", odds=chance_in_words(win_chance(setup))))
    return new_game(setup, given_or_new(flags.seed))


def _player(flags: Flags) -> str:
    return flags.name or ask_name(_("Your name (3 to 10 characters)"), checked_player)


def _choose_set(sets: list[tuple[int, ...]]) -> tuple[int, ...]:
    if len(sets) == 1:
        return sets[0]

    def chosen(text: str) -> tuple[int, ...]:
        if text.isdecimal() and 1 <= whole_number(text) <= len(sets):
            return sets[whole_number(text) - 1]
        if not text.isalnum() and parse_set(text) in sets:
            return parse_set(text)
        raise BadInputError(_("choose a set by its number, from 1 to {last}", last=len(sets)))

    for number, numbers in enumerate(sets, 1):
        say(f"  {number}) {set_text(numbers)}")
    return ask(_("Set (1 to {last})", last=len(sets)), chosen, "1")


QUESTIONS = Questions(_set_up, _player)

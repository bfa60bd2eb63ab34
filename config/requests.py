"""The games that flags name outright, with no set-up to ask for."""

from config.flags import Flags
from game.catalog import ModeSpec, modes_of
from game.checks import checked_player, given, whole_number
from game.errors import BadInputError, located
from game.language import _
from game.sessions import clock
from game.sessions.activities import Activity, Daily, LadderPuzzle
from game.sessions.codes import read_code
from game.spec import Answers


def named_game(flags: Flags) -> Activity | None:
    """The game that `--code`, `--puzzle` or `--daily` names, if one was given."""
    if not (named := flags.naming_a_game):
        return None
    choices = (flags.seed, flags.set, flags.target, flags.buffers)
    if len(named) > 1 or flags.two_players or any(each is not None for each in choices):
        raise BadInputError(_("{flag} sets its own set-up and seed", flag=named[0]))
    given("--name", flags.name, checked_player)
    today = clock.today().isoformat()
    with located(named[0]):
        if flags.code is not None:
            return _coded(flags, read_code(flags.code, today))
        spec = puzzle_mode(flags)
        activity = (
            Daily(spec, today)
            if flags.daily
            else LadderPuzzle(spec, whole_number(flags.puzzle or ""))
        )
    setup_from = spec.rules.dealer.setup_from
    if setup_from(Answers(level=flags.level)) != setup_from(Answers()):
        raise BadInputError(_("{flag} sets its own set-up and seed", flag=named[0]))
    return activity


def puzzle_mode(flags: Flags) -> ModeSpec:
    """The mode with puzzles that the flags mean; with no `--mode`, the first."""
    specs = [spec for spec in modes_of(flags.game) if flags.mode in (None, spec.name)]
    if not specs:
        return flags.mode_in(flags.game or "")
    return next((spec for spec in specs if spec.puzzles), specs[0])


def _coded(flags: Flags, activity: Activity) -> Activity:
    if flags.game not in (None, activity.spec.game) or flags.mode not in (None, activity.spec.name):
        raise BadInputError(_("that code is for {mode}", mode=_(activity.spec.title)))
    return activity

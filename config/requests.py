"""The games that flags name outright, with no set-up to ask for."""

from collections.abc import Callable
from functools import partial
from sqlite3 import Connection

from config.flags import Flags
from game.catalog import ModeSpec, mode_at, modes_of
from game.checks import checked_player, given, whole_number
from game.errors import BadInputError, located
from game.language import _
from game.rng import given_or_new
from game.sessions import clock
from game.sessions.activities import Activity, LadderPuzzle
from game.sessions.codes import read_code
from game.sessions.daily import Daily
from game.sessions.room_links import find_room
from game.sessions.runs import new_run
from game.sessions.voyage import next_leg
from game.spec import Answers


def named_game(
    flags: Flags, ask: Callable[[Callable[[Connection], Activity]], Activity]
) -> Activity | None:
    """The game that `squall`, `--code`, `--puzzle`, `--daily` or `--voyage` names, if any.

    `ask` puts a query to the saves, which only a Voyage needs.
    """
    if not (named := flags.naming_a_game):
        return None
    if named == ["squall"]:
        return new_run(mode_at("squall/squall"), given_or_new(flags.seed))
    named = [flag for flag in named if flag != "squall" or flags.code is None]
    choices = (flags.seed, flags.set, flags.target, flags.buffers)
    if len(named) > 1 or flags.two_players or any(each is not None for each in choices):
        raise BadInputError(_("{flag} sets its own set-up and seed", flag=named[0]))
    given("--name", flags.name, checked_player)
    today = clock.today().isoformat()
    with located(named[0]):
        if flags.code is not None and find_room(flags.code):
            raise BadInputError(_("a room opens only in the window or a browser"))
        if flags.code is not None:
            return _coded(flags, read_code(flags.code, today))
        spec = puzzle_mode(flags)
        activity: Activity
        if flags.voyage:
            activity = ask(partial(next_leg, spec=spec))
        elif flags.daily:
            activity = Daily(spec, today)
        else:
            activity = LadderPuzzle(spec, whole_number(flags.puzzle or ""))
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

"""The games that flags name outright, with no set-up to ask for."""

from collections.abc import Callable
from functools import partial
from sqlite3 import Connection

from config.flags import Flags
from game.catalog import ModeSpec, mode_at, modes_of
from game.checks import checked_player, given, whole_number
from game.errors import BadInputError, located
from game.language import _
from game.links.codes import Link, read_link
from game.links.room_links import find_room
from game.progress import days
from game.rng import given_or_new
from game.sessions.activities import Activity, LadderPuzzle
from game.sessions.daily import Daily, waiting_on
from game.sessions.voyage import open_sea
from game.squall.session import new_squall

_Ask = Callable[[Callable[[Connection], Activity]], Activity]


def named_game(flags: Flags, ask: _Ask) -> Activity | None:
    """The game that `squall`, `--code`, `--puzzle`, `--daily` or `--voyage` names, if any.

    `ask` puts a query to the saves, which only the open sea and a day's page need.
    """
    if not (named := flags.naming_a_game):
        return None
    if named == ["squall"]:
        return new_squall(mode_at("squall/squall"), given_or_new(flags.seed))
    given("--name", flags.name, checked_player)
    with located(named[0]):
        if flags.code is not None and find_room(flags.code):
            raise BadInputError(_("a room opens only in the window or a browser"))
        if flags.code is not None:
            return _coded(flags, read_link(flags.code), ask)
        spec = puzzle_mode(flags)
        if flags.voyage:
            return ask(partial(open_sea, spec=spec))
        if flags.daily:
            return Daily(spec, days.today())
        return LadderPuzzle(spec, whole_number(flags.puzzle or ""))


def puzzle_mode(flags: Flags) -> ModeSpec:
    """The mode with puzzles that the flags mean; with no `--mode`, the first."""
    specs = [spec for spec in modes_of(flags.game) if flags.mode in (None, spec.name)]
    if not specs:
        return flags.mode_in(flags.game or "")
    return next((spec for spec in specs if spec.puzzles), specs[0])


def _coded(flags: Flags, link: Link, ask: _Ask) -> Activity:
    """A day's page stands for the puzzle that the flags mean, or else the first that waits."""
    activity, day = link.activity, link.page
    if day and (flags.mode or flags.game):
        activity = Daily(puzzle_mode(flags), day)
    elif day:
        activity = ask(lambda db: waiting_on(db, day) or link.activity)
    spec = activity.spec
    if flags.command not in (None, "deal", spec.game) or flags.mode not in (None, spec.name):
        raise BadInputError(_("that code is for {mode}", mode=_(spec.title)))
    return activity

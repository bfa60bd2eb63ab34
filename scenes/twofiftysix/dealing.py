"""Starting a game of 256 without holding up the window."""

from functools import partial

from game.twofiftysix import Mode, Setup
from game.twofiftysix.dealer import DAILY_TARGET, daily_seed, prepare
from game.twofiftysix.setup import DEFAULT_PLAYER
from scenes import catalog
from scenes.framework.app import App


def begin(app: App, setup: Setup, seed: str) -> None:
    app.scenes.top.agenda.run("start", prepare(setup, seed), partial(catalog.begin, app))
    if setup.mode is Mode.CLASSIC:  # it has nothing to deal
        app.scenes.top.agenda.hurry("start")


def play_daily(app: App) -> None:
    """There is one try a day, so a puzzle that was begun is opened, not dealt again."""
    if saved := app.store.daily(daily_seed()):
        catalog.resume(app, saved.id)
        return
    name = app.flags.name or app.options.recall("256.name", DEFAULT_PLAYER)
    begin(app, Setup(name, target=DAILY_TARGET, mode=Mode.STACKS), daily_seed())

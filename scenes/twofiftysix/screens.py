"""What Classic 256 and Stacks supply to the window."""

from scenes.play.table import Screens
from scenes.twofiftysix.lessons import lesson_for
from scenes.twofiftysix.setup import classic_set_up, stacks_set_up
from scenes.twofiftysix.table import DockTable

STACKS = Screens(DockTable, lambda game: lesson_for(game.setup.mode), stacks_set_up)
CLASSIC = STACKS._replace(set_up=classic_set_up, invites="256/stacks")


SCREENS = {"stacks": STACKS, "classic": CLASSIC}

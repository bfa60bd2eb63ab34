"""What Classic 256 and Stacks supply to the window."""

from game.twofiftysix.hints import advise
from scenes.play.table import Screens
from scenes.twofiftysix.lessons import lesson_for
from scenes.twofiftysix.setup import classic_set_up, stacks_set_up
from scenes.twofiftysix.table import DockTable

_STACKS = Screens(DockTable, lambda view: lesson_for(view.setup.mode), stacks_set_up, advise)
SCREENS = {
    "stacks": _STACKS,
    "classic": _STACKS._replace(set_up=classic_set_up, invites="256/stacks"),
}

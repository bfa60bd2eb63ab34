"""The screens of 256."""

from config.answers import answers_256
from scenes.catalog import Screens
from scenes.twofiftysix.dealing import play_daily
from scenes.twofiftysix.setup import Setup256Scene
from scenes.twofiftysix.table import TableScene

__all__ = ["SCREENS", "play_daily"]

SCREENS = Screens(answers_256, Setup256Scene, TableScene)

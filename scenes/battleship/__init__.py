"""The screens of Battleship."""

from config.answers import answers_battleship
from scenes.battleship.battle import BattleScene
from scenes.battleship.setup import SetupBattleshipScene
from scenes.catalog import Screens

__all__ = ["SCREENS"]

SCREENS = Screens(answers_battleship, SetupBattleshipScene, BattleScene)

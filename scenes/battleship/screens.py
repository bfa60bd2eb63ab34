"""What Classic Battleship, Sonar and the game for two supply to the window."""

from scenes.battleship.battle import BattleTable
from scenes.battleship.lessons import lesson_for
from scenes.battleship.setup import set_up, usual_sonar
from scenes.play.table import Screens

DUEL = Screens(BattleTable, lambda game: lesson_for(game.setup.mode, alone=not game.names), set_up)
CLASSIC = DUEL._replace(invites="battleship/sonar")
SONAR = DUEL._replace(usual=usual_sonar)


SCREENS = {"sonar": SONAR, "classic": CLASSIC, "duel": DUEL}

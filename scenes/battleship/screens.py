"""What Classic Battleship, Sonar and the game for two supply to the window."""

from game.battleship.aiming.hints import advise
from game.battleship.seat_view import SeatView
from scenes.battleship import fleets
from scenes.battleship.battle import BattleTable
from scenes.battleship.choices import ClassicBattleChoices, SonarChoices, TwoPlayerChoices
from scenes.battleship.lessons import lesson_for
from scenes.battleship.own_seat import OwnSeatTable
from scenes.battleship.setup import set_up, set_up_for_two, usual_sonar
from scenes.battleship.shared_screen import SharedScreenTable
from scenes.play.playback import Playback
from scenes.play.screens import Screens


def _table(playback: Playback[SeatView]) -> BattleTable:
    seat = playback.view.seat
    return SharedScreenTable(playback) if seat is None else OwnSeatTable(playback, seat)


_BATTLE = Screens(
    _table,
    lambda view: lesson_for(
        view.setup.mode, alone=not view.names, hulls=view.setup.settings.multiple_hits
    ),
    set_up,
    lambda game: advise(game.view),
    rearrange=fleets.rearrange,
)
SCREENS = {
    "sonar": _BATTLE._replace(usual=usual_sonar, choices=SonarChoices),
    "classic": _BATTLE._replace(choices=ClassicBattleChoices),
    "duel": _BATTLE._replace(set_up=set_up_for_two, adviser=None, choices=TwoPlayerChoices),
}

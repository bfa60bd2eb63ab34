"""What Classic Battleship, Sonar and the game for two supply to the window."""

from game.battleship.aiming.hints import advise
from game.battleship.seat_view import SeatView
from scenes.battleship import fleets
from scenes.battleship.battle import BattleTable
from scenes.battleship.lessons import lesson_for
from scenes.battleship.own_seat import OwnSeatTable
from scenes.battleship.setup import set_up, usual_sonar
from scenes.battleship.shared_screen import SharedScreenTable
from scenes.play.playback import Playback
from scenes.play.table import Screens


def _table(playback: Playback[SeatView]) -> BattleTable:
    seat = playback.view.seat
    return SharedScreenTable(playback) if seat is None else OwnSeatTable(playback, seat)


_BATTLE = Screens(
    _table,
    lambda view: lesson_for(view.setup.mode, alone=not view.names),
    set_up,
    lambda game: advise(game.view),
    rearrange=fleets.rearrange,
)
SCREENS = {
    "sonar": _BATTLE._replace(usual=usual_sonar),
    "classic": _BATTLE._replace(again=fleets.play_again, invites="battleship/sonar"),
    "duel": _BATTLE._replace(again=fleets.rematch),
}

"""What Classic Battleship, Sonar and the game for two supply to the window."""

from dataclasses import replace

from game.battleship.aiming.hints import advise
from game.battleship.messages import LEVEL_LINES, LEVEL_NAMES
from game.battleship.seat_view import SeatView
from game.battleship.setup import levels_of
from game.catalog import ModeSpec
from game.language import _
from game.rng import new_seed
from game.sessions.activities import FreePlay
from game.state import Status
from game.work import Work
from scenes.battleship import fleets
from scenes.battleship.battle import BattleTable
from scenes.battleship.lessons import lesson_for
from scenes.battleship.own_seat import OwnSeatTable
from scenes.battleship.setup import remember, set_up, usual_sonar
from scenes.battleship.shared_screen import SharedScreenTable
from scenes.framework.app import App
from scenes.play.playback import Playback
from scenes.play.table import Screens, invitation
from sprites.widgets.controls import Button


def _table(playback: Playback[SeatView]) -> BattleTable:
    seat = playback.view.seat
    return SharedScreenTable(playback) if seat is None else OwnSeatTable(playback, seat)


def _next_level(app: App, spec: ModeSpec, end: SeatView) -> Work[list[Button]]:
    yield None
    levels = levels_of(end.setup.mode)
    harder = levels[levels.index(end.setup.level) + 1 :]
    if end.status is not Status.WON or not harder:
        return []
    setup = replace(end.setup, level=harder[0])

    def play() -> None:
        remember(app, spec, setup)
        app.router.deal(FreePlay(spec, setup, new_seed()))

    label = _("Next level: {level}", level=_(LEVEL_NAMES[setup.level]))
    return [Button(label, "", play, primary=True, detail=_(LEVEL_LINES[setup.mode, setup.level]))]


def _try_sonar(app: App, spec: ModeSpec, end: SeatView) -> Work[list[Button]]:
    yield None
    return [invitation(app, "battleship/sonar")]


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
    "sonar": _BATTLE._replace(usual=usual_sonar, offers=_next_level),
    "classic": _BATTLE._replace(again=fleets.play_again, offers=_try_sonar),
    "duel": _BATTLE._replace(again=fleets.rematch),
}

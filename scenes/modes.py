"""Each mode's screens. They are imported when it is chosen, so that the menu appears sooner."""

from game.catalog import ModeSpec
from game.errors import BadInputError
from game.language import _
from scenes.play.screens import Screens


def screens_of(spec: ModeSpec) -> Screens:
    match spec.key:
        case "256/stacks" | "256/classic" | "256/night":
            from scenes.twofiftysix.screens import SCREENS
        case "battleship/sonar" | "battleship/classic" | "battleship/duel":
            from scenes.battleship.screens import SCREENS
        case "battleship/charts":
            from scenes.charts.screens import SCREENS
        case "squall/squall":
            from scenes.squall.screens import SCREENS
        case _:
            raise BadInputError(_("this mode plays in the terminal only"))
    return SCREENS[spec.name]

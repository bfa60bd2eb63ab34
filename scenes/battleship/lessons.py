"""The rules of Battleship in pictures."""

from functools import partial

from game.battleship import Mode, View
from game.messages import counted
from scenes.play.rules import Lesson, Rule
from sprites.harbour.covers import draw_sea

_KEYS = {
    "left right": "Aim, pan (also ↑ ↓)",
    "enter": "Fire",
    "0 9": "Type x,y",
    "f": "Fire until it sinks",
}

LESSONS = {
    Mode.CLASSIC: Lesson(
        "How to play Battleship",
        [
            Rule(
                "Take turns",
                "Fire at a cell in enemy waters. Then the computer fires at yours. Each ship takes "
                "up one cell.",
                partial(draw_sea, sketch="~~*~ *~~~ ~~~*"),
            ),
            Rule(
                "Keep hitting",
                "A hit scores 10. With multiple hits on, a ship takes up to five, and only its "
                "owner knows how many.",
                partial(draw_sea, sketch="~~*~ *D~~ ~~~*"),
            ),
            Rule(
                "Sink them all",
                "O is undamaged, D damaged and X destroyed. The first to destroy the other's "
                "fleet wins.",
                partial(draw_sea, sketch="ODX"),
            ),
        ],
        _KEYS,
    ),
    Mode.SONAR: Lesson(
        "How to play Sonar",
        [
            Rule(
                "A miss pings",
                "Its number is the steps, across plus down, to the nearest ship not yet hit. So a "
                "ship is on its ring, and none is inside.",
                partial(draw_sea, sketch="~~o~~ ~o.o~ o.2.o ~o.o~ ~~o~~"),
            ),
            Rule(
                "Cross the rings",
                "Blank cells are ruled out. Fire where two rings meet. Point at a ping to see its "
                "ring.",
                partial(draw_sea, sketch=".~~~. 2.o.2 .~~~."),
            ),
            Rule(
                "Sink them all",
                "Hit a damaged ship (D) until it is destroyed (X). A ping loses its circle once "
                "a ship on its ring is found.",
                partial(draw_sea, sketch="~~~~ ~eD~ ~~~X"),
            ),
        ],
        _KEYS,
    ),
}


def tip_for(view: View) -> str:
    """What the coach says to a player who knows this much."""
    if view.damaged:
        return "That ship is damaged but afloat. Fire at it again, or press F until it sinks."
    if pings := view.unexplained:
        steps = pings[-1].distance
        return f"The nearest ship is {counted(steps, 'step')} away, across plus down. Try its ring."
    if view.missed or view.found:
        return "Try a cell that still shows a wave. Destroy every enemy ship to win."
    return "Their ships hide in Enemy waters. Click a cell there, or use the arrows and Enter."

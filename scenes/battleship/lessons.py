"""The rules of Battleship in pictures, and the coach's tips."""

from game.battleship import Mode, View
from game.language import _, plural
from scenes.screens.rules import Lesson, Rule, helping_keys
from sprites.battleship.cells import sketch


def lesson_for(mode: Mode, *, alone: bool = True, hulls: bool = True) -> Lesson:
    """`hulls` is whether ships take multiple hits."""
    keys = {"left right up down": _("Aim"), "enter": _("Fire"), "0 9": _("Type x,y")}
    if alone:
        keys |= ({"f": _("Fire until sunk")} if hulls else {}) | helping_keys()
    if mode is Mode.CLASSIC:
        turns = _(
            "Fire at a cell of the other's sea. Then the other side fires at yours. Each ship "
            "takes up one cell."
        )
        hits = _(
            "A hit scores 10. With multiple hits on, a ship takes up to five, and only its owner "
            "knows how many."
        )
        goal = _(
            "O is undamaged, D damaged and X destroyed. The first to destroy the other's fleet "
            "wins."
        )
        rules = [
            Rule(_("Take turns"), turns, sketch("~~*~ *~~~ ~~~*")),
            Rule(_("Keep hitting"), hits, sketch("~~*~ *D~~ ~~~*")),
            Rule(_("Sink them all"), goal, sketch("ODX")),
        ]
        return Lesson(_("Battleship"), rules, keys)
    pings = _(
        "Its number is the steps, across plus down, to the nearest ship not yet hit. So a ship "
        "is on its ring, and none is inside."
    )
    rings = _(
        "Blank cells are ruled out. Fire where two rings meet. Point at a ping to see its ring."
    )
    goal = _("Sink their whole fleet first. A ping dims once a ship on its ring is found.")
    if hulls:
        goal += " " + _("A ship that smokes needs more hits.")
    rules = [
        Rule(_("A miss pings"), pings, sketch("~~o~~ ~o.o~ o.2.o ~o.o~ ~~o~~")),
        Rule(_("Cross the rings"), rings, sketch("..~.. 2.o.2 ..~..")),
        Rule(_("Sink them all"), goal, sketch("~~~~ ~ex~ ~~~x")),
    ]
    return Lesson(_("Sonar"), rules, keys)


def tip_for(view: View) -> str:
    """What the coach says to a player who knows this much."""
    if view.damaged:
        return _("That ship is damaged but afloat. Fire at it again.")
    if pings := view.unexplained:
        return plural(
            "The nearest ship is {n} step from {cell}, across plus down. Try its ring.",
            "The nearest ship is {n} steps from {cell}, across plus down. Try its ring.",
            pings[-1].distance,
            cell=pings[-1].cell,
        )
    if view.missed or view.found:
        return _("Try a cell that still shows a wave. Destroy every enemy ship to win.")
    return _("Their ships hide in the large sea. Pick a cell there to fire at it.")

"""The wording of Battleship, for window and terminal alike."""

from game.battleship.game import Shot, Side
from game.battleship.setup import Level, Mode, Setup
from game.battleship.waters import ShotResult
from game.messages import counted

MODE_LINES = {
    Mode.CLASSIC: "Luck: a miss tells you nothing.",
    Mode.SONAR: "Skill: a miss tells you how far the nearest ship is.",
}

LEVEL_LINES = {
    (Mode.CLASSIC, Level.EASY): "Fires anywhere, and remembers nothing.",
    (Mode.CLASSIC, Level.NORMAL): "Finishes damaged ships, and never wastes a shot.",
    (Mode.SONAR, Level.EASY): "Avoids the cells that its pings rule out.",
    (Mode.SONAR, Level.NORMAL): "Searches the ring of its latest ping.",
    (Mode.SONAR, Level.HARD): "Weighs every fleet that fits its pings.",
}


def brief(shot: Shot, sank: str = "sank") -> str:
    """A shot in a few words, for the log."""
    who = "You" if shot.by is Side.PLAYER else "Computer"
    match shot.result:
        case ShotResult.MISS:
            return f"{who} missed {shot.cell}"
        case ShotResult.WRECK:
            return f"{who} shot a wreck"
        case ShotResult.HIT:
            # An enemy ship's name is learned only by sinking it.
            return f"{who} hit {shot.cell if shot.by is Side.PLAYER else shot.ship}"
        case ShotResult.DESTROYED:
            return f"{who} {sank} {shot.ship}"


def describe(event: object) -> str:
    if not isinstance(event, Shot):
        return ""
    if event.ping is not None:
        return f"{brief(event)} (ping {event.ping})."
    if event.result is ShotResult.MISS or (event.result, event.by) == (ShotResult.HIT, Side.PLAYER):
        return f"{brief(event)}."
    return f"{brief(event, 'destroyed')} at {event.cell}."


def setup_label(setup: Setup) -> str:
    settings = setup.settings
    label = f"{settings.size}×{settings.size}, {counted(settings.ships, 'ship')}, {setup.level}"
    return label + ("" if settings.multiple_hits else ", one hit")

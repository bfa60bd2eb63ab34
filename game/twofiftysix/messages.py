"""The wording of 256, for window and terminal alike."""

from game.messages import counted
from game.state import Status
from game.twofiftysix.game import Game
from game.twofiftysix.moves import Merged, Split
from game.twofiftysix.setup import Mode, Setup, set_text

MODE_LINES = {
    Mode.CLASSIC: "Luck: draws are hidden, and any parked twin merges.",
    Mode.STACKS: "Skill: see every draw, but only the top tile merges.",
}


def describe(event: object) -> str:
    match event:
        case Split(side, _, tile, draw):
            return f"Parked {tile} on the {side} and drew {draw}."
        case Merged(side, _, tile, total):
            return f"Merged {tile} from the {side} to make {total}."
    return ""


def situation(game: Game) -> str:
    """What the player faces now."""
    if game.status is Status.WON:
        return f"{game.total} reaches the target of {game.setup.target}."
    if game.status is Status.LOST:
        if all(buffer.full for buffer in game.buffers):
            return f"No slot is free, and {game.total} has no twin in reach."
        return f"The deal has run out, and {game.total} has no twin in reach."
    for side in game.sides:
        if game.buffer(side).match(game.total) is not None:
            place = f"the top of the {side} stack" if game.stacked else f"a tile on the {side}"
            return f"{game.total} matches {place}. Merge for {game.total * 2}."
    free = sum(buffer.capacity - len(buffer.tiles) for buffer in game.buffers)
    buried = game.total in game.left + game.right
    trouble = f"The twin of {game.total} is buried" if buried else f"No match for {game.total}"
    return f"{trouble}. Split to park it: {counted(free, 'slot')} free."


def setup_label(setup: Setup) -> str:
    if setup.mode is Mode.STACKS:
        return f"Target {setup.target}"
    numbers = set_text(sorted(setup.multiples))
    return f"{numbers} to {setup.target}, {counted(setup.buffers, 'buffer')}"

"""The wording of 256, for window and terminal alike. It gives no advice unasked."""

import textwrap

from game.language import _, later, plural
from game.messages import columns_of, padded
from game.state import Status
from game.twofiftysix.moves import Merged, Side, Split
from game.twofiftysix.position import Position
from game.twofiftysix.setup import Mode, Setup, set_text

_PARKED = {
    Side.LEFT: later("Parked {tile} on the left and drew {draw}."),
    Side.RIGHT: later("Parked {tile} on the right and drew {draw}."),
}
_MERGED = {
    Side.LEFT: later("Merged {tile} from the left to make {total}."),
    Side.RIGHT: later("Merged {tile} from the right to make {total}."),
}
_MATCHES = {
    (False, Side.LEFT): later("The {total} matches a tile on the left."),
    (False, Side.RIGHT): later("The {total} matches a tile on the right."),
    (True, Side.LEFT): later("The {total} matches the top of the left barge."),
    (True, Side.RIGHT): later("The {total} matches the top of the right barge."),
}
_FERRY = later("Ferry: on the right barge only the lowest crate, its oldest, can merge.")
_SALVAGE = later("Salvage: the barges start loaded. Dig out the crates that you need.")
_SIDES = {Side.LEFT: later("Left:"), Side.RIGHT: later("Right:")}


def describe(event: object) -> str:
    match event:
        case Split(side=side, tile=tile, draw=draw):
            return _(_PARKED[side], tile=tile, draw=draw)
        case Merged(side=side, tile=tile, total=total):
            return _(_MERGED[side], tile=tile, total=total)
    return ""


def twists(setup: Setup) -> dict[str, str]:
    """The sentence for each rule that this puzzle adds, by the rule's name."""
    found = {"ferry": _(_FERRY)} if setup.ferry else {}
    if setup.lean:
        found["trim"] = plural(
            "Trim: no move may leave one barge more than {n} crate ahead of the other.",
            "Trim: no move may leave one barge more than {n} crates ahead of the other.",
            setup.lean,
        )
    return found | ({"salvage": _(_SALVAGE)} if any(setup.cargo) else {})


def situation(game: Position) -> str:
    """What the player faces now."""
    total = game.total
    if game.status is Status.WON:
        return _("{total} reaches the target of {target}.", total=total, target=game.setup.target)
    if game.status is Status.LOST:
        if any(b.match(total) is not None or (game.upcoming and not b.full) for b in game.buffers):
            return _("Every move would put the barges out of trim.")
        if all(buffer.full for buffer in game.buffers):
            return _("No slot is free, and {total} has no twin in reach.", total=total)
        return _("The deal has run out, and {total} has no twin in reach.", total=total)
    merges = game.merges()
    if len(merges) > 1:
        return _("The {total} has a twin on each side.", total=total)
    if merges and game.buffer(merges[0].side).ferry:
        return _("The {total} matches the ferry's lowest crate.", total=total)
    if merges:
        return _(_MATCHES[game.stacked, merges[0].side], total=total)
    if any(buffer.match(total) is not None for buffer in game.buffers):
        return _("Merging the {total} would put the barges out of trim.", total=total)
    if total in game.left + game.right:
        return _("The twin of {total} is buried.", total=total)
    return _("The {total} has no twin yet.", total=total)


def setup_label(setup: Setup) -> str:
    if setup.mode is Mode.STACKS:
        return _("Target {target}", target=setup.target)
    return plural(
        "{set} to {target}, {n} buffer",
        "{set} to {target}, {n} buffers",
        setup.buffers,
        set=set_text(sorted(setup.multiples)),
        target=setup.target,
    )


def picture(game: Position) -> str:
    figures = _(
        "Game total: {total}   Target: {target}   Highest: {highest}",
        total=game.total,
        target=game.setup.target,
        highest=game.highest,
    )
    # In Stacks the deal is in view, so it is no news that a crate has no twin yet.
    quiet = game.stacked and not game.status.over and game.total not in game.left + game.right
    return "\n".join([figures, *table_lines(game), *[situation(game)] * (not quiet)])


def table_lines(game: Position) -> list[str]:
    """The barges, with any dead weight in brackets, and the crates to come."""
    width = max(columns_of(label) for label in (_("Next:"), *map(_, _SIDES.values())))
    lines = []
    for side in game.sides:
        buffer, dead = game.buffer(side), game.dead_weight(side)
        slots = [
            f"({tile})" if slot < dead else str(tile) for slot, tile in enumerate(buffer.tiles)
        ]
        slots += "_" * (buffer.capacity - len(slots))
        lines.append(
            f"{padded(_(_SIDES[side]), width)} {'<' if buffer.ferry else '['}{' '.join(slots)}]"
        )
    if game.stacked:
        deal, label = " ".join(map(str, game.upcoming)) or "-", f"{padded(_('Next:'), width)} "
        lines.append(
            textwrap.fill(deal, 78, initial_indent=label, subsequent_indent=" " * (width + 1))
        )
    return lines

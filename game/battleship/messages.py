"""The wording of Battleship, for window and terminal, and for one player or two."""

from collections.abc import Sequence

from game.battleship.grid import Cell
from game.battleship.position import Position, Shot
from game.battleship.seat_view import KnownSea, SeatView
from game.battleship.setup import Level, Mode, Seat, Setup
from game.battleship.waters import ShotResult
from game.language import _, later, plural
from game.messages import columns_of, padded

MODE_NAMES = {Mode.CLASSIC: later("Classic"), Mode.SONAR: later("Sonar")}
MODE_LINES = {
    Mode.CLASSIC: later("Luck: a miss tells you nothing."),
    Mode.SONAR: later("Skill: a miss tells you how far the nearest ship is."),
}
LEVEL_NAMES = {Level.EASY: later("Easy"), Level.NORMAL: later("Normal"), Level.HARD: later("Hard")}
LEVEL_LINES = {
    (Mode.CLASSIC, Level.EASY): later("Fires anywhere, and remembers nothing."),
    (Mode.CLASSIC, Level.NORMAL): later("Finishes damaged ships, and never wastes a shot."),
    (Mode.SONAR, Level.EASY): later("Avoids the cells that its pings rule out."),
    (Mode.SONAR, Level.NORMAL): later("Searches the ring of its latest ping."),
    (Mode.SONAR, Level.HARD): later("Weighs every fleet that fits its pings."),
}

_PINGED = "pinged"
# For each result: as told to the one who fired, and as told of someone else.
_SHOTS: dict[str, tuple[str, str]] = {
    ShotResult.MISS: (later("You missed {cell}."), later("{name} missed {cell}.")),
    _PINGED: (
        later("You missed {cell} (ping {ping})."),
        later("{name} missed {cell} (ping {ping})."),
    ),
    ShotResult.WRECK: (
        later("You shot a wreck at {cell}."),
        later("{name} shot a wreck at {cell}."),
    ),
    ShotResult.HIT: (later("You hit a ship at {cell}."), later("{name} hit a ship at {cell}.")),
    ShotResult.DESTROYED: (
        later("You destroyed {ship} at {cell}."),
        later("{name} destroyed {ship} at {cell}."),
    ),
}
_LINE_WIDTH = 80
_GUTTER = 6
_LISTED_SHIPS = 12


def seat_name(game: Position, seat: Seat) -> str:
    if game.names:
        return game.names[seat]
    return _("You") if seat is Seat.FIRST else _("Computer")


def sea_title(game: Position, seat: Seat) -> str:
    if game.names:
        return _("{name}'s fleet", name=game.names[seat])
    return _("Your fleet") if seat is Seat.FIRST else _("Their fleet")


def describe(game: Position, shot: Shot) -> str:
    """A hidden ship's name is learned only by sinking it."""
    name, alone = seat_name(game, shot.seat), not game.names
    fields = {"name": name, "cell": shot.cell, "ping": shot.ping, "ship": shot.ship}
    if alone and shot.seat is Seat.SECOND and shot.result is ShotResult.HIT:
        return _("{name} hit your {ship} at {cell}.", **fields)
    own, other = _SHOTS[shot.result if shot.ping is None else _PINGED]
    return _(own if alone and shot.seat is Seat.FIRST else other, **fields)


def setup_label(setup: Setup, *, level: bool = True) -> str:
    settings = setup.settings
    parts = [
        f"{settings.size}×{settings.size}",
        plural("{n:,} ship", "{n:,} ships", settings.ships),
    ]
    if level:
        parts.append(_(LEVEL_NAMES[setup.level]))
    if not settings.multiple_hits:
        parts.append(_("one hit"))
    return _(", ").join(parts)


def look_away(names: Sequence[str], seat: Seat) -> str:
    return _(
        "{name} places a fleet.\n{other}, look away.", name=names[seat], other=names[seat.other]
    )


def both_may_look(names: Sequence[str]) -> str:
    return _("Both fleets are hidden, so both may look.\n{name} fires first.", name=names[0])


def verdict(game: Position) -> str:
    """How it ended. Classic keeps the words of its outcome file."""
    if game.names or game.setup.mode is Mode.CLASSIC:
        return final_score(game)
    return (
        _("You found their whole fleet first.")
        if game.winner is Seat.FIRST
        else _("The computer found your whole fleet first.")
    )


def final_score(game: Position) -> str:
    first, second = (game.score(seat) for seat in Seat)
    if game.names and game.winner is not None:
        return _(
            "{name} wins, by {points} to {other}.",
            name=game.names[game.winner],
            points=game.score(game.winner),
            other=game.score(game.winner.other),
        )
    scores = {"player": first, "computer": second}
    if game.winner is Seat.FIRST:
        return _("Player wins. Final Score Player ({player}) and Computer ({computer})", **scores)
    return _("Computer wins. Final Score Player ({player}) and Computer ({computer})", **scores)


def picture(game: SeatView) -> str:
    """Both grids as text."""
    ours, theirs = (_grid_lines(sea_title(game, seat), game.seas[seat]) for seat in Seat)
    width = max(map(columns_of, ours)) + _GUTTER
    if 2 * width - _GUTTER <= _LINE_WIDTH:
        grids = [padded(left, width) + right for left, right in zip(ours, theirs, strict=True)]
    else:
        grids = [*ours, "", *theirs]
    names = game.names or (_("Player"), _("Computer"))
    scores = [_("Round {round}", round=game.round), *(f"{names[s]} {game.score(s)}" for s in Seat)]
    hulls = [] if game.seat is None else [_hulls(game.seas[game.seat])]
    return "\n".join(["   ".join(scores), *grids, *hulls])


def _grid_lines(title: str, sea: KnownSea) -> list[str]:
    view, rows, size = sea.under_fire, sea.rows, sea.under_fire.size
    pings = {ping.cell: str(ping.distance) for ping in view.pings}
    width = len(str(2 * size - 2 if view.sonar else size - 1))
    lines = [["", *map(str, range(size))]]
    for y, row in enumerate(rows):
        lines.append([str(y), *(pings.get(Cell(x, y), mark) for x, mark in enumerate(row))])
    return [title, *(" ".join(cell.rjust(width) for cell in line) for line in lines)]


def _hulls(sea: KnownSea) -> str:
    ships = list(sea.fleet)
    listed = [
        f"{ship.name} {ship.hull - sea.under_fire.hits_at(ship.cell)}/{ship.hull}"
        for ship in ships[:_LISTED_SHIPS]
    ]
    if len(ships) > len(listed):
        listed.append(f"+{len(ships) - len(listed)}")
    return _("Your hulls: {ships}", ships=", ".join(listed))

"""Why a hint's step holds, in words."""

from game.battleship.charts.clues import Buoy, Clue, Line
from game.battleship.charts.overlap import Overlap
from game.battleship.charts.position import Need, Needs
from game.battleship.charts.reasoning import Single
from game.battleship.charts.what_if import Trial
from game.battleship.grid import Cell, Grid
from game.language import _, plural

_MAX_NAMED_LINES = 2


def mistake(cell: Cell, marked_as_ship: bool) -> str:
    if marked_as_ship:
        return _("The ship marked at {cell} is wrong.", cell=cell)
    return _("The water marked at {cell} is wrong.", cell=cell)


def single(step: Single, grid: Grid) -> str:
    clue = step.need.clue
    if isinstance(clue, Buoy):
        if step.ships:
            return _(
                "The ping at {ping} needs a ship at distance {distance}, "
                "and {cell} is the only cell left there.",
                ping=clue.cell,
                distance=clue.distance,
                cell=grid.cells_in(step.cells)[0],
            )
        return _(
            "The nearest ship to the ping at {ping} is {distance} steps away, "
            "so every nearer cell is water.",
            ping=clue.cell,
            distance=clue.distance,
        )
    n = step.cells.bit_count()
    # A full sea needs no words: with every ship found, the chart is solved.
    if clue is None:
        return plural(
            "{n} ship is still hidden, and only {n} cell is open. It is a ship.",
            "{n} ships are still hidden, and only {n} cells are open. They are ships.",
            n,
        )
    if not step.ships:
        if clue.upright:
            return _("Column {x} needs no more ships, so its open cells are water.", x=clue.index)
        return _("Row {y} needs no more ships, so its open cells are water.", y=clue.index)
    if clue.upright:
        return plural(
            "Column {x} needs {n} more ship and has only {n} open cell. It is a ship.",
            "Column {x} needs {n} more ships and has only {n} open cells. They are ships.",
            n,
            x=clue.index,
        )
    return plural(
        "Row {y} needs {n} more ship and has only {n} open cell. It is a ship.",
        "Row {y} needs {n} more ships and has only {n} open cells. They are ships.",
        n,
        y=clue.index,
    )


def overlap(step: Overlap) -> str:
    line, n = step.holder.clue, len(step.claims)
    claims = [claim.clue for claim in step.claims if claim.clue]
    claims.sort(key=lambda clue: (isinstance(clue, Line), clue))
    clues = "; ".join(map(_label, claims))
    if not isinstance(line, Line):
        return plural(
            "{n} ship is left, and this clue needs it: {clues}. "
            "Every cell outside that clue is water.",
            "These share no open cell and take the last {n} ships: {clues}. The rest is water.",
            n,
            clues=clues,
        )
    if line.upright:
        return plural(
            "Column {x} needs {n} more ship, and this clue can only get its ship there: {clues}. "
            "The column's other cells are water.",
            "Column {x} needs {n} more ships, and these can only get theirs there, one each: "
            "{clues}. The column's other cells are water.",
            n,
            x=line.index,
            clues=clues,
        )
    return plural(
        "Row {y} needs {n} more ship, and this clue can only get its ship there: {clues}. "
        "The row's other cells are water.",
        "Row {y} needs {n} more ships, and these can only get theirs there, one each: "
        "{clues}. The row's other cells are water.",
        n,
        y=line.index,
        clues=clues,
    )


def what_if(trial: Trial, filled: Needs, grid: Grid) -> str:
    """`filled` holds what would be full and so crowd out the broken clue."""
    ships = [grid.cells_in(link.ship)[0] for link in trial.links]
    return " ".join((_supposed(*ships), *_full(filled), _broken(trial.broken, ships[0])))


def long_trial(cell: Cell) -> str:
    return _("No simple step is left. Only a longer trial shows that {cell} is water.", cell=cell)


def _label(clue: Clue) -> str:
    if isinstance(clue, Buoy):
        return _("ping {ping}", ping=clue.cell)
    return _("column {x}", x=clue.index) if clue.upright else _("row {y}", y=clue.index)


def _supposed(cell: Cell, first: Cell | None = None, second: Cell | None = None) -> str:
    if first is None:
        return _("Suppose a ship at {cell}.", cell=cell)
    if second is None:
        return _("A ship at {cell} would force one at {first}.", cell=cell, first=first)
    return _(
        "A ship at {cell} would force ships at {first} and {second}.",
        cell=cell,
        first=first,
        second=second,
    )


def _full(filled: Needs) -> list[str]:
    lines = [need.clue for need in filled if isinstance(need.clue, Line)]
    if len(lines) < len(filled):
        return [_("That would use up the fleet.")]
    if len(lines) > _MAX_NAMED_LINES:
        return [_("Lines through them would be full.")]
    return [
        _("Column {x} would be full.", x=line.index)
        if line.upright
        else _("Row {y} would be full.", y=line.index)
        for line in lines
    ]


def _broken(need: Need, cell: Cell) -> str:
    clue = need.clue
    if clue is None:
        return _("The fleet would not fit, so {cell} is water.", cell=cell)
    if isinstance(clue, Buoy):
        return _(
            "The ping at {ping} would get no ship, so {cell} is water.", ping=clue.cell, cell=cell
        )
    if clue.upright:
        return _("Column {x} would fall short, so {cell} is water.", x=clue.index, cell=cell)
    return _("Row {y} would fall short, so {cell} is water.", y=clue.index, cell=cell)

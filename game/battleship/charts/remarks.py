"""What can be said of a chart from its marks alone, and so gives nothing away."""

from game.battleship.charts.clues import Chart, Clue, Line
from game.battleship.charts.marks import Marked, Standing
from game.ideas import Slide
from game.language import _, later
from game.ranks import RULE_NAMES

SILENCE = Slide("", "")
RULE_SENTENCES = {
    "berth": later("No two ships touch, even at a corner."),
    "islands": later("Land holds no ship, and a ping's steps go round it. Counts run across it."),
    "echoes": later("Each ping also tells exactly how many ships are on its ring."),
}


def twists(chart: Chart) -> dict[str, str]:
    return {
        rule: _("{idea}: {why}", idea=_(RULE_NAMES[rule]), why=_(RULE_SENTENCES[rule]))
        for rule in chart.rules
    }


def ships_marked(game: Marked) -> str:
    return _("Ships: {marked} of {ships}", marked=game.ships.bit_count(), ships=game.chart.ships)


def trouble(game: Marked) -> Slide:
    """What is visibly wrong with the marks."""
    marked, ships = game.ships.bit_count(), game.chart.ships
    if marked > ships:
        words = _(
            "Too many ships: {marked} are marked, and the chart holds {ships}.",
            marked=marked,
            ships=ships,
        )
        return Slide(words, words)
    if touching := game.chart.grid.cells_in(game.touching):
        spoken = _("The ship at {cell} touches another.", cell=touching[0])
        return Slide(_("Two ships touch, and none may."), spoken)
    if unmet := game.unmet():
        words = _("Not solved: every ship is placed, but a clue on a diamond is not met.")
        return Slide(words, _unsolved(unmet[0]))
    broken = (clue for clue in game.chart.clues if game.standing(clue) is Standing.BROKEN)
    if clue := next(broken, None):
        return Slide(_("The marks break a clue. It shows as a diamond."), _broken(clue))
    return SILENCE


def trial_news(game: Marked) -> str:
    """Says that only `keep` is left to do, when that is so."""
    placed = game.supposing and game.ships.bit_count() == game.chart.ships
    fits = placed and not game.unmet() and not game.touching
    return _("The supposed marks fit every clue. Keep them.") if fits else ""


def _broken(clue: Clue) -> str:
    if not isinstance(clue, Line):
        return _("The marks break the ping at {cell}.", cell=clue.cell)
    if clue.upright:
        return _("The marks break the count of column {index}.", index=clue.index)
    return _("The marks break the count of row {index}.", index=clue.index)


def _unsolved(unmet: Clue) -> str:
    if not isinstance(unmet, Line):
        return _(
            "Not solved: every ship is placed, but the ping at {cell} is not met.", cell=unmet.cell
        )
    if unmet.upright:
        return _(
            "Not solved: every ship is placed, but the count of column {index} is not met.",
            index=unmet.index,
        )
    return _(
        "Not solved: every ship is placed, but the count of row {index} is not met.",
        index=unmet.index,
    )

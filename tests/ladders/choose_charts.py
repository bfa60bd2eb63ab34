"""Chooses the Charts ladder by measure, and prints `ladder_data.py` for ruff to format.

    python -m tests.ladders.choose_charts

The released ladder never changes. This is the record of how it was chosen.
"""

from itertools import count, islice
from statistics import mean
from typing import NamedTuple

from game.battleship.charts import Buoy, Game, Line
from game.battleship.charts.dealer import Recipe, draft
from game.battleship.charts.hints import Hint, advise
from game.battleship.charts.position import Position, needs_of, opening
from game.battleship.charts.reasoning import Kind, singles, solves
from game.rng import RNG
from game.work import finish

CANDIDATES = 200
"""For each place, how many charts that suit it are compared."""
PATIENCE = 400_000
"""Divided by the cube of the size, the most drafts for one place: small ones are quick."""

# Each place is (size, ships, fewest pings, how often hints use the chapter's step).
PINGS = [
    (4, 1, 2, 0), (4, 2, 3, 0), (4, 3, 3, 0), (5, 2, 3, 0), (5, 3, 4, 0), (5, 4, 4, 0),
    (6, 4, 4, 0), (6, 5, 4, 0), (6, 6, 4, 0), (7, 6, 4, 0), (7, 7, 4, 0), (8, 8, 4, 0),
]  # fmt: skip
COUNTS = [
    (4, 2, 1, 0), (4, 3, 2, 0), (5, 3, 2, 0), (5, 4, 2, 0), (6, 4, 3, 0), (6, 5, 3, 0),
    (6, 6, 3, 0), (7, 6, 4, 0), (7, 7, 4, 0), (8, 7, 4, 0), (8, 8, 4, 0), (8, 9, 4, 0),
]  # fmt: skip
OVERLAPS = [
    (4, 4, 2, 1), (5, 4, 2, 1), (5, 5, 3, 1), (6, 5, 3, 1), (6, 5, 3, 2), (7, 5, 4, 2),
    (7, 6, 4, 2), (8, 6, 4, 2), (8, 7, 4, 3), (8, 8, 4, 3), (9, 8, 4, 3), (9, 9, 4, 4),
]  # fmt: skip
WHAT_IFS = [
    (4, 3, 2, 1), (5, 4, 3, 1), (6, 5, 3, 1), (6, 6, 4, 1), (7, 6, 4, 1), (7, 7, 4, 1),
    (8, 7, 4, 1), (8, 8, 4, 2), (9, 8, 4, 2), (9, 9, 4, 2), (10, 10, 4, 2), (10, 12, 4, 2),
]  # fmt: skip
CHAPTERS = [
    ("Pings alone", Kind.SINGLE, False, PINGS),
    ("Counts", Kind.SINGLE, True, COUNTS),
    ("Overlaps", Kind.OVERLAP, True, OVERLAPS),
    ("What-ifs", Kind.WHAT_IF, True, WHAT_IFS),
]

HEADER = '''"""The numbered charts. Stars refer to them, so they never change.

Each is its size, its ships, its pings, and the rows and the columns that have a count. A cell is
two digits, x then y. The distances and counts follow from the ships.
"""
'''


class Candidate(NamedTuple):
    game: Game
    hints: list[Hint]
    openings: float
    """The mean number of single steps on offer, once the rings' insides are water."""

    @property
    def effort(self) -> int:
        """A step costs more the harder its kind is, and the more clues it uses."""
        weights = {Kind.SINGLE: 1, Kind.OVERLAP: 2, Kind.WHAT_IF: 3}
        return sum(weights[hint.step] * max(1, len(hint.clues)) for hint in self.hints)

    @property
    def appeal(self) -> float:
        """Best is a narrow path, with few pings, of several distances, and ships spread about."""
        chart = self.game.chart
        ships = chart.grid.cells_in(self.game.fleet)
        distances = len({ping.distance for ping in chart.pings})
        spread = (len({ship.x for ship in ships}) + len({ship.y for ship in ships})) / len(ships)
        clutter = len(chart.pings) + sum(ping.distance == 1 for ping in chart.pings)
        # A ping that no hint uses only blocks its cell.
        idle = len(set(chart.clues).difference(*(hint.clues for hint in self.hints)))
        # Most overlaps are of the whole sea, and those for the last ship are all alike.
        overlaps = [hint for hint in self.hints if hint.step is Kind.OVERLAP]
        variety = any(map(self.in_a_line, overlaps)) - sum(len(h.clues) == 1 for h in overlaps)
        return distances / 2 + spread + variety - self.openings - clutter / 4 - idle

    def in_a_line(self, overlap: Hint) -> bool:
        chart = self.game.chart
        return bool(chart.cells_of(overlap.clues[0]) & chart.grid.bit(overlap.move.cells[0]))

    def shape(self, step: Kind) -> list[list[type]]:
        """What sorts of clue each step of this kind uses."""
        return [[type(clue) for clue in hint.clues] for hint in self.hints if hint.step is step]


def played(game: Game) -> Candidate:
    start, needs = game, needs_of(game.chart)
    hints, openings = [], []
    while hint := finish(advise(game)):
        position = opening(needs).with_water(game.water).with_ships(game.ships)
        if position == Position(game.ships, _unmarked(game)):
            openings.append(len(singles(needs, position)))
        hints.append(hint)
        game = game.play(hint.move)[0]
    return Candidate(start, hints, mean(openings or [0]))


def _unmarked(game: Game) -> int:
    return game.chart.grid.everywhere & ~(game.ships | game.water | game.chart.buoys)


def suits(candidate: Candidate, recipe: Recipe, uses: int) -> bool:
    chart, hints = candidate.game.chart, candidate.hints
    if uses and sum(hint.step is recipe.step for hint in hints) != uses:
        return False
    if recipe.counts and chart.clues == chart.pings:
        return False
    # A ship found only because every other cell is water makes a weak ending.
    if not all(hint.clues for hint in hints):
        return False
    if recipe.step is Kind.WHAT_IF and sum(hint.step is Kind.OVERLAP for hint in hints) > 3:
        return False
    needs = needs_of(chart)
    return not any(
        finish(solves([n for n in needs if n is not spare], recipe.step, recipe.what_ifs))
        for spare in needs[:-1]
    )


def introduces(candidate: Candidate, recipe: Recipe) -> bool:
    """Whether it shows its chapter's idea in the plainest form."""
    chart, hints = candidate.game.chart, candidate.hints
    harder = [hint for hint in hints if hint.step is not Kind.SINGLE]
    if recipe.step is Kind.OVERLAP:
        return candidate.shape(Kind.OVERLAP) == [[Line, Buoy]] and candidate.in_a_line(harder[0])
    if recipe.step is Kind.WHAT_IF:
        return len(harder) == 1 and candidate.shape(Kind.WHAT_IF) == [[Buoy, Line, Line]]
    if recipe.counts:
        return len({hint.move.mark for hint in hints if isinstance(hint.clues[0], Line)}) == 2
    return sorted(ping.distance for ping in chart.pings) == [2, 3]


def follows(candidate: Candidate, before: Candidate, step: Kind) -> bool:
    """Whether it is harder than the one `before`, and neither repeats that nor itself."""
    trials = [hint.clues[-1] for hint in candidate.hints if hint.step is Kind.WHAT_IF]
    return (
        candidate.effort > before.effort
        and candidate.shape(step) != before.shape(step)
        and len(set(trials)) == len(trials)
    )


def choose(number: int, recipe: Recipe, uses: int, before: Candidate | None) -> Candidate:
    """Of the most appealing charts that are harder than the one `before`, the easiest."""
    attempts = range(PATIENCE // recipe.size**3)
    drafts = (finish(draft(recipe, RNG("ladder", number, attempt))) for attempt in attempts)
    suited = (
        candidate
        for candidate in map(played, filter(None, drafts))
        if suits(candidate, recipe, uses)
        and (follows(candidate, before, recipe.step) if before else introduces(candidate, recipe))
    )
    ranked = sorted(islice(suited, CANDIDATES), key=lambda candidate: -candidate.appeal)
    return min(ranked[: 1 + len(ranked) // 15], key=lambda candidate: candidate.effort)


def entry(game: Game) -> str:
    chart = game.chart
    cells = (chart.grid.cells_in(game.fleet), [ping.cell for ping in chart.pings])
    fields = [" ".join(f"{x}{y}" for x, y in group) for group in cells]
    for counts in (chart.rows, chart.columns):
        fields.append("".join(str(index) for index, ships in enumerate(counts) if ships))
    return "({}, {})".format(chart.size, ", ".join(f'"{field}"' for field in fields))


def main() -> None:
    print(HEADER)
    print("PUZZLES = (")
    numbers = count(1)
    for name, step, counts, places in CHAPTERS:
        print(f"    # {name}")
        chosen = None
        for size, ships, pings, uses in places:
            recipe = Recipe(size, ships, step, pings, uses, counts)
            chosen = choose(next(numbers), recipe, uses, chosen)
            print(f"    {entry(chosen.game)},", flush=True)
    print(")")


if __name__ == "__main__":
    main()

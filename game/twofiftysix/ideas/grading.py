"""How hard a puzzle is, by the ideas that its real choices need.

The stricter dealer picks by these numbers, so a change here changes the puzzle of a code.
"""

from bisect import bisect_right
from typing import NamedTuple

from game.ideas import Idea
from game.twofiftysix.game import Game
from game.twofiftysix.ideas import naming
from game.twofiftysix.ideas.choices import Choice, fork_at
from game.twofiftysix.solver import Node, Solver, node_of
from game.work import Work

# What it takes to see each idea, counted like one more crate to look ahead.
_WEIGHTS = {
    naming.KEEP_IT_CLEAR: 0,
    naming.BUILD_THE_TWIN: 0,
    naming.FERRYS_ORDER: 0,
    naming.STAIRCASE: 1,
    naming.WHICH_TWIN: 1,
    naming.KEEP_LEVEL: 1,
    naming.DEAD_WEIGHT: 2,
    naming.LEAVE_ROOM: 2,
    naming.MAKE_WAY: 4,
    naming.HOLD_BACK: 5,
    None: 9,
}
EFFORTS = (0, 5, 6, 7, *range(8, 39, 2), 43)
"""Where each difficulty begins, and where the dealer's last one ends."""
_FORKS_PER_SLICE = 8


class Step(NamedTuple):
    """A real choice."""

    idea: Idea | None
    drawn: int
    reach: int
    """How many crates ahead its reason lies."""

    @classmethod
    def of(cls, choice: Choice) -> "Step":
        drawn = choice.plan.drawn
        if not (insight := naming.insight_into(choice)):
            return cls(None, drawn, 0)
        furthest = max(part.coming or drawn - 1 for part in insight.reason.lit)
        return cls(insight.idea, drawn, furthest - drawn + 1)

    @property
    def effort(self) -> int:
        return _WEIGHTS[self.idea] + self.reach


class Grade(NamedTuple):
    """Of all the wins that refuse a merge only where the merge would lose."""

    effort: float = 0
    """The mean of its steps' sum, for a player who picks at random among moves that win."""
    enough: frozenset[frozenset[Idea | None]] = frozenset({frozenset()})
    """The ideas of each win."""
    line: tuple[Step, ...] = ()
    """The steps of the win that hints lead to."""

    @property
    def difficulty(self) -> int:
        return bisect_right(EFFORTS[:-1], self.effort)

    def needs(self, idea: Idea) -> bool:
        return all(idea in ideas for ideas in self.enough)

    def after(self, step: Step) -> "Grade":
        enough = frozenset(ideas | {step.idea} for ideas in self.enough)
        return Grade(self.effort + step.effort, enough, (step, *self.line))

    def beside(self, other: "Grade") -> "Grade":
        return Grade((self.effort + other.effort) / 2, self.enough | other.enough, self.line)


class Grader:
    def __init__(self, game: Game) -> None:
        self.game = game
        self._solver = Solver(game)
        self._known: dict[Node, Grade] = {}

    def reordered(self, draws: tuple[int, ...]) -> "Grader":
        """For these crates in another order. All that follows the last change is graded already."""
        changed = (place for place, crate in enumerate(draws) if crate != self.game.draws[place])
        same_from = max(changed, default=0) + 1
        other = Grader(Game.start(self.game.setup, None, draws))
        other._solver.learn_from(self._solver, same_from)
        other._known = {node: grade for node, grade in self._known.items() if node[3] >= same_from}
        return other

    def grade(self) -> Work[Grade | None]:
        """None if there is no win."""
        start = node_of(self.game)
        found = yield from self._solver.search(start)
        return (yield from self._grade_from(start)) if found.winnable else None

    def _grade_from(self, node: Node) -> Work[Grade]:
        if node[2] >= self.game.setup.target:
            return Grade()
        fork, grade = (yield from fork_at(self._solver, node)), None
        for after in fork.winning.values():
            onward = self._known.get(after) or (yield from self._grade_from(after))
            grade = grade.beside(onward) if grade else onward
        grade = grade or Grade()
        self._known[node] = grade.after(Step.of(fork.choice)) if fork.choice else grade
        if len(self._known) % _FORKS_PER_SLICE == 0:
            yield None
        return self._known[node]

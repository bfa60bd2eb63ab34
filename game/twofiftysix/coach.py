"""What Stacks can teach: hints by its ideas, and puzzles that need them."""

from collections import Counter
from collections.abc import Sequence
from itertools import count, pairwise

from game.history import History
from game.ideas import Coach, Hint, Idea, Practice, Trouble
from game.language import _, plural
from game.ranks import PLAIN, Rank
from game.rng import seed_from
from game.state import Status
from game.twofiftysix import ranked
from game.twofiftysix.game import Game
from game.twofiftysix.hints import last_winnable
from game.twofiftysix.ideas import naming, telling
from game.twofiftysix.ideas.choices import next_stretch
from game.twofiftysix.ideas.grading import Grader, Step
from game.twofiftysix.solver import Solver, node_of, search
from game.work import Work

_LONGEST_LEAD_IN = 10
"""More would make a stage too long to read, where its moves are spelled out."""
_LEAST_PRACTICE = 5
"""Easier deals have no room for the harder ideas."""
_RULE_TO_PRACTISE = {
    naming.FERRYS_ORDER: "ferry",
    naming.KEEP_LEVEL: "trim",
    # Few plain deals need these two in every win.
    naming.WHICH_TWIN: "salvage",
    naming.BUILD_THE_TWIN: "salvage",
}


class StacksCoach(Coach[Game]):
    ideas = naming.IDEAS

    def hint(self, history: History[Game]) -> Work[Hint]:
        game = history.state
        if game.status is Status.WON:
            return telling.of_no_step(_("The game is over."), Trouble.FINISHED)
        solver = Solver(game)
        winnable, _win = yield from search(game, solver=solver)
        if winnable is None:
            words = _("The search reached its limit with no win found. There may be one.")
            return telling.of_no_step(words, None)
        if not winnable:
            return (yield from _way_back(history))
        moves, fork = yield from next_stretch(solver, node_of(game))
        if not fork:
            return telling.of_an_open_way(moves)
        if fork.choice and len(moves) <= _LONGEST_LEAD_IN:
            return telling.of_a_choice(fork.choice)._replace(lead_in=tuple(moves))
        return telling.of_a_routine(moves) if moves else telling.of_a_deep_position(fork.onward[0])

    def key_idea(self, start: Game) -> Work[Idea | None]:
        """The one that takes most effort on the hints' way. With none, its rule's, or a chain's."""
        solver, node = Solver(start), node_of(start)
        if not (win := (yield from search(start, solver=solver)).solution):
            return None
        efforts: Counter[Idea] = Counter()
        while fork := (yield from next_stretch(solver, node)).fork:
            if fork.choice and (step := Step.of(fork.choice)).idea:
                efforts[step.idea] += step.effort
            node = fork.onward[1]
        if efforts:
            return efforts.most_common(1)[0][0]
        if start.setup.ferry or start.setup.lean:
            return naming.FERRYS_ORDER if start.setup.ferry else naming.KEEP_LEVEL
        return (
            naming.STAIRCASE if any(a.is_merge and b.is_merge for a, b in pairwise(win)) else None
        )

    def practice(self, idea: Idea, difficulty: int, seed: str) -> Work[Practice]:
        rule = _RULE_TO_PRACTISE.get(idea, PLAIN)
        rank, attempts = Rank(max(difficulty, _LEAST_PRACTICE), rule), count()
        while True:
            grade = yield from Grader((yield from ranked.deal(rank.number, seed, rule))).grade()
            if grade and grade.needs(idea):
                return Practice(rank, seed)
            seed = seed_from(seed, "practice", next(attempts))

    def followed(self, start: Game, moves: Sequence[str], now: Game) -> Status:
        if node_of(now) == node_of(start):
            return Status.PLAYING
        for move in moves:
            start = start.play(move)[0]
        return Status.WON if node_of(now) == node_of(start) else Status.LOST


def _way_back(history: History[Game]) -> Work[Hint]:
    last = yield from last_winnable(history.states[: history.position])
    if last is None:
        return telling.of_no_step(_("No win from here."), Trouble.NO_WIN)
    words = plural(
        "No win from here. Undo {n} move to have one.",
        "No win from here. Undo {n} moves to have one.",
        history.position - last,
    )
    return telling.of_no_step(words, Trouble.NO_WIN, last)

"""What Charts can teach: its ideas, its hints in stages, and charts that need an idea."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial, reduce
from itertools import count

from game.battleship.charts import grading
from game.battleship.charts.dealer import deal_ranked
from game.battleship.charts.game import Game
from game.battleship.charts.hints import Advice, advise
from game.battleship.charts.ideas import berth, islands, plain
from game.battleship.charts.ideas.step import Kind
from game.battleship.charts.lessons import SYLLABUS, exercises
from game.battleship.charts.marks import Mark, Move
from game.battleship.charts.slides import alike, stages_of
from game.battleship.charts.solving import solution
from game.history import History
from game.ideas import Coach, Hint, Idea, Practice, Trouble
from game.language import _
from game.ranks import Rank
from game.rng import seed_from
from game.state import Status
from game.work import Work

IDEAS = {
    method.name: Idea(method.name, method.title, method.sentence, partial(exercises, method))
    for method in SYLLABUS
}
_ROUTINE = (plain.DRAIN_THE_RING, islands.GO_ROUND, plain.FULL_LINE, berth.CLEAR_THE_BERTH)
"""The water that one press on a ping, a count or a ship marks."""


def hint_for(game: Game, advice: Advice | None) -> Hint:
    if advice is None:
        return Hint(None, *alike(_("The chart is solved.")), trouble=Trouble.FINISHED)
    idea = IDEAS[advice.method.name] if advice.method else None
    trouble = Trouble.WRONG_MARK if advice.kind is Kind.MISTAKE else None
    return Hint(idea, *stages_of(game, advice), (str(advice.move),), trouble)


class ChartCoach(Coach[Game]):
    ideas = tuple(IDEAS.values())

    def hint(self, history: History[Game]) -> Work[Hint]:
        return hint_for(history.state, (yield from advise(history.state)))

    def hint_to_pay_for(self, history: History[Game]) -> Work[Hint]:
        """Many keep the routine water in their heads, so it is all one move of a lead-in."""
        start = game = history.state
        while (advice := (yield from advise(game))) and advice.method in _ROUTINE:
            game = game.play(str(advice.move))[0]
        cells = tuple(game.chart.grid.cells_in(game.water & ~start.water))
        lead_in = (str(Move(Mark.WATER, cells)),) if cells else ()
        return hint_for(game, advice)._replace(lead_in=lead_in)

    def lead_in_words(self, moves: Sequence[str]) -> str:
        return _("First comes routine water, such as inside a ring or along a met count.")

    def key_idea(self, start: Game) -> Work[Idea | None]:
        key = grading.key_method((yield from solution(start.chart)))
        return IDEAS[key.name] if key else None

    def practice(self, idea: Idea, difficulty: int, seed: str) -> Work[Practice]:
        method, course = next(item for item in SYLLABUS.items() if item[0].name == idea.name)
        rank = Rank(max(course.easiest, min(course.hardest, difficulty)), course.rule)
        attempts, tried = count(), seed
        while True:
            game = yield from deal_ranked(rank.number, tried, rank.rule)
            if any(each.method is method for each in (yield from solution(game.chart))):
                return Practice(rank, tried)
            tried = seed_from(seed, "practice", next(attempts))

    def followed(self, start: Game, moves: Sequence[str], now: Game) -> Status:
        goal = reduce(lambda game, move: game.play(move)[0], moves, start)
        if goal.supposing != start.supposing:
            ended = Status.WON if now.real == goal.real else Status.LOST
            return Status.PLAYING if now.supposing else ended
        if now.supposing and not start.supposing:
            now = replace(now, ships=now.real.ships, water=now.real.water)
        wanted, missed = _changes(start, goal), _changes(now, goal)
        if missed & _changes(start, now) & wanted:
            return Status.LOST
        if not missed & wanted:
            untrue = now.ships & ~now.fleet | now.water & now.fleet
            return Status.LOST if untrue & missed else Status.WON
        return Status.LOST if missed & ~wanted else Status.PLAYING


def _changes(before: Game, after: Game) -> int:
    return ((before.ships ^ after.ships) | (before.water ^ after.water)) & before.chart.markable

"""Deals by a rank that names its rule: charts whose measured difficulty is that rank.

A code names a chart by its rule, rank and seed, so nothing here may change which that is.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from game.battleship.charts import grading
from game.battleship.charts.clues import Buoy, Chart, Echo, Line, full_chart
from game.battleship.charts.game import Game
from game.battleship.charts.ideas import islands, plain
from game.battleship.charts.ideas.step import Kind, Method
from game.battleship.charts.position import Need, Position, Problem, after_singles
from game.battleship.charts.scattering import scatter_fleet, scatter_land
from game.battleship.charts.search import two_fleets
from game.battleship.charts.solving import Deduction, Reach, reasoned, solution
from game.ranks import TOP_RANK, Rank
from game.rng import RNG
from game.work import Work


class Plan(NamedTuple):
    size: int
    ships: int
    reach: Reach
    insights: int = 0
    """The fewest different ideas beyond single steps."""
    what_ifs: int = 0
    """The most."""


_SINGLES, _PAIRS, _SUMS, _LONG_SUMS = Reach(0), Reach(3), Reach(4), Reach(5)
_GLANCES, _CHAINS, _FAR = Reach(5, forced=0), Reach(5, forced=2), Reach(6, forced=1)
PLANS = {
    1: Plan(4, 2, _SINGLES),
    2: Plan(4, 3, _SINGLES),
    3: Plan(5, 3, _SINGLES),
    4: Plan(5, 4, _SINGLES),
    5: Plan(6, 4, _PAIRS),
    6: Plan(6, 4, _PAIRS, 1),
    7: Plan(6, 5, _PAIRS, 1),
    8: Plan(6, 5, _SUMS, 1),
    9: Plan(7, 6, _SUMS, 1),
    10: Plan(7, 7, _SUMS, 1),
    11: Plan(7, 7, _SUMS, 1),
    12: Plan(7, 7, _LONG_SUMS, 2),
    13: Plan(8, 8, _GLANCES, 2, 1),
    14: Plan(8, 8, _GLANCES, 2, 1),
    15: Plan(8, 9, _CHAINS, 2, 1),
    16: Plan(9, 11, _FAR, 2, 2),
    17: Plan(9, 12, _FAR, 2, 2),
    18: Plan(9, 13, _FAR, 2, 3),
    19: Plan(10, 13, _FAR, 2, 3),
    20: Plan(10, 14, _FAR, 2, 3),
}
_ONE_SHIP_UNCOUNTED_IN = 4
_PATIENCE = 16
"""Trades in a row that bring a draft no nearer."""
_RICH_RULES = ("berth", "echoes")
"""Their own ideas make a chart hard, so the largest ones need less sea."""
_WIDER_ISLANDS_FROM = 15
"""Land takes up room, so the hardest need more sea."""
THREE_IDEAS_FROM = 10
_NEAR = 9
_OFFERS_TRIED = 2
_ROUTINE = (plain.DRAIN_THE_RING, plain.LAST_PLACE, islands.GO_ROUND, islands.HIDDEN_BAY)
"""These alone only read off the opening position."""


class Draft(NamedTuple):
    game: Game
    steps: Sequence[Deduction]
    problem: Problem
    pool: Problem
    """With every clue that the chart may be given."""


def deal(rank: Rank, seed: str) -> Work[Game]:
    rng, plan = RNG(seed, "chart", rank.code), plan_for(rank)
    while True:
        first = yield from first_draft(rank.rule, plan, rng)
        made = (
            (yield from tuned(first, rank, plan, rng)) if first and _is_near(first, rank) else None
        )
        if made and (rank.number < THREE_IDEAS_FROM or len(ideas_in(made.steps)) >= 3):
            return replace(made.game, seed=seed, rank=rank.number, rule=rank.rule)


def ideas_in(steps: Sequence[Deduction]) -> set[Method]:
    """Draining a ring is no idea to speak of, and a bay is only a last place."""
    used = {method for method, _step in steps}
    bays = {plain.LAST_PLACE} if islands.HIDDEN_BAY in used else set()
    return used - {plain.DRAIN_THE_RING, islands.GO_ROUND, islands.HIDDEN_BAY} | bays


def plan_for(rank: Rank) -> Plan:
    plan = PLANS[rank.number]
    if rank.rule in _RICH_RULES and plan.size > 8:
        return plan._replace(size=plan.size - 1, ships=plan.ships - 2)
    if rank.rule == "islands" and rank.number >= _WIDER_ISLANDS_FROM:
        wider = PLANS[min(TOP_RANK, rank.number + 2)]
        return plan._replace(size=wider.size, ships=wider.ships)
    return plan


def _is_near(first: Draft, rank: Rank) -> bool:
    """Trades change only a little, so beyond that a new draft is the quicker way."""
    return grading.miss(first.steps, rank.number) <= _NEAR and not _has_idle_land(first.game)


def tuned(best: Draft, rank: Rank, plan: Plan, rng: RNG) -> Work[Draft | None]:
    """Trade a draft's clues for others until it is as hard as asked. None if it never is."""
    shortfalls, stale = _shortfalls(best, rank, plan), 0
    while any(shortfalls):
        if (stale := stale + 1) > _PATIENCE:
            return None
        if traded := (yield from _traded(best.problem, best.pool, plan, rng)):
            other = yield from _drafted(best.game, traded, best.pool)
            if (theirs := _shortfalls(other, rank, plan)) <= shortfalls:
                stale = 0 if theirs < shortfalls else stale
                best, shortfalls = other, theirs
    return best if (yield from rule_decides(best.game)) else None


def first_draft(rule: str | None, plan: Plan, rng: RNG) -> Work[Draft | None]:
    """Scatter a fleet, and keep as few of its clues as will do."""
    land = scatter_land(plan.size, rng) if rule == "islands" else 0
    fleet = scatter_fleet(plan.size, plan.ships, land, rule == "berth", rng)
    yield None
    if not fleet:
        return None
    full = full_chart(plan.size, fleet, rule == "berth", land, echoes=rule == "echoes")
    yield None
    pool = _with_some_counts(Problem.of(full), rng)
    yield None
    if rule == "islands" and not any(need.hidden & fleet for need in pool.needs):
        return None
    problem = yield from _thinned(pool, fleet, plan, rng)
    return (yield from _drafted(Game(full, fleet), problem, pool))


def _thinned(problem: Problem, fleet: int, plan: Plan, rng: RNG) -> Work[Problem]:
    """Without every clue that can be spared. The later one is tried, the likelier it stays."""

    def worth(need: Need) -> tuple[bool, ...]:
        lone = (need.cells & fleet).bit_count() == need.ships
        far = plain.distance_of(need) > 1 and not plan.insights
        return isinstance(need.clue, Line), bool(need.hidden & fleet), far, lone

    for need in sorted(rng.shuffled(problem.needs[:-1]), key=worth):
        fewer = problem.without(need)
        opening = fewer.opening
        if (
            _is_implied(need, fewer, opening)
            or not (yield from _reasoned(fewer, opening, plan)).open
        ):
            problem = fewer
    return problem


def _is_implied(ping: Need, others: Problem, opening: Position) -> bool:
    """Most pings say nothing that another does not, and this is quicker to see than to solve."""
    if ping.exact or ping.inside & opening.open:
        return False
    elsewhere = opening.open & ~ping.cells
    return any(not need.cells & elsewhere for need in others.needs)


def _traded(problem: Problem, pool: Problem, plan: Plan, rng: RNG) -> Work[Problem | None]:
    """Without one clue, and if need be with another that gives away less."""
    dropped = rng.pick(problem.needs[:-1])
    fewer = problem.without(dropped)
    stuck = yield from _reasoned(fewer, fewer.opening, plan)
    if not stuck.open:
        return fewer
    offers = []
    for need in pool.needs:
        if (need.cells | need.inside) & stuck.open and need not in problem.needs:
            more = fewer._replace(needs=[need, *fewer.needs])
            start = after_singles(more, stuck.with_water(need.inside)) or stuck
            offers.append((more, start))
            yield None
    # An offer that single steps would finish at once comes last.
    offers = sorted(rng.shuffled(offers), key=lambda offer: not offer[1].open)
    hard = sum(bool(start.open) for _more, start in offers)
    for more, start in [*offers[: min(hard, _OFFERS_TRIED)], *offers[hard : hard + 1]]:
        if not (yield from _reasoned(more, start, plan)).open:
            return more
    return None


def _drafted(game: Game, problem: Problem, pool: Problem) -> Work[Draft]:
    chart = game.chart.with_only([need.clue for need in problem.needs if need.clue])
    return Draft(Game(chart, game.fleet), (yield from solution(chart)), problem, pool)


def _with_some_counts(problem: Problem, rng: RNG) -> Problem:
    """Never all the rows' or all the columns': their sum would open the whole board."""
    for upright in (False, True):
        lines = [n for n in problem.needs if isinstance(n.clue, Line) and n.clue.upright == upright]
        uncounted = 0
        for need in rng.shuffled(lines):
            if uncounted * _ONE_SHIP_UNCOUNTED_IN < problem.sea.ships:
                problem, uncounted = problem.without(need), uncounted + need.ships
    return problem


def _reasoned(problem: Problem, start: Position, plan: Plan) -> Work[Position]:
    yield None
    return (yield from reasoned(problem, start, plan.reach)) or start


def _shortfalls(made: Draft, rank: Rank, plan: Plan) -> tuple[int, ...]:
    """What keeps a draft from being dealt, the worst first. All are 0 for one that will do."""
    game, steps = made.game, made.steps
    used = {method for method, _step in steps}
    return (
        game.fleet != sum(step.cells for _method, step in steps if step.ships),
        _has_idle_land(game),
        sum(len(step.needs) > max(1, plan.reach.clues) for _method, step in steps),
        max(0, sum(bool(step.chain) for _method, step in steps) - plan.what_ifs),
        used.issubset(_ROUTINE),
        max(0, plan.insights - sum(method.kind is not Kind.SINGLE for method in used)),
        grading.miss(steps, rank.number),
    )


def _has_idle_land(game: Game) -> bool:
    """Whether it has islands, and they hide no ship from any ping."""
    chart = game.chart
    return bool(chart.land) and not any(chart.hidden_from(p) & game.fleet for p in chart.pings)


def rule_decides(game: Game) -> Work[bool]:
    """Whether the chart, read without its rule, has several fleets, none or another."""
    chart = game.chart
    if chart.islands:
        return not _has_idle_land(game)
    if not (chart.apart or chart.has_echoes):
        return True
    clues = [Buoy(c.cell, c.distance) if isinstance(c, Echo) else c for c in chart.clues]
    fleets = yield from two_fleets(Problem.of(Chart.of(chart.size, chart.ships, clues)))
    return fleets is not None and fleets != [game.fleet]

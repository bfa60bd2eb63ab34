"""Ranked puzzles: on a Voyage, where each scores once; and on their own, for stars alone."""

from dataclasses import dataclass, field
from itertools import count
from sqlite3 import Connection

from game.catalog import ModeSpec, mode_at
from game.errors import BadInputError
from game.language import _, later, plural
from game.ranks import Rank, RankedDeal
from game.rng import new_seed, seed_from
from game.sessions import daily, progress, scoring
from game.sessions.activities import Activity, Dealt, Filed, Home, Prizes, Step
from game.state import Status
from game.storage import queries
from game.storage.changes import Change, Leg, Miss, Save, Solved


@dataclass(frozen=True)
class RankedPuzzle(Dealt):
    """Opened by its code, or from the unfinished business."""

    setup: Rank
    dealt_par: int | None = field(default=None, compare=False)
    home = Home.VOYAGE
    counts = False

    @property
    def _is_a_daily(self) -> bool:
        return daily.is_a_day(self.seed) and daily.rank_of(self.seed) == self.setup

    def _is_that_of(self, fact: Leg | Miss) -> bool:
        return (fact.mode, fact.rank, fact.seed) == (self.spec.name, self.setup.number, self.seed)

    def as_of(self, today: str) -> Activity:
        """A day's deal is that day's daily from then on, even if it was begun sooner."""
        if self._is_a_daily and self.seed <= today:
            return daily.Daily(self.spec, self.seed, dealt_par=self.par)
        return self

    @property
    def code(self) -> str:
        return daily.Daily(self.spec, self.seed).code if self._is_a_daily else super().code

    @property
    def title(self) -> str:
        return self.setup.label

    @property
    def par(self) -> int | None:
        return self.dealt_par

    def solved(self, db: Connection, win: Save) -> Solved:
        return self._solved_as(scoring.solve_name(self.setup.number, self.seed), db, win)

    def prizes(self, db: Connection, save: Save, solved: Solved | None) -> Prizes:
        met: list[Leg | Miss] = [*queries.legs(db, self.spec), *queries.misses(db, self.spec)]
        if not any(map(self._is_that_of, met)):
            return Prizes(solved, onward=RankedPuzzle(self.spec, self.setup, seed_from(self.seed)))
        left = progress.unfinished_business(db)
        others = (second_try(miss) for miss in left if not self._is_that_of(miss))
        news = plural(
            "Unfinished business: {n} puzzle.", "Unfinished business: {n} puzzles.", len(left)
        )
        return Prizes(
            solved,
            onward=next(others, None),
            news=(news if left else _("No unfinished business is left."),),
        )

    def steps(self, status: Status, prizes: Prizes) -> list[Step]:
        onward = Step.NEXT_PUZZLE if prizes.onward else Step.VOYAGE
        if status is Status.LOST:
            return [Step.TRY_AGAIN, onward]
        return [onward] if prizes.stars == 3 else [onward, Step.TRY_AGAIN]


def second_try(missed: Miss | RankedDeal) -> RankedPuzzle:
    return RankedPuzzle(mode_at(f"{missed.game}/{missed.mode}"), Rank(missed.rank), missed.seed)


@dataclass(frozen=True)
class Voyage(RankedPuzzle):
    """One puzzle of it. `next_leg` says which."""

    @property
    def filed(self) -> Filed:
        return Filed(voyage=True)

    @property
    def title(self) -> str:
        return _("Voyage, rank {rank}", rank=self.setup.number)

    def under_way(self, db: Connection) -> list[queries.Listing]:
        return [each for each in super().under_way(db) if each.voyage]

    def attempt_over(self, save: Save, solved: Solved | None) -> list[Change]:
        facts = (True, solved.at_par, solved.flaws) if solved else (False, False, save.flaws)
        return [Leg(save.game, save.mode, self.setup.number, self.seed, *facts, save.updated)]

    def ahead(self, db: Connection) -> list[Activity]:
        now = progress.course(db, self.spec)[-1]
        seed = _seed_after(self.seed, queries.legs(db, self.spec))
        ranks = dict.fromkeys(now.after(points).rank for points in (1, 0, -1))
        return [Voyage(self.spec, Rank(rank), seed) for rank in ranks]

    def prizes(self, db: Connection, save: Save, solved: Solved | None) -> Prizes:
        legs, course = queries.legs(db, self.spec), progress.course(db, self.spec)
        leg = next(filter(self._is_that_of, legs), None)
        if leg is None or leg.ended != save.updated:
            news = _("A puzzle scores only once.")
        else:
            at = legs.index(leg)
            news = _news_of(leg, course[at], course[at + 1])
        return Prizes(solved, onward=next_leg(db, self.spec), news=(news,))

    def steps(self, status: Status, prizes: Prizes) -> list[Step]:
        return [Step.NEXT_PUZZLE] if prizes.stars == 3 else [Step.NEXT_PUZZLE, Step.TRY_AGAIN]


def next_leg(db: Connection, spec: ModeSpec) -> Voyage:
    """The puzzle that was left, or else a new one at the player's rank."""
    if not spec.ranked:
        raise BadInputError(_("{mode} has no Voyage", mode=_(spec.title)))
    if in_play := queries.leg_in_play(db, spec):
        return Voyage(spec, Rank(in_play[0]), in_play[1])
    legs = queries.legs(db, spec)
    seed = _seed_after(legs[-1].seed, legs) if legs else new_seed()
    return Voyage(spec, Rank(progress.course(db, spec)[-1].rank), seed)


def _seed_after(seed: str, legs: list[Leg]) -> str:
    """Known in advance, so that it can be dealt ahead. Another device may have got further."""
    scored = {seed, *(leg.seed for leg in legs)}
    # Each seed made from the last would, in the end, run in a circle.
    return next(new for n in count() if (new := seed_from(seed, "voyage", n)) not in scored)


def scoring_rule(spec: ModeSpec) -> str:
    if scoring.undo_costs_the_point(spec.name):
        return _(
            "A win at par with no Undo gains a point. A hint, Restart, a lost game or giving up "
            "loses one. Three points make a rank."
        )
    return _(
        "A solve with no wrong ship gains a point. A hint, Restart or giving up loses one. "
        "Three points make a rank."
    )


def standing_line(standing: scoring.Standing) -> str:
    points = f"{'●' * standing.points:○<{scoring.POINTS_A_RANK}}"
    return f"{Rank(standing.rank).label} {points}"


def _news_of(leg: Leg, before: scoring.Standing, after: scoring.Standing) -> str:
    if after.rank != before.rank:
        change = later("Up to rank {rank}!") if after > before else later("Down to rank {rank}.")
        return _(change, rank=after.rank)
    points = scoring.points_for(leg)
    if after != before:
        what = _("A point gained.") if points > 0 else _("A point lost.")
    elif not points and scoring.stars_of(leg) == 3:
        what = _("No point, because of Undo.")
    else:
        what = _("Your rank holds.")
    return f"{what} {standing_line(after)}"

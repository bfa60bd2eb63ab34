"""Puzzles that are dealt: by their code, or on the open sea. And where a voyage goes on."""

from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from itertools import count
from sqlite3 import Connection
from typing import Any, NamedTuple, cast

from game.catalog import ModeSpec, mode_at
from game.errors import BadInputError
from game.ideas import Coach, Idea
from game.language import _
from game.progress import overview, queries
from game.progress.estimate import PIPS, Standing
from game.progress.facts import Solved
from game.progress.scoring import dealt_name
from game.ranks import PLAIN, RULES_FROM, Rank, RankedDeal
from game.rng import RNG, new_seed, seed_from
from game.sessions.activities import Activity, Dealt, Filed, Home, LadderPuzzle, Prizes, Step
from game.spec import Puzzle
from game.state import Status
from game.work import Work

_MISSES_THAT_WAIT = 10


@dataclass(frozen=True)
class DealtPuzzle(Dealt):
    """Opened by its code, or from among the missed ones."""

    dealt_par: int | None = field(default=None, compare=False)
    home = Home.MAP

    @property
    def counts(self) -> bool:
        return not isinstance(self.setup, Rank)

    @property
    def name(self) -> str:
        return dealt_name(self.spec.rules.dealer.setup_key(self.setup), self.seed)

    @property
    def difficulty(self) -> int:
        if isinstance(self.setup, Rank):
            return self.setup.number
        return cast(Puzzle, self.spec.rules.puzzle).difficulty(self.setup)

    @property
    def rule(self) -> str:
        return (isinstance(self.setup, Rank) and self.setup.rule) or PLAIN

    @property
    def title(self) -> str:
        return self.spec.rules.dealer.label(self.setup)

    @property
    def par(self) -> int | None:
        return self.dealt_par

    def prizes(self, db: Connection, solved: Solved | None) -> Prizes:
        """One missed puzzle leads to the next."""
        if not (solved and solved.stars and queries.miss(db, self.spec.key, self.name)):
            return Prizes(solved)
        return Prizes(solved, onward=next((m.puzzle for m in missed_puzzles(db, self.spec)), None))

    def steps(self, status: Status, prizes: Prizes) -> list[Step]:
        if status is Status.LOST:
            return [Step.TRY_AGAIN]
        onward = Step.NEXT_PUZZLE if prizes.onward else Step.OPEN_SEA
        return [onward] if prizes.stars else [onward, Step.TRY_AGAIN]


@dataclass(frozen=True)
class OpenSea(DealtPuzzle):
    """One puzzle of it. `open_sea` says which."""

    setup: Rank

    @property
    def filed(self) -> Filed:
        return Filed(voyage=True)

    @property
    def title(self) -> str:
        return f"{_('Open sea')} · {self.setup.label}"

    def ahead(self, db: Connection) -> list[Activity]:
        now, seed = overview.estimate(db, self.spec), _seed_after(db, self.seed)
        if queries.rated(db, self.spec.key, self.name):
            estimates = [now]
        else:
            estimates = [now.after(self.difficulty, aced=aced) for aced in (True, False)]
        ranks = dict.fromkeys(estimate.standing.rank for estimate in estimates)
        return [_at_rank(db, self.spec, rank, seed) for rank in ranks]

    def prizes(self, db: Connection, solved: Solved | None) -> Prizes:
        return Prizes(solved, onward=open_sea(db, self.spec) if solved else None)


def open_sea(db: Connection, spec: ModeSpec) -> OpenSea:
    """The puzzle that was left, or else a new one at the player's rank."""
    if not spec.ranked:
        raise BadInputError(_("{mode} has no Voyage", mode=_(spec.title)))
    last = queries.latest_at_sea(db, spec)
    if last and last.seed and not queries.is_over(db, spec.key, dealt_name(last.setup, last.seed)):
        with suppress(BadInputError):
            if isinstance(setup := spec.rules.dealer.read_setup(last.setup), Rank):
                return OpenSea(spec, setup, last.seed)
    seed = _seed_after(db, last.seed) if last and last.seed else new_seed()
    return _at_rank(db, spec, overview.standing(db, spec).rank, seed)


def _at_rank(db: Connection, spec: ModeSpec, rank: int, seed: str) -> OpenSea:
    rules = [PLAIN, *overview.rules_met(db, spec)] if rank >= RULES_FROM else [PLAIN]
    return OpenSea(spec, Rank(rank, RNG(seed, "rule").pick(rules)), seed)


def _seed_after(db: Connection, seed: str) -> str:
    """Known in advance, so that it can be dealt ahead. Another device may have got further."""
    # Each seed made from the last would, in the end, run in a circle.
    seeds = (seed_from(seed, "voyage", number) for number in count())
    return next(new for new in seeds if new != seed and not queries.was_dealt(db, new))


def sail_on(db: Connection, spec: ModeSpec) -> Activity:
    """Where the player was."""
    number = overview.place_in(db, spec).puzzle
    return LadderPuzzle(spec, number) if number else open_sea(db, spec)


class Missed(NamedTuple):
    puzzle: Activity
    moment: int

    @property
    def when(self) -> date:
        return date.fromtimestamp(self.moment / 1e6)


def missed_puzzles(db: Connection, spec: ModeSpec) -> list[Missed]:
    """The latest that have not been solved since, the newest first."""
    missed = []
    for miss in queries.open_misses(db, spec, _MISSES_THAT_WAIT):
        setup, _space, seed = miss.name.partition(" ")
        with suppress(ValueError):  # a name that no puzzle has
            puzzle = (
                DealtPuzzle(spec, spec.rules.dealer.read_setup(setup), seed)
                if seed
                else LadderPuzzle(spec, int(setup))
            )
            missed.append(Missed(puzzle, miss.ended))
    return missed


def second_try(missed: RankedDeal) -> DealtPuzzle:
    return DealtPuzzle(mode_at(missed.mode), Rank(missed.rank, missed.rule), missed.seed)


def needing(spec: ModeSpec, idea: str, rank: int) -> Work[Activity]:
    """A new puzzle, near this difficulty, that needs the idea."""
    coach = cast(Coach[Any], spec.rules.coach)
    setup, seed = yield from coach.practice(cast(Idea, coach.idea_named(idea)), rank, new_seed())
    return DealtPuzzle(spec, setup, seed)


def standing_line(standing: Standing) -> str:
    return f"{_('Rank {rank}', rank=standing.rank)} {'●' * standing.pips:○<{PIPS}}"

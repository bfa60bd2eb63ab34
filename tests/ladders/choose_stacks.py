"""Chooses Stacks 1 to 48: `python -m tests.ladders.choose_stacks [NUMBER ...]`.

Each rung says what its puzzle should measure. Seeded deals are drawn until enough fit, and the
liveliest is printed as its line of `ladder.py`, with its measures and a win at par beneath.
All 48 take several minutes.
"""

import sys
from functools import cache
from itertools import groupby, islice, pairwise, takewhile
from math import inf
from typing import NamedTuple

from game import RNG, Status
from game.twofiftysix import Game, Move, Setup, solve
from game.twofiftysix.dealer import rule_of_thumb
from game.twofiftysix.measures import careless_moves
from game.twofiftysix.setup import set_text
from game.twofiftysix.solver import node_of
from tests.ladders import measures

SEED = "stacks ladder"
MOST_DEALS = 100_000
MOST_MEASURED = 6000
SHORTLIST = 8
MOST_DRAWS = 26
LONGEST_LEAD_IN = 4
LONGEST_RUN = 3
REFUSAL = (0, 0)
"""The careless chance of a puzzle that needs a refused merge."""
LONG_PLAN = 12
"""A plan is long if the rule of thumb plays on for this many moves after the one that lost."""


class Rung(NamedTuple):
    slots: tuple[int, int]
    multiples: tuple[int, ...]
    target: int
    spare: int
    par: int
    """The least par: one more will do."""
    careless_percent: tuple[float, float]


RUNGS = {
    1: Rung((3, 3), (2, 4, 8), 16, 2, 6, (90, 100)),
    2: Rung((3, 2), (2, 4, 8, 16), 32, 1, 8, (68, 80)),
    3: Rung((3, 3), (4, 8, 16), 64, 2, 9, (56, 68)),
    4: Rung((2, 3), (4, 8, 16, 32), 128, 1, 10, (50, 56)),
    5: Rung((3, 3), (2, 4, 8), 32, 2, 12, (44, 50)),
    6: Rung((4, 2), (2, 4, 8, 16), 64, 2, 12, (38, 44)),
    7: Rung((2, 3), (2, 4, 8), 32, 1, 13, (33, 38)),
    8: Rung((3, 3), (4, 8, 16, 32), 128, 2, 14, (28, 33)),
    9: Rung((4, 3), (2, 4, 8, 16), 64, 1, 15, (24, 28)),
    10: Rung((3, 2), (4, 8, 16), 64, 1, 16, (20, 24)),
    11: Rung((4, 2), (2, 8, 16), 64, 2, 17, (16, 20)),
    12: Rung((3, 3), (4, 8, 16, 32), 128, 2, 19, (12, 16)),
    13: Rung((2, 2), (2, 4, 8), 16, 0, 7, REFUSAL),
    14: Rung((2, 1), (2, 4, 8, 16), 32, 2, 8, (30, 50)),
    15: Rung((2, 2), (2, 4, 8), 32, 1, 11, REFUSAL),
    16: Rung((3, 1), (2, 4, 8, 16), 64, 2, 12, (24, 30)),
    17: Rung((2, 2), (2, 4, 8, 16), 64, 2, 14, (18, 24)),
    18: Rung((1, 3), (2, 4, 8), 32, 2, 15, REFUSAL),
    19: Rung((2, 2), (2, 8, 16), 64, 2, 16, (14, 18)),
    20: Rung((4, 1), (2, 4, 8, 16), 64, 2, 18, (12, 14)),
    21: Rung((2, 2), (4, 8, 16, 32), 128, 2, 19, REFUSAL),
    22: Rung((3, 1), (2, 4, 8), 64, 2, 21, (9, 12)),
    23: Rung((2, 2), (2, 4, 8), 64, 3, 23, (6, 9)),
    24: Rung((3, 2), (4, 8, 16), 128, 2, 25, REFUSAL),
    25: Rung((2, 1), (2, 3, 4), 8, 0, 5, (60, 80)),
    26: Rung((2, 2), (3, 4, 6), 24, 1, 9, (25, 40)),
    27: Rung((2, 2), (2, 3), 12, 2, 12, (17, 25)),
    28: Rung((2, 3), (3, 5, 10), 40, 2, 14, (12, 17)),
    29: Rung((3, 2), (2, 3, 4, 6), 24, 2, 16, (9, 12)),
    30: Rung((3, 3), (4, 7, 14), 56, 2, 18, (6, 9)),
    31: Rung((3, 2), (4, 5, 8), 32, 2, 19, REFUSAL),
    32: Rung((4, 2), (3, 6, 9, 18), 72, 2, 21, (4.4, 6)),
    33: Rung((3, 3), (2, 3, 5), 20, 2, 22, (3, 4.4)),
    34: Rung((2, 4), (3, 4, 6, 12), 96, 2, 25, (2.2, 3)),
    35: Rung((3, 3), (5, 6, 10, 20), 80, 2, 26, (1.5, 2.2)),
    36: Rung((3, 3), (3, 4, 6, 8), 64, 2, 28, (0.8, 1.5)),
    37: Rung((3, 2), (2, 4, 8, 16), 64, 1, 15, (2.5, 8)),
    38: Rung((3, 3), (2, 4, 8), 64, 1, 23, (1.7, 2.5)),
    39: Rung((4, 2), (3, 6, 12, 24), 192, 1, 27, (1.2, 1.7)),
    40: Rung((3, 3), (2, 4, 8, 16), 128, 2, 29, (0.85, 1.2)),
    41: Rung((3, 2), (4, 8, 16, 32), 256, 2, 30, (0.55, 0.85)),
    42: Rung((3, 3), (5, 10, 20, 40), 320, 2, 32, REFUSAL),
    43: Rung((5, 2), (2, 4, 8, 16), 128, 1, 34, (0.42, 0.6)),
    44: Rung((3, 4), (3, 4, 8, 16), 128, 2, 35, (0.3, 0.42)),
    45: Rung((4, 2), (4, 8, 16, 32), 256, 2, 37, (0.2, 0.3)),
    46: Rung((3, 3), (6, 12, 24, 48), 384, 2, 39, (0.14, 0.2)),
    47: Rung((4, 3), (2, 4, 8, 16), 128, 1, 41, (0.08, 0.14)),
    48: Rung((3, 3), (4, 8, 16), 256, 2, 44, (0.001, 0.08)),
}


class Step(NamedTuple):
    """One move of a win."""

    move: Move
    tile: int
    buries: bool
    """It parks a tile on a smaller one."""
    refuses: bool
    """It splits though a merge is on offer."""
    trap: bool
    """A careless player could make a losing move instead."""


class Candidate(NamedTuple):
    game: Game
    win: tuple[Step, ...]

    @property
    def traps(self):
        """The moves, after the opening one, at which a careless player can lose."""
        return [index for index, step in enumerate(self.win) if index and step.trap]

    @property
    def last_chain(self):
        return len(list(takewhile(lambda step: step.move.is_merge, reversed(self.win))))

    @property
    def longest_lull(self):
        edges = [0, *self.traps, len(self.win) - self.last_chain]
        return max(later - earlier for earlier, later in pairwise(edges))

    @property
    def liveliness(self):
        return 2 * self.last_chain + len(self.traps) - self.longest_lull


def plainest_win(game):
    """The win at par with the fewest refused merges, and then the fewest buried tiles."""

    def cost(steps):
        return len(steps), sum(step.refuses for step in steps), sum(step.buries for step in steps)

    @cache
    def win_from(position):
        if measures.is_won(game, position):
            return ()
        left, right, tile, _ = position
        careless = dict(careless_moves(game, position))
        trap = any(win_from(after) is None for after in careless.values())
        wins = []
        for move, after in sorted(measures.any_moves(game, position).items()):
            if (rest := win_from(after)) is not None:
                stack = left if move.side == "left" else right
                buries = bool(stack) and stack[-1] < tile
                wins.append((Step(move, tile, buries, move not in careless, trap), *rest))
        return min(wins, key=cost, default=None)

    return win_from(node_of(game))


def same_family(one, other):
    """Whether doubling the smaller ever gives the larger."""
    return one // (one & -one) == other // (other & -other)


def deals(number):
    """Distinct deals with the whole set in them, of a length that suits the rung's par."""
    rung, rng, seen = RUNGS[number], RNG(SEED, number), set()
    # The target's family is twice as likely, or its tiles could seldom be gathered.
    family = [each for each in rung.multiples if same_family(each, rung.target)]
    bag = [*rung.multiples, *family]
    for _ in range(MOST_DEALS):
        draws, gathered = [], 0
        while gathered < rung.target:
            draws.append(rng.pick(bag))
            gathered += draws[-1] if draws[-1] in family else 0
        deal = (*draws, *(rng.pick(bag) for _ in range(rung.spare)))
        # Each draw but the first costs a split, and each tile not left parked costs a merge.
        slowest, fastest = 2 * len(deal) - 2, 2 * len(draws) - 2 - sum(rung.slots) // 2
        suits = fastest <= rung.par <= slowest and len(deal) <= MOST_DRAWS
        varied = all(len(list(run)) <= LONGEST_RUN for _, run in groupby(deal))
        if suits and varied and set(draws) == set(rung.multiples) and deal not in seen:
            seen.add(deal)
            yield deal


def candidates(number):
    rung = RUNGS[number]
    setup = Setup(multiples=rung.multiples, target=rung.target, mode="stacks", slots=rung.slots)
    least, most = rung.careless_percent
    for deal in islice(deals(number), MOST_MEASURED):
        game = Game.start(setup, None, deal)
        if not least <= 100 * measures.careless_chance(game) <= most:
            continue
        if measures.par(game) in (rung.par, rung.par + 1):
            candidate = Candidate(game, plainest_win(game))
            if is_fair(candidate) and shows_its_idea(number, candidate):
                yield candidate


def is_fair(candidate):
    """It ends in a chain on the very target, and the opening move is no blind guess."""
    game, win = candidate
    if win[-1].tile * 2 != game.setup.target or candidate.last_chain < 2:
        return False
    if not win[0].trap:
        return True
    deeper = game.buffer(win[0].move.side).capacity == max(game.setup.capacities)
    return game.draws[0] != game.draws[1] and deeper == (game.draws[0] > game.draws[1])


def shows_its_idea(number, candidate):
    game, win = candidate
    refusals = sum(step.refuses for step in win)
    if refusals != (RUNGS[number].careless_percent == REFUSAL):
        return False
    if number == 1:
        return thumb_wins(game) and burying_costs_par(candidate) and candidate.last_chain >= 3
    lead_in = min(LONGEST_LEAD_IN, len(win) // 4)
    if len(candidate.traps) < max(1, len(win) // 6) or candidate.traps[0] > lead_in:
        return False
    if number <= 12:
        return not any(step.buries for step in win) and (number > 4 or thumb_wins(game))
    if number <= 24:
        return not thumb_wins(game)
    if number <= 36:
        return any(not same_family(step.tile, game.setup.target) for step in win)
    return not win[0].trap and sum(solve(each) is None for each in thumb_line(game)) > LONG_PLAN


def burying_costs_par(candidate):
    """The win passes a chance to bury a tile, and each such chance leads only to slower wins."""
    game, win = candidate
    lengths = []
    for made, step in enumerate(win, 1):
        for move in game.legal_moves():
            stack = game.buffer(move.side).tiles
            if stack and stack[-1] < game.total:
                lengths.append(made + (measures.par(game.play(move)[0]) or inf))
        game, _ = game.play(step.move)
    return min(lengths, default=0) > len(win)


def thumb_line(game):
    line = [game]
    while not line[-1].status.over:
        line.append(line[-1].play(rule_of_thumb(line[-1]))[0])
    return line


def thumb_wins(game):
    return thumb_line(game)[-1].status is Status.WON


def choose(number):
    return max(islice(candidates(number), SHORTLIST), key=lambda each: each.liveliness)


def ladder_line(candidate):
    game, win = candidate
    left, right = game.setup.capacities
    line = f"{left}+{right} {game.setup.target} {len(win)} {set_text(game.draws)}"
    if any(game.setup.cargo):
        return f"{line} cargo={'/'.join(map(set_text, game.setup.cargo))}"
    return line + " ferry" * game.setup.ferry + f" lean={game.setup.lean}" * bool(game.setup.lean)


def win_text(win):
    """`8L` parks 8 on the left and `+16` merges to 16; `!` marks a trap and `*` a refusal."""
    return " ".join(
        (f"+{step.tile * 2}" if step.move.is_merge else f"{step.tile}{step.move[1]}")
        + "*" * step.refuses
        + "!" * step.trap
        for step in win
    )


def main(numbers, choose):
    for number in map(int, numbers):
        chosen = choose(number)
        chance = float(measures.careless_chance(chosen.game))
        slower = ", par can be missed" * measures.can_miss_par(chosen.game)
        print(ladder_line(chosen))
        print(f"    {number}: careless {chance:.2%}{slower}: {win_text(chosen.win)}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:] or RUNGS, choose)

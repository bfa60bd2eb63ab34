"""Chooses Stacks 49 to 84: `python -m tests.ladders.choose_twists [NUMBER ...]`.

They are drafted and measured as ranked deals are, and then held to more: see `shows_its_rule`.
"""

import sys
from itertools import islice

from game import RNG
from game.twofiftysix.drafts import FERRY, SALVAGE, Twist, draft
from game.twofiftysix.ranked import Band, fit
from game.work import finish
from tests.ladders import measures
from tests.ladders.choose_stacks import Candidate, main, plainest_win

SEED = "stacks twists"
MOST_DRAFTS = 30_000
SHORTLIST = 10
TEACHING = (49, 61, 73)
REFUSAL = (0, 0)
LEVEL, NEAR = Twist(lean=1), Twist(lean=2)

RUNGS = {
    49: (FERRY, Band((6, 8), (30, 80), "12 13")),
    50: (FERRY, Band((9, 10), (20, 30), "13 22")),
    51: (FERRY, Band((11, 12), (14, 20), "23")),
    52: (FERRY, Band((13, 14), (10, 14), "14")),
    53: (FERRY, Band((15, 16), REFUSAL, "22 23")),
    54: (FERRY, Band((17, 18), (6, 10), "33")),
    55: (FERRY, Band((19, 20), (4, 6), "24")),
    56: (FERRY, Band((21, 22), (2.5, 4), "32")),
    57: (FERRY, Band((23, 25), REFUSAL, "14 23")),
    58: (FERRY, Band((26, 28), (1.2, 2.5), "33")),
    59: (FERRY, Band((29, 32), (0.5, 1.2), "25 24")),
    60: (FERRY, Band((34, 38), (0.05, 0.5), "34 33")),
    61: (LEVEL, Band((7, 8), (100, 100), "32")),
    62: (LEVEL, Band((9, 10), REFUSAL, "32")),
    63: (NEAR, Band((11, 12), (20, 40), "32")),
    64: (NEAR, Band((13, 14), (12, 20), "32")),
    65: (LEVEL, Band((15, 16), REFUSAL, "43")),
    66: (NEAR, Band((17, 18), (7, 12), "33")),
    67: (NEAR, Band((19, 20), (4, 7), "32")),
    68: (NEAR, Band((21, 22), REFUSAL, "43")),
    69: (NEAR, Band((23, 25), (2, 4), "33")),
    70: (LEVEL, Band((26, 27), REFUSAL, "43")),
    71: (NEAR, Band((28, 31), (0.8, 2), "43")),
    72: (NEAR, Band((32, 38), (0.05, 0.8), "33")),
    73: (SALVAGE, Band((6, 7), (30, 80), "33")),
    74: (SALVAGE, Band((8, 10), (20, 30), "33")),
    75: (SALVAGE, Band((11, 12), (14, 20), "43")),
    76: (SALVAGE, Band((13, 14), REFUSAL, "33")),
    77: (SALVAGE, Band((15, 16), (8, 14), "44")),
    78: (SALVAGE, Band((17, 18), (5, 8), "53")),
    79: (SALVAGE, Band((19, 20), (3, 5), "43")),
    80: (SALVAGE, Band((21, 22), REFUSAL, "44")),
    81: (SALVAGE, Band((23, 25), (1.8, 3), "54")),
    82: (SALVAGE, Band((26, 28), (0.9, 1.8), "44")),
    83: (SALVAGE, Band((29, 32), (0.4, 0.9), "53")),
    84: (SALVAGE, Band((34, 40), (0.02, 0.4), "55 54")),
}


def line_of(candidate):
    """The position before each move of its win."""
    game, line = candidate.game, []
    for step in candidate.win:
        line.append(game)
        game = game.play(step.move)[0]
    return [*line, game]


def shows_its_rule(candidate):
    """The win at par uses the rule again and again, and ends in a chain on the very target."""
    (game, win), line = candidate, line_of(candidate)
    moves, wanted = list(zip(line, win, strict=False)), max(1, len(win) // 7)
    if line[-1].total != game.setup.target or candidate.last_chain < 2:
        return False
    if game.setup.ferry:
        from_under = (s.move == "MR" and at.right[0] != at.right[-1] for at, s in moves)
        return sum(from_under) >= wanted
    if game.setup.lean:
        held_back = (any(not at.stays_in_trim(side, 1) for side in at.sides) for at in line)
        return sum(held_back) >= wanted
    dug_to = min(len(at.left) for at in line) + min(len(at.right) for at in line)
    return dug_to <= 1 and len(game.left + game.right) >= 3


def candidates(number):
    (twist, band), rng = RUNGS[number], RNG(SEED, number)
    for _ in range(MOST_DRAFTS):
        game = draft(band.shape(twist), twist, rng)
        if game and finish(fit(game, band)):
            candidate = Candidate(game, plainest_win(game))
            muddled = number in TEACHING and any(step.refuses for step in candidate.win)
            if shows_its_rule(candidate) and not muddled:
                yield candidate


def appeal(candidate):
    """Lively, with a par that can be missed, and with no blind guess for an opening."""
    return (
        candidate.liveliness + 3 * measures.can_miss_par(candidate.game) - 3 * candidate.win[0].trap
    )


def choose(number):
    return max(islice(candidates(number), SHORTLIST), key=appeal)


if __name__ == "__main__":
    main(sys.argv[1:] or RUNGS, choose)

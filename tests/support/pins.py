"""Digests of what codes deal, to compare with ranked-deals.json and ruled-deals.json."""

import json
from hashlib import sha256

from game import History, squall
from game.ranks import CHARTS_RULES, PLAIN, RULES_FROM, STACKS_RULES, TOP_RANK
from game.storage.records import Record
from game.work import finish
from tests.support.games import read_code

MODES = ("stacks", "charts")
CODES = [
    *(f"{m}-r{rank}-{seed}" for m in MODES for rank in range(1, 21) for seed in ("k7m2", "0")),
    *(f"{mode}-day-2027-01-{day:02}" for mode in MODES for day in range(4, 11)),
]
RULED_CODES = {
    **{
        f"{mode}-{rule}": [
            f"{mode}-{rule}-r{number}-k7m2"
            for number in range(1 if rule == PLAIN else RULES_FROM, TOP_RANK + 1)
        ]
        for mode, rules in zip(MODES, (STACKS_RULES, CHARTS_RULES), strict=True)
        for rule in rules
    },
    # Two weeks, and a third Sunday for the last of the rules that take turns.
    **{f"{mode}-daily": [f"{mode}-d{day}" for day in (*range(1, 15), 18)] for mode in MODES},
    "night": ["night-k7m2", "night-0"],
}


def digest(game):
    return sha256(json.dumps(Record(History(game)).fields(), sort_keys=True).encode()).hexdigest()


def pins_of(codes):
    return {code: digest(finish(read_code(code).deal()))[:16] for code in codes}


def pins():
    found = pins_of(CODES)
    run = squall.new_game("k7m2")
    for number in range(1, 19):  # as far as skipping goes
        found[f"squall-k7m2, puzzle {number}"] = digest(run.puzzle)[:16]
        run = run.play("0 skip")[0]
    return found

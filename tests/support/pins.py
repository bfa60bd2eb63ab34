"""Pins what ranked codes deal. Until a release has fixed them, this remakes the fixture:

python -m tests.support.pins > tests/fixtures/ranked-deals.json
"""

import json
from hashlib import sha256

from game import History, squall
from game.sessions.codes import read_code
from game.storage.records import Record
from game.work import finish

MODES = ("stacks", "charts")
CODES = [
    *(f"{m}-r{rank}-{seed}" for m in MODES for rank in range(1, 21) for seed in ("k7m2", "0")),
    *(f"{mode}-day-2027-01-{day:02}" for mode in MODES for day in range(4, 11)),
]


def digest(game):
    return sha256(json.dumps(Record(History(game)).fields(), sort_keys=True).encode()).hexdigest()


def pins():
    found = {code: digest(finish(read_code(code).deal()))[:16] for code in CODES}
    run = squall.new_game("k7m2")
    for number in range(1, 19):  # as far as skipping goes
        found[f"squall-k7m2, puzzle {number}"] = digest(run.puzzle)[:16]
        run = run.play("0 skip")[0]
    return found


if __name__ == "__main__":
    print(json.dumps(pins(), indent=0))

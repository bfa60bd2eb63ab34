import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import BadInputError, battleship, twofiftysix
from game.battleship import Settings, charts
from game.catalog import mode_at
from game.checks import printable
from game.sessions.activities import FreePlay
from game.sessions.codes import code_of, read_code
from game.storage.records import parse_record
from game.work import finish
from tests.support.games import RECORD_256, RECORD_CHART, RECORD_DUEL, RECORD_PUZZLE, RECORD_SONAR

Tiles, Battle = twofiftysix.Setup, battleship.Setup
# A code opens the same game in every later release.
CODES = {
    "256-2.4.8-1000000-2-k7m2xx": lambda: twofiftysix.new_game(Tiles(target=10**6), "k7m2xx"),
    "256-27.3.9-128-1-_4b20c3a9": lambda: twofiftysix.new_game(
        Tiles("Player", (27, 3, 9), 128, 1), "K é"
    ),
    "stacks-128-2026-12-25": lambda: twofiftysix.new_game(
        Tiles(target=128, mode="stacks"), "2026-12-25"
    ),
    "stacks-64-_": lambda: twofiftysix.new_game(Tiles(target=64, mode="stacks"), ""),
    "charts-hard-k7m2": lambda: charts.new_game("hard", "k7m2"),
    "sonar-hard-8x4-s-k7m2": lambda: battleship.Game.start(
        Battle(Settings(8, False, False, 4), "sonar", "hard"), "k7m2"
    ),
    "battle-normal-50x2500-mv-k7m2xx": lambda: battleship.Game.start(
        Battle(Settings(50, True, True, 2500)), "k7m2xx"
    ),
}


@pytest.mark.parametrize("code", CODES)
def test_a_code_names_its_game_in_any_case_and_is_short(code):
    game = CODES[code]()
    assert finish(read_code(f"  {code.upper()}\n").deal()) == game
    assert (finish(code_of(game, None)), len(code) <= 32) == (code, True)


@pytest.mark.parametrize("code", ["stacks-1", "stacks-48", "charts-14"])
def test_a_numbered_puzzle(code):
    start = read_code(code)
    assert finish(code_of(finish(start.deal()), start.filed.puzzle)) == code


@given(st.text(max_size=200).map(printable))
def test_any_seed_survives_its_code(seed):
    code = FreePlay(mode_at("battleship/charts"), battleship.Level.EASY, seed).code
    assert read_code(code.upper()).seed == seed


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("", "a code begins with stacks or 256 or sonar or charts or battle"),
        ("chess-1", "not 'chess'"),
        ("stacks-0", "the puzzle's number: the puzzles run from 1 to 48"),
        ("charts-49", "from 1 to 48"),
        ("stacks-100-a", "the set-up '100': the target in Stacks is 64, 128 or 256"),
        ("charts-tough-a", "the level is easy or normal or hard, not 'tough'"),
        ("charts-hard", "ends before its seed"),
        ("charts-hard-k7 m2", "seed, 'k7 m2', is mistyped"),
        ("charts-hard-_ff", "is mistyped"),
        ("charts-hard-_00", "control or invisible"),
        ("charts-hard-" + "a" * 201, "at most 200"),
        ("sonar-14", "should look like normal-8x4-s"),
        ("sonar-easy-51x1-s-a", "at most 50"),
        ("battle-hard-5x3-m-a", "hard is for Sonar"),
        ("256-2.4-256-2-a", "three numbers"),
        ("256-2.4.8-256", "should look like"),
        ("x" * 9999, "too long"),
    ],
    ids=lambda text: text[:24],
)
def test_a_wrong_code_says_which_part_is_wrong(code, cause):
    with pytest.raises(BadInputError, match=cause):
        read_code(code)


def test_only_a_days_own_pair_is_known_as_daily_and_not_before_that_day():
    codes = (
        "stacks-128-2026-12-25",
        "charts-normal-2026-12-25",
        "stacks-64-2026-12-25",
        "stacks-128-2026-12-26",
        "stacks-128-2026-02-30",
    )
    assert [read_code(code, "2026-12-25").filed.daily for code in codes] == ["2026-12-25"] * 2 + [
        None
    ] * 3


@pytest.mark.parametrize(
    "record",
    [
        RECORD_256,
        RECORD_256 | {"seed": None},
        RECORD_256 | {"mode": "stacks"},
        RECORD_SONAR,
        RECORD_PUZZLE | {"seed": "a"},
        RECORD_CHART | {"seed": "a"},
        RECORD_CHART | {"seed": "a", "level": "easy"},
        RECORD_DUEL | {"seed": "a"},
    ],
)
def test_no_code_names_a_game_that_its_seed_does_not_give(record):
    assert finish(code_of(parse_record(json.dumps(record)).history.states[0], None)) is None

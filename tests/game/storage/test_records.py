import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import BadInputError
from game.battleship import computer_shot
from game.storage.records import parse_record, read_record
from tests.support.games import (
    FIXTURES,
    RECORD_256,
    RECORD_CHART,
    RECORD_DUEL,
    RECORD_PUZZLE,
    RECORD_SONAR,
)

OTTER = RECORD_SONAR["player_ships"][0]


def parsed(record, **changes):
    return parse_record(json.dumps(record | changes))


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("record-*.json")), ids=lambda path: path.stem)
def test_stored_records_of_every_format_open_whole(path):
    assert json.loads(read_record(path).to_json()) == json.loads(path.read_text("utf-8"))


@pytest.mark.parametrize(
    ("record", "changes", "reason"),
    [
        (RECORD_256, {"format": 5}, "newer"),
        (RECORD_256, {"format": True}, "'format' must be a whole number"),
        (RECORD_256, {"game": "chess"}, "'game'"),
        (RECORD_256, {"mode": "sonar"}, "mode is classic or stacks"),
        (RECORD_256, {"player": "A"}, "'player'"),
        (RECORD_256, {"set": [2, 4]}, "'set'"),
        (RECORD_256, {"target": 64.0}, "'target'"),
        (RECORD_256, {"draws": [8, 5]}, "'draws': draw 2 is not in the set"),
        (RECORD_256, {"moves": ["SL", "MR"]}, r"move 2 \('MR'\)"),
        (RECORD_256, {"moves": ["XX"]}, "move 1"),
        (RECORD_256, {"undone": ["MR"]}, "undone move 1"),
        (RECORD_256, {"seed": None, "moves": ["SL"] * 4}, "move 4.*no draw"),
        (RECORD_256, {"seed": "\ud800"}, "seed"),
        (RECORD_256, {"helped": "yes"}, "'helped'"),
        (RECORD_SONAR, {"size": 51}, "size is at most 50"),
        (RECORD_SONAR, {"player_ships": [OTTER, OTTER]}, "'player_ships'.*share 0,4"),
        (RECORD_SONAR, {"player_ships": [OTTER | {"hull": 6}]}, "ship 1.*1 to 5"),
        (RECORD_SONAR, {"computer_ships": []}, "'computer_ships'"),
        (RECORD_SONAR, {"multiple_hits": False}, "every hull is 1"),
        (RECORD_SONAR, {"moves": ["0,0", "5,0"]}, "move 2"),
        (RECORD_SONAR, {"moves": ["3,1", "0,0", "3,1", "0,0"]}, "move 4.*over"),
        (RECORD_256, {"format": 0}, "starts at 1"),
        (RECORD_256, {"player": "a" + "\u0301\u0316" * 80_000}, "this one has 160001"),
        (RECORD_256, {"moves": ["SL"] * 50_000, "undone": ["SL"] * 50_001}, "100,000 moves"),
        (RECORD_256, {"moves": ["SL"] * 1_400_000}, "100,000 moves"),
        (RECORD_256, {"mode": "stacks", "draws": [2] * 1001}, "at most 1,000 draws"),
        (RECORD_256, {"draws": [2, None, "2"]}, "'draws': entry 2 must be a whole number"),
        (RECORD_SONAR, {"player_ships": [OTTER] * 26}, "'player_ships': 26 ships do not fit"),
        (RECORD_SONAR, {"replies": ["9,9"]}, "^'replies'"),
        (RECORD_PUZZLE, {"format": 1}, "'set': a set has three"),
        (RECORD_PUZZLE, {"slots": [3, 6]}, "slots"),
        (RECORD_PUZZLE, {"moves": ["SR"] * 3}, "move 3.*full"),
        (RECORD_PUZZLE, {"puzzle": 1}, "'puzzle': this game is not puzzle 1"),
        (RECORD_PUZZLE, {"puzzle": 85}, "from 1 to 84"),
        (RECORD_SONAR, {"format": 2, "puzzle": 1}, "Sonar has no numbered puzzles"),
        (RECORD_CHART, {"format": 1}, "needs a 'format' of 2"),
        (RECORD_CHART, {"moves": ["suppose"]}, "needs a 'format' of 3"),
        (RECORD_CHART, {"moves": [], "undone": [" Suppose"]}, "needs a 'format' of 3"),
        (RECORD_CHART, {"format": 3, "moves": ["keep"]}, "move 1.*no trial"),
        (RECORD_CHART, {"puzzle": 1}, "not puzzle 1"),
        (RECORD_CHART, {"size": 13}, "12"),
        (RECORD_CHART, {"rows": [None] * 3}, "more than one|several"),
        (RECORD_CHART, {"rows": [1, None, None]}, "no "),
        (RECORD_CHART, {"rows": [None, True, None]}, "'rows': entry 2"),
        (RECORD_CHART, {"pings": [{"x": 0}]}, "'pings': entry 1: 'y' is missing"),
        (RECORD_CHART, {"pings": [{}] * 145}, "more than a chart has cells"),
        (RECORD_CHART, {"moves": ["ship 0,0"]}, "move 1"),
        (RECORD_CHART, {"moves": ["2,1", "1,1"]}, "move 2"),
        (RECORD_DUEL, {"players": RECORD_DUEL["players"][:1]}, "must list two"),
        (RECORD_DUEL, {"players": RECORD_DUEL["players"][:1] * 2}, "'players'.*different names"),
        (RECORD_DUEL, {"players": [{"name": "Ada"}] * 2}, "player 1: 'ships'"),
        (RECORD_DUEL, {"mode": "charts"}, "classic or sonar"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_a_refusal_names_the_move_or_field(record, changes, reason):
    with pytest.raises(BadInputError, match=reason):
        parsed(record, **changes)


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"[]", "one JSON object"),
        (b"{\n\n,", "line 3"),
        (b"[" * 1_000_000, "JSON"),
        (b'{"format": ' + b"9" * 5000 + b"}", "JSON"),
        (b" " * (8 * 1024 * 1024 + 1), "8 MiB"),
    ],
    ids=["list", "broken", "deep", "long number", "huge"],
)
def test_a_file_that_is_no_record_is_named(data, reason):
    Path("game.json").write_bytes(data)
    with pytest.raises(BadInputError, match=f"game.json: .*{reason}"):
        read_record("game.json")


@pytest.mark.parametrize("record", [RECORD_PUZZLE, RECORD_CHART, RECORD_DUEL])
def test_format_2_is_written_as_it_was_read(record):
    assert json.loads(parsed(record).to_json()) == record


@pytest.mark.parametrize("name", ["J", "Jo", "小明", "Bartholomew", "x" * 16])
@pytest.mark.parametrize("seat", [0, 1])
def test_a_name_that_older_copies_refuse_takes_format_3(name, seat):
    players = list(RECORD_DUEL["players"])
    players[seat] = players[seat] | {"name": name}
    record = RECORD_DUEL | {"players": players, "format": 3}
    assert json.loads(parsed(record).to_json()) == record
    with pytest.raises(BadInputError, match="needs a 'format' of 3"):
        parsed(record, format=2)


def test_a_game_that_format_1_can_hold_is_written_as_format_1():
    stacks = RECORD_256 | {"mode": "stacks"}
    assert json.loads(parsed(stacks, format=2, slots=[5, 3]).to_json()) == stacks


def test_a_record_may_be_as_large_as_the_limits():
    assert (
        len(parsed(RECORD_256, mode="stacks", draws=[2] * 1000, moves=[]).history.state.draws)
        == 1000
    )


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_saved_by_windows_tools_opens(encoding):
    assert parse_record(json.dumps(RECORD_256).encode(encoding)).history.state.total == 16


def test_recorded_replies_outlive_undo_a_new_line_and_a_restart():
    record = parsed(RECORD_SONAR, moves=["2,2", "1,1", "0,0", "4,4"])
    record.history.go_to(0)
    record.history.play("0,1")
    history = parse_record(record.to_json()).history
    history.play(computer_shot(history.state))
    history.play("0,2")
    assert [history.moves[1], str(computer_shot(history.state))] == ["1,1", "4,4"]


def test_a_record_that_ends_before_the_reply_keeps_its_undone_moves():
    history = parsed(RECORD_SONAR, moves=["2,2"], undone=["1,1", "3,1"]).history
    history.play(computer_shot(history.state))
    assert (history.position, history.moves) == (2, ["2,2", "1,1", "3,1"])


json_values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(max_size=8)
    | st.sampled_from(["SL", "MR", "0,4", "3,1", "stacks", "classic", 1, 2, 4, 64]),
    lambda inner: (
        st.lists(inner, max_size=5) | st.dictionaries(st.sampled_from(list(OTTER)), inner)
    ),
    max_leaves=8,
)


@settings(max_examples=1000)
@given(
    st.sampled_from([RECORD_256, RECORD_SONAR, RECORD_PUZZLE, RECORD_CHART, RECORD_DUEL]), st.data()
)
def test_fuzzed_records_give_a_game_or_a_named_refusal(record, data):
    keys = st.sampled_from([*record, "undone", "helped", "replies", "puzzle", "level"])
    text = json.dumps(record | data.draw(st.dictionaries(keys, json_values, max_size=2)))
    cut = data.draw(st.integers(0, len(text)))
    for form in (text, text[:cut].encode() + data.draw(st.binary(max_size=4))):
        with suppress(BadInputError):
            saved = parse_record(form).to_json()
            assert saved.encode()
            assert parse_record_or_fail(saved) == saved


def parse_record_or_fail(text):
    try:
        return parse_record(text).to_json()
    except BadInputError as error:
        pytest.fail(f"a record that was read could not be read back: {error}")

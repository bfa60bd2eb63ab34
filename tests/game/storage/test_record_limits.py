"""Records at the edges of what a file may hold."""

import json

import pytest

from game import BadInputError
from game.fields import Fields
from game.storage.records import file_text, parse_record, replay
from game.work import finish
from tests.support.games import RECORD_256, RECORD_DUEL, RECORD_PUZZLE, RECORD_SONAR


def parsed(record, **changes):
    return parse_record(json.dumps(record | changes))


def test_a_file_is_compact_and_keeps_a_name_readable():
    record = parsed(RECORD_256, player="Zoë")
    assert '"player":"Zoë","set":[2,4,8]' in file_text(record)
    assert "Zoë" in record.to_json()


def test_a_record_at_both_limits_is_written_and_one_byte_more_is_not(monkeypatch):
    record = parsed(RECORD_256)
    size = len(file_text(record))
    monkeypatch.setattr("game.storage.records.MAX_MOVES", 5)
    monkeypatch.setattr("game.storage.records.MAX_BYTES", size)
    assert len(parse_record(file_text(record)).history.moves) == 5
    monkeypatch.setattr("game.storage.records.MAX_BYTES", size - 1)
    with pytest.raises(BadInputError, match="larger than the limit"):
        file_text(record)


def test_an_undone_move_is_numbered_among_the_undone():
    with pytest.raises(BadInputError, match=r"^undone move 2 \('MR'\)"):
        parsed(RECORD_256, moves=["SL"], undone=["SL", "MR"])


@pytest.mark.parametrize("opening", ["[", "{"])
def test_a_file_with_too_many_lists_is_refused_unread(opening):
    with pytest.raises(BadInputError, match="over 200,000 lists"):
        parse_record(opening * 200_001)


def test_only_stacks_has_a_limit_on_its_draws():
    assert len(parsed(RECORD_256, draws=[2] * 1001, moves=[]).history.state.draws) == 1001


def test_format_1_knows_neither_puzzles_nor_two_players():
    assert parsed(RECORD_256, puzzle=1).puzzle is None
    assert parsed(RECORD_SONAR, players=RECORD_DUEL["players"]).spec.key == "battleship/sonar"


def test_format_2_needs_no_slots():
    assert parsed(RECORD_256, format=2).history.state.total == 16


def test_two_players_is_not_a_mode_that_a_record_may_name():
    with pytest.raises(BadInputError, match="classic or sonar or charts, not 'duel'"):
        parsed(RECORD_SONAR, format=2, mode="duel")


def test_only_a_charts_counts_may_be_null():
    with pytest.raises(BadInputError, match="'draws': entry 2 must be a whole number"):
        parsed(RECORD_PUZZLE, draws=[2, None])


def test_a_deal_may_have_1000_draws_and_a_save_more():
    assert len(parsed(RECORD_PUZZLE, draws=[2] * 1000).history.state.draws) == 1000
    saved = finish(replay(Fields(RECORD_PUZZLE | {"draws": [2] * 1001}, limited=False)))
    assert len(saved.history.state.draws) == 1001


def test_the_longest_game_keeps_a_draw_for_each_move(monkeypatch):
    monkeypatch.setattr("game.twofiftysix.codec.MAX_MOVES", 3)
    assert parsed(RECORD_256, seed=None, moves=["SL"] * 3).history.state.total == 4

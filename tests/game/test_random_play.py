"""Properties that hold through random play of every game and mode."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game import RNG, History, Status, battleship, twofiftysix
from game.storage.records import Record, parse_record
from game.work import finish
from tests.support.games import read_code

seeds = st.text("abc123", max_size=6)


@st.composite
def games_of_256(draw):
    if draw(st.booleans()):
        return twofiftysix.new_game(twofiftysix.Setup(target=64, mode="stacks"), draw(seeds))
    multiples = draw(st.tuples(*[st.integers(1, 70)] * 3))
    target, buffers = 8 * draw(st.integers(5, 40)), draw(st.integers(1, 2))
    return twofiftysix.new_game(twofiftysix.Setup("Ada", multiples, target, buffers), draw(seeds))


@st.composite
def battles(draw):
    size, mode = draw(st.integers(1, 4)), draw(st.sampled_from(battleship.Mode))
    switches = draw(st.booleans()), draw(st.booleans())
    settings = battleship.Settings(size, *switches, draw(st.integers(1, size * size)))
    return battleship.Game.start(battleship.Setup(settings, mode), draw(seeds))


def played_out(game):
    history, rng = History(game), RNG(game.seed, "test")
    while not history.state.status.over:
        history.play(rng.pick(history.state.legal_moves()))
    return history


@given(games_of_256())
def test_256_conserves_its_draws_and_never_overflows(start):
    highest = 0
    for game in played_out(start).states:
        highest = max(highest, game.total)
        assert game.total + sum(game.left + game.right) == sum(map(game.draw_at, range(game.drawn)))
        assert len(game.left) <= 5
        assert len(game.right) <= 3 * (game.setup.buffers - 1)
        assert game.highest == highest
        assert (game.status is Status.WON) == (game.total >= game.setup.target)


@given(battles())
def test_battleship_scores_are_the_damage_done(start):
    history = played_out(start)
    end = history.state
    for waters, score in ((end.computer, end.player_score), (end.player, end.computer_score)):
        assert score == 10 * sum(waters.ship_at(ship.cell).hits for ship in waters.fleet)
    loser = end.computer if end.status is Status.WON else end.player
    assert set("".join(loser.rows())) <= {"~", "X"}
    for game in history.states:
        hidden = game.computer.occupied & ~game.computer.view.found
        assert hidden & ~game.computer.view.possible == 0, "a ship was ruled out"


@given(games_of_256() | battles(), st.integers(0, 6))
def test_any_game_survives_its_record_and_redoes_what_it_undid(start, undos):
    history = played_out(start)
    outcome = history.state.outcome
    for _ in range(undos):
        history.undo()
    text = Record(history).to_json()
    copy = parse_record(text)
    assert copy.to_json() == text
    assert copy.history.events == history.events
    for _ in range(undos):
        copy.history.redo()
    assert copy.history.state.outcome == outcome


@given(games_of_256() | battles())
def test_states_are_values(start):
    assert len({played_out(start).state, played_out(start).state}) == 1


def test_a_seed_gives_the_same_numbers_on_every_python():
    rng = RNG("k7m2", "draw", 3)
    assert [rng.between(1, 100) for _ in range(5)] == [97, 78, 39, 23, 95]


def test_the_generator_covers_its_range_and_no_more():
    rng = RNG("range")
    assert {rng.between(-1, 2) for _ in range(200)} == {-1, 0, 1, 2}


@pytest.mark.parametrize(
    ("code", "typed", "recorded"),
    [
        ("stacks-1", " Split Left ", "SL"),
        ("sonar-easy-5x1-s-a", "(3; ４)", "3,4"),
        ("charts-1", "3 3", "ship 3,3"),
    ],
)
def test_a_move_is_recorded_in_one_spelling(code, typed, recorded):
    history = History(finish(read_code(code).deal()))
    history.play(typed)
    assert history.moves == [recorded]

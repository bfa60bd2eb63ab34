from functools import cache

import pytest

from game import RNG
from game.messages import chance_in_words
from game.twofiftysix import Setup, new_game, win_chance
from game.twofiftysix.odds import fair_target
from game.work import finish


@pytest.mark.parametrize(
    ("multiples", "target", "one", "two"),
    [
        ((2, 4, 8), 128, 0.571428623, 1),
        ((2, 4, 8), 256, 0.013590607, 1),
        ((2, 4, 8), 1024, 0, 0.571428571),
        ((3, 9, 27), 128, 0.029306692, 0.793031245),
        ((3, 9, 27), 256, 0.000003072, 0.060966127),
        ((4, 16, 64), 256, 0.868407410, 1),
        ((5, 25, 125), 512, 0.029303867, 0.788126140),
    ],
)
def test_reference_values(multiples, target, one, two):
    found = [win_chance(Setup(multiples=multiples, target=target, buffers=n)) for n in (1, 2)]
    assert found == pytest.approx([one, two], abs=1e-9)


def brute_force(setup):
    """The best chance over every move, assuming nothing about which is best."""

    def with_buffer(buffers, index, tiles):
        return (*buffers[:index], tuple(sorted(tiles)), *buffers[index + 1 :])

    @cache
    def value(total, buffers):
        if total >= setup.target:
            return 1.0
        options = [0.0]
        for index, tiles in enumerate(buffers):
            if total in tiles:
                rest = list(tiles)
                rest.remove(total)
                options.append(value(2 * total, with_buffer(buffers, index, rest)))
            if len(tiles) < setup.capacities[index]:
                parked = with_buffer(buffers, index, [*tiles, total])
                options.append(sum(value(draw, parked) for draw in setup.multiples) / 3)
        return max(options)

    return value


@pytest.mark.parametrize(
    ("multiples", "target", "buffers"),
    [((2, 4, 8), 128, 1), ((3, 9, 27), 56, 1), ((3, 3, 5), 48, 1), ((5, 7, 22), 40, 2)],
)
def test_the_method_matches_a_search_of_all_moves(multiples, target, buffers):
    """Random play declines merges, so positions with parked twins are covered too."""
    setup = Setup(multiples=multiples, target=target, buffers=buffers)
    value, uncertain = brute_force(setup), 0
    for seed in map(str, range(25)):
        game, rng = new_game(setup, seed), RNG(seed)
        while not game.status.over:
            best = value(game.total, tuple(tuple(sorted(b.tiles)) for b in game.buffers))
            assert win_chance(game) == pytest.approx(best, abs=1e-9)
            uncertain += 0 < best < 1
            game, _ = game.play(rng.pick(game.legal_moves()))
    assert uncertain > 10


@pytest.mark.parametrize(("buffers", "target"), [(1, 128), (2, 1024)])
def test_fair_target(buffers, target):
    assert finish(fair_target(Setup(buffers=buffers))) == (target, pytest.approx(0.5714, abs=1e-4))


@pytest.mark.parametrize(
    ("chance", "words"),
    [
        (1, "a sure win"),
        (0.9999, "almost a sure win"),
        (0.571, "about 57 in 100"),
        (0.013590607, "about 1 in 74"),
        (0.000003072, "about 1 in 330,000"),
        (1e-10, "less than one in a billion"),
    ],
)
def test_chances_in_words(chance, words):
    assert chance_in_words(chance) == words

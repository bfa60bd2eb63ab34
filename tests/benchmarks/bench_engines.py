"""The odds, the Stacks dealer and solver, and the computer's aim."""

from itertools import count, product
from statistics import mean

import pytest

from config.multiples import read_multiples
from config.paths import bundled
from game import RNG, battleship, twofiftysix
from game.battleship import Settings, charts, choose_shot
from game.battleship.aiming.simulation import hunts
from game.battleship.charts import hints as chart_hints
from game.twofiftysix.hints import advise
from game.twofiftysix.odds import round_targets
from game.work import finish
from tests.support.games import after
from tests.support.measuring import p99

STACKS = twofiftysix.Setup(target=256, mode="stacks")


def bench_odds(timings, report):
    setups = [
        twofiftysix.Setup(multiples=multiples, target=target, buffers=buffers)
        for multiples, buffers in product(read_multiples(bundled("multiples.txt").path), (1, 2))
        for target in round_targets(twofiftysix.Setup(multiples=multiples))
    ]
    times = timings(twofiftysix.win_chance, setups, len(setups))
    report(f"Odds, slowest of {len(setups)} bundled sets and targets", max(times), "ms", 500)


def bench_deal(timings, report):
    times = timings(lambda seed: twofiftysix.new_game(STACKS, str(seed)), count(), 1000)
    report("Stacks deal at 256, p99 of 1,000 seeds", p99(times), "ms", 200)


def strayed(seed):
    """A position part of the way along a win, and then up to three moves off it."""
    game, rng = twofiftysix.new_game(STACKS, str(seed)), RNG(str(seed))
    solution = twofiftysix.solve(game)
    game = after(game, solution[: rng.between(0, len(solution) - 1)])
    for _ in range(rng.between(0, 3)):
        game = after(game, [rng.pick(game.legal_moves())] if game.legal_moves() else [])
    return game


def bench_hint(timings, report):
    times = timings(lambda game: finish(advise(game)), map(strayed, count()), 1000)
    report("Stacks hint at 256, p99 of 1,000 seeds", p99(times), "ms", 500)


def views(size, ships, stray):
    """What the hard computer sees as it hunts. Stray shots tangle the rings more than it would."""
    setup = battleship.Setup(Settings(size, False, False, ships), "sonar", "hard")
    for seed in map(str, count()):
        waters, rng = battleship.Game.start(setup, seed).computer, RNG(seed)
        water = [cell for cell in waters.view.grid.cells if not waters.fleet.at(cell)]
        for _ in range(stray):
            waters, _, _ = waters.fire(rng.pick(water))
        while waters.view.afloat:
            yield waters.view
            waters, _, _ = waters.fire(choose_shot(waters.view, "hard", rng))


@pytest.mark.parametrize(
    ("size", "ships", "stray", "shots"),
    [
        (10, 5, 0, 3000),
        (20, 40, 0, 300),
        (50, 5, 0, 100),
        (50, 120, 0, 300),
        (50, 120, 200, 100),
        (50, 1250, 300, 100),
    ],
)
def bench_hard_move(timings, report, size, ships, stray, shots):
    times = timings(
        lambda view: choose_shot(view, "hard", RNG("")), views(size, ships, stray), shots
    )
    board = f"{size}×{size}, {ships} ships" + f", {stray} stray pings" * bool(stray)
    report(f"Hard move, {board}, slowest of {shots}", max(times), "ms", 20 if size == 10 else 200)


@pytest.mark.parametrize(("size", "ships"), [(5, 3), (10, 5)])
@pytest.mark.parametrize(
    ("mode", "level"), [("classic", "normal"), *product(["sonar"], ["easy", "normal", "hard"])]
)
def bench_misses(report, mode, level, size, ships):
    setup = battleship.Setup(Settings(size, ships=ships), mode, level)
    misses = mean(hunt.misses for hunt in hunts(setup, 2000, "bench"))
    goal = 8.8 if (level, size) == ("hard", 10) else None
    report(f"{mode.title()} {level}, {size}×{size}, mean of 2,000 games", misses, "misses", goal)


@pytest.mark.parametrize(("level", "goal"), [("easy", 100), ("normal", 100), ("hard", 500)])
def bench_chart(timings, report, level, goal):
    times = timings(lambda seed: charts.new_game(level, str(seed)), count(), 500)
    report(f"A chart's deal, {level}, p99 of 500 seeds", p99(times), "ms", goal)


def along_the_hints(seeds):
    for seed in range(seeds):
        game = charts.new_game(("easy", "normal", "hard")[seed % 3], str(seed))
        while hint := finish(chart_hints.advise(game)):
            yield game
            game, _ = game.play(hint.move)


def bench_chart_hint(timings, report):
    positions = list(along_the_hints(500))
    times = timings(lambda game: finish(chart_hints.advise(game)), positions, len(positions))
    report("A chart's hint, p99 of every step of 500 seeds", p99(times), "ms", 50)

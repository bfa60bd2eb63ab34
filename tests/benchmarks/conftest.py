"""python -m pytest tests/benchmarks --benchmark-quiet

Benchmarks assert nothing about time. Each reports a figure beside its goal, in one table.
"""

import pytest

_ROWS = []


@pytest.fixture
def report():
    def add(what, value, unit, goal=None):
        verdict = "" if goal is None else f"goal {goal:g}: {'met' if value <= goal else 'MISSED'}"
        _ROWS.append(f"{what:<86}{value:>9.2f} {unit:<7}{verdict}")

    return add


@pytest.fixture
def timings(benchmark):
    """The milliseconds that `action` takes on each of `inputs`, which are made off the clock."""

    def run(action, inputs, rounds):
        inputs = iter(inputs)
        benchmark.pedantic(action, setup=lambda: ((next(inputs),), {}), rounds=rounds)
        return [1000 * seconds for seconds in benchmark.stats.stats.data]

    return run


@pytest.hookimpl(trylast=True)
def pytest_terminal_summary(terminalreporter):
    terminalreporter.section("figures")
    for row in _ROWS:
        terminalreporter.line(row)

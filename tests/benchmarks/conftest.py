"""python -m pytest tests/benchmarks --benchmark-quiet

Benchmarks assert nothing about time. Each reports a figure beside its goal, in one table.
"""

from pathlib import Path

import pytest

_ROWS = []
_CPU_TIMES = Path("/proc/stat")


def _busy_and_stolen():
    user, nice, system, _, _, _, _, stolen = map(int, _CPU_TIMES.read_text().split()[1:9])
    return user + nice + system + stolen, stolen


@pytest.fixture(scope="session", autouse=True)
def stolen_time():
    """What a virtual machine's host takes away. It lengthens the slowest frames most."""
    if not _CPU_TIMES.exists():
        yield
        return
    before = _busy_and_stolen()
    yield
    busy, stolen = (now - then for now, then in zip(_busy_and_stolen(), before, strict=True))
    _ROWS.append(f"The host took {stolen / max(1, busy):.1%} of this run's processor time.")


@pytest.fixture
def report():
    def add(what, value, unit, goal=None):
        verdict = "" if goal is None else f"goal {goal:g}: {'met' if value <= goal else 'MISSED'}"
        _ROWS.append(f"{what:<86}{value:>9.2f} {unit:<7}{verdict}")

    return add


@pytest.fixture
def note():
    """Adds a line of its own form to the figures."""
    return _ROWS.append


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

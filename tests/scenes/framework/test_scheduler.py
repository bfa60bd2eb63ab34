from concurrent.futures import Future
from itertools import count

import pytest

from game import BadInputError
from game.work import result_of
from scenes.framework.scheduler import Scheduler


@pytest.fixture
def log():
    return []


@pytest.fixture
def scheduler(log):
    return Scheduler(
        lambda: len(log), lambda: log.append("woken"), lambda why: log.append(str(why))
    )


def slow(answer):
    yield
    return answer


def rounds(scheduler, many=5):
    for _ in range(many):
        scheduler.work_a_round()


def test_a_job_that_is_cancelled_never_answers(scheduler, log):
    stale = scheduler.run(slow("stale"), log.append)
    scheduler.work_a_round()
    stale.cancel()
    scheduler.run(slow("fresh"), log.append)
    rounds(scheduler)
    assert log == ["fresh"]


def test_neither_an_endless_job_nor_one_that_waits_starves_another(scheduler, log):
    for name in ("older", "newer"):
        scheduler.run(slow(name), log.append)
        scheduler.run(None for _ in count())
        scheduler.run(result_of(Future()))
    rounds(scheduler, 2)
    assert log == ["older", "newer"]


def test_a_job_that_waits_costs_no_turns_and_wakes_the_host(scheduler, log):
    future = Future()
    job = scheduler.run(result_of(future), log.append)
    job.hurry()
    assert (job.pending, scheduler.ready) == (True, False)
    future.set_result("late")
    rounds(scheduler, 1)
    assert (log, job.pending) == (["woken", "late"], False)


def test_a_refusal_goes_to_the_scene_in_place_of_an_answer(scheduler, log):
    future = Future()
    future.set_exception(BadInputError("no"))
    scheduler.run(result_of(future), log.append).finish()
    assert log == ["no"]


def test_a_timer_rings_once_when_due_or_sooner_if_asked(scheduler, log):
    early, _due, cancelled = (scheduler.after(n, lambda n=n: log.append(n)) for n in (9, 1, 0.5))
    cancelled.cancel()
    assert (scheduler.ring_timers(), scheduler.next_timer) == (False, 1)
    for _ in range(2):
        early.ring()
        scheduler.ring_timers()
    assert (log, scheduler.next_timer) == ([9, 1], None)

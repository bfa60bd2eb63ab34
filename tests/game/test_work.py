"""Computing and waiting."""

from concurrent.futures import Future
from threading import Timer

import pytest

from game.work import InlineExecutor, begun, finish, result_of


def test_waiting_yields_the_future_until_it_is_done():
    future = Future()
    work = result_of(future)
    assert [next(work), next(work)] == [future, future]
    Timer(0.01, future.set_result, ["late"]).start()
    assert finish(work) == "late"


def test_an_inline_call_is_done_at_once_and_keeps_its_error_for_whoever_asks():
    answer, failure = (InlineExecutor().submit(divmod, 7, n) for n in (2, 0))
    assert (answer.result(0), failure.done()) == ((3, 1), True)
    with pytest.raises(ZeroDivisionError):
        finish(result_of(failure))


def test_begun_work_has_taken_one_step_and_still_waits_for_what_that_yielded():
    steps, future = [], Future()

    def work(waits):
        steps.append("asked")
        if waits:
            yield future
        return len(steps)

    waiting = begun(work(waits=True))
    assert steps == ["asked"]
    assert next(waiting) is future
    assert finish(begun(work(waits=False))) == 2
    assert finish(waiting) == 2

"""Calls that another thread makes."""

import threading

from game.work import finish, in_background


def test_a_call_in_the_background_never_holds_up_the_exit():
    assert finish(in_background(lambda: threading.current_thread().daemon))

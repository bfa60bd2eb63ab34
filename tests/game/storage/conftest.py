import multiprocessing

import pytest


@pytest.fixture(scope="session")
def processes():
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return multiprocessing.get_context("spawn")
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["tests.support.saver", "pytest"])
    return context

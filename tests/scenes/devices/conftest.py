from contextlib import ExitStack, closing

import pytest

from tests.support.copies import Device
from tests.support.server import server_on_a_thread


@pytest.fixture
def server(tmp_path):
    with server_on_a_thread(tmp_path / "server") as running:
        yield running


@pytest.fixture
def device(tmp_path, server):
    """Opens the device of this name; a second time, as a new start does."""
    with ExitStack() as stack:
        yield lambda name, at=server: stack.enter_context(closing(Device(tmp_path / name, at)))

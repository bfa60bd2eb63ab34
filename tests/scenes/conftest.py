import pytest

from tests.support.driver import driving


@pytest.fixture
def window(tmp_path):
    with driving(tmp_path) as driver:
        yield driver

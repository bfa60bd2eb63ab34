"""Every screen is painted and mirrored, and axe-core finds no fault with the page."""

import pytest

from tests.support.screens import SCREENS
from tests.support.site import serving
from tests.support.visitor import PHONE, Visitor


@pytest.fixture(scope="module")
def visitor(chromium, site):
    """One page for all, since a start takes longer than a screen does."""
    with (
        serving(site) as server,
        chromium.new_context(**PHONE, locale="en", service_workers="block") as profile,
    ):
        visitor = Visitor(profile.new_page(), server.address).open().load_test_support()
        visitor.python("from tests.support.in_page import show_screen")
        yield visitor


@pytest.mark.parametrize("screen", SCREENS)
def test_axe_finds_no_violation(visitor, screen):
    visitor.python(f"await show_screen(tab, {screen!r})")
    assert visitor.find("button").count() > 0
    assert visitor.violations() == []
    assert visitor.errors == []

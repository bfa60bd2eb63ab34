import os
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.support.site import LAUNCH, build, require_tools, serving
from tests.support.visitor import PHONE, Visitor


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    require_tools()
    return Path(os.getenv("BUILT_SITE") or build(tmp_path_factory.mktemp("site")))


# Not for the whole session, since Playwright keeps an event loop running in this thread.
@pytest.fixture(scope="module")
def chromium(site):
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright, playwright.chromium.launch(**LAUNCH) as browser:
        yield browser


@pytest.fixture
def server(site):
    with serving(site) as server:
        yield server


@pytest.fixture
def new_visitor(chromium, server):
    """Each has a profile of its own, unless it is a tab `beside` another's."""
    visitors = []
    with ExitStack() as profiles:

        def make(device=PHONE, beside=None, **wishes):
            if beside:
                profile = beside.page.context
            else:
                settings = {"locale": "en-GB", "service_workers": "block"} | device | wishes
                profile = profiles.enter_context(chromium.new_context(**settings))
            visitors.append(Visitor(profile.new_page(), server.address))
            return visitors[-1]

        yield make
        assert [error for visitor in visitors for error in visitor.errors] == []


@pytest.fixture
def phone(new_visitor):
    return new_visitor()

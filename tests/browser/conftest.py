"""Each test of the page runs against `printkit serve`.

Python takes seconds to start in a browser, so a test also runs against the site in PRINTKIT_SITE only if it is marked
`also_on_site`. That is for what the engine in the browser might do differently.
"""

import os
from contextlib import ExitStack
from pathlib import Path

import pytest
from hosting import hosting
from installed import program
from playwright.sync_api import expect, sync_playwright

SITE = os.environ.get("PRINTKIT_SITE") and Path(os.environ["PRINTKIT_SITE"]).resolve()
PATIENCE = 90_000
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="package")
def browser(playwright):
    return playwright.chromium.launch(executable_path=program("Chromium"))


@pytest.fixture
def site():
    return SITE or pytest.skip("set PRINTKIT_SITE to a folder that tools/site.py wrote")


@pytest.fixture
def host(site):
    with hosting(site) as started:
        yield started


def pytest_generate_tests(metafunc):
    if SITE and metafunc.definition.get_closest_marker("also_on_site"):
        metafunc.parametrize("address", ["server", "site"], indirect=True)


@pytest.fixture
def address(request):
    is_site = getattr(request, "param", "server") == "site"
    return request.getfixturevalue("host").address if is_site else f"{request.getfixturevalue('server')}/"


@pytest.fixture
def visit(browser):
    """Opens a tab in a new browser profile. A script error, or a request to another host, fails the test."""
    troubles = []

    def new_page(address, **settings):
        context = stack.enter_context(browser.new_context(base_url=address, **{"locale": "en-US"} | settings))
        context.set_default_timeout(PATIENCE)
        context.on("weberror", lambda event: troubles.append(event.error))
        context.on("request", lambda each: each.url.startswith((address, "blob:", "chrome")) or troubles.append(each))
        return context.new_page()

    with ExitStack() as stack:
        yield new_page
    assert not troubles


@pytest.fixture
def page(visit, address):
    return visit(address)

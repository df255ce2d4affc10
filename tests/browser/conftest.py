"""Fixtures that start Chromium and a real server, and that create people."""

import shutil
from collections import defaultdict

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.people import CHROMIUM_FLAGS, DESKTOP, Person
from tests.support.servers import Hall, program

expect.set_options(timeout=20_000)


# The scope is not the session, because Playwright's event loop would block other async tests.
@pytest.fixture(scope="package")
def browser():
    chromium = program("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)


@pytest.fixture(scope="package")
def hall(browser, tmp_path_factory):
    settings = {"CARDHALL_PACE": "0.1", "CARDHALL_GUESTS_PER_HOUR": "1000"}
    with Hall(tmp_path_factory.mktemp("hall"), **settings) as hall:
        yield hall


@pytest.fixture
def own_hall(hall, tmp_path):
    """Return a factory of servers that share one new database and that a test may kill.

    The static files are copied, so that they need not be compressed again.
    """
    shutil.copytree(hall.folder / "static", tmp_path / "hall/static")
    return lambda **settings: Hall(tmp_path / "hall", **settings)


@pytest.fixture(scope="package")
def idle_people():
    """Return the people that earlier tests have finished with, keyed by their browser options."""
    return defaultdict(list)


@pytest.fixture
def person(browser, hall, idle_people):
    """Yield a factory of people, and fail on a page error or a Content Security Policy breach."""
    people = []

    def person(size=DESKTOP, locale="en-GB", at=hall, **options):
        spare = idle_people[locale, *options.items()]
        someone = (
            spare.pop() if spare and at is hall else Person(browser, at, size, locale, **options)
        )
        someone.resize(size)
        people.append((someone, spare))
        return someone

    yield person
    errors = [error for someone, _ in people for error in someone.errors]
    for someone, spare in people:
        if someone.hall is hall and not errors:
            someone.reset()
            spare.append(someone)
        else:
            someone.context.close()
    assert errors == []

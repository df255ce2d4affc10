import shutil
from collections import defaultdict

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.people import DESKTOP, FLAGS, Person
from tests.support.servers import Hall, program

expect.set_options(timeout=20_000)


# Not for the whole session: Playwright's event loop would be in the way of other tests.
@pytest.fixture(scope="package")
def browser():
    chromium = program("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=FLAGS)


@pytest.fixture(scope="package")
def hall(browser, tmp_path_factory):
    settings = {"CARDHALL_PACE": "0.1", "CARDHALL_GUESTS_PER_HOUR": "1000"}
    with Hall(tmp_path_factory.mktemp("hall"), **settings) as hall:
        yield hall


@pytest.fixture
def own_hall(hall, tmp_path):
    """Makes halls on one new database, which a test may kill. Compressing is done already."""
    shutil.copytree(hall.folder / "static", tmp_path / "hall/static")
    return lambda **settings: Hall(tmp_path / "hall", **settings)


@pytest.fixture(scope="package")
def strangers():
    """People whom earlier tests have finished with, by their browser's options."""
    return defaultdict(list)


@pytest.fixture
def person(browser, hall, strangers):
    """Makes people, and fails the test if a page of theirs raised or broke the policy."""
    people = []

    def person(size=DESKTOP, locale="en-GB", at=hall, **options):
        spare = strangers[locale, *options.items()]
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
            someone.become_a_stranger()
            spare.append(someone)
        else:
            someone.context.close()
    assert errors == []

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.people import FLAGS, Person
from tests.servers import Hall, program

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
def person(browser, hall):
    """Makes people, and fails the test if a page of theirs raised or broke the policy."""
    people = []

    def person(*args, at=hall, **options):
        people.append(Person(browser, at, *args, **options))
        return people[-1]

    yield person
    for someone in people:
        someone.context.close()
    assert [error for someone in people for error in someone.errors] == []

import gc

import pytest
from django.utils import translation

from lobby.reviews import runner
from lobby.table.store import cache
from tests.support.party import Party


def pytest_collection_finish():
    """Freeze what is loaded, or the collector would walk every module and test again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def _fresh_process():
    """Reset the process, because room ids repeat between tests and a request leaves its language
    on.
    """
    translation.deactivate()
    cache.clear()


@pytest.fixture
def reviews_in_place(monkeypatch):
    """Make each request judge one batch of a review, with no thread and no worker."""
    monkeypatch.setattr(runner, "run_job", lambda job, by_search=False: job())
    monkeypatch.setattr(runner, "request", lambda review: runner.run_batch(review.pk))


@pytest.fixture
def party(db):
    return Party

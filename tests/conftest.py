import gc

import pytest
from django.utils import translation

from lobby.reviews import runner
from lobby.table.store import cache
from tests.support.party import Party


def pytest_collection_finish():
    """The collector would otherwise walk every loaded module and test again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def _fresh_process():
    """Room ids repeat from test to test, and a request leaves its language active."""
    translation.deactivate()
    cache.clear()


@pytest.fixture
def reviews_in_place(monkeypatch):
    """Each request takes one turn of a review, with no thread and no worker."""
    monkeypatch.setattr(runner, "run_job", lambda job: job())
    monkeypatch.setattr(runner, "request", lambda review: runner.run_batch(review.pk))


@pytest.fixture
def party(db):
    return Party

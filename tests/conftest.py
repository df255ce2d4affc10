import gc

import pytest
from django.utils import translation

from lobby.table import gate
from tests.party import Party


def pytest_collection_finish():
    """The collector would otherwise walk every loaded module and test again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def _fresh_process():
    """Room ids repeat from test to test, and a request leaves its language active."""
    translation.deactivate()
    gate.forget()


@pytest.fixture
def party(db):
    return Party

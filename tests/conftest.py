import pytest
from django.utils import translation

from lobby.table import gate
from tests.party import Party


@pytest.fixture(autouse=True)
def _fresh_process():
    """Room ids repeat from test to test, and a request leaves its language active."""
    translation.deactivate()
    gate.forget()


@pytest.fixture
def party(db):
    return Party

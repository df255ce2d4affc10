import pytest

from tests.support.evenings import Gathering


@pytest.fixture
def evening(db):
    return Gathering

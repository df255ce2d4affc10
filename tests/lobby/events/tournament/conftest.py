import pytest

from tests.support.tournaments import Contest


@pytest.fixture
def contest(db):
    return Contest

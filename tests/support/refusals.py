from contextlib import contextmanager

import pytest

from games.core.text import Refused


@contextmanager
def refused(reason):
    with pytest.raises(Refused) as caught:
        yield caught
    assert caught.value.reason is reason

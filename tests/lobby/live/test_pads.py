"""A score pad's socket."""

import pytest
from channels.db import database_sync_to_async as db

from lobby.events import opening
from tests.lobby.live.conftest import ids
from tests.support.evenings import Gathering
from tests.support.pads import real_table

pytestmark = pytest.mark.django_db(transaction=True)


async def test_a_hand_reaches_the_pads_pages_and_its_evenings(table, connect):
    family = await db(Gathering)("AB")
    phone = await db(real_table)(family, ["A", "B", "X", "Y"])
    pad = await connect(None, path=f"/ws/p/{phone.pad.key}/?language=zh-hans")
    tv = await connect(None, path=f"/ws/e/{family.event.code}/?key={opening.key_of(family.event)}")
    assert ids(await pad.until("board")) == {"board", "actions", "hands", "now"}

    await db(phone.enter)("winner=1 payer=2 fan=3")

    assert "第2局" in await pad.until("+32")
    assert "Hand 2" in await tv.until("+32")
    await db(family.press)("A", "close")
    await pad.until('class="pad-actions" hidden')

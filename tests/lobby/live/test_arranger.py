"""An arrangement that takes a search is made in a worker, and never in a room's change."""

import asyncio
from dataclasses import replace
from unittest.mock import patch

import pytest
from channels.db import database_sync_to_async as db

from games.registry import GAMES
from lobby import workers
from lobby.live.arranger import Arranger
from lobby.table import arrangement, moves, transactions
from tests.support.party import Party, faces

pytestmark = pytest.mark.django_db(transaction=True)
GAME = GAMES["guandan"]


def finish_dealing(locked):
    while locked.waiting().timer:
        moves.fire_timers(locked)


@pytest.fixture
async def table():
    table = await db(Party)(range(4), game=GAME.id, online=False)
    await db(transactions.change)(table.room.pk, finish_dealing)
    return table


def flat(stacks):
    return [face for stack in stacks for face in stack]


@pytest.mark.parametrize("name", GAME.searched_arrangements)
async def test_the_page_gets_the_searched_stacks_and_the_hall_does_not_search(table, connect, name):
    socket = await connect(0)
    await socket.until('id="now"')
    wanted = flat(GAME.arrange(await db(table.view)(0), name))
    with patch.object(GAME, "arrange", wraps=GAME.arrange) as arrange:
        await socket.send_json_to({"do": f"arrange {name}"})
        while faces(await socket.until('id="hand"')) != wanted:
            pass
    assert {call.args[1] for call in arrange.call_args_list} == {"rank"}


async def test_the_stacks_stay_as_they_were_until_the_next_search_answers(table, monkeypatch):
    async def run_here(job, priority):
        return job()

    monkeypatch.setattr(workers, "run", run_here)
    await db(table.do)(0, arrangement.choose_arrangement, "plays")
    snapshot, arranger, found = await db(lambda: table.snapshot)(), Arranger(), asyncio.Event()
    arranger.arranged(snapshot, found.set)
    await found.wait()
    mine = snapshot.private[0]
    _, *kept = GAME.arrange(mine.view, "plays")
    after = replace(mine, view=replace(mine.view, hand=tuple(sorted(flat(kept)))))
    shown = arranger.arranged(replace(snapshot, private={0: after}), found.set).private[0]
    arranger.stop()
    assert sorted(shown.hand) == sorted(flat(kept))
    assert list(shown.hand) != flat(GAME.arrange(after.view, "rank"))

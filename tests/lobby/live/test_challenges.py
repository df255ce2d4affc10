"""A challenge at a live table, where the bots declare while the cards are dealt."""

import asyncio

import pytest
from channels.db import database_sync_to_async as db

from lobby.models import Move
from lobby.practice import challenges
from lobby.table import seats
from tests.support.party import Party, guest

pytestmark = [pytest.mark.journey, pytest.mark.django_db(transaction=True)]

DEALT_CARDS = 100


def open_challenge():
    source = Party(game="tractor")
    source.do(0, seats.leave)
    return challenges.of_hand(source.hand, 0, "intermediate")


async def test_the_deal_goes_the_same_way_for_everyone_who_takes_it(connect):
    challenge, seen = await db(open_challenge)(), []
    for _ in range(2):
        player = await db(guest)()
        room = await db(challenges.take)(challenge, player)
        await connect(player, path=f"/ws/t/{room.code}/?parts")
        moves = Move.objects.filter(hand__room=room).values_list("actor", "action")
        async with asyncio.timeout(120):
            while await moves.filter(actor=None).acount() < DEALT_CARDS:
                await asyncio.sleep(0.05)
        seen.append([move async for move in moves[:DEALT_CARDS]])
    assert seen[0] == seen[1]

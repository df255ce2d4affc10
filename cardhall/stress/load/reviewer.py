"""A simulated player who requests one review after another during a load test."""

import asyncio
from itertools import cycle

from channels.db import database_sync_to_async as in_database
from django.urls import reverse

from cardhall.stress.harness import http_client, seating
from lobby import selfplay
from lobby.models import Hand, Move, Review
from lobby.table import transactions
from lobby.table.table import Table

POLL_SECONDS = 0.1


class Reviewer:
    def __init__(self, port: int) -> None:
        parties = seating.human_tables(len(seating.MIX), [port])
        self.port, self.session_key = port, parties[0].pages[0].session_key
        self.hands = [transactions.change(party.room.pk, _play_out) for party in parties]
        self.finished = 0

    async def request_reviews(self) -> None:
        for hand in cycle(self.hands):
            reviews = Review.objects.filter(hand=hand)
            await in_database(reviews.delete)()
            await http_client.fetch(
                self.port, reverse("review_seat", args=[hand.key, 0]), self.session_key
            )
            while not await in_database(reviews.exclude(decisions=None).exists)():
                await asyncio.sleep(POLL_SECONDS)
            self.finished += 1


def _play_out(table: Table) -> Hand:
    selfplay.play_out(table, Move.By.PERSON)
    assert table.room.hand
    return table.room.hand

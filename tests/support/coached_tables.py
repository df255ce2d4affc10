"""A table with the coach on, and what a player's coach sends."""

from lobby.live.coach import Coach
from lobby.table.timers import Kind
from tests.support import guandan_deals
from tests.support.party import Party


def coached():
    table = Party((0, 1), game="guandan", coach=True)
    table.restack(**guandan_deals.deal({0: " ".join(guandan_deals.THREE_PLAYS)}))
    table.elapse(Kind.TIMER)
    return table, table.snapshot


async def heard(player, *snapshots):
    sent = []

    async def send(fragment):
        sent.append(fragment)

    coach = Coach(player.pk, "en", send)
    for snapshot in snapshots:
        coach.on_snapshot(snapshot)
        await coach.task
    return sent

"""A tournament that a test directs, without sockets."""

import time
from concurrent.futures import ThreadPoolExecutor
from random import Random
from threading import Barrier

from django.db import connection
from django.urls import reverse

from games.core.text import Refused
from games.registry import GAMES
from lobby.events import kinds
from lobby.events.tournament import director, opening, pairs, rounds, seeding
from lobby.models import Entrant, Pairing, Tournament
from lobby.table import transactions
from tests.support.party import client_of, guest


def sign_up_list(count, first=1):
    return "\n".join(f"{n}. Ann{n}, Bob{n}" for n in range(first, first + count))


class Contest:
    def __init__(self, count=4, *, game="guandan", start=True, **settings):
        self.director, self.game, self.rng = guest("Director"), GAMES[game], Random(1)
        if "round_minutes" not in settings:
            settings.setdefault("round_hands", 1)
        self.event = opening.open_tournament(
            self.director, self.game, self.game.rules(), "Cup", **settings
        )
        self.id = self.event.pk
        if count:
            pairs.add_list(self.id, sign_up_list(count))
        if start:
            rounds.start(self.id, self.rng)

    @property
    def snapshot(self):
        return kinds.read(self.id)

    @property
    def tournament(self):
        return Tournament.objects.get(pk=self.id)

    @property
    def client(self):
        return client_of(self.director)

    @property
    def points(self):
        return {row.pair.id: row.standing.points for row in self.snapshot.rows}

    def url(self, name="event", *args):
        return reverse(name, args=[self.event.code, *args])

    def pairings(self, number=None):
        number = number or self.tournament.round_number
        return list(Pairing.objects.filter(round__tournament=self.id, round__number=number))

    def table(self, number=1):
        return self.pairings()[number - 1]

    def entrant(self, pair_id, position=0):
        return Entrant.objects.get(pair=pair_id, position=position, is_current=True)

    def public(self, number=1):
        return transactions.read(self.table(number).room_id).public

    def at(self, number, change, seat, *args):
        """Make a change at that table, as the player in that seat."""
        player_id = self.public(number).seats[seat].player_id
        return transactions.change(self.table(number).room_id, change, player_id, *args)

    def play(self, number=1):
        seeding.play_hand(self.table(number).room, self.rng)

    def type_all(self, levels=lambda: ("K", "5")):
        for pairing in self.pairings():
            if not pairing.is_finished:
                director.type_result(self.id, pairing.pk, levels())

    def go_on(self):
        rounds.end_break(self.id, self.tournament.round_number)

    def let_break_pass(self):
        in_break = Tournament.objects.filter(pk=self.id, break_ends_at__isnull=False)
        assert in_break.update(break_ends_at=time.time() - 1)


def at_once(*calls):
    """Run each call on its own thread, and return what each returned or why it was refused."""
    barrier = Barrier(len(calls))

    def run(call):
        barrier.wait()
        try:
            return call()
        except Refused as refusal:
            return refusal.reason
        finally:
            connection.close()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))

"""People at a table, without sockets. Nothing falls due until the test says so."""

import re

from django.test import Client

from accounts.models import Player
from games.ai.jobs import bot_action
from games.core import seal
from games.registry import GAMES
from lobby import rooms
from lobby.models import Hand, Lease, Seat
from lobby.rendering import fragments
from lobby.table import dealing, moves, presence, seats, timers, transactions
from lobby.table.timers import Kind
from tests.support.hongkong_deals import WINS_ON_5M, discarding_5m

UNATTENDED = (Kind.BOT, Kind.TIMER, Kind.WINDOW)


def guest(nickname="Guest"):
    return Player.objects.create_guest(nickname)


def client_of(player):
    client = Client()
    client.force_login(player, "django.contrib.auth.backends.ModelBackend")
    return client


def words(html):
    return " ".join(re.sub(r"<[^>]*>", " ", html).split())


def faces(html):
    return re.findall(r'data-face="(\w+)"', html)


class Party:
    def __init__(
        self,
        people=(0,),
        wall=None,
        *,
        game="hongkong",
        start=True,
        online=True,
        rules=None,
        **settings,
    ):
        self.game = GAMES[game]
        self.players = {number: guest(f"P{number}") for number in people}
        switches = self.game.rules.from_json(rules or {})
        self.room = rooms.open_room(self.players[0], self.game, switches, **settings)
        for number, player in self.players.items():
            self.do(player, seats.sit, number)
            if online:
                self.connect(player)
        if start:
            self.do(0, dealing.start, 0)
        if wall:
            self.restack(wall=wall)

    def restack(self, **changes):
        """Change the deal of a hand in which nobody has moved yet."""
        hand, deal = self.hand, self.hand.deal | changes
        Hand.objects.filter(pk=hand.pk).update(deal=deal, seal=seal.seal(hand.salt, deal))
        transactions.reload(self.room.pk)

    def player(self, who):
        return self.players[who] if isinstance(who, int) else who

    def do(self, who, change, *args):
        return transactions.change(self.room.pk, change, self.player(who).pk, *args)

    def connect(self, who):
        return self.do(who, presence.acquire_lease)

    def drop(self, who):
        Lease.objects.filter(room=self.room, player=self.player(who)).delete()
        transactions.change(self.room.pk, presence.reconcile)

    def act(self, who, action, prompt=None):
        self.do(who, moves.act, prompt or self.public.prompt_id, action)

    def scheduled(self, kind, seat=...):
        return [c for c in self.snapshot.scheduled if c.kind is kind and seat in (..., c.seat)]

    def elapse(self, kind, seat=...):
        """Run the first scheduled action of that kind, as if its time had come."""
        assert self._do(self.scheduled(kind, seat)[0])

    def _do(self, scheduled):
        """Run a scheduled action. Return False if it is a bot's that need not answer,
        and does not.
        """
        action = None
        if scheduled.kind is Kind.BOT:
            view = self.view(scheduled.seat)
            action = bot_action(self.game.id, view, self.public.seats[scheduled.seat].level)
            if not (action or view.prompt.default):
                return False
        transactions.change(self.room.pk, timers.run, scheduled, action)
        return True

    def run(self):
        """Let bots and timers play until a person is needed."""
        while any(map(self._do, [c for kind in UNATTENDED for c in self.scheduled(kind)])):
            pass

    def finish(self):
        """Play the hand out, with the people choosing as the baseline does, or emptying hands."""
        while self.run() or self.public.in_play:
            views = filter(None, map(self.view, self.snapshot.private))
            view = next(view for view in views if view.prompt and view.prompt.default)
            action = self.game.baseline(view)
            if action == "pass" and not self.game.traits.refereed:
                action = " ".join(["play", *view.hand])
            self.act(self.seat(view.seat).player, action)

    def page(self, who, language="en"):
        return fragments.render(self.snapshot, self.player(who).pk, language)

    def view(self, seat):
        return self.snapshot.private[seat].view

    def seat(self, number):
        return Seat.objects.get(room=self.room, number=number)

    @property
    def snapshot(self):
        return transactions.read(self.room.pk)

    @property
    def public(self):
        return self.snapshot.public

    @property
    def balances(self):
        return [seat.balance for seat in self.public.seats]

    @property
    def hand(self):
        return Hand.objects.filter(room=self.room).latest("number")


def won_by_seat_1(party, people=(0, 1), **options):
    """Return a table with a finished hand, in which seat 0 has paid seat 1 32 chips."""
    table = party(people, discarding_5m(seat1=WINS_ON_5M), **options)
    table.act(0, "discard 5m")
    table.finish()
    return table

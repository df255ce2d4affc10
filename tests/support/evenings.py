"""People at an evening, without sockets."""

import threading

from django.db import connection

from games.core.text import Refused
from games.registry import GAMES
from lobby.events import kinds
from lobby.events.evening import lifecycle, members, tables
from lobby.table import dealing
from tests.support.hongkong_deals import WINS_ON_5M, discarding_5m
from tests.support.party import Party, client_of, guest


class EveningTable(Party):
    """A table of an evening. Its people are named as the evening's are, by a letter."""

    def __init__(self, room, people):
        self.room, self.game, self.people = room, GAMES[room.game], people

    def player(self, who):
        return self.people[who] if isinstance(who, str) else who

    @property
    def names(self):
        """Return the seats' letters, with a dash for a bot."""
        return "".join(seat.nickname or "-" for seat in self.public.seats)

    def start(self):
        for seat in self.public.people:
            self.connect(seat.nickname)
        self.do(self.public.host.nickname, dealing.start, self.public.hand_number)
        return self

    def all_ready(self):
        number = self.public.hand_number
        for seat in self.public.people:
            self.connect(seat.nickname)
            if not (seat.ready or self.public.in_play):
                self.do(seat.nickname, dealing.mark_ready, number)

    def await_discard(self):
        """Stack a first hand of Hong Kong mahjong, in which seat 0 will pay seat 1 32 chips."""
        self.restack(wall=discarding_5m(seat1=WINS_ON_5M))
        return self

    def seat_0_pays_seat_1(self):
        self.await_discard().act(self.seat(0).player, "discard 5m")
        self.finish()
        return self


class Gathering:
    def __init__(self, letters="AB", **settings):
        self.people = {letter: guest(letter) for letter in letters}
        self.event = lifecycle.open_evening(self.people[letters[0]], "Dinner", **settings)
        for letter in letters[1:]:
            self.do(letter, members.join)

    def do(self, who, change, *args):
        return change(self.event.pk, self.people[who].pk, *args)

    def open(self, letters, game="hongkong"):
        """Open a table at which these people sit in order. A dash leaves a seat to a bot."""
        room = self.do(letters[0], tables.open_table, GAMES[game])
        for number, letter in enumerate(letters):
            if letter != "-":
                self.do(letter, tables.sit, room, number)
        return EveningTable(room, self.people)

    def queue(self, letters):
        for letter in letters:
            self.do(letter, tables.seat_me)

    def client(self, who):
        return client_of(self.people[who])

    def post(self, who, command, **headers):
        url = f"{self.event.get_absolute_url()}act/"
        return self.client(who).post(url, {"do": command}, headers=headers)

    def press(self, who, command):
        """Press a button as the page does, and return the response."""
        return self.post(who, command, HX_Request="true")

    @property
    def snapshot(self):
        return kinds.read(self.event.pk)

    @property
    def waiting(self):
        return "".join(waiting.person.name for waiting in self.snapshot.queue)

    @property
    def totals(self):
        return {row.person.name: row.points for row in self.snapshot.standings}


def at_once(*actions):
    """Run each action on a thread of its own at the same instant, and return the refusals."""
    together, refusals, errors = threading.Barrier(len(actions)), [], []

    def run(action):
        together.wait()
        try:
            action()
        except Refused as refusal:
            refusals.append(refusal.reason)
        except Exception as error:
            errors.append(error)
        finally:
            connection.close()

    threads = [threading.Thread(target=run, args=[action]) for action in actions]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert errors == []
    return refusals

"""Deleting an account while something else happens. These run on PostgreSQL too."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from accounts.models import Player
from lobby.models import Hand, Line, Room, Seat
from lobby.privacy import erase
from lobby.refusals import Why
from lobby.table import seats
from lobby.table.social import chat
from tests.support.party import client_of, guest, won_by_seat_1
from tests.support.refusals import refused


def before_first_call(monkeypatch, name, interruption):
    step = getattr(erase, name)

    def interrupted(*args):
        monkeypatch.setattr(erase, name, step)
        interruption()
        return step(*args)

    monkeypatch.setattr(erase, name, interrupted)


@pytest.mark.django_db(transaction=True)
def test_two_players_who_delete_at_once_are_both_gone(party):
    table = won_by_seat_1(party)
    kept = Hand.objects.values("game", "revision", "deal", "owners", "shown_to", "seats").get()
    Hand.objects.bulk_create(
        Hand(number=n, ended_at=table.hand.ended_at, **kept) for n in range(300)
    )
    together = Barrier(2)

    def delete(player):
        together.wait()
        try:
            erase.erase(player)
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as threads:
        list(threads.map(delete, table.players.values()))
    left = str([*Hand.objects.values("owners", "seats"), *Room.objects.values("news")])
    assert ("P0" in left, "P1" in left, Player.objects.count()) == (False, False, 0)


@pytest.mark.parametrize("nickname", ["", "Renamed"])
def test_joining_or_opening_a_room_during_ones_own_deletion_is_refused(
    party, monkeypatch, nickname
):
    table, leaver = party(), guest()
    client, answers = client_of(leaver), []

    def join():
        forms = {table.room.get_absolute_url(): {"seat": "any"}, "/": {"game": "guandan"}}
        for address, form in {**forms, "/demo/guandan/": {}}.items():
            answers.append(client.post(address, {"nickname": nickname, **form}))

    before_first_call(monkeypatch, "_names", join)
    erase.erase(leaver)
    assert ["This account is deleted or barred." in one.text for one in answers] == [True] * 3
    assert (Room.objects.count(), Seat.objects.exclude(player=None).count()) == (1, 1)


def test_a_request_that_outlasts_the_deletion_is_refused(party):
    table = party((0, 1))
    erase.erase(table.players[1])
    for change, args in [(seats.sit, []), (chat.say, ["hello"])]:
        with refused(Why.ACCOUNT_GONE):
            table.do(1, change, *args)
    with refused(Why.ACCOUNT_GONE):
        table.connect(1)
    assert not Line.objects.exists()


def test_a_deletion_that_fails_leaves_an_account_that_can_play(party, monkeypatch):
    table, player = party(), guest()
    before_first_call(monkeypatch, "_names", lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        erase.erase(player)
    table.do(player, seats.sit, 2)
    assert table.seat(2).player == player

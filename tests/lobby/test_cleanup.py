from datetime import timedelta
from threading import Event, Thread

from django.core.management import call_command
from django.utils import timezone

from accounts.models import Entry, Player
from lobby import cleanup, stored_hands
from lobby.cleanup import CleanupCounts, tidy
from lobby.models import Hand, Lease, Room
from lobby.table import seats
from lobby.table.store import cache
from tests.support.party import guest, won_by_seat_1


def pass_days(days):
    then = timezone.now() - timedelta(days=days)
    Room.objects.update(active_at=then)
    Room.objects.exclude(closed_at=None).update(closed_at=then)
    Player.objects.update(joined_at=then)
    Lease.objects.update(renewed_at=then.timestamp())
    cache.clear()


def test_an_idle_room_closes_and_only_guests_who_never_played_go(party, capsys):
    table = won_by_seat_1(party)
    table.connect(guest("Watcher"))
    Player.objects.create_guest("Member", username="member")
    pass_days(29)
    assert tidy(30) == CleanupCounts(0, 0, 0)
    pass_days(31)
    guest("Newcomer")
    call_command("tidy")
    assert capsys.readouterr().out == "Rooms closed: 1. Rooms deleted: 0. Guests deleted: 1.\n"
    assert table.public.closed
    assert {p.nickname for p in Player.objects.all()} == {"P0", "P1", "Member", "Newcomer"}
    pass_days(31)
    assert tidy(30).rooms_deleted == 0
    stored_hands.verify_stored(table.hand)


def test_a_hand_left_unfinished_is_given_up_and_nobody_pays(party):
    party()
    pass_days(31)
    assert tidy(30) == CleanupCounts(1, 0, 1)
    stored_hands.verify_stored(Hand.objects.get())
    assert not Entry.objects.exists()


def test_a_room_that_someone_has_open_is_not_idle_and_nor_are_its_guests(party):
    party(start=False)
    pass_days(31)
    Lease.objects.update(renewed_at=timezone.now().timestamp())
    assert tidy(30) == CleanupCounts(0, 0, 0)


def test_an_old_guest_who_sat_down_lately_stays(party):
    table = party(start=False)
    pass_days(31)
    table.do(0, seats.leave)
    assert tidy(30) == CleanupCounts(0, 0, 0)
    pass_days(31)
    assert tidy(30) == CleanupCounts(0, 1, 1)


def test_a_serving_hall_goes_on_tidying_after_a_failure(monkeypatch):
    stop, rounds = Event(), []

    def fail(days):
        rounds.append(days)
        if len(rounds) == 2:
            stop.set()
        raise OSError

    monkeypatch.setattr(cleanup, "INTERVAL_SECONDS", 0)
    monkeypatch.setattr(cleanup, "tidy", fail)
    for days in (0, 30):
        (thread := Thread(target=cleanup.tidy_hourly, args=(days, stop))).start()
        thread.join()
    assert rounds == [30, 30]

"""Deleting, exporting, tidying and administering cover evenings."""

import json
from datetime import timedelta

import pytest
from django.core.management import call_command
from django.core.management.base import CommandError
from django.utils import timezone

from accounts.models import Player
from lobby import cleanup
from lobby.events import exports
from lobby.events.evening import lifecycle, members
from lobby.models import Event, Lease, Room
from lobby.privacy import erase, export
from tests.support.party import client_of, words

pytestmark = pytest.mark.django_db


def age_everything(days):
    then = timezone.now() - timedelta(days=days)
    Player.objects.update(joined_at=then)
    Lease.objects.all().delete()
    for rows in (Event.objects, Room.objects):
        rows.update(active_at=then)
        rows.exclude(closed_at=None).update(closed_at=then)


def test_a_deleted_host_leaves_no_name_and_the_points_still_sum_to_zero(evening):
    family = evening("ABC")
    family.do("A", members.set_partner, family.people["C"].pk)
    table = family.open("AB").start().await_discard()
    table.act("A", "discard 5m")

    erase.erase(family.people["A"])
    table.finish()

    snapshot = family.snapshot
    assert family.totals == {"B": 32, "C": 0, "***": -32}
    assert (snapshot.bots_total, snapshot.event.host.nickname) == (0, "B")
    assert {person.partner_id for person in snapshot.people.values()} == {None}
    lifecycle.close_now(family.event.pk)
    assert "*** gives B 32 points" in words(family.client("B").get(f"/e/{family.event.code}/").text)


def test_a_barred_player_leaves_the_queue(evening, django_capture_on_commit_callbacks):
    family = evening("AB")
    family.queue("B")
    family.people["B"].is_active = False

    with django_capture_on_commit_callbacks(execute=True):
        family.people["B"].save()

    assert (family.waiting, len(family.snapshot.here)) == ("", 1)


def test_a_players_export_has_their_evenings(evening):
    family = evening("AB")
    family.open("AB").start().seat_0_pays_seat_1()

    data = export.player_data(family.people["A"], str)

    [mine] = data["evenings"]
    assert (mine["code"], mine["points"], mine["hands"]) == (family.event.code, -32, 1)
    assert [event["name"] for event in data["events_hosted"]] == ["Dinner"]


def test_tidying_closes_an_idle_evening_and_later_deletes_it_only_if_nothing_was_played(evening):
    played, unplayed = evening("AB"), evening("CD")
    played.open("AB").start().seat_0_pays_seat_1()
    unplayed.open("C")
    age_everything(40)
    busy = evening("EF")
    Player.objects.update(joined_at=timezone.now() - timedelta(days=40))

    assert cleanup.tidy(30).events_closed == 2
    assert (list(Event.objects.open()), Player.objects.count()) == ([busy.event], 6)

    age_everything(40)
    assert cleanup.tidy(30).events_deleted == 1
    assert played.totals == {"B": 32, "A": -32}
    assert sorted(Player.objects.values_list("nickname", flat=True)) == list("ABEF")


def test_the_admin_lists_events_with_their_tables_and_scores_and_can_close_one(evening):
    family = evening("AB")
    family.open("AB").start().seat_0_pays_seat_1()
    admin = client_of(Player.objects.create_superuser("boss"))
    listing, page = "/admin/lobby/event/", f"/admin/lobby/event/{family.event.pk}/change/"

    assert f"{family.event.code} Dinner Evening A 1" in words(admin.get(listing).text)
    shown = words(admin.get(page).text)
    assert "B 32 A -32" in shown
    assert "Hong Kong mahjong" in shown

    inline = {"rooms-TOTAL_FORMS": 0, "rooms-INITIAL_FORMS": 0}
    admin.post(page, {"host": family.people["B"].pk, **inline})
    admin.post(listing, {"action": "close", "_selected_action": family.event.pk})
    event = family.snapshot.event
    assert (event.host.nickname, bool(event.closed_at)) == ("B", True)


def test_seed_adds_a_finished_evening_and_tournament_once(capsys):
    def run(*args):
        capsys.readouterr()
        call_command("event", *args, "--json")
        return json.loads(capsys.readouterr().out)

    assert run("list") == []
    for _ in range(2):
        call_command("seed", "--hands", "0", "--events")

    listed = run("list")
    assert [(row["kind"], bool(row["closed_at"])) for row in listed] == [
        ("evening", True),
        ("tournament", True),
    ]
    evening, tournament = (run("show", row["code"].lower()) for row in listed)
    balances = dict(evening["totals"])
    assert len(balances) >= 6 > len(evening["payments"])
    for payment in evening["payments"]:
        balances[payment["from"]] += payment["points"]
        balances[payment["to"]] -= payment["points"]
    assert set(balances.values()) == {0}
    assert len(tournament["standings"]) >= 7
    call_command("event", "show", listed[1]["code"])
    assert "Round 1:" in capsys.readouterr().out
    assert exports.scores(Event.objects.last())[0][1] == tournament["standings"][0]["points"]


@pytest.mark.parametrize("args", [["show"], ["show", "ZZZZZZ"], ["list", "ZZZZZZ"]])
def test_the_event_command_names_what_is_wrong(args):
    with pytest.raises(CommandError, match="`event list`"):
        call_command("event", *args)

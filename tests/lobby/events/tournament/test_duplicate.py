import json
from fractions import Fraction
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.test import Client
from django.urls import reverse

from accounts.models import Player
from lobby import refusals
from lobby.events.tournament import director, hidden_deals, places, rounds
from lobby.events.tournament.refusals import Why
from lobby.models import Deal, Hand, Pairing, Review
from lobby.table import dealing, presence, short_match, transactions
from tests.support.party import client_of, faces, guest
from tests.support.refusals import refused
from tests.support.tournaments import at_once

pytestmark = pytest.mark.usefixtures("reviews_in_place")


def hands(cup, number):
    return list(cup.table(number).room.hands.order_by("number"))


def hidden(cup, number=1):
    return [hidden_deals.hides(hand) for hand in hands(cup, number)]


def void(cup, number, hand):
    director.void_hand(cup.table(number), hand, cup.director.pk, "Talk")


@pytest.mark.parametrize("game", ["guandan", "tractor"])
def test_every_table_gets_the_same_deals_each_as_a_first_hand(contest, game):
    cup = contest(game=game, mode="duplicate", round_hands=2)
    for number in (1, 1, 2, 2):
        cup.play(number)
    deals = [hand.deal for hand in hands(cup, 1)]
    assert deals == [hand.deal for hand in hands(cup, 2)]
    assert deals[0]["deck"] != deals[1]["deck"]
    by_chance = dict.fromkeys(("deck", "leader", "first"))
    fresh = cup.game.deal(cup.game.rules(), range(4), None, cup.rng)
    assert [deal | by_chance for deal in deals] == [fresh | by_chance] * 2
    cup.go_on()
    cup.play()
    assert hands(cup, 1)[0].deal not in deals


@pytest.mark.django_db(transaction=True)
def test_two_tables_that_deal_at_once_get_one_deal(contest):
    cup = contest(mode="duplicate")
    room_ids = [pairing.room_id for pairing in cup.pairings()]
    at_once(*(lambda pk=pk: transactions.change(pk, dealing.deal) for pk in room_ids))
    assert [hand.deal for hand in Hand.objects.all()] == [Deal.objects.get().deal] * 2


def test_a_pair_scores_its_levels_less_the_mean_once_every_table_has_finished(contest):
    cup = contest(6, mode="duplicate")
    for pairing, gain in zip(cup.pairings(), (3, 1, -1), strict=True):
        assert set(cup.points.values()) == {0}
        Pairing.objects.filter(pk=pairing.pk).update(gains={"1": gain}, is_finished=True)
    sides = [(s.difference, s.points) for table in cup.snapshot.tables for s in table.sides]
    assert sides == [(2, 2), (-2, 0), (0, 1), (0, 1), (-2, 0), (2, 2)]


def test_tables_that_played_different_numbers_of_deals_are_compared_deal_by_deal(contest):
    cup = contest(6, mode="duplicate", round_minutes=30)
    played = ({"1": 1, "2": 3, "3": 2}, {"1": 1, "2": -1}, {"1": 2})
    for pairing, gains in zip(cup.pairings(), played, strict=True):
        Pairing.objects.filter(pk=pairing.pk).update(gains=gains, is_finished=True)
    found = {row.pair.id: row.standing.difference for row in cup.snapshot.rows}
    expected = [Fraction(5, 3), Fraction(-7, 3), Fraction(2, 3)]
    assert [found[pairing.first_id] for pairing in cup.pairings()] == expected
    assert "+1.67" in Client().get(cup.url()).text


def test_a_table_records_what_seats_0_and_2_gained_and_crowns_nobody(contest):
    cup = contest(mode="duplicate")
    cup.play()
    hand = hands(cup, 1)[0]
    assert cup.table().gains == {"1": hand.result["shares"][0]["change"]}
    assert hand.champions == []


def test_it_takes_no_typed_result(contest):
    cup = contest(mode="duplicate")
    with refused(Why.NO_TYPED_RESULTS):
        director.type_result(cup.id, cup.table().pk, ("5", "2"), "Please")


def routes_that_show(cup, hand):
    """Return each way in which this hand's cards, salt or moves can be had."""
    player = Player.objects.get(pk=hand.owners[0]["player"])
    rival, own = client_of(cup.entrant(cup.table(2).first_id).player), client_of(player)
    boss = Player.objects.filter(is_staff=True).first() or Player.objects.create_superuser("boss")
    admin, found = client_of(boss), set()
    paths = {name: reverse(name, args=[hand.key]) for name in ("replay", "download", "sealed_deal")}
    paths |= {"review": reverse("review", args=[hand.key]), "step": paths["replay"] + "?step=3"}
    paths["review_seat"] = reverse("review_seat", args=[hand.key, 1])
    for name, path in paths.items():
        if any(c.get(path).status_code != 403 for c in (Client(), rival, own, cup.client, admin)):
            found.add(name)
    sheet = reverse("results", args=[hand.room.code])
    pages = [client.get(sheet).text for client in (Client(), rival, cup.client)]
    own.get(reverse("agreement"))
    checks = {
        "results": any(hand.key in page for page in pages),
        "export": hand.key in json.dumps(own.get(reverse("export_data")).json()["hands"]),
        "admin": hand.salt in admin.get(f"/admin/lobby/hand/{hand.pk}/change/").text,
        "admin moves": "play " in admin.get(f"/admin/lobby/hand/{hand.pk}/change/").text,
        "move list": "field-action" in admin.get(f"/admin/lobby/move/?hand={hand.pk}").text,
        "agreement": Review.objects.filter(hand=hand).exists(),
    }
    for flags in ([], ["--export"]):
        try:
            call_command("replay", hand.key, *flags, stdout=StringIO())
            found.add(" ".join(["command", *flags]))
        except CommandError as error:
            assert "hidden until" in str(error)
    return found | {name for name, shows in checks.items() if shows}


@pytest.mark.django_db(transaction=True)
def test_no_route_shows_a_deal_until_every_table_has_played_it(contest):
    cup = contest(mode="duplicate")
    cup.play(1)
    hand = hands(cup, 1)[0]
    assert routes_that_show(cup, hand) == set()
    transactions.change(cup.table(2).room_id, dealing.deal)
    assert routes_that_show(cup, hand) == set()
    cup.play(2)
    assert len(routes_that_show(cup, hand)) == 14


def test_the_four_who_played_a_hidden_deal_can_open_its_result_again(contest):
    cup = contest(mode="duplicate")
    cup.play()
    own = client_of(cup.entrant(cup.table().first_id).player)
    assert "Hand 1" in own.get(reverse("results", args=[cup.table().room.code])).text


def test_the_admin_shows_no_log_of_a_deal_in_play(contest):
    cup = contest(mode="duplicate")
    transactions.change(cup.table().room_id, dealing.deal)
    admin = client_of(Player.objects.create_superuser("boss"))
    page = admin.get(f"/admin/lobby/hand/{hands(cup, 1)[0].pk}/change/").text
    assert "stays hidden" in page
    assert "field-public_log" not in page


def test_nobody_watches_and_the_events_page_tells_nothing_of_a_deal(contest):
    cup = contest(mode="duplicate", round_hands=2)
    cup.play()
    room = cup.table().room
    for client in (Client(), cup.client, client_of(cup.entrant(cup.table(2).first_id).player)):
        page = client.get(room.get_absolute_url() + "?watch", follow=True)
        assert page.redirect_chain[-1][0] == cup.url()
        assert not faces(page.text)
    with refused(refusals.Why.NOT_HERE):
        transactions.change(room.pk, presence.acquire_lease, guest().pk)
    assert {side.difference for side in cup.snapshot.tables[0].sides} == {0}


def test_each_deal_is_shown_as_the_last_table_finishes_it(contest):
    cup = contest(mode="duplicate", round_hands=2)
    cup.play(1)
    cup.play(1)
    assert hidden(cup) == [True, True]
    cup.play(2)
    assert hidden(cup) == [False, True]


def forfeit(cup):
    director.forfeit(cup.id, cup.table(2).pk, [cup.table(2).first_id])


def withdraw(cup):
    director.withdraw(cup.id, cup.table(2).first_id)


def run_out_of_time(cup):
    cup.play(2)
    transactions.change(cup.table(2).room_id, short_match.run_out)


@pytest.mark.parametrize("stop", [forfeit, withdraw, run_out_of_time, lambda c: rounds.close(c.id)])
def test_a_deal_is_shown_once_no_table_can_play_it(contest, stop):
    cup = contest(mode="duplicate", round_minutes=30)
    cup.play(1)
    cup.play(1)
    stop(cup)
    assert hidden(cup) == [False, False]


def test_a_finished_table_never_gets_a_deal_that_has_been_shown(contest):
    cup = contest(mode="duplicate", round_minutes=30)
    cup.play(1)
    cup.play(1)
    run_out_of_time(cup)
    void(cup, 2, 1)
    director.add_time(cup.id, 10, 0)
    cup.play(2)
    assert (len(hands(cup, 2)), cup.table(2).is_finished, cup.table(2).gains) == (1, True, {})


@pytest.mark.parametrize("is_next_in_play", [False, True])
def test_a_voided_deal_is_not_played_again_or_replaced(contest, is_next_in_play):
    cup = contest(mode="duplicate", round_hands=3)
    cup.play()
    if is_next_in_play:
        transactions.change(cup.table().room_id, dealing.deal)
    void(cup, 1, 1)
    while not cup.table().is_finished:
        cup.play()
    assert list(cup.table().gains) == (["3"] if is_next_in_play else ["2", "3"])
    assert [hand.deal for hand in hands(cup, 1)] == [
        d.deal for d in Deal.objects.order_by("number")
    ]


def test_whoever_has_held_cards_substitutes_at_no_other_table_in_that_round(contest):
    cup = contest(mode="duplicate", round_hands=2)
    cup.at(1, presence.acquire_lease, 0)
    cup.play(1)
    leaver, other = cup.entrant(cup.table(1).first_id), cup.entrant(cup.table(2).first_id)
    places.substitute(cup.id, leaver.pk, "Zed")
    assert cup.public(1).audience.is_removed(leaver.player_id)
    with refused(Why.SEEN_CARDS):
        places.substitute(cup.id, other.pk, leaver.name.upper())
    with refused(Why.SEEN_CARDS):
        places.claim(other.pair, other.pk, leaver.player)

    own_place = cup.entrant(leaver.pair_id)
    places.claim(own_place.pair, own_place.pk, leaver.player)
    assert not cup.public(1).audience.is_removed(leaver.player_id)

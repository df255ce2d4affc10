import pytest
from django.contrib.auth import get_user
from django.test import Client

from accounts.models import ANONYMOUS, Player
from games.registry import GAMES
from lobby import rooms
from lobby.events.tournament import director, places
from lobby.events.tournament.refusals import Why
from lobby.models import Pair
from lobby.privacy import erase
from lobby.table import dealing, presence, transactions
from tests.support.party import client_of, guest, words
from tests.support.refusals import refused


def tap(client, entrant):
    return client.post(entrant.pair.get_absolute_url(), {"entrant": entrant.pk})


def test_a_partner_taps_their_name_and_lands_in_their_seat(contest):
    cup, phone = contest(), Client()
    entrant = cup.entrant(cup.table().second_id, 1)
    assert tap(phone, entrant).url == cup.table().room.get_absolute_url()
    assert get_user(phone).pk == cup.public().seats[3].player_id
    assert phone.get(entrant.pair.get_absolute_url()).url == cup.table().room.get_absolute_url()


def test_a_new_phone_takes_the_place_back_and_signs_the_old_one_out(contest):
    cup, old, new = contest(), Client(), Client()
    entrant = cup.entrant(cup.table().first_id)
    tap(old, entrant)
    tap(new, entrant)
    assert get_user(new) == entrant.player
    assert "Your place was taken on another device" in old.get(cup.url()).text
    assert not get_user(old).is_authenticated


def test_nobody_takes_the_place_of_someone_who_is_at_the_table(contest):
    cup, partner = contest(), Client()
    cup.at(1, presence.acquire_lease, 0)
    assert (
        "is at the table on another device" in tap(partner, cup.entrant(cup.table().first_id)).text
    )
    assert not get_user(partner).is_authenticated


def test_someone_with_an_account_takes_the_seat_with_it_and_only_one(contest):
    cup, member = contest(), Player.objects.create_guest("Ann", username="ann")
    tap(client_of(member), cup.entrant(cup.table().first_id))
    assert cup.public().seats[0].player_id == member.pk
    assert cup.snapshot.places[member.pk].table_number == 1
    page = tap(client_of(member), cup.entrant(cup.table().first_id, 1))
    assert "You already play in this tournament" in page.text


def register(player):
    Player.objects.filter(pk=player.pk).update(username="ann")


def open_a_room(player):
    rooms.open_room(player, GAMES["hongkong"], GAMES["hongkong"].rules())


@pytest.mark.parametrize("get_a_life", [register, open_a_room])
def test_the_link_never_signs_in_as_someone_with_a_life_outside(contest, get_a_life):
    cup, stranger = contest(), Client()
    entrant = cup.entrant(cup.table().first_id)
    get_a_life(entrant.player)
    tap(stranger, entrant)
    assert get_user(stranger) != entrant.player
    assert get_user(stranger).pk == cup.public().seats[0].player_id


def test_the_link_never_signs_in_as_a_guest_who_came_from_elsewhere(contest):
    cup, visitor, stranger = contest(), guest(), Client()
    entrant = cup.entrant(cup.table().first_id)
    tap(client_of(visitor), entrant)
    tap(stranger, entrant)
    assert get_user(stranger).is_authenticated
    assert get_user(stranger) != visitor


def test_a_link_opens_no_other_pairs_place(contest):
    cup, client = contest(), Client()
    mine, theirs = cup.entrant(cup.table().first_id), cup.entrant(cup.table().second_id)
    for entrant in (theirs.pk, "", "x" * 50):
        assert client.post(mine.pair.get_absolute_url(), {"entrant": entrant}).status_code == 200
    assert not get_user(client).is_authenticated


def test_a_substitute_gets_the_seat_in_mid_hand_and_the_old_link_dies(contest):
    cup = contest()
    transactions.change(cup.table().room_id, dealing.deal)
    leaver = cup.entrant(cup.table().second_id)
    old_link, url = leaver.pair.get_absolute_url(), cup.url("tournament_pair", leaver.pair_id)
    for _ in range(2):
        cup.client.post(url, {"do": "substitute", "entrant": leaver.pk, "name": "Zed"})
    assert cup.public().seats[1].nickname == "Zed"
    assert cup.public().in_play
    assert Client().get(old_link).status_code == 404
    assert words(Client().get(cup.url()).text).count(f"Zed replaced {leaver.name}") == 1
    with refused(Why.SEEN_CARDS):
        places.claim(cup.table().first, cup.entrant(cup.table().first_id).pk, leaver.player)


def test_a_player_of_a_withdrawn_pair_may_substitute_and_is_then_forgotten_in_both(contest):
    cup = contest()
    spare = cup.entrant(cup.table(2).first_id)
    leaver = cup.entrant(cup.table(1).first_id)
    with refused(Why.NAME_TAKEN):
        places.substitute(cup.id, leaver.pk, spare.name)
    director.withdraw(cup.id, spare.pair_id)
    places.substitute(cup.id, leaver.pk, spare.name)
    tap(client_of(spare.player), cup.entrant(leaver.pair_id))
    assert cup.public(1).seats[0].player_id == spare.player_id

    erase.erase(spare.player)
    assert spare.name not in Client().get(cup.url()).text
    assert cup.public(1).seats[0].player_id is None


def test_only_the_director_sees_the_links(contest):
    cup = contest()
    tokens = list(Pair.objects.values_list("token", flat=True))
    page = cup.client.get(cup.url("tournament_links"))
    assert all(token in page.text for token in tokens)
    assert page.text.count('class="qr"') == 4
    rival = client_of(cup.entrant(cup.table().first_id).player)
    routes = ["event", "event_tv", "tournament_links", "tournament_sheet", "tournament_csv"]
    seen = "".join(rival.get(cup.url(name)).text for name in routes)
    seen += rival.get(cup.url("tournament_pair", cup.table().second_id)).text
    assert [token for token in tokens if token in seen] == [cup.table().first.token]


def test_both_links_get_past_the_halls_passphrase(contest, settings):
    cup = contest(1, start=False)
    settings.PASSPHRASE = "four winds"
    ann, cy = Client(), Client()
    assert tap(ann, cup.entrant(Pair.objects.get().pk)).url == cup.url()
    assert cy.post(cup.url(), {"nickname": "Cy", "partner": "Di"}).url == cup.url()
    assert [get_user(client).nickname for client in (ann, cy)] == ["Ann1", "Cy"]
    assert "door" in Client().get("/pair/" + "0" * 24 + "/").url


@pytest.mark.django_db(transaction=True)
def test_a_barred_player_loses_the_seat_and_cannot_return_by_the_link(contest):
    cup = contest()
    entrant = cup.entrant(cup.table().first_id)
    entrant.player.is_active = False
    entrant.player.save()
    assert cup.public().seats[0].player_id is None
    assert "This player is barred" in tap(Client(), entrant).text


@pytest.mark.parametrize("is_over", [False, True])
def test_a_deleted_player_and_director_leave_the_results_but_no_name(contest, is_over):
    cup = contest(round_count=1, mode="real_cards")
    winners = cup.table().first_id
    leaver = cup.entrant(winners)
    places.substitute(cup.id, leaver.pk, "Zed")
    Pair.objects.filter(pk=winners).update(team="Zed's")
    cup.type_all()
    if is_over:
        cup.go_on()
    for player in (leaver.player, cup.entrant(winners).player, cup.director):
        erase.erase(player)
    page = words(Client().get(cup.url()).text)
    assert f"{ANONYMOUS} replaced {ANONYMOUS}" in page
    assert "Zed" not in page
    assert leaver.name not in page
    assert cup.points[winners] == 2

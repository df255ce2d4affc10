"""Playing a deal again, alone or as a challenge."""

import asyncio
import json
from dataclasses import replace

import pytest
from django.test import Client

from accounts.models import Entry, Rating
from games import hand_files
from games.core.text import Refused
from lobby import rooms, searches, stored_hands, workers
from lobby.live import bots
from lobby.models import MOST_HOSTED, Challenge, Room
from lobby.practice import challenges
from lobby.privacy import erase, export
from lobby.table import dealing, host, presence, seats, timers, transactions
from lobby.table.timers import Kind
from tests.support.party import Party, client_of, guest, won_by_seat_1, words


def taken(challenge, player):
    """Return the player's table for the challenge, as a party."""
    table = Party.__new__(Party)
    table.room, table.players = challenges.take(challenge, player), {challenge.seat: player}
    table.game = table.snapshot.game
    table.connect(player)
    return table


@pytest.fixture
def source(party):
    return won_by_seat_1(party)


@pytest.fixture
def challenge(source):
    return challenges.of_hand(source.hand, 0, "beginner")


def lose(table):
    table.act(0, "discard 5m")
    table.finish()
    return table


def test_a_newcomer_plays_the_same_deal_from_the_chosen_seat_against_that_level(source, client):
    sent = {"seat": 2, "level": "expert", "nickname": "Lan"}
    url = client.post(f"/hands/{source.hand.key}/play/", sent).url

    room = Room.objects.get(code=url.split("/")[2])
    seated = transactions.read(room.pk).public.seats
    assert room.hand.deal == source.hand.deal and room.hand.seal != source.hand.seal
    assert [seat.nickname for seat in seated] == ["", "", "Lan", ""]
    assert {seat.level for seat in seated} == {"expert"}
    assert "The same deal" in client.get(url).text


@pytest.mark.parametrize("sent", [{"seat": 4}, {"level": "master"}, {"level": "baseline"}])
def test_a_seat_or_level_that_is_not_offered_is_refused(source, sent):
    form = {"seat": 0, "level": "expert"} | sent
    page = client_of(guest()).post(f"/hands/{source.hand.key}/play/", form).text
    assert "Select a valid choice" in page and not Challenge.objects.exists()


def test_a_hand_without_a_referee_cannot_be_played_again(party, client):
    table = party((0, 1), game="tractor_free")
    table.finish()
    assert client.get(f"/hands/{table.hand.key}/play/").status_code == 404


def test_it_stays_off_the_ledger_and_the_rating_and_its_file_still_verifies(challenge):
    before = Entry.objects.count()
    table = lose(taken(challenge, player := guest()))

    assert Entry.objects.count() == before and not Rating.objects.filter(player=player).exists()
    stored_hands.verify_stored(table.hand)
    hand_files.verify(hand_files.load(json.dumps(stored_hands.export(table.hand)).encode()))
    assert not rooms.seated_in(player).exists()


def test_results_and_replays_are_shown_only_to_someone_who_has_finished(source, challenge):
    first, client = lose(taken(challenge, guest("First"))), client_of(second := guest("Second"))
    key, code = first.hand.key, first.room.code
    ways = [f"/hands/{key}{end}" for end in ("/", "/text/", ".json", ".txt", "/play/", "/review/")]
    ways.append(f"/t/{code}/results/")
    table = taken(challenge, second)

    for visitor in (Client(), client):
        page = visitor.get(challenge.get_absolute_url()).text
        assert not any(secret in page for secret in (source.hand.key, key, code, "First"))
        assert {visitor.get(way).status_code for way in ways} == {403}
        assert visitor.get(f"/t/{code}/?watch").url == f"/t/{code}/challenge/"

    lose(table)
    page = client.get(challenge.get_absolute_url()).text
    assert "First" in page and "Second" in page and source.hand.key in page
    assert {client.get(way).status_code for way in ways} == {200, 302}


def test_only_a_first_try_is_listed_and_giving_up_is_one(challenge):
    player = guest()
    taken(challenge, player).do(player, seats.leave)
    lose(taken(challenge, player))
    assert [outcome.share for outcome in challenges.outcomes(challenge)] == [None]
    assert "Gave up" in words(client_of(player).get(challenge.get_absolute_url()).text)


def test_taking_it_twice_resumes_and_playing_on_from_an_attempt_joins_the_same_challenge(challenge):
    table = taken(challenge, player := guest())
    assert challenges.take(challenge, player) == table.room and table.public.hand_number == 1
    assert challenges.of_hand(lose(table).hand, 0, "beginner") == challenge


def test_nothing_at_the_table_can_be_changed_and_nobody_can_join(challenge):
    table, other = taken(challenge, guest()), guest()
    for who, change, *args in [
        (0, host.set_difficulty, 1, "expert"),
        (0, host.set_coach, True),
        (0, seats.set_autopilot, True),
        (0, dealing.vote_redeal, 1, True),
        (other, seats.sit, 1),
        (other, presence.acquire_lease),
    ]:
        with pytest.raises(Refused):
            table.do(who, change, *args)
    lose(table).do(0, dealing.mark_ready, 1)
    assert table.public.hand_number == 1


def test_a_player_may_have_only_so_many_deals_in_play(source):
    player, levels = guest(), source.game.traits.quick_levels
    offered = [challenges.of_hand(source.hand, seat, each) for seat in range(4) for each in levels]
    for challenge in offered[:MOST_HOSTED]:
        challenges.take(challenge, player)
    with pytest.raises(Refused, match="in the middle of 10 deals"):
        challenges.take(offered[-1], player)


def test_a_deleted_players_result_goes_and_their_hand_stays_hidden(challenge, client):
    table = lose(taken(challenge, player := guest()))
    assert export.player_data(player, str)["challenges"] == [challenge.get_absolute_url()]
    erase.erase(player)
    assert challenges.outcomes(challenge) == []
    assert client.get(table.hand.get_absolute_url()).status_code == 403


def test_a_master_waits_for_its_search_and_never_asks_the_expert(challenge, monkeypatch):
    async def slow_search(job):
        await asyncio.sleep(0)
        return job.args[-1]

    snapshot = taken(challenges.of_hand(challenge.hand, 1, "expert"), guest()).snapshot
    masters = tuple(replace(seat, level="master") for seat in snapshot.public.seats)
    snapshot = replace(snapshot, public=replace(snapshot.public, seats=masters))
    monkeypatch.setattr(searches, "wait_for", slow_search)
    monkeypatch.setattr(workers, "run", lambda *args: pytest.fail("the expert was asked"))

    assert asyncio.run(bots.choose(snapshot, 0, due=0)) == "master"


def test_bots_declare_before_the_next_card_and_in_the_order_of_the_seats(party, monkeypatch):
    async def run_here(job, priority):
        return job()

    monkeypatch.setattr(workers, "run", run_here)
    source = party(game="tractor")
    source.do(0, seats.leave)
    # The baseline declares as soon as it may, so some bot does in any deal.
    monkeypatch.setattr(searches, "playable_levels", lambda game: ["baseline"])
    table = taken(challenges.of_hand(source.hand, 0, "baseline"), guest())

    while not (volunteer := asyncio.run(bots.first_volunteer(table.snapshot)))[1]:
        assert not table.scheduled(Kind.BOT)
        table.elapse(Kind.TIMER)
    [timer] = table.scheduled(Kind.TIMER)
    transactions.change(table.room.pk, timers.run, timer, volunteer[1], volunteer[0])

    assert table.hand.moves.last().action == volunteer[1]
    assert table.scheduled(Kind.TIMER)[0].key != timer.key

import pytest

from games.registry import GAMES
from lobby.models import Lease
from lobby.refusals import Why
from lobby.rendering import fragments
from lobby.table import dealing, host, presence, seats
from lobby.table.social import spectators
from lobby.table.store import cache
from tests.support.party import faces, guest, words
from tests.support.refusals import refused


def watcher_at(table, follows=None):
    watcher = guest("Wu")
    table.connect(watcher)
    table.do(watcher, spectators.watch_seat, follows)
    return watcher


def hand_of(table, who):
    return faces(table.page(who)["hand"])


@pytest.mark.parametrize("game_id", GAMES)
def test_a_hand_is_shown_with_consent_and_not_before_or_after(party, game_id):
    table = party((0, 1), game=game_id)
    table.run()
    watcher, other = watcher_at(table, 0), watcher_at(table, 0)
    blind = table.page(watcher)
    assert hand_of(table, watcher) == []
    assert "Wu is watching, and asks" in table.page(0)["notice"]

    table.do(0, spectators.consent, watcher.pk, True)
    assert hand_of(table, watcher) == hand_of(table, 0) != []
    assert hand_of(table, other) == []
    assert "<button" not in table.page(watcher)["prompt"]

    table.do(0, spectators.consent, watcher.pk, False)
    assert table.page(watcher) | {"notice": ""} == blind | {"notice": ""}


def test_a_no_ends_the_asking(party):
    table = party()
    watcher = watcher_at(table, 0)
    table.do(0, spectators.consent, watcher.pk, False)
    table.do(watcher, spectators.watch_seat, 0)
    assert "asks" not in table.page(0)["notice"]


def test_bots_always_allow_it_and_one_is_followed_at_a_time(party):
    table = party()
    watcher = watcher_at(table, 1)
    for seat in (1, 2):
        table.do(watcher, spectators.watch_seat, seat)
        assert hand_of(table, watcher) == list(table.view(seat).hand)
    table.do(watcher, spectators.watch_seat)
    assert hand_of(table, watcher) == []


def test_someone_seated_follows_nobody_and_autopilot_is_no_consent(party):
    table = party((0, 1))
    with refused(Why.SEATED_WATCHER):
        table.do(0, spectators.watch_seat, 2)
    table.do(1, seats.set_autopilot, True)
    assert hand_of(table, watcher_at(table, 1)) == []


def test_a_leavers_hand_stays_hidden_until_the_next_deal(party):
    table = party((0, 1))
    watcher = watcher_at(table, 1)
    table.do(1, seats.leave)
    assert hand_of(table, watcher) == []
    table.do(0, dealing.vote_redeal, 1, True)
    assert hand_of(table, watcher) == list(table.view(1).hand)


def test_consent_can_be_withdrawn_from_a_watcher_who_has_gone(party):
    table = party()
    watcher = watcher_at(table, 0)
    table.do(0, spectators.consent, watcher.pk, True)
    table.drop(watcher)
    sheet = fragments.people(table.snapshot, table.players[0].pk, "en")["persons"]
    assert f"show {watcher.pk} off" in sheet


def test_whoever_takes_a_followed_bots_seat_is_asked_afresh(party):
    table = party()
    watcher = watcher_at(table, 2)
    table.do(guest(), seats.sit, 2)
    assert hand_of(table, watcher) == []


def test_a_watcher_takes_no_seat_but_the_one_seen_until_the_next_deal(party):
    table = party()
    once, twice = watcher_at(table, 2), watcher_at(table, 1)
    table.do(twice, spectators.watch_seat, 3)
    cache.clear()
    for who, seat in [(once, 1), (twice, 1), (twice, 3)]:
        with refused(Why.SEEN_ANOTHER):
            table.do(who, seats.sit, seat)
    table.do(once, seats.sit)
    assert table.seat(2).player == once

    table.do(twice, spectators.watch_seat)
    for who in (0, once):
        table.do(who, dealing.vote_redeal, 1, True)
    table.do(twice, seats.sit, 1)


def test_following_on_into_the_next_deal_binds_again(party):
    table = party()
    watcher = watcher_at(table, 1)
    table.do(0, dealing.vote_redeal, 1, True)
    with refused(Why.SEEN_ANOTHER):
        table.do(watcher, seats.sit, 2)


def test_a_page_with_no_socket_shows_no_hand_since_nothing_would_note_it(party):
    table = party()
    watcher = watcher_at(table, 1)
    table.drop(watcher)
    table.do(0, dealing.vote_redeal, 1, True)
    assert hand_of(table, watcher) == []
    table.do(watcher, seats.sit, 2)


def test_an_open_partners_hand_is_not_the_followed_players_to_show(party):
    table = party((0, 2), game="guandan", open_partner=True)
    watcher = watcher_at(table, 0)
    table.do(0, spectators.consent, watcher.pk, True)
    table.do(0, host.set_coach, True)
    assert table.view(0).partner_hand
    assert table.snapshot.shown_to(watcher.pk).view.partner_hand is None


def test_everyone_sees_who_is_watching_until_their_process_dies(
    party, django_capture_on_commit_callbacks
):
    table = party()
    watcher = watcher_at(table, 1)
    watcher.nickname = "Uncle Wu"
    with django_capture_on_commit_callbacks(execute=True):
        watcher.save()
    people = fragments.people(table.snapshot, table.players[0].pk, "en")["people"]
    assert "Watching Uncle Wu Sees the hand of Bot Fox" in words(people)
    assert presence.rooms_to_reconcile([table.room.pk]) == set()
    Lease.objects.filter(player=watcher).update(renewed_at=0)
    assert presence.rooms_to_reconcile([table.room.pk]) == {table.room.pk}


def test_a_watcher_is_told_of_the_wait_and_of_a_refusal(party):
    table = party()
    watcher = watcher_at(table, 0)
    assert words(table.page(watcher)["notice"]) == "Waiting for consent to see the hand of P0."
    table.do(0, spectators.consent, watcher.pk, False)
    assert "to see the hand of P0 was refused" in table.page(watcher)["notice"]
    table.do(0, spectators.consent, watcher.pk, True)
    assert words(table.page(watcher)["notice"]) == ""


@pytest.mark.parametrize("game_id", [game.id for game in GAMES.values() if game.traits.levels])
def test_among_two_people_a_bots_hand_takes_the_consent_of_both(party, game_id):
    table = party((0, 1), game=game_id)
    table.run()
    watcher = watcher_at(table, 2)
    for person in (0, 1):
        assert hand_of(table, watcher) == []
        assert "could give yours away" in table.page(person)["notice"]
        table.do(person, spectators.consent, watcher.pk, True)
    assert sorted(hand_of(table, watcher)) == sorted(table.view(2).hand)
    table.do(1, spectators.consent, watcher.pk, False)
    assert hand_of(table, watcher) == []


def test_a_leaver_is_not_given_away_by_the_bots_hands(party):
    table = party((0, 1), game="guandan")
    watcher = watcher_at(table, 2)
    table.do(0, spectators.consent, watcher.pk, True)
    table.do(1, seats.leave)
    assert hand_of(table, watcher) == []


def test_the_third_of_four_hands_takes_the_consent_of_the_fourth_player(party):
    table = party((0, 1, 2, 3), game="guandan")
    watcher = watcher_at(table)
    shown = []
    for person in (0, 1, 2):
        table.do(person, spectators.consent, watcher.pk, True)
        table.do(watcher, spectators.watch_seat, person)
        shown.append(bool(hand_of(table, watcher)))
    assert shown == [True, True, False]
    table.do(3, spectators.consent, watcher.pk, True)
    assert hand_of(table, watcher)


def test_a_watcher_of_a_bot_is_not_told_that_the_bot_may_consent(party):
    table = party((0, 1))
    page = table.page(watcher_at(table, 3))
    assert "Bot Bear" not in page["hand"]
    assert "Waiting for consent to see the hand of Bot Bear" in page["notice"]

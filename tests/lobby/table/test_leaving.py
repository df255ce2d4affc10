"""Leaving a seat or losing it, and being told what happens."""

import re

import pytest

from lobby.refusals import Why
from lobby.table import dealing, host, seats
from lobby.table.timers import Kind
from tests.support.party import client_of, guest, words
from tests.support.refusals import refused


@pytest.fixture
def free(party):
    return party((0, 1), game="tractor_free")


def warning(table, who=0):
    page = client_of(table.player(who)).get(table.room.get_absolute_url()).text
    return re.search(r'data-confirm="Give up your seat\? ([^"]*)"', page)[1]


@pytest.mark.parametrize(
    ("game", "people", "in_play", "said"),
    [
        (
            "guandan",
            (0,),
            True,
            "Nobody else sits here, so the room will close, and this hand will",
        ),
        ("guandan", (0,), False, "Nobody else sits here, so the room will close."),
        ("guandan", (0, 1), True, "A bot will finish this hand, and it will still count for you."),
        ("guandan", (0, 1), False, "A bot will take your place."),
        ("tractor_free", (0, 1), True, "This hand will end for everyone."),
        ("tractor_free", (0, 1), False, "Your score and level will be kept"),
    ],
)
def test_the_warning_says_what_leaving_will_do(party, game, people, in_play, said):
    assert warning(party(people, game=game, start=in_play)).startswith(said)


def test_a_hand_taken_over_from_a_bot_is_not_said_to_count(party):
    table = party()
    table.do(latecomer := guest(), seats.sit)
    assert warning(table, latecomer) == "A bot will take your place."


def test_a_paused_free_table_waits_and_a_resumed_one_counts_down(free):
    free.do(0, host.pause, True)
    free.drop(1)
    assert free.scheduled(Kind.GRACE) == []
    assert "P1 is offline. The table waits." in words(free.page(0)["notice"])
    free.do(0, host.pause, False)
    [grace] = free.scheduled(Kind.GRACE)
    assert f'data-countdown="{grace.at:.1f}"' in free.page(0)["notice"]


def test_anyone_seated_resumes_a_free_table_whose_host_has_dropped(free):
    free.do(0, host.pause, True)
    with refused(Why.NOT_HOST):
        free.do(1, host.pause, False)
    free.drop(0)
    with refused(Why.NOT_HOST):
        free.do(guest(), host.pause, False)
    assert 'value="pause off"' in free.page(1)["notice"]
    free.do(1, host.pause, False)
    assert free.scheduled(Kind.GRACE, 0)


def test_a_pause_ends_with_the_hand_that_a_leaver_ends(free):
    free.do(0, host.pause, True)
    free.do(1, seats.leave)
    assert (free.public.in_play, free.public.paused) == (False, False)


def test_someone_who_was_offline_too_long_is_told_until_they_sit_again(free):
    free.drop(1)
    free.elapse(Kind.GRACE)
    told = "You were offline for too long"
    assert told in client_of(free.players[1]).get(free.room.get_absolute_url()).text
    assert told in free.page(1)["notice"]
    free.do(1, seats.sit)
    free.do(0, dealing.start, 1)
    assert told not in free.page(1)["notice"]


def test_someone_whose_seat_was_handed_over_is_told(party):
    table, claimant = party((0, 1)), guest()
    table.drop(1)
    table.do(claimant, seats.request_seat, 1)
    table.do(0, seats.answer_seat_request, 1, claimant.pk, True)
    page = client_of(table.players[1]).get(table.room.get_absolute_url()).text
    assert "the host handed your seat to someone" in page

"""The audit after a fault run detects each kind of damage."""

from random import Random

import pytest

from accounts.models import Entry
from cardhall.stress.faults import audit
from cardhall.stress.harness import events
from cardhall.stress.harness.page_state import PageState
from cardhall.stress.harness.players import Party
from lobby import selfplay
from lobby.events.tournament import rounds, seeding
from lobby.models import Move, Pairing, Score
from tests.support.hongkong_deals import stacked
from tests.support.party import won_by_seat_1


@pytest.fixture
def played(party):
    table = party((0, 1), stacked({}))
    played = Party(table.room, ["key"], [0])

    def record_state():
        faces, asked = tuple(sorted(table.view(0).hand)), bool(table.view(0).prompt)
        played.pages[0].states.append(PageState(table.public.prompt_id, asked, False, faces))

    record_state()
    played.sent[table.public.prompt_id, 0, "discard 1z"] += 1
    table.act(0, "discard 1z")
    record_state()
    assert audit.problems([played]) == []
    return played


def test_a_lost_move_is_found(played):
    Move.objects.all().delete()
    assert "is lost" in str(audit.problems([played]))


def test_a_move_that_was_lost_and_made_again_is_found(played):
    played.pages[0].states += played.pages[0].states[1:]
    assert "asked again" in str(audit.problems([played]))


def test_a_move_stored_more_often_than_it_was_sent_is_found(played):
    played.sent.clear()
    assert "more often" in str(audit.problems([played]))


def test_a_time_out_is_found(played):
    Move.objects.update(by=Move.By.TIMEOUT)
    assert "played for it" in str(audit.problems([played]))


def test_a_wrong_ledger_is_found(party):
    won_by_seat_1(party)
    Entry.objects.filter(seat=0).update(amount=0)
    sums, replay = audit.problems([])
    assert "sum to 32" in sums
    assert "0 of 1 hands verified" in replay


def test_a_hand_that_its_evening_does_not_count_is_found(db):
    selfplay.play_hand(events.seated_evening(1).rooms.get())
    assert audit.problems([]) == []
    Score.objects.first().delete()
    assert "does not count" in str(audit.problems([]))


def test_a_result_that_its_tournament_lacks_is_found(db):
    event = events.signed_up_tournament(2, round_hands=1)
    rounds.start(event.pk)
    seeding.play_hand(event.rooms.first(), Random(0))
    assert audit.problems([]) == []
    Pairing.objects.update(is_finished=False)
    assert "disagree" in str(audit.problems([]))

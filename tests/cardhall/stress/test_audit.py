"""The fault run's checks find what they are there to find."""

import pytest

from accounts.models import Entry
from cardhall.stress import audit
from cardhall.stress.page_state import Sight
from cardhall.stress.players import Party
from lobby.models import Move
from tests.support.hongkong_deals import stacked
from tests.support.party import won_by_seat_1


@pytest.fixture
def trial(party):
    table = party((0, 1), stacked({}))
    trial = Party(table.room, ["key"], [0])

    def look():
        faces, asked = tuple(sorted(table.view(0).hand)), bool(table.view(0).prompt)
        trial.pages[0].sights.append(Sight(table.public.prompt_id, asked, False, faces))

    look()
    trial.sent[table.public.prompt_id, 0, "discard 1z"] += 1
    table.act(0, "discard 1z")
    look()
    assert audit.problems([trial]) == []
    return trial


def test_a_lost_move_is_found(trial):
    Move.objects.all().delete()
    assert "is lost" in str(audit.problems([trial]))


def test_a_move_that_was_lost_and_made_again_is_found(trial):
    trial.pages[0].sights += trial.pages[0].sights[1:]
    assert "asked again" in str(audit.problems([trial]))


def test_a_move_stored_more_often_than_it_was_sent_is_found(trial):
    trial.sent.clear()
    assert "more often" in str(audit.problems([trial]))


def test_a_time_out_is_found(trial):
    Move.objects.update(by=Move.By.TIMEOUT)
    assert "played for it" in str(audit.problems([trial]))


def test_a_wrong_ledger_is_found(party):
    won_by_seat_1(party)
    Entry.objects.filter(seat=0).update(amount=0)
    sums, replay = audit.problems([])
    assert "sum to 32" in sums
    assert "0 of 1 hands verified" in replay

import hashlib
import json

import pytest
from django.urls import reverse

from games import hand_files
from games.core.inputs import BadInput
from games.registry import GAMES
from lobby import stored_hands
from lobby.models import Hand
from lobby.table import dealing
from tests.support.party import guest, won_by_seat_1


@pytest.mark.parametrize("game_id", GAMES)
def test_the_seal_is_shown_from_the_start_and_what_it_seals_only_at_the_end(party, client, game_id):
    table = party((0, 1), game=game_id)
    hand = table.hand
    revealed = reverse("sealed_deal", args=[hand.key])
    for viewer in (0, guest()):
        page = "".join(table.page(viewer).values())
        assert (hand.seal in page, hand.salt in page) == (True, False)
    assert client.get(revealed).status_code == 404

    for who in (0, 1):
        table.do(who, dealing.vote_redeal, 1, True)
    assert hashlib.sha256(client.get(revealed).content).hexdigest() == hand.seal
    assert table.hand.salt != hand.salt


def test_a_deal_that_was_changed_after_its_sealing_is_found_out(party, client):
    hand = won_by_seat_1(party).hand
    assert "data-broken hidden" in client.get(hand.get_absolute_url()).text
    # These are two tiles that nobody drew, so the hand still plays out as it did.
    wall = hand.deal["wall"].split()
    other = next(n for n in range(100, 120) if wall[n] != wall[99])
    wall[99], wall[other] = wall[other], wall[99]
    Hand.objects.update(deal=hand.deal | {"wall": " ".join(wall)})
    assert "data-holds hidden" in client.get(hand.get_absolute_url()).text
    with pytest.raises(hand_files.Mismatch, match="sealed"):
        stored_hands.verify_stored(Hand.objects.get())


def test_a_file_verifies_in_any_order_of_keys_and_needs_both_salt_and_seal(party):
    record = stored_hands.export(won_by_seat_1(party).hand)
    record["deal"] = dict(reversed(record["deal"].items()))
    hand_files.verify(hand_files.load(json.dumps(record, indent=2).encode()))
    del record["salt"]
    with pytest.raises(BadInput, match="salt"):
        hand_files.load(json.dumps(record).encode())


def test_a_hand_from_before_there_were_seals_claims_none(party, client):
    won_by_seat_1(party)
    Hand.objects.update(salt="", seal="")
    hand = Hand.objects.get()
    assert "seal" not in stored_hands.export(hand)
    assert "fairness" not in client.get(hand.get_absolute_url()).text

"""What a review's page shows around a decision: the seats' places, the readings and the address."""

import re
from types import SimpleNamespace

import pytest

from games.registry import GAMES
from lobby.reviews.places import places
from lobby.table import dealing
from lobby.table.timers import Kind
from tests.support import guandan_deals
from tests.support.party import words
from tests.support.reviews import address, reviewed

WILD_FULL_HOUSE = ["9S", "9C", "KS", "KC", "2H"]


@pytest.fixture
def table(party, reviews_in_place):
    """Return a hand that was given up after seat 1 had led a card and seat 2 had passed."""
    table = party((0, 1, 2), game="guandan")
    table.restack(**guandan_deals.deal({1: " ".join([*WILD_FULL_HOUSE, "3S"])}, leader=1))
    table.elapse(Kind.TIMER)
    table.act(1, "play 3S")
    table.act(2, "pass")
    hand = table.hand
    for seat in (0, 1, 2):
        table.do(seat, dealing.vote_redeal, 1, True)
    return SimpleNamespace(hand=hand)


@pytest.mark.parametrize(
    ("game_id", "size", "viewer", "expected"),
    [
        ("tractor", 4, 3, {0: "right", 1: "partner", 2: "left"}),
        ("hongkong", 4, 0, {1: "right", 2: "opposite", 3: "left"}),
        ("friends", 5, 4, {0: "right", 1: "2 to the right", 2: "2 to the left", 3: "left"}),
    ],
)
def test_places_are_counted_from_the_reviewed_seat(game_id, size, viewer, expected):
    assert places(GAMES[game_id], size, viewer) == expected


def test_a_review_marks_the_three_other_players_whichever_seat_it_is_of(table, client):
    reviewed(table, 2)
    page = client.get(address(table, 2)).text
    facts = words(re.search(r'<p class="facts">.*?</p>', page, re.DOTALL)[0])
    assert re.search(r"P0 \(partner\) holds 27 P1 \(left\) holds 26 .+ \(right\) holds 27$", facts)
    assert "P2" not in facts


def test_trying_again_judges_the_reading_that_is_chosen(table, client):
    reviewed(table, 1)
    answer = {"at": 1, "again": "", "verb": "play", "piece": WILD_FULL_HOUSE}

    def tried(**reading):
        page = client.get(address(table, 1), answer | reading).text
        offered = dict(re.findall(r'name="reading" value="(.*?)" aria-pressed="(\w+)"', page))
        return offered, re.search(r'id="word".*?<p.*?</p>', page, re.DOTALL)[0]

    offered, by_default = tried()
    kings, nines = offered
    assert offered == {kings: "true", nines: "false"}
    assert tried(reading=kings) == (offered, by_default)
    offered, verdict = tried(reading=nines)
    assert offered == {kings: "false", nines: "true"}
    assert 'class="finding' in verdict
    assert verdict != by_default
    assert 'class="error"' in tried(reading="<b>")[1]


def test_a_review_and_a_replay_name_the_address_of_the_step_on_show(table, client):
    reviewed(table, 1)
    assert 'data-query="?at=1&amp;again"' in client.get(f"{address(table, 1)}?at=9&again").text
    assert 'data-query="?step=2"' in client.get(f"{table.hand.get_absolute_url()}?step=2").text

"""A replay on the table."""

import re

import pytest

from games.registry import GAMES
from lobby.practice import replays
from tests.support.hongkong_deals import WINS_ON_5M, stacked
from tests.support.party import client_of, faces, won_by_seat_1
from tests.support.reviews import reviewed


def held_at(table, step, seat):
    return sorted(table.game.view(replays.step_of(table.hand, step).state, seat).hand)


def test_it_opens_at_the_viewers_own_seat_and_the_address_chooses_another(party):
    table = won_by_seat_1(party)
    client, url = client_of(table.players[1]), table.hand.get_absolute_url()

    assert sorted(faces(client.get(url).text)) == held_at(table, 0, 1)
    assert sorted(faces(client.get(url + "?seat=0&step=1&parts").text)) == held_at(table, 1, 0)
    assert sorted(faces(client.get(url + "?seat=9&step=x").text)) == held_at(table, 0, 0)


def test_scores_change_only_at_the_last_step(party, client):
    url = won_by_seat_1(party).hand.get_absolute_url()

    def scores(step):
        return re.findall(
            r'class="balance figure"[^>]*>(\d+)', client.get(url, {"step": step}).text
        )

    assert (scores(1), scores(999)) == (["1000"] * 4, ["968", "1032", "1000", "1000"])


@pytest.mark.usefixtures("reviews_in_place")
def test_a_reviewed_fault_is_marked_at_the_step_before_it_for_its_own_seat_alone(party, client):
    table = party((0, 1), stacked({0: "1112345678999m9p", 1: WINS_ON_5M}))
    table.act(0, "discard 5m")
    table.finish()
    reviewed(table)
    url = table.hand.get_absolute_url()

    assert f"{url}review/0/?at=1" in client.get(url + "?seat=0").text
    later = client.get(url + "?seat=0&step=1").text
    assert '<rect x="0%"' in later and "to-verdict" not in later
    assert "<rect x=" not in client.get(url + "?seat=1").text


@pytest.mark.journey
@pytest.mark.parametrize("game_id", GAMES)
def test_every_game_can_be_stepped_through_with_every_hand_open(party, client, game_id):
    table = party((0, 1, 3), game=game_id)
    table.finish()
    last = replays.step_of(table.hand, 0).last
    for step in range(0, last + 7, 7):
        page = client.get(table.hand.get_absolute_url(), {"step": step, "open": ""}).text
        shown = page.partition('class="face-up"')[2].partition("</ul>")[0]
        held = sum(len(held_at(table, step, seat["seat"])) for seat in table.hand.seats)
        assert len(re.findall(r'class="(?:face|tile)[ "]', shown)) == held

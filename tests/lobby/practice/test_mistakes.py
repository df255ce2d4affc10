"""Mistakes coming back as exercises, and the losses that the profile charts."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.ai.review import Finding
from games.core.coaching import Verdict
from games.core.text import Text
from games.core.themes import Theme
from lobby.models import Mistake, Move, Review
from lobby.privacy import erase, export
from lobby.reviews import losses, records
from lobby.table import coach_timing, host
from tests.support.hongkong_deals import WINS_ON_5M, stacked
from tests.support.party import client_of, faces, words

pytestmark = pytest.mark.usefixtures("reviews_in_place")

LIST = "/practice/mistakes/"
RIGHT, WRONG = {"action": "discard 9p"}, {"action": "discard 5m"}
WALL = stacked({0: "1112345678999m9p", 1: WINS_ON_5M})


@pytest.fixture
def table(party):
    table = party((0, 1), WALL)
    table.act(0, WRONG["action"])
    table.finish()
    table.client = client_of(table.players[0])
    table.client.get(LIST)
    return table


def make_due():
    Mistake.objects.update(due_at=timezone.now())


def test_a_costly_decision_comes_back_on_the_table_without_its_answer(table):
    mistake = Mistake.objects.get()
    assert "1 due" in words(table.client.get("/practice/").text)

    page = table.client.get(mistake.get_absolute_url()).text

    assert sorted(faces(page)) == sorted(
        [*["1m", "1m", "1m", "9m", "9m", "9m", "9p"], *(f"{n}m" for n in range(2, 9))]
    )
    assert 'id="solution"' not in page
    assert client_of(table.players[1]).get(mistake.get_absolute_url()).status_code == 404


def test_it_comes_back_soon_if_wrong_later_if_right_and_not_after_two_rights(table):
    url, waits = Mistake.objects.get().get_absolute_url(), []
    for answer in (RIGHT, WRONG, RIGHT):
        table.client.post(url, answer)
        assert not Mistake.objects.get().learned_at
        waits.append(Mistake.objects.get().due_at - timezone.now())
        make_due()
    assert waits[1] <= timedelta(minutes=10) and min(waits[::2]) > timedelta(hours=23)

    assert "will not come back" in table.client.post(url, RIGHT).text
    assert "Learned so far: 1" in table.client.get(LIST).text


def test_an_early_or_illegal_answer_changes_nothing(table):
    url = Mistake.objects.get().get_absolute_url()
    assert table.client.post(url, {"action": "discard 1z"}).status_code == 400
    assert Mistake.objects.get().card is None

    for _ in range(3):
        table.client.post(url, RIGHT)
    assert Mistake.objects.get().right_in_a_row == 1


def test_a_dropped_mistake_stays_away_and_only_its_player_can_drop_it(table):
    url = Mistake.objects.get().get_absolute_url() + "drop/"
    client_of(table.players[1]).post(url)
    assert Mistake.objects.exists()

    assert "Nothing to try again" in table.client.post(url, follow=True).text
    assert not Mistake.objects.exists()


def test_mistakes_are_exported_and_deleted(table):
    assert export.player_data(table.players[0], str)["mistakes"][0]["key"] == table.hand.key
    erase.erase(table.players[0])
    assert not Mistake.objects.exists()


def searched(move, cost, theme):
    return Finding(
        move, Verdict(not cost, Text("Pass"), cost=cost, is_searched=True), (), (), theme
    )


def test_advice_that_was_on_before_a_move_marks_it_even_if_it_is_turned_off_in_time(party):
    table = party((0, 1), WALL)
    table.do(1, coach_timing.choose, "after")
    table.do(0, host.set_coach, True)
    table.do(0, coach_timing.choose, "never")
    table.act(0, WRONG["action"])
    table.finish()
    by_people = table.hand.moves.filter(by=Move.By.PERSON)
    assert list(by_people.values_list("actor", "was_advised")) == [(0, True), (1, False)]


def test_the_chart_leaves_out_advised_turns_and_names_the_costliest_theme(table):
    Review.objects.all().delete()
    for number, was_advised in ((11, True), (12, False), (13, False), (14, False)):
        table.hand.moves.create(
            number=number, actor=0, by="person", events=[], was_advised=was_advised
        )
    review = records.get_or_create(table.hand, 0)
    found = [searched(11, 50, Theme.DISCARD), searched(12, 1, Theme.DISCARD)]
    found += [searched(13, 5, Theme.CLAIM), searched(14, 0, Theme.CLAIM)]

    records.advance(review, len(review.moves), found)

    page = words(table.client.get("/agreement/").text)
    assert "Hong Kong mahjong · 2.00 chips" in page and "Costs you most: Whether to claim" in page
    assert "Agreement" not in page


def test_a_hand_from_before_advice_was_recorded_has_no_losses(table):
    Review.objects.all().delete()
    table.hand.moves.update(was_advised=None)
    records.advance(records.get_or_create(table.hand, 0), 1, [searched(1, 5, Theme.DISCARD)])
    assert losses.charts(table.players[0]) == []

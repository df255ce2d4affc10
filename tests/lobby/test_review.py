import html
import json
import os
import re
from random import Random

import psutil
import pytest
from django.urls import reverse

from games.ai import review as reviewing
from games.registry import GAMES
from lobby.models import Move, Review
from lobby.reviews import agreement, records, runner
from lobby.table import dealing, seats
from tests.support.party import Party, client_of, guest, won_by_seat_1, words
from tests.support.playouts import reshuffled
from tests.support.reviews import address, reviewed
from tests.support.servers import wait_until

COACHED = [game.id for game in GAMES.values() if game.traits.coach]


def played(party, monkeypatch, game_id, **settings):
    """Return a hand in which seat 0, among beginners, made any move on offer, or the baseline's."""
    monkeypatch.setattr(dealing, "SystemRandom", lambda: Random(3))
    table = party(game=game_id, levels=["beginner"] * 8, **settings)
    rng = Random(0)
    while table.run() or table.public.in_play:
        view = table.view(0)
        usual = table.game.baseline(view) or view.prompt.default
        table.act(0, rng.choice([*view.prompt.actions, usual]))
    return table


@pytest.mark.parametrize("game_id", COACHED)
def test_each_decision_is_judged_from_its_view_and_can_be_tried_again(
    party, monkeypatch, reviews_in_place, game_id
):
    table = played(party, monkeypatch, game_id, open_partner=False)
    client, game = client_of(table.players[0]), table.game
    assert "<progress" in client.get(address(table)).text
    review = reviewed(table)
    findings, record = records.findings(review), records.record(review)
    assert review.agreed == sum(each.verdict.agrees for each in findings) < len(findings)

    worst = reviewing.costliest(findings)
    faults = sorted(each.verdict.cost for each in findings if not each.verdict.agrees)
    assert [each.verdict.cost for each in worst] == faults[::-1][:3]
    assert str(worst[0].verdict.text) in html.unescape(client.get(address(table)).text)

    actions = {each.move: record.moves[each.move - 1][1] for each in findings}
    one_of_each_kind = {actions[each.move].split()[0]: each for each in findings}
    for finding in one_of_each_kind.values():
        state, _ = record.before(finding.move)
        hidden = game.view(reshuffled(game, state, 0, Random(0)), 0)
        assert game.assess(hidden, actions[finding.move]) == finding.verdict

        again = f"{address(table)}?at={findings.index(finding) + 1}&again"
        page = client.get(again).text
        verb, *pieces = actions[finding.move].partition(" as ")[0].split()
        offered = re.findall(r'name="verb" value="(.*?)"', page)
        verb = actions[finding.move] if actions[finding.move] in offered else verb
        assert (verb in offered, 'class="finding' in page) == (True, False)
        answer = f"{again}&verb={verb}" + "".join(f"&piece={piece}" for piece in pieces)
        assert 'class="finding' in client.get(answer).text
    assert 'class="error"' in client.get(f"{again}&verb=discard&piece=<b>").text


def test_a_review_sees_an_open_partners_hand_only_where_its_player_did(party, monkeypatch):
    table = party(game="guandan")
    table.run()
    table.act(0, table.view(0).prompt.default)
    table.run()
    table.do(guest(), seats.sit, 1)
    table.act(0, table.view(0).prompt.default)
    record = records.record(records.get_or_create(table.hand, 0))
    mine = Move.objects.filter(actor=0).values_list("number", flat=True)
    seen = [record.view(record.before(move)[0], move).partner_hand is not None for move in mine]
    assert seen == [True, False]


def test_findings_are_stored_untranslated_and_once(party, reviews_in_place):
    table = won_by_seat_1(party)
    stale = records.get_or_create(table.hand, 0)
    review = reviewed(table)
    records.advance(stale, 1, records.findings(review))
    assert Review.objects.get().findings == json.loads(json.dumps(review.findings))
    page = client_of(table.players[0]).get(address(table), headers={"accept-language": "zh-CN"})
    assert "你选" in page.text


def test_only_a_finished_hand_with_a_coach_is_reviewed(party, client, reviews_in_place):
    assert client.get(address(party())).status_code == 404
    free = party((0, 1), game="tractor_free")
    free.finish()
    assert client.get(address(free)).status_code == 404
    table = won_by_seat_1(party)
    assert client.get(address(table, 4)).status_code == 404
    own = client_of(table.players[1]).get(reverse("review", args=[table.hand.key]))
    assert own.url == address(table, 1)
    assert "no real choice" in client.get(address(table, 2)).text
    reviewed(table)
    for at in ("0", "99", "-1", "x"):
        assert "Decision 1 of 1" in client.get(f"{address(table)}?at={at}").text


def test_the_profile_reviews_my_latest_hands_and_charts_them_in_order(party, reviews_in_place):
    table = won_by_seat_1(party)
    me = table.players[0]
    client = client_of(me)
    assert "1 to go" in words(client.get(reverse("agreement")).text)
    assert "<circle" in client.get(reverse("agreement")).text
    Review.objects.update(agreed=1, decisions=4)

    later = won_by_seat_1(party)
    Review.objects.create(hand=later.hand, seat=0, player=me, moves=[], agreed=4, decisions=4)
    [chart] = agreement.charts(me)
    assert [(point.x, point.y, point.trend) for point in chart.points] == [
        (0, 75, 75),
        (300, 0, 38),
    ]
    assert chart.percent == 62


@pytest.mark.django_db(transaction=True)
def test_a_review_is_made_in_the_background_and_survives_its_workers_death(client):
    table = won_by_seat_1(Party)
    psutil.Process(runner.run_job(os.getpid)).kill()
    wait_until(lambda: "Decision 1 of 1" in client.get(address(table)).text, "the review")


@pytest.mark.django_db(transaction=True)
def test_a_review_that_fails_says_so_once_and_is_then_tried_again(client, monkeypatch):
    table = won_by_seat_1(Party)
    with monkeypatch.context() as patch:
        patch.setattr(runner, "judge", divmod)
        wait_until(lambda: "could not finish" in client.get(address(table)).text, "the failure")
    wait_until(lambda: "Decision 1 of 1" in client.get(address(table)).text, "the review")

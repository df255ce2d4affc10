"""From hand to hand in a game that is played as a match, and the demo."""

import time

from django.urls import reverse

from accounts.models import Entry
from games.registry import GAMES
from lobby import rooms, stored_hands
from lobby.models import Lease, Move
from lobby.refusals import Why
from lobby.table import dealing, host, moves, presence, seats, transactions
from lobby.table.timers import Kind
from tests.support import guandan_deals
from tests.support.party import client_of, faces, guest, words
from tests.support.refusals import refused


def double_win(party, people=(0, 1), rules=None, **standing):
    table = party(people, game="guandan", rules=rules)
    changes, played = guandan_deals.one_play_from_a_double(**standing)
    table.restack(**changes)
    for actor, action in played:
        transactions.change(table.room.pk, moves.move, actor, action, Move.By.BOT)
    table.act(0, f"play {guandan_deals.RUN}")
    return table


def test_the_next_hand_does_not_sweep_away_an_unread_result(party):
    table = double_win(party)
    table.do(0, dealing.confirm, 1)
    assert "2 → 5" in words(table.page(1)["settlement"])
    table.elapse(Kind.DEAL)
    assert table.view(1).level == "5"
    assert "Hand 1 is over" in table.page(1)["notice"]
    result = client_of(table.player(1)).get(f"/t/{table.room.code}/results/?hand=1")
    assert "P0 and Bot 3 win the hand" in words(result.text)


def test_a_lone_players_result_waits_for_them(party):
    assert double_win(party, (0,)).snapshot.chores == ()


def test_a_won_match_reaches_the_profile_and_the_next_starts_afresh(party):
    table = double_win(party, level0="A", level1="9", owner=0, order=[2, 0])
    settlement = table.page(0)["settlement"]
    assert "win the match" in settlement
    assert "confetti" in settlement
    stored_hands.verify_stored(table.hand)
    for seat, won in [(0, 1), (1, 0)]:
        profile = words(client_of(table.player(seat)).get(reverse("profile")).text)
        assert f"Matches finished 1 Matches won {won}" in profile
    table.do(0, dealing.start, 1)
    assert (table.view(0).standing.levels, table.balances) == (("2", "2"), [0] * 4)


def test_where_results_are_not_shown_the_action_bar_goes_on(party):
    page = double_win(party, rules={"show_score": False}).page(0)
    assert "data-quiet" in page["status"]
    assert 'value="ready 1"' in page["aside"]


def demo(party, viewer):
    table = party((0,), start=False)
    table.game, table.room = GAMES["guandan"], rooms.open_demo(viewer, GAMES["guandan"])
    return table


def test_a_demo_plays_a_whole_match_while_it_is_watched_and_then_stops(party):
    viewer = guest()
    table = demo(party, viewer)
    assert table.snapshot.chores == ()
    table.connect(viewer)
    assert faces(table.page(viewer)["hand"]) == list(table.view(0).hand)
    table.restack(
        **guandan_deals.deal({0: " ".join(guandan_deals.THREE_PLAYS)}, level0="K", level1="K")
    )
    while table.run() or table.chores(Kind.DEAL):
        table.elapse(Kind.DEAL)
    assert table.hand.result["match_over"]
    assert table.hand.number > 1
    assert not Entry.objects.exclude(player=None).exists()


def test_a_demo_has_no_seat_pauses_for_its_host_and_replaces_the_last(party):
    viewer = guest()
    first, table = demo(party, viewer), demo(party, viewer)
    assert first.public.closed
    table.connect(viewer)
    for change in (seats.sit, seats.ask_for):
        with refused(Why.DEMO):
            table.do(viewer, change, 1)
    table.do(viewer, host.pause, True)
    assert table.snapshot.chores == ()
    table.do(viewer, host.pause, False)
    table.drop(viewer)
    assert table.snapshot.chores == ()
    assert presence.out_of_line([table.room.pk]) == set()
    Lease.objects.create(room=table.room, player=viewer, renewed_at=time.time())
    assert presence.out_of_line([table.room.pk]) == {table.room.pk}
    assert not rooms.listed().filter(pk=table.room.pk).exists()

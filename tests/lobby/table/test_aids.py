"""The coach, the open partner, the bots' levels and the arrangements, at a table."""

import re

import pytest

from games.registry import GAMES
from lobby import rooms
from lobby.refusals import Why
from lobby.rendering import fragments
from lobby.table import arrangement, dealing, host, seats, transactions
from lobby.table.store import cache
from lobby.table.timers import Kind
from tests.support import guandan_deals
from tests.support.party import faces, guest, words
from tests.support.refusals import refused


@pytest.fixture
def table(party):
    table = party((0,), game="guandan")
    table.restack(**guandan_deals.deal({0: " ".join(guandan_deals.THREE_PLAYS)}))
    table.elapse(Kind.TIMER)
    return table


def stacks(table, seat=0):
    parts = re.split(r"(?=<button[^>]* data-stack)", table.page(seat)["hand"])
    return [" ".join(faces(part)) for part in parts[1:]]


def aids(table):
    return table.public.coach.is_on, table.public.open_partner.is_on


def test_quick_play_gives_a_learner_the_coach_and_an_open_expert_partner(db):
    snapshot = transactions.read(rooms.quick_play(guest(), GAMES["guandan"]).pk)
    views = [private.view for private in snapshot.private.values()]
    assert snapshot.public.coach.is_on
    assert [view.partner_hand for view in views] == [views[2].hand, None, None, None]
    assert [seat.level for seat in snapshot.public.seats[1:3]] == ["intermediate", "expert"]


def test_both_aids_go_off_when_a_second_person_sits_unless_the_host_has_set_them(table):
    assert aids(table) == (True, True)
    other = guest()
    table.do(other, seats.sit, 2)
    assert aids(table) == (False, False)
    assert 'class="face' not in table.page(0)["partner"] + table.page(other)["partner"]
    with refused(Why.NOT_HOST):
        table.do(other, host.set_open_partner, True)
    with refused(Why.MID_HAND):
        table.do(0, host.set_open_partner, True)
    table.finish()
    table.do(0, host.set_open_partner, True)
    table.do(0, dealing.start, 1)
    assert table.view(2).partner_hand == table.view(0).hand
    assert "Coach Off Partner's cards face up On" in words(table.page(guest())["rules"])


def test_the_cards_of_someone_who_leaves_stay_hidden_for_that_hand(party):
    table = party((0, 2), game="guandan")
    table.do(2, seats.leave)
    assert table.view(0).partner_hand is None
    table.do(0, dealing.vote_redeal, 1, True)
    assert table.view(0).partner_hand == table.view(2).hand


def test_a_watcher_sees_neither_the_open_partner_nor_the_coach(table):
    watcher = guest()
    assert 'class="face' not in table.page(watcher)["partner"] + table.page(watcher)["hand"]
    assert table.snapshot.shown_to(watcher.pk) is None
    assert "data-on" not in fragments.coach(table.snapshot, watcher.pk, "en", None)


def test_the_counter_leaves_out_my_cards_and_the_partners_open_ones(table):
    def unseen():
        return sum(map(int, re.findall(r"</b> (\d)", table.page(0)["counter"])))

    assert unseen() == 54
    table.do(0, host.set_open_partner, False)
    assert unseen() == 81


def test_only_what_the_game_offers_can_be_set(party, table):
    table.do(0, host.set_difficulty, 1, "beginner")
    assert table.public.seats[1].level == "beginner"
    mahjong = party((0,))
    for room, change, *args in [
        (table, host.set_difficulty, 1, "wizard"),
        (table, host.set_demo_time, 4),
        (table, arrangement.choose_arrangement, "colour"),
        (party((0,), game="tractor_free", start=False), host.set_coach, True),
        (mahjong, host.set_open_partner, True),
        (mahjong, host.set_hints, True),
    ]:
        with refused(Why.MALFORMED):
            room.do(0, change, *args)
    assert aids(mahjong) == (True, False)


def test_an_arrangement_lasts_across_deals_and_a_dragged_order_until_the_next(table):
    assert stacks(table)[:2] == ["BJ BJ", "LJ LJ"]
    table.do(0, arrangement.choose_arrangement, "plays")
    assert table.snapshot.private[0].needs_arranging
    table.do(
        0,
        arrangement.set_order,
        f"3S BJ | | {guandan_deals.ACES} | LJ LJ BJ 9D | {guandan_deals.RUN[3:]}".split(),
    )
    cache.clear()
    assert not table.snapshot.private[0].needs_arranging
    assert stacks(table)[:3] == ["3S BJ", guandan_deals.ACES, "LJ LJ BJ"]
    table.act(0, f"play {guandan_deals.ACES}")
    assert [len(stack.split()) for stack in stacks(table)] == [2, 3, 14]
    table.do(0, dealing.vote_redeal, 1, True)
    assert (table.seat(0).order, table.snapshot.private[0].arrangement) == ([], "plays")


def test_no_page_hints_at_a_refusal_before_the_deal_is_complete(party):
    table = party((0, 1, 2, 3), game="guandan", rules={"tribute": True})
    table.restack(**guandan_deals.deal({3: "BJ BJ"}, owner=0, order=[0, 1, 2, 3]))
    assert "refused" not in "".join(html for seat in range(4) for html in table.page(seat).values())
    table.elapse(Kind.TIMER)
    assert all("Tribute is refused" in table.page(seat)["discards"] for seat in range(4))


def test_hints_work_with_the_coach_off_until_the_host_forbids_them(table):
    table.do(0, host.set_coach, False)
    first_hint = GAMES["guandan"].hints(table.view(0))[0]
    assert f'data-hint="{" ".join(first_hint.pieces)} as ' in table.page(0)["prompt"]
    assert "data-hint" not in "".join(table.page(guest()).values())
    table.do(0, host.set_hints, False)
    assert "data-hint" not in table.page(0)["prompt"]
    assert "Hint button Off" in words(table.page(guest())["rules"])

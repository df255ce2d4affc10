from datetime import timedelta
from unittest.mock import patch

import pytest
from django.utils import timezone

from lobby.models import Line
from lobby.refusals import Why
from lobby.rendering import fragments
from lobby.table import dealing, host, presence, seats, transactions
from lobby.table.social import chat, moderation
from lobby.table.store import cache
from lobby.table.table import CHAT_LINES
from tests.support import guandan_deals
from tests.support.hongkong_deals import PUNGS_5M, discarding_5m, stacked
from tests.support.party import client_of, guest, won_by_seat_1, words
from tests.support.refusals import refused


def heard(table, who, language="en"):
    return fragments.chat(table.snapshot, table.player(who).pk, language, table.public.chat)


def later(seconds):
    return patch.object(timezone, "now", return_value=timezone.now() + timedelta(seconds=seconds))


def test_chat_outlasts_a_restart_and_markup_stays_text(party):
    table = party((0, 1))
    table.do(0, chat.say, "<img src=x onerror=alert(1)> {{ 7 }}")
    cache.clear()
    assert "&lt;img src=x onerror=alert(1)&gt; {{ 7 }}" in heard(table, 1)


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("\u3000你好\u3000啊 ", "你好\u3000啊"),
        ("e\u0301" * 200, "é" * 200),
        ("👨\u200d👩\u200d👧", "👨\u200d👩\u200d👧"),
        ("１２３！", "１２３！"),
    ],
)
def test_a_line_is_trimmed_and_composed_and_no_more(party, typed, stored):
    party().do(0, chat.say, typed)
    assert Line.objects.get().text == stored


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("字" * 201, Why.LONG_LINE),
        (" \u200b\u3164", Why.NOTHING_SAID),
        ("", Why.NOTHING_SAID),
        ("a\nb", Why.CONTROLS),
        ("a\u202eb", Why.CONTROLS),
        ("a\x00", Why.CONTROLS),
        ("a\ud800", Why.CONTROLS),
    ],
    ids=range(7),
)
def test_a_bad_line_is_refused(party, typed, why):
    with refused(why):
        party().do(0, chat.say, typed)
    assert not Line.objects.exists()


def test_each_person_has_a_burst_of_five_and_then_one_a_second(party):
    table = party((0, 1))
    with later(0):
        for _ in range(5):
            table.do(0, chat.say, "hi")
        cache.clear()
        with refused(Why.FLOOD):
            table.do(0, chat.emote, 1, "tea")
        table.do(1, chat.say, "hush")
        with later(1):
            table.do(0, chat.say, "hi")
            with refused(Why.FLOOD):
                table.do(0, chat.say_phrase, "hello")


def test_a_page_shows_the_latest_lines_and_the_room_keeps_all(party):
    table = party()
    Line.objects.bulk_create(
        Line(room=table.room, kind="text", text=str(n)) for n in range(CHAT_LINES)
    )
    cache.clear()
    table.do(0, chat.say, "newest")
    shown = [line.text for line in table.public.chat]
    assert (shown[0], shown[-1], Line.objects.count()) == ("1", "newest", CHAT_LINES + 1)


def test_each_reads_a_quick_phrase_and_an_emote_in_their_own_language(party):
    table = party((0, 1))
    table.do(0, chat.say_phrase, "thanks")
    table.do(0, chat.emote, 2, "tea")
    assert words(heard(table, 1)) == "P0 Thank you! P0 → Bot Cat"
    assert "谢谢" in heard(table, 1, "zh-hans")
    for change in [(chat.say_phrase, "nonsense"), (chat.emote, 1, "nonsense")]:
        with refused(Why.MALFORMED):
            table.do(0, *change)


def test_only_the_awaited_player_is_nudged_and_not_twice_running(party):
    table = party((0, 1, 2), stacked({}))
    with refused(Why.NOT_AWAITED):
        table.do(1, chat.nudge, 2)
    table.do(1, chat.nudge, 0)
    assert "No hurry, P0" in heard(table, 0)
    with refused(Why.JUST_NUDGED):
        table.do(2, chat.nudge, 0)
    with later(16):
        table.do(2, chat.nudge, 0)


def test_a_nudge_does_not_find_out_who_may_claim(party):
    table = party((0, 1, 2), discarding_5m(seat2=PUNGS_5M))
    table.act(0, "discard 5m")
    assert table.view(2).prompt
    for seat in (1, 2):
        with refused(Why.NOT_AWAITED):
            table.do(0, chat.nudge, seat)


def test_everyone_who_owes_tribute_is_awaited(party):
    table = party((0, 1, 2, 3), game="guandan", rules={"preset": "competition"})
    table.restack(**guandan_deals.deal({0: "BJ", 2: "BJ"}, level0="5", owner=0, order=[0, 2]))
    table.run()
    assert table.public.blocking_seats == (1, 3)


def test_between_hands_the_next_deal_says_who_is_awaited(party):
    assert party((0, 1), start=False).public.blocking_seats == (0,)
    table = won_by_seat_1(party)
    table.do(0, dealing.mark_ready, 1)
    assert table.public.blocking_seats == (1,)


def test_a_mute_is_for_one_listener_and_can_be_lifted(party):
    table = party((0, 1, 2))
    table.do(1, chat.say, "noise")
    before = table.page(1), fragments.people(table.snapshot, table.players[1].pk, "en")
    table.do(0, moderation.mute, table.players[1].pk, True)
    assert ["noise" in heard(table, who) for who in (0, 1, 2)] == [False, True, True]
    assert before == (table.page(1), fragments.people(table.snapshot, table.players[1].pk, "en"))
    table.do(0, moderation.mute, table.players[1].pk, False)
    assert "noise" in heard(table, 0)
    with refused(Why.NO_SUCH_PERSON):
        table.do(0, moderation.mute, guest().pk, True)


def test_the_host_removes_someone_who_then_stays_out_until_let_back_in(party):
    table = party((0, 1))
    host_id, other_id = (table.players[n].pk for n in (0, 1))
    with refused(Why.NOT_HOST):
        table.do(1, moderation.remove, host_id, True)
    with refused(Why.NOT_YOURSELF):
        table.do(0, moderation.remove, host_id, True)
    table.do(0, moderation.remove, other_id, True)
    assert (table.seat(1).player, table.public.audience.watchers) == (None, ())
    for change in [
        (seats.sit, 1),
        (seats.request_seat, 0),
        (presence.acquire_lease,),
        (chat.say, "hi"),
    ]:
        with refused(Why.REMOVED):
            table.do(1, *change)
    assert client_of(table.players[1]).get(table.room.get_absolute_url()).status_code == 403
    table.do(0, moderation.remove, other_id, False)
    table.do(1, seats.sit, 1)


def test_a_refusal_forgets_a_visitor_that_it_made(party):
    table, stranger = party(), guest()
    with refused(Why.NO_SUCH_SEAT):
        transactions.change(
            table.room.pk, lambda room: (room.visitor(stranger.pk), room.seat_at(9))
        )
    table.connect(stranger)
    cache.clear()
    assert [one.nickname for one in table.public.audience.watchers] == ["Guest"]


def test_a_pinned_call_is_an_https_link_for_those_who_have_a_seat(party):
    table, link = party((0, 1)), "https://meet.example.org/a?b=1"
    for bad in ["javascript:alert(1)", "http://example.org", "https://a b.org", "https://["]:
        with refused(Why.NOT_A_CALL_LINK):
            table.do(0, host.pin_call, {"link": bad})
    with refused(Why.NOT_HOST):
        table.do(1, host.pin_call, {"link": link})
    table.do(0, host.pin_call, {"link": f" {link} "})
    viewers = table.players[1].pk, guest().pk
    pinned = [link in fragments.people(table.snapshot, pk, "en")["pinned"] for pk in viewers]
    assert pinned == [True, False]

"""A hand survives a killed server, a reload, a second tab and a lost connection."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser.people import PORTRAIT
from tests.support.hongkong_deals import PUNGS_5M, WINS_ON_5M, discarding_5m, stacked
from tests.support.servers import Redis, wait_until


def chips(someone):
    return [int(text) for text in someone.page.locator("#seats .balance").all_inner_texts()]


@pytest.mark.parametrize("layer", ["memory", "redis"])
@pytest.mark.journey
def test_two_people_and_two_bots_play_to_settlement_across_a_kill(
    person, own_hall, tmp_path, layer
):
    with ExitStack() as servers:
        url = servers.enter_context(Redis(tmp_path / "redis")).url if layer == "redis" else ""
        hall = servers.enter_context(own_hall(CARDHALL_PACE="0.05", REDIS_URL=url))
        # The last bot is ready, and the wall soon gives someone its winning tile.
        hands = {0: "147p147s1234567z5m", 2: PUNGS_5M, 3: "123789m23p456s88s"}
        host = person(at=hall).quick_play("Host", stacked(hands, draws="9m6z7z9m1p4p1p4p"))
        relative = person(PORTRAIT, "zh-CN", at=hall).enter(host.page.url, "婆婆", "[value='2']")
        both = (host, relative)

        sockets = []
        for someone in both:
            someone.page.on("websocket", lambda socket: sockets.append(socket))
        # The wait is twice the time after which a misconfigured Redis layer drops an idle socket.
        host.page.wait_for_timeout(10_500 if url else 0)
        host.discard("5m")
        expect(relative.page.locator("[value=pung]")).to_be_visible()
        assert sockets == [], "the idle sockets were replaced"

        hands = [someone.hand() for someone in both]
        hall.kill()
        expect(relative.page.get_by_text("连接断开")).to_be_visible()
        hall.start()
        for someone in both:
            someone.wait_until_live()
        assert [someone.hand() for someone in both] == hands
        relative.page.click("[value=pung]")
        expect(host.page.locator("#seat-2 .group img")).to_have_count(3)

        def settled():
            for someone in both:
                someone.step()
            return all(someone.is_settled() for someone in both)

        wait_until(settled, "the settlement", seconds=120)
        totals = chips(host)
        rows = hall.sql("select amount from accounts_entry order by seat")
        assert totals == chips(relative) == [1000 + amount for (amount,) in rows]
        assert hall.run("replay", "--all", "--verify").stdout == "1 of 1 hands verified.\n"

        for someone in both:
            someone.page.click("#continue")
        expect(host.page.locator("#centre")).to_contain_text("Hand 2")
        expect(relative.page.locator("#settlement")).to_be_hidden()
        assert [
            score for (score,) in hall.sql("select score from lobby_seat order by number")
        ] == totals
        assert "Traceback" not in hall.log.read_text()


@pytest.mark.journey
def test_two_processes_on_one_redis_serve_one_table(person, own_hall, tmp_path):
    with (
        Redis(tmp_path / "redis") as redis,
        own_hall(REDIS_URL=redis.url) as first,
        own_hall(REDIS_URL=redis.url) as second,
    ):
        host = person(at=first).quick_play("Host", discarding_5m(seat1=WINS_ON_5M))
        other = person(at=second).join(f"{second.url}/t/{host.code}/", "Other", seat=1)
        host.discard("5m")
        other.page.click("[value=win]")
        expect(host.page.locator("#settlement")).to_contain_text("Other wins")


def test_a_reload_and_a_second_tab_bring_back_the_hand_and_the_prompt(person):
    host = person().quick_play("Host", discarding_5m(seat2=PUNGS_5M))
    guest = person().join(host.page.url, "Guest", seat=2)
    host.discard("5m")
    hand = guest.hand()
    guest.reload()
    tab = guest.new_tab()
    tab.goto(guest.page.url)
    assert guest.hand() == hand
    expect(guest.page.locator("[value=pung]")).to_be_visible()
    tab.click("[value=pung]")
    expect(guest.page.locator("#discard")).to_be_visible()


@pytest.mark.journey
def test_a_tap_made_offline_is_never_played(person, hall):
    host = person().quick_play("Host", stacked({}))
    host.context.set_offline(True)
    expect(host.page.get_by_text("Connection lost")).to_be_visible()
    host.page.click("#discard")
    host.context.set_offline(False)
    host.wait_until_live()
    host.discard("1z")
    expect(host.page.locator("#pile-0 img").first).to_have_attribute("alt", "East Wind")
    assert "9m" in host.hand()

"""A tournament from its form to its podium, with one table online and one with real cards."""

import json

import pytest
from playwright.sync_api import expect

from games.core.selfplay import next_move
from games.registry import GAMES
from tests.browser.axe import assert_accessible
from tests.browser.layout_checks import layout_faults
from tests.browser.people import DESKTOP, PORTRAIT
from tests.support.servers import wait_until

pytestmark = pytest.mark.journey

SIGN_UP = "#接龙\n迎春杯报名\n\n1. 张三 李四\n2. 王五\n3. 孙七、周八\n"
# This script makes one move: it passes if it may, and otherwise leads the hand's first card.
PLAY_STEP = """() => {
  const first = (selector) => document.querySelector(selector);
  if (!first("#play")?.offsetHeight) return;
  if (first("#pass:enabled")) return first("#pass").click();
  if (!first("#hand [aria-pressed=true]")) first("#hand [data-face]").click();
  first("#play").click();
}"""


def submit(page, selector):
    with page.expect_navigation():
        page.click(selector)


def open_with_three_pairs(boss, hall):
    page = boss.page
    page.goto(f"{hall.url}/tournaments/new/")
    page.fill("[name=name]", "迎春杯")
    page.fill("[name=length]", "１")
    page.fill("[name=round_count]", "2")
    submit(page, "form.card button.primary")
    event = page.url
    submit(page, "#desk a[href$='paste/']")
    page.fill("textarea", SIGN_UP)
    submit(page, "form.card button.primary")
    expect(page.locator(".skipped-lines")).to_contain_text("第 5 行")
    page.fill("textarea", page.input_value("textarea").replace("王五", "王五 赵六"))
    submit(page, "form.card button.primary")
    expect(page.locator(".pair-list li")).to_have_count(3)
    return event


def skip_to_the_last_moves(someone, count):
    """Store the hand's earlier moves, which would take a busy machine minutes to tap."""
    expect(someone.page.locator("#hand button")).to_have_count(27)
    [(game_id, deal)] = someone.hall.sql("select game, deal from lobby_hand")
    game = GAMES[game_id]
    (state, _), moves = game.start(json.loads(deal)), []
    while not game.result(state):
        moves.append(next_move(game, state, lambda seat, view: None))
        game.apply(state, *moves[-1])
    someone.restack({}, moves[:-count])


def type_result(boss, card, first, second):
    with boss.page.expect_navigation():
        card.locator("a.director-only").click()
    boss.page.fill("#result [name=first]", first)
    boss.page.fill("#result [name=second]", second)
    submit(boss.page, "#result button")
    boss.wait_until_live()


def test_pairs_sign_up_play_two_rounds_across_a_restart_and_reach_the_podium(person, own_hall):
    with own_hall(CARDHALL_PACE="0.1") as hall:
        boss, tv = person(DESKTOP, "zh-CN", at=hall), person(DESKTOP, "zh-CN", at=hall)
        four = [person(PORTRAIT, "zh-CN", at=hall) for _ in range(4)]
        event = open_with_three_pairs(boss, hall)
        tv.open(f"{event}tv/")

        page = four[0].open(event).page
        page.click("#open-sign-up")
        for name, value in {"nickname": "吴九", "partner": "郑十", "team": "财务部"}.items():
            page.fill(f"#sign-up [name={name}]", value)
        submit(page, "#sign-up button.primary")
        four[0].wait_until_live()
        page.click("#own button")
        four[1].page.goto(page.input_value("#pair-link input"))
        submit(four[1].page, "button:has-text('郑十')")
        four[1].wait_until_live()

        expect(boss.page.locator("#start")).to_be_enabled()
        submit(boss.page, "#start")
        for someone in four[:2]:
            someone.page.wait_for_url("**/t/*/")
            someone.wait_until_live()
        [(token,)] = hall.sql(
            "select token from lobby_pair p, lobby_pairing g, lobby_room r where r.code = ?"
            " and g.room_id = r.id and p.id in (g.first_id, g.second_id) and p.team = ''",
            four[0].code,
        )
        for position, someone in enumerate(four[2:]):
            someone.page.goto(f"{hall.url}/pair/{token}/")
            submit(someone.page, f"button[name=entrant] >> nth={position}")
            someone.wait_until_live()
        first_table = four[0].page.url
        for someone in four:
            someone.page.click("#ready")
        skip_to_the_last_moves(four[0], 12)

        def is_over():
            for someone in four:
                someone.page.evaluate(PLAY_STEP)
            return four[0].is_settled()

        wait_until(is_over, "the result", seconds=150)
        expect(four[0].page.locator("#settlement .result-headline")).to_contain_text("赢下本轮")
        expect(four[0].page.locator("#to-standings")).to_be_visible()
        expect(tv.page.locator("#board .points").first).to_have_text("2")
        cards = boss.page.locator(".meetings li")
        type_result(boss, cards.filter(has_not_text="财务部"), "ｋ", "８")
        expect(boss.page.locator("#heading [role=timer]")).to_contain_text(":")
        assert_accessible(boss)
        assert layout_faults(boss) == {}

        hall.kill()
        hall.sql("update lobby_tournament set break_ends_at = 1 where round_number = 1")
        hall.start()
        for someone in four:
            someone.page.wait_for_url(lambda url: "/t/" in url and not url.startswith(first_table))
            expect(someone.page.locator("#ready")).to_be_visible()
        expect(boss.page.locator("#heading")).to_contain_text("第 2 轮")
        for number in range(2):
            type_result(boss, cards.nth(number), "A", "5")
        submit(boss.page, "#go-on")
        for someone in (*four, tv):
            expect(someone.page.locator("#heading")).to_contain_text("最终排名")
        expect(four[0].page.locator(".pair-podium li")).to_have_count(3)
        expect(four[0].page.locator("#standings .mine")).to_contain_text("财务部")
        expect(tv.page.locator("#board .points")).to_have_text(["4", "2", "2", "0"])
        assert hall.sql("select count(*), count(closed_at) from lobby_room") == [(4, 4)]

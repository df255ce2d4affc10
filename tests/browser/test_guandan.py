"""Whole hands of Guandan: with the coach, among four people, and as a demo."""

import pytest
from playwright.sync_api import expect

from tests.browser.cards import FOLLOW_COACH_STEP, SELECT_CARDS
from tests.browser.people import DESKTOP, LANDSCAPE, PORTRAIT
from tests.support import guandan_deals
from tests.support.servers import wait_until

pytestmark = pytest.mark.journey


def submit_card(someone, face):
    expect(someone.page.locator("#play")).to_be_visible()
    someone.tile(face).click(position={"x": 12, "y": 12})
    someone.page.click("#play")


def play(four, seat, cards):
    """Make the other seats pass until it is this seat's turn, and then play the cards."""
    me, held = four[seat], len(four[seat].hand())

    def is_my_turn():
        for someone in four:
            if someone is not me:
                someone.page.evaluate("() => document.getElementById('pass')?.click()")
        return me.page.locator("#play").is_visible()

    wait_until(is_my_turn, f"the turn of seat {seat}")
    me.page.evaluate(SELECT_CARDS, cards.split())
    expect(me.page.locator("#play")).to_be_enabled()
    me.page.locator("#play").dispatch_event("click")
    expect(me.page.locator("#hand button")).to_have_count(held - len(cards.split()))


def test_a_newcomer_follows_the_coach_through_a_hand_to_its_result(person, hall):
    learner = person(PORTRAIT, "zh-CN", has_touch=True).sit_down(
        "婆婆", "guandan", guandan_deals.deal({})
    )
    page = learner.page
    expect(page.locator("#partner .face")).to_have_count(27)
    option = page.locator("#coach [data-picks]").first
    expect(option).to_contain_text("推荐")
    option.tap()
    assert sorted(learner.selected()) == sorted(option.get_attribute("data-picks").split())
    expect(option.locator(".reasons")).to_be_visible()
    page.tap("#play")
    expect(page.locator(".comparison")).to_contain_text("和我想的一样")

    wait_until(
        lambda: page.evaluate(FOLLOW_COACH_STEP) or learner.is_settled(), "the result", seconds=120
    )
    expect(page.locator(".result-players .medal").first).to_have_text("头游")
    expect(page.locator(".ladder .climbed").first).to_be_visible()
    [(hand,)] = hall.sql("select hand_id from lobby_room where code = ?", learner.code)
    assert hall.sql("select distinct by from lobby_move where hand_id = ? and actor = 0", hand) == [
        ("person",)
    ]


def test_four_people_play_a_hand_with_tribute(person, hall):
    host = person()
    host.page.goto(f"{hall.url}/rooms/new/guandan/")
    host.page.fill("[name=nickname]", "Ann")
    host.page.fill("[name=name]", "Four")
    host.page.check("[name=preset][value=competition]")
    host.page.get_by_text("Open the room").click()
    host.wait_until_live()
    sizes = {"Bo": PORTRAIT, "Cy": LANDSCAPE, "Di": DESKTOP}
    four = [host, *(person(size).join(host.page.url, name) for name, size in sizes.items())]
    host.page.get_by_role("button", name="Start").click()
    expect(host.page.locator("#hand button")).to_have_count(27)

    # After the exchange each of the winners holds five plays, and the losers can beat none.
    first = ["BJ", "AS AS AH AH AC AC AD AD", "KS KS KH KH KC KC KD KD", "QS QS QH QH QC"]
    first.append("JS JS JH JH JC")
    second = [" ".join(rank + suit for suit in "SSHHCCDD") for rank in ("10", "9", "8")]
    hands = {0: " ".join([*first[1:], "3S"]), 2: " ".join([*second, "BJ LJ 4S"]), 1: "LJ", 3: "BJ"}
    host.restack(guandan_deals.deal(hands, level0="5", owner=0, order=[0, 2]))
    for seat, card in [(1, "LJ"), (3, "BJ"), (0, "3S")]:
        submit_card(four[seat], card)
    for someone in four:
        exchange = someone.page.locator("#exchange")
        expect(exchange).to_contain_text("has chosen")
        expect(exchange.locator(".face")).to_have_count(2)
        expect(someone.page.locator("#coach-button")).to_be_hidden()
    submit_card(four[2], "4S")
    expect(four[3].tile("3S")).to_be_visible()
    expect(four[3].page.locator("#prompt")).to_contain_text("Your lead")

    submit_card(four[3], four[3].hand()[-1])
    for cards in first:
        play(four, 0, cards)
    for someone in four[1:]:
        someone.page.click("#pass")
    expect(four[2].page.locator("#notice")).to_contain_text("the lead passes to you")
    for cards in [*second, "BJ", "LJ LJ"]:
        play(four, 2, cards)
    for someone in four:
        expect(someone.page.locator("#settlement")).to_contain_text("Ann and Cy win the hand")
        expect(someone.page.locator("#settlement")).to_contain_text("5 → 8")


def test_a_demo_plays_by_itself_with_the_coachs_commentary(person, hall):
    page = person().page
    page.goto(hall.url)
    page.fill("[name=nickname]", "Lan")
    page.get_by_text("Learn to play").first.click()
    page.click("#learn [href='/demo/guandan/']")
    page.get_by_text("Start").click()
    expect(page.locator("#coach .reasons").first).to_be_visible()
    expect(page.locator("#seat-0 .held")).not_to_have_text("27")
    page.locator("#aside").get_by_text("Pause").click()
    expect(page.locator("#aside")).to_contain_text("Resume")


def test_an_exercise_of_the_tutorial_is_judged_in_place(person, hall):
    page = person(PORTRAIT).page
    page.goto(f"{hall.url}/learn/guandan/")
    for face, said in [("KS", "cannot follow the pair of 9s"), ("KD", "a double win")]:
        page.check(f"[name=piece][value={face}]")
        page.click("[name=verb][value=play]")
        expect(page.locator(".attempt")).to_contain_text(said)

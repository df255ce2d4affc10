"""Saving, sharing and printing rules, and the rules that a player's new table starts from."""

from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from accounts.models import Player
from games.registry import GAMES
from lobby import cleanup, rooms, saved_rules
from lobby.events.evening import lifecycle, tables
from lobby.models import MOST_RULE_SETS, LastPreset, Room, RuleSet
from lobby.privacy import erase, export
from lobby.table import dealing
from tests.support.hongkong_deals import stacked
from tests.support.party import client_of, guest, words

pytestmark = pytest.mark.django_db

GAME = GAMES["hongkong"]
OURS = "old_style.min_fan-1.flowers-no"
OURS_SENT = {"preset": "old_style", "min_fan": 1, "flowers": "False"}


def save(player, name="Ours", code=OURS, **options):
    return saved_rules.save(player, GAME, name, saved_rules.decode(GAME, code), **options)


def latest():
    room = Room.objects.latest("pk")
    return saved_rules.encode(GAME.rules.from_json(room.rules)), room.rules_name


def play_now(client, language="en"):
    client.post("/", {"nickname": "Lan", "game": GAME.id}, headers={"accept-language": language})
    return latest()


def switch(table, preset, who=0, **more):
    url = reverse("switch_rules", args=[table.room.code])
    return client_of(table.player(who)).post(url, {"to": preset, **more}, follow=True)


@pytest.mark.parametrize(
    ("language", "preset"), [("zh-HK", "old_style"), ("zh-TW", "old_style"), ("zh-CN", "house")]
)
def test_a_newcomer_starts_from_their_languages_preset_and_then_from_their_last(
    client, language, preset
):
    assert play_now(client, language) == (preset, "")
    assert play_now(client, "en") == (preset, "")


def test_a_default_set_comes_first_everywhere_but_in_the_released_function():
    player = guest()
    saved_rules.remember(player, GAME, GAME.rules())
    save(player, "First", "house.min_fan-2", is_default=True)
    ours, client = save(player, is_default=True), client_of(player)
    assert play_now(client) == (OURS, "Ours")
    assert client.get("/rooms/new/hongkong/").context["form"].shown == f"set-{ours.pk} {OURS}"
    tables.open_table(lifecycle.open_evening(player, "Dinner").pk, player.pk, GAME)
    assert latest() == (OURS, "Ours")
    rooms.quick_play(player, GAME)
    assert latest() == ("house", "")
    client.post(reverse("rule_set_act", args=[ours.pk]), {"do": "default off"})
    assert play_now(client) == ("old_style", "")


def test_a_newcomer_saves_from_the_new_room_form_and_loses_nothing_typed(client):
    sent = OURS_SENT | {"nickname": "Lan", "set_name": " 阿嫲 ", "claim_seconds": 30}
    form = client.post("/rooms/new/hongkong/", sent | {"save": "", "match_hands": 4}).context[
        "form"
    ]
    saved = RuleSet.objects.get(name="阿嫲", player__nickname="Lan")
    assert (form.shown, form["match_hands"].value()) == (f"set-{saved.pk} {OURS}", 4)
    assert not Room.objects.exists()
    client.post("/rooms/new/hongkong/", sent | {"name": "Room", "set_name": "Second"})
    assert latest() == (OURS, "Second")
    assert RuleSet.objects.count() == 2


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"set_name": "Ours"}, "You already have rules called"),
        ({"set_name": "名" * 21}, "at most 20 characters"),
        ({"set_name": " "}, "Type a name"),
        ({"concealed_with_flowers": "on"}, "without flowers"),
    ],
)
def test_a_set_that_cannot_be_saved_says_why(changes, said):
    save(player := guest())
    sent = OURS_SENT | {"set_name": "New"} | changes
    assert said in client_of(player).post("/rules/hongkong/new/", sent).text
    assert RuleSet.objects.count() == 1


def test_at_the_limit_a_set_can_be_edited_but_not_added():
    player = guest()
    first, *_ = (save(player, str(number)) for number in range(MOST_RULE_SETS))
    client, sent = client_of(player), OURS_SENT | {"set_name": "New"}
    assert "Delete one first" in client.post("/rules/hongkong/new/", sent).text
    client.post(reverse("edit_rule_set", args=[first.pk]), sent)
    assert RuleSet.objects.get(name="New") == first


def test_a_link_shows_what_was_sent_whatever_happens_to_the_set(client):
    saved = save(owner := guest(), "<i>阿嫲 & 我</i>")
    own = client_of(owner)
    link = own.get("/me/rules/").context["cards"][0]["path"]
    own.post(reverse("edit_rule_set", args=[saved.pk]), {"preset": "house", "set_name": "Other"})
    client_of(guest()).post(reverse("rule_set_act", args=[saved.pk]), {"do": "delete"})
    assert RuleSet.objects.get().name == "Other"
    own.post(reverse("rule_set_act", args=[saved.pk]), {"do": "delete"})
    assert not RuleSet.objects.exists()

    page = client.get(link)
    assert "&lt;i&gt;阿嫲 &amp; 我" in page.text
    assert "<i>阿嫲" not in page.text
    copy = client.get(f"/rules/hongkong/new/?{page.context['query']}").context["form"]
    assert (copy.shown, copy["set_name"].value()) == (f"old_style {OURS}", saved.name)
    client.post(link, {"nickname": "Mei"})
    assert latest() == (OURS, saved.name)


def test_the_sheet_shows_only_what_is_in_force(client):
    usual, ours = (words(client.get(f"/rules/hongkong/{c}/").text) for c in ("old_style", OURS))
    for only_with_flowers in ("Seven or eight flowers", "Seat flower 1"):
        assert only_with_flowers in usual
        assert only_with_flowers not in ours
    assert "Concealed hand 1" in ours
    assert "Play with flowers No" in ours
    assert "three sets down" not in ours
    assert "Seven pairs" not in ours
    assert "Old Style" not in words(client.get("/rules/hongkong/house/").text)


def test_a_damaged_or_contradictory_link_opens_no_table(client):
    assert "cut short" in client.get("/rules/hongkong/old_style.min_f/").text
    assert "cut short" in client.get("/rooms/new/hongkong/?rules=old_style.min_f").text
    assert (
        "above the limit" in client.post("/rules/hongkong/house.min_fan-9/", {"nickname": "L"}).text
    )
    assert not Room.objects.exists()


def test_a_lone_player_is_dealt_afresh_under_the_other_preset_and_it_is_remembered(party):
    table = party((0,))
    assert "data-may-switch" in table.page(0)["rules_line"]
    switch(table, "old_style")
    assert (table.hand.number, table.hand.deal["rules"]["preset"]) == (2, "old_style")
    assert "Hong Kong Old Style" in table.page(0)["rules_name"]
    assert LastPreset.objects.get().preset == "old_style"
    switch(table, "old_style")
    assert table.hand.number == 2
    switch(table, f"set-{save(table.player(0)).pk}")
    assert "Ours" in table.page(guest())["rules_name"]


def test_a_match_under_way_ends_only_once_the_player_agrees(party):
    table = party((0,))
    table.restack(wall=stacked({0: "111m222m333p456s99s"}))
    table.act(0, "win")
    assert table.balances[0] > GAME.traits.opening_score
    assert "scores start again" in switch(table, "old_style").text
    assert table.hand.number == 1
    switch(table, "old_style", sure="")
    assert set(table.balances) == {GAME.traits.opening_score}
    assert [match.ended_at is None for match in table.room.matches.order_by("number")] == [
        False,
        True,
    ]
    assert not table.public.voidable


def test_with_others_seated_the_rules_are_fixed_from_the_first_deal(party):
    table = party((0, 1), start=False)
    assert "Only the host" in switch(table, "old_style", who=1).text
    table.do(0, dealing.start, 0)
    assert "data-may-switch" not in table.page(0)["rules_line"]
    assert "only before the first deal" in switch(table, "old_style", sure="").text
    assert (table.hand.number, latest()) == (1, ("house", ""))
    assert not LastPreset.objects.exists()


def test_saved_rules_are_exported_keep_a_guest_for_a_year_and_go_with_them():
    saved_rules.remember(player := guest(), GAME, GAME.rules())
    save(player)
    data = export.player_data(player, str)
    assert ([each["name"] for each in data["saved_rules"]], data["last_presets"]) == (
        ["Ours"],
        {GAME.id: "house"},
    )
    long_ago = timezone.now() - timedelta(days=400)
    Player.objects.update(joined_at=long_ago, last_login=long_ago)
    assert cleanup.tidy(30).guests_deleted == 0
    RuleSet.objects.update(saved_at=long_ago)
    assert cleanup.tidy(30).guests_deleted == 1
    save(other := guest())
    erase.erase(other)
    assert not (RuleSet.objects.exists() or LastPreset.objects.exists())

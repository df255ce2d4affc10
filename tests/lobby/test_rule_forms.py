"""The house-rules form: what a post means, and the parts that follow the answers."""

import re

import pytest
from django.urls import reverse

from games.core import presets
from games.registry import GAMES
from lobby.models import Room
from tests.support.party import words

pytestmark = pytest.mark.django_db


def as_shown(client, game_id, code):
    """Return what a browser would send from the new-room form, filled with these rules."""
    form = client.get(reverse("new_room", args=[game_id]), {"rules": code}).context["form"]
    values = {field.name: field.value() for field in form} | {"shown": form.shown, "name": "Ours"}
    return {name: value for name, value in values.items() if value not in (None, False)}


def opened(client, game_id, sent):
    answer = client.post(reverse("new_room", args=[game_id]), sent)
    assert answer.status_code == 302, answer.context["form"].errors
    return presets.encode(GAMES[game_id].rules.from_json(Room.objects.latest("pk").rules))


def update(client, game_id, code, **changes):
    sent = as_shown(client, game_id, code) | changes
    return client.get(reverse("rule_example", args=[game_id]), sent).text


def hidden(html):
    return set(re.findall(r'id="effect-([\w-]+)" hidden class="no-effect"', html))


@pytest.mark.parametrize(
    ("game_id", "sent", "code"),
    [
        ("hongkong", "min_fan=3 limit_fan=7 kong_chips=1", "house.min_fan-3.thirteen_orphans-no"),
        ("hongkong", "preset=old_style", "old_style"),
        ("hongkong", "preset=old_style flowers=False", "old_style.flowers-no"),
        (
            "guandan",
            "preset=competition tribute= long_runs=True ace_low=on joker_pair=on report_at=10",
            "competition.long_runs-yes.show_score-no",
        ),
        ("tractor", "throws=on last_level=K stops=5", "standard.stops-5.last_level-K"),
    ],
)
def test_a_post_from_the_earlier_form_means_what_it_did_in_any_language(
    client, game_id, sent, code
):
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = "zh-HK"
    fields = dict(pair.split("=") for pair in sent.split())
    fields |= {"nickname": "Lan", "name": "Ours", "claim_seconds": 30}
    assert opened(client, game_id, fields) == code


@pytest.mark.parametrize(
    ("game_id", "code"),
    [
        ("hongkong", "old_style.min_fan-0.flowers-no.liability-none"),
        ("taojiang", "standard.false_win-yes"),
        ("guandan", "competition.tribute-no"),
        ("tractor", "standard.throws-no.stops-5-K"),
        ("tractor_free", "standard.max_players-3"),
    ],
)
def test_a_form_that_is_sent_as_shown_keeps_its_rules(client, game_id, code):
    assert opened(client, game_id, as_shown(client, game_id, code) | {"claim_seconds": 30}) == code


def test_choosing_a_preset_sets_its_defaults_even_if_the_page_has_not_caught_up(client):
    sent = as_shown(client, "hongkong", "house") | {"preset": "old_style", "claim_seconds": 30}
    assert opened(client, "hongkong", sent) == "old_style"
    assert opened(client, "hongkong", sent | {"min_fan": "２"}) == "old_style.min_fan-2"


def test_a_preset_brings_its_own_fields_and_ranges(client):
    def fields(preset):
        return client.get(reverse("rule_fields", args=["hongkong"]), {"preset": preset}).text

    assert 'name="ladder"' not in fields("house")
    limits = re.findall(r'name="limit_fan" value="(\d+)"', fields("old_style"))
    assert limits == ["8", "10", "13"]


def test_the_example_and_the_switches_without_effect_follow_the_answers(client):
    usual = {"liability-twelve_flush", "liability-nine_tiles", "liability-fresh_tile"}
    assert hidden(update(client, "hongkong", "old_style")) == usual
    html = update(client, "hongkong", "old_style", payment="half", flowers="False")
    assert "3 fan: the discarder pays 16, and the other two 8 each" in words(html)
    about_flowers = {"flower_wins", "flowers_count", "concealed_with_flowers"}
    assert hidden(html) == about_flowers | {"liability-twelve_flush"}
    assert "<input" not in html


def test_a_contradiction_is_told_at_once_and_its_switch_stays_in_reach(client):
    html = update(client, "hongkong", "old_style", liability=["fresh_tile"])
    assert "let the discarder pay half" in html
    assert "For example" not in html
    assert "liability-fresh_tile" not in hidden(html)
    assert "Choose one of 8, 10, 13" in update(client, "hongkong", "old_style", limit_fan="9")
    assert "more than the most" in update(
        client, "tractor_free", "standard", min_players=4, max_players=2
    )


def test_a_default_that_was_not_touched_is_never_the_cause_of_a_refusal(client):
    sent = as_shown(client, "guandan", "competition")
    sent |= {"joker_pair": False, "long_runs": True, "max_bomb": 8, "three_fails": True}
    assert opened(client, "guandan", sent) == "classic.joker_pair-no.tribute-yes"


def test_a_tournament_refuses_a_contradiction_and_keeps_what_was_typed(client):
    sent = as_shown(client, "tractor", "standard") | {"stops": ["K"], "last_level": "5"}
    form = client.get("/tournaments/new/?game=tractor").context["form"]
    sent |= {name: next(iter(form.fields[name].choices))[0] for name in ("mode", "system", "unit")}
    answer = client.post("/tournaments/new/?game=tractor", sent | {"length": 4})
    assert "Level K must be played, but the match ends at 5" in answer.text
    assert answer.context["form"]["stops"].value() == ["K"]

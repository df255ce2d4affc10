"""What the table and the settlement of Finding Friends say."""

import re

import pytest

from games.core.moves import Event
from lobby.rendering import sounds, templates
from tests.support.friends_positions import GAME, play, position
from tests.support.party import words
from tests.support.sample_results import SAMPLES

NAMES = {seat: f"P{seat}" for seat in range(8)}
FIVE = ["KS 3D", "AS 4D", "5S 6D", "4S AD", "6S 7D"]
FIRST_TRICK = ["KS", "AS", "5S", "4S", "6S"]


def html(name, state=None, seat=None, **context):
    view = state and GAME.view(state, seat)
    context |= {"view": view, "prompt": view and view.prompt, "room": {"in_play": True}}
    with templates.in_language("en"):
        return templates.fragment(GAME, name, {"names": NAMES, **context})


@pytest.mark.parametrize(
    ("calls", "said"),
    [
        ("AD 1", "All but the dealers 15 /80"),
        ("AS 1", "Attackers 0 /80"),
        ("KS 1", "Attackers 15 /80"),
    ],
)
def test_the_total_is_the_attackers_only_once_nobody_can_join(calls, said):
    assert words(html("centre", play(position(FIVE, calls), *FIRST_TRICK))).endswith(said)


def test_the_total_includes_fines_and_is_set_against_the_threshold_of_the_decks():
    state = play(position(["KS 3S", *FIVE[1:]], "AD 1", decks=3, throw_fine=10), "KS 3S")

    assert words(html("centre", state)).endswith("10 /120 (fines +10)")


@pytest.mark.parametrize(
    ("calls", "switches", "said"),
    [
        ("AD 1", {}, "No. 1 None yet"),
        ("AS 2", {}, "No. 2 1 played"),
        ("AS 1", {}, "No. 1 Friend P1"),
        ("KS 1", {}, "No. 1 Spent"),
        ("KS 1", {"join_twice": False}, "No. 1+ 1 played"),
    ],
)
def test_the_strip_says_what_has_become_of_a_call(calls, switches, said):
    state = play(position(FIVE, calls, **switches), *FIRST_TRICK)

    assert words(html("calls", state)).endswith(said)


def test_fixed_teams_have_no_strip():
    assert " hidden>" in html("calls", position([*FIVE, "7S 8D"], teams="fixed"))
    assert " hidden>" not in html("calls", position([*FIVE, "7S 8D"]))


@pytest.mark.parametrize("seat", [None, 1, 2, 4])
@pytest.mark.parametrize("name", ["calls", "centre", "counter", "banner", "trick"])
def test_nobody_else_can_tell_a_buried_called_card_from_a_held_one(name, seat):
    held = position(FIVE, "AD 1", kitty="9C 3C")
    buried = position([*FIVE[:3], "4S 9C", FIVE[4]], "AD 1", kitty="AD 3C")

    seen = [
        html(name, play(state, *FIRST_TRICK), seat, hand_names=NAMES) for state in (held, buried)
    ]
    assert seen[0] == seen[1]


@pytest.mark.parametrize(("rule", "count"), [("plain", 143), ("no_top", 131), ("any", 215)])
def test_the_picker_offers_exactly_the_legal_calls(rule, count):
    state = position(["AS", *[""] * 7], "KS 2", callable=rule)

    offered = re.findall(r'type="radio" name="action" value="([^"]+)"', html("options", state, 0))
    assert len(offered) == count
    assert set(offered) == set(GAME.view(state, 0).prompt.actions)


@pytest.mark.parametrize(
    ("sample", "said"),
    [
        (
            "friends short",
            "Fines for failed throws +10 10 pts Under 40 points: worth two levels to the dealers."
            " Short of a friend: one level more.",
        ),
        ("friends match", "A win on the dealer’s side at A wins the match."),
        (
            "friends overrun",
            "50 × 2 = 100 Fines for failed throws +10 140 pts"
            " 80 points win, and each 40 more is a level: 1 in all.",
        ),
    ],
)
def test_the_settlement_explains_its_total_and_its_levels(sample, said):
    _, result = SAMPLES[sample]()

    assert words(html("result/score", **result)).endswith(said)


@pytest.mark.parametrize(
    ("event", "said"),
    [
        (Event("call", 0, ("AS",), 2), "第二张黑桃A"),
        (Event("friend", 1, ("AS",), 2), "朋友！"),
        (Event("lead", 0, ("9S",) * 3), "三张黑桃9"),
        (Event("follow", 0, ("BJ",) * 4), "四张大王"),
        (Event("follow", 0, ("9S", "9S", "8S")), "3张牌"),
    ],
)
def test_what_is_said_aloud(event, said):
    view = GAME.view(position(FIVE, "AS 2"), None)

    assert dict(sounds.cue(GAME, view, event).spoken)["mandarin"] == said

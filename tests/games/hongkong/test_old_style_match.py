"""Old Style's liability in play, its dealer, its match, and the fan shown in hand."""

from random import Random

import pytest

from games.core.inputs import BadInput
from games.hongkong.liability import Liability
from games.hongkong.tally import Tally
from games.registry import GAMES
from tests.games.hongkong.positions import meld, old_style, play

GAME = GAMES["hongkong"]
SELF_DRAWN = "345m111777999m22z"  # This is 5 fan, for which each loser pays 48.


def changes(state):
    return [share.change for share in GAME.result(state).shares]


def test_the_feeder_of_a_fourth_set_is_shown_to_all_and_pays_for_the_self_draw():
    state = old_style({0: "5m", 3: "55m2z9p"}, wall="9s8s7s2z6s", melds={3: "111m 777m 999m"})
    assert GAME.view(state, None).liable == {}
    play(state, "0 discard 5m", "3 pung", "timer")
    for seat in (None, 0, 1, 2, 3):
        view = GAME.view(state, seat)
        assert view.liable == {3: Liability(0, "twelve_tiles")}
        assert [bool(side.mark) for side in view.sides] == [True, False, False, False]
    play(state, "3 discard 9p", "timer", "0 discard 9s", "timer", "1 discard 8s", "timer")
    play(state, "2 discard 7s", "timer", "3 win")
    assert changes(state) == [-384, 0, 0, 384]
    assert GAME.result(state).details["win"]["liable"] == {"seat": 0, "rule": "twelve_tiles"}


def test_an_added_kong_keeps_its_pungs_place_and_feeder():
    state = old_style({0: "7z", 1: "777z"}, melds={1: "555z 666z"})
    play(state, "0 discard 7z", "1 pung", "timer", "1 kong 7z", "timer")
    assert GAME.view(state, None).liable == {1: Liability(0, "dragons")}


@pytest.mark.parametrize(
    ("wall", "paid"), [("9s5m", [-192, 192, 0, 0]), ("9s5m1f", [-32, 96, -32, -32])]
)
def test_the_feeder_of_a_kong_is_liable_only_for_its_replacement_itself(wall, paid):
    state = old_style({0: "2m", 1: "222m67m888m999m66z"}, wall=wall, liability=["kong"])
    play(state, "0 discard 2m", "1 kong", "timer", "1 win")
    assert changes(state) == paid


@pytest.mark.parametrize(
    ("wall", "seen", "is_liable"),
    [
        ("12345s", None, True),
        ("123456s", None, False),
        ("1s", "river", False),
        ("1s", "set", False),
    ],
)
def test_a_fresh_tile_is_one_that_nobody_has_seen_late_in_the_wall(wall, seen, is_liable):
    rules = {"payment": "half", "liability": ["fresh_tile"]}
    state = old_style({0: "5m", 2: "34m111777999m22z"}, wall=wall, **rules)
    state.discards[3] = ["5m"] if seen == "river" else []
    state.melds[3] = [meld("456m")] if seen == "set" else []
    play(state, "0 discard 5m", "2 win", "timer")
    assert changes(state) == ([-64, 0, 64, 0] if is_liable else [-32, -16, 64, -16])


def test_the_dealers_run_and_the_gains_carry_into_the_next_deal():
    state = old_style({0: SELF_DRAWN})
    state.dealer_run, state.gains = 1, (10, -10, 0, 0)
    play(state, "0 win")
    standing = GAME.result(state).standing
    following, _ = GAME.start(GAME.deal(state.rules, range(4), standing, Random(0)))
    view = GAME.view(following, None)
    assert (view.dealer, view.dealer_run, view.gains) == (0, 2, (154, -58, -48, -48))
    assert str(GAME.progress(state.rules, standing)) == "East round, dealer stays ×2"


def test_the_run_ends_when_the_deal_passes():
    state = old_style({0: SELF_DRAWN}, dealer=3)
    state.dealer_run = 4
    play(state, "0 win")
    standing = GAME.result(state).standing
    assert (standing["dealer"], standing["round_wind"], standing["dealer_run"]) == (0, "2z", 0)


@pytest.mark.parametrize(
    ("gains", "champions"), [((-300, 300, 0, 0), (1,)), ((-96, 96, 0, 0), (0, 1))]
)
def test_whoever_gained_most_wins_the_match_and_equals_share_it(gains, champions):
    state = old_style({0: "345m111777999m33z"}, dealer=3, rounds=1)
    state.gains = gains
    play(state, "0 win")
    result = GAME.result(state)
    assert (result.match_over, result.next_dealer, result.champions) == (True, None, champions)


def test_a_drawn_hand_in_the_last_deal_does_not_end_the_match():
    state = old_style({0: "5m"}, wall="", dealer=3, rounds=1)
    play(state, "0 discard 5m", "timer")
    assert (GAME.result(state).match_over, GAME.result(state).next_dealer) == (False, 3)


@pytest.mark.parametrize("wrong", [{"gains": [0]}, {"gains": [0.5] * 4}, {"dealer_run": -1}])
def test_a_deal_with_a_damaged_standing_is_refused(wrong):
    deal = GAME.deal(old_style({}).rules, range(4), None, Random(0))
    with pytest.raises(BadInput, match=next(iter(wrong))):
        GAME.start(deal | wrong)


@pytest.mark.parametrize(
    ("hand", "rules", "expected"),
    [
        ("147m147p147s1234z", {}, Tally(1, 1)),
        ("147m147p147s1234z", {"flowers_count": False}, Tally(0, 0)),
        ("147m147p1s555666z", {}, Tally(3, 3)),
        ("12457899m12345z", {}, Tally(4, 4)),
        ("123m123p123s22s55z", {}, Tally(1, 2, is_ready=True)),
    ],
)
def test_the_fan_in_hand_are_those_shown_or_those_of_the_waits(hand, rules, expected):
    assert GAME.view(old_style({0: "5m", 2: hand}, **rules), 2).tally == expected


def test_a_drawn_tile_changes_the_fan_in_hand_only_if_it_completes_the_hand():
    assert GAME.view(old_style({0: "34m111777999m22z9p"}), 0).tally == Tally(4, 4, is_ready=True)
    assert GAME.view(old_style({0: "34m111777999m22z5m"}), 0).tally == Tally(5, 5, is_ready=True)

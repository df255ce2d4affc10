"""Old Style's rules of play, one test for each."""

from itertools import permutations
from random import Random

import pytest

from games.core.inputs import BadInput
from games.core.text import Refused
from games.hongkong import engine
from games.hongkong.engine import NoMove
from games.hongkong.prompts import waiting
from games.hongkong.wins import NoWin
from games.mahjong.tiles import BONUS, parse
from games.mahjong.turns import Why
from games.registry import GAMES
from tests.games.hongkong.positions import meld, offered, old_style, play
from tests.support.hongkong_deals import stacked
from tests.support.playouts import copied

GAME = GAMES["hongkong"]
FLUSH = "34m111777m999m22z"  # This half flush waits on 2m and 5m.
OTHER_FLUSH = "46m222888m333z44z"  # This one waits on 5m.
CHICKEN = "46m123p999p456s88s"
ORPHANS = "9m19p19s12345677z"  # This waits on 1m.


def refusal(state, move):
    with pytest.raises(Refused) as refused:
        play(state, move)
    return refused.value.reason


def dealt(hands, draws="", replacements="", **rules):
    deal = GAME.deal(GAME.rules.from_json({"preset": "old_style", **rules}), (), None, Random(0))
    return GAME.start(deal | {"wall": stacked(hands, draws, replacements)})[0]


def patterns(state):
    return state.win.score.patterns


def test_without_flowers_the_wall_has_136_tiles():
    rules = GAME.rules.from_json({"preset": "old_style", "flowers": False})
    deal = GAME.deal(rules, range(4), None, Random(0))
    assert len(deal["wall"].split()) == 136
    assert len(GAME.start(deal)[0].wall) == 136 - 53
    with pytest.raises(BadInput, match="the 136 tiles"):
        GAME.start(deal | {"wall": stacked({})})


@pytest.mark.parametrize(("seven_pairs", "options"), [(False, []), (True, ["win"])])
def test_seven_pairs_win_only_with_their_switch(seven_pairs, options):
    assert offered(old_style({0: "1133m2255p77s1122z"}, seven_pairs=seven_pairs), 0) == options


def test_the_last_discard_can_be_claimed_only_to_win():
    state = old_style({0: "5m", 1: "3455m19p1s", 2: FLUSH}, wall="")
    play(state, "0 discard 5m")
    assert (offered(state, 1), offered(state, 2)) == ([], ["win", "pass"])
    assert refusal(state, "1 pung") is NoMove.LAST_DISCARD


@pytest.mark.parametrize("last_discard", [False, True])
def test_the_last_discard_earns_a_fan_only_with_its_switch(last_discard):
    state = old_style({0: "5m", 2: FLUSH}, wall="", last_discard=last_discard)
    play(state, "0 discard 5m", "2 win", "timer")
    assert ("last_tile" in patterns(state)) == last_discard


def test_the_replacement_that_empties_the_wall_is_the_last_tile():
    state = old_style({0: "34m1111m777m999m22z"}, wall="5m")
    play(state, "0 kong 1m", "timer", "0 win")
    assert {"last_tile", "kong_replacement", "self_draw"} <= patterns(state).keys()


def test_a_hand_below_the_minimum_is_told_why_and_has_passed_nothing():
    state = old_style({0: "5m", 2: CHICKEN})
    play(state, "0 discard 5m")
    assert refusal(state, "2 win") is Why.TOO_FEW_FAN
    assert "for 1 fan, but this table needs 3" in str(GAME.view(state, 2).note)
    play(state, "timer")
    assert GAME.view(state, 2).passed == ()


def test_a_hand_that_needs_its_flower_fan_is_told_that_they_do_not_count():
    state = old_style({0: "5m", 2: CHICKEN}, min_fan=1, flowers_count=False)
    play(state, "0 discard 5m")
    assert refusal(state, "2 win") is NoWin.FLOWERS_DO_NOT_COUNT


def test_an_added_kong_is_robbed_and_earns_nothing():
    state = old_style({0: "5m", 2: FLUSH}, melds={0: "555m"}, kong_chips=5)
    play(state, "0 kong 5m", "2 win", "timer")
    assert patterns(state) == {"robbed_kong": 1, "no_flowers": 1, "half_flush": 3}
    assert (state.melds[0], len(state.wall)) == ([meld("555m")], 4)
    assert [share.change for share in GAME.result(state).shares] == [-144, 0, 144, 0]


def test_thirteen_orphans_rob_a_concealed_kong():
    state = old_style({0: "1111m5p", 2: ORPHANS}, kong_chips=5)
    play(state, "0 kong 1m", "2 win", "timer")
    assert (state.melds[0], sorted(state.hands[0]), len(state.wall)) == ([], parse("111m5p"), 4)
    assert [share.change for share in GAME.result(state).shares] == [-768, 0, 768, 0]


def test_no_other_hand_robs_a_concealed_kong():
    state = old_style({0: "1111m5p", 2: "23m456777999m22z"})
    play(state, "0 kong 1m")
    assert (offered(state, 2), GAME.view(state, 2).note) == ([], None)
    assert refusal(state, "2 win") is NoWin.ORPHANS_ONLY
    play(state, "timer")
    assert (state.melds[0], state.hands[0]) == ([meld("1111m", True)], parse("5p6s"))


@pytest.mark.parametrize(
    ("tile", "rules", "pauses"),
    [("1m", {}, True), ("5m", {}, False), ("1m", {"thirteen_orphans": False}, False)],
)
def test_a_concealed_kong_pauses_by_its_tile_and_not_by_anyones_hand(tile, rules, pauses):
    state = old_style({0: tile * 4}, **rules)
    play(state, f"0 kong {tile}")
    assert bool(waiting(state).timer) == pauses


def after_a_passed_5m(**rules):
    """Seat 3 lets seat 0's 5m go, and seat 1 is to discard."""
    state = old_style({0: "5m", 1: "25m", 3: FLUSH}, wall="9s8s7s6s5s4s", **rules)
    play(state, "0 discard 5m", "timer")
    play(state, f"3 {waiting(state).prompts[3].default}")
    return state


@pytest.mark.parametrize(
    ("passed_win", "wins_on"), [("tile", ["2m"]), ("any", []), ("off", ["2m", "5m"])]
)
def test_a_passed_win_bars_what_the_switch_says(passed_win, wins_on):
    def may_win(tile):
        state = after_a_passed_5m(passed_win=passed_win)
        play(state, f"1 discard {tile}")
        return "win" in offered(state, 3)

    assert list(filter(may_win, ["2m", "5m"])) == wins_on


def test_only_the_barred_player_is_told_and_play_does_not_wait_for_them():
    state = after_a_passed_5m()
    unready = copied(state)
    unready.hands[3], unready.passed[3] = parse("147p147s1234567z"), []
    assert engine.apply(state, 1, "discard 5m") == engine.apply(unready, 1, "discard 5m")
    assert waiting(state) == waiting(unready)
    assert all(GAME.view(state, seat) == GAME.view(unready, seat) for seat in (None, 0, 1, 2))
    assert GAME.view(state, 3).passed == ("5m",)
    assert "you passed a win" in str(GAME.view(state, 3).note)
    assert refusal(state, "3 win") is NoWin.BARRED


def test_a_bar_lasts_through_a_draw_and_ends_with_the_players_discard():
    state = after_a_passed_5m()
    play(state, "1 discard 9s", "timer", "2 discard 8s", "timer")
    assert GAME.view(state, 3).passed == ("5m",)
    play(state, "3 discard 7s", "timer", "0 discard 6s", "timer", "1 discard 5m")
    assert "win" in offered(state, 3)


def test_a_bar_stops_neither_a_chow_nor_a_self_draw():
    state = old_style({0: "5m", 2: "5m19p", 3: FLUSH}, wall="9s8s5m")
    play(state, "0 discard 5m", "3 pass", "timer", "1 discard 9s", "timer", "2 discard 5m")
    assert offered(state, 3) == ["chow 345m", "pass"]
    play(state, "3 pass", "timer")
    assert offered(state, 3) == ["win"]


def test_a_passed_win_also_bars_robbing_a_kong():
    state = after_a_passed_5m(passed_win="any")
    state.melds[1] = [meld("222m")]
    play(state, "1 kong 2m")
    assert refusal(state, "3 win") is NoWin.BARRED


@pytest.mark.parametrize("answers", [*permutations(["2 win", "3 win", "timer"])])
def test_the_head_bump_gives_the_tile_to_the_first_in_turn_order(answers):
    state = old_style({0: "5m", 2: FLUSH, 3: OTHER_FLUSH})
    play(state, "0 discard 5m")
    for answer in answers:
        if not state.over:
            play(state, answer)
    result = GAME.result(state)
    assert [share.change for share in result.shares] == [-64, 0, 64, 0]
    assert result.details["bumped"] == [3]


@pytest.mark.parametrize(("answer", "changes"), [("win", [-128, 0, 64, 64]), ("pass", None)])
def test_several_winners_are_all_waited_for(answer, changes):
    state = old_style({0: "5m", 2: FLUSH, 3: OTHER_FLUSH}, multiple_winners=True, payment="half")
    play(state, "0 discard 5m", "2 win", "timer")
    assert not state.over
    events = engine.apply(state, 3, answer)
    assert [event.seat for event in events] == ([2, 3] if changes else [2])
    paid = [share.change for share in GAME.result(state).shares]
    assert paid == (changes or [-32, -16, 64, -16])


def with_six_flowers(wall, **rules):
    """Seat 1 has six bonus tiles, and draws from this wall."""
    state = old_style({0: "5p", 1: "147p147s1234567z"}, wall=wall, **rules)
    state.flowers[1] = list(BONUS[:6])
    play(state, "0 discard 5p", "timer")
    return state


def test_a_seventh_flower_wins_at_once_whatever_the_minimum():
    state = with_six_flowers("7f9s", min_fan=5)
    assert (offered(state, 1), state.wall) == (["win", "pass"], ["9s"])
    assert GAME.gives_up_win(GAME.view(state, 1), "pass")
    assert refusal(state, "1 discard 1p") is NoMove.FLOWER_WIN_FIRST
    play(state, f"1 {waiting(state).prompts[1].default}")
    assert patterns(state) == {"seven_flowers": 3}
    assert [share.change for share in GAME.result(state).shares] == [-16, 48, -16, -16]


def test_declining_the_seventh_flower_leaves_the_eighth_open():
    state = with_six_flowers("7f9s8f")
    play(state, "1 pass", "1 win")
    assert patterns(state) == {"eight_flowers": 10}


def test_a_declined_flower_win_takes_the_replacement_and_is_not_offered_again():
    state = with_six_flowers("7f8s7s6s5s9s")
    play(state, "1 pass")
    assert (state.hands[1][-1], offered(state, 1), state.passed[1]) == ("9s", [], [])


def test_a_flower_win_is_offered_when_the_wall_is_empty():
    state = with_six_flowers("7f")
    assert offered(state, 1) == ["win", "pass"]
    play(state, "1 pass")
    assert (state.over, state.win) == (True, None)


def test_without_flower_wins_the_seventh_is_replaced_like_any_other():
    assert with_six_flowers("7f9s", flower_wins=False).hands[1][-1] == "9s"


def test_in_the_deal_a_flower_win_is_offered_once_after_all_replacements():
    state = dealt({2: "1234567f369p369s"}, replacements="2m2m2m8f3m3m3m4m")
    assert list(waiting(state).prompts) == [2]
    assert (len(state.flowers[2]), len(state.hands[2])) == (8, 13)
    declined = copied(state)
    play(state, "2 win")
    assert patterns(state) == {"eight_flowers": 10}
    play(declined, "2 pass")
    assert (list(waiting(declined).prompts), len(declined.hands[2])) == ([0], 13)


def test_heaven_is_the_dealt_hand_with_its_bonus_tiles_replaced():
    state = dealt({0: "123456789m123p5s1f"}, replacements="5s")
    play(state, "0 win")
    assert patterns(state) == {"heaven": 10}


def test_earth_is_a_win_on_the_dealers_first_discard_only():
    state = dealt({0: "147p147s1234567z5m", 2: CHICKEN}, draws="5m")
    later = copied(state)
    play(state, "0 discard 5m", "2 win", "timer")
    assert patterns(state) == {"earth": 10}
    play(later, "0 discard 1z", "timer", "1 discard 5m")
    assert "win" not in offered(later, 2)


def test_a_kong_ends_heaven_and_earth():
    state = dealt({0: "2222m345678m123p5m", 2: CHICKEN}, replacements="5m")
    play(state, "0 kong 2m")
    won = copied(state)
    play(won, "0 win")
    assert "heaven" not in patterns(won)
    play(state, "0 discard 5m")
    assert "win" not in offered(state, 2)


@pytest.mark.parametrize(
    ("wall", "expected"),
    [
        ("9s5m3m", {"kong_on_kong"}),
        ("9s5m3m1f", {"self_draw", "kong_replacement", "half_flush", "seat_flower"}),
        ("9s5m1f3m", {"self_draw", "half_flush", "seat_flower"}),
    ],
)
def test_kong_on_kong_allows_no_bonus_tile_between_or_after(wall, expected):
    state = old_style({0: "2222m333m67m888m66z"}, wall=wall)
    play(state, "0 kong 2m", "0 kong 3m", "0 win")
    assert patterns(state).keys() == expected


def test_a_claimed_kong_and_then_an_added_one_are_kong_on_kong_with_nobody_liable():
    hands = {0: "2m", 1: "222m67m888m66z"}
    state = old_style(hands, wall="9s5m3m", melds={1: "333m"}, liability=["kong"])
    play(state, "0 discard 2m", "1 kong", "timer")
    assert GAME.view(state, None).liable[1].seat == 0
    play(state, "1 kong 3m", "timer", "1 win")
    assert patterns(state) == {"kong_on_kong": 10}
    assert [share.change for share in GAME.result(state).shares] == [-256, 768, -256, -256]


def test_a_kong_after_a_discard_follows_no_kong():
    state = old_style({0: "2222m9p", 1: "333m67m888m999m66z"}, wall="3m5m9s")
    play(state, "0 kong 2m", "0 discard 9s", "timer", "1 kong 3m", "1 win")
    assert "kong_on_kong" not in patterns(state)
    assert "kong_replacement" in patterns(state)

import pytest

from games.hongkong import engine
from games.hongkong.engine import Why
from games.hongkong.prompts import waiting
from games.hongkong.rules import TILE_SET, Rules
from games.hongkong.settlement import result
from games.hongkong.view import preview, view
from games.mahjong.tiles import parse
from tests.games.hongkong.positions import meld, offered, play, position
from tests.support.hongkong_deals import stacked
from tests.support.refusals import refused


def changes(state):
    return [share.change for share in result(state).shares]


def test_the_dealer_is_east_has_fourteen_and_plays_first():
    state, _ = engine.start(Rules(), 2, "1z", parse(stacked({})))
    assert [len(hand) for hand in state.hands] == [13, 13, 14, 13]
    assert [side.wind for side in view(state, None).sides] == ["3z", "4z", "1z", "2z"]
    assert list(waiting(state).prompts) == [2]
    assert len(state.wall) == len(TILE_SET) - 53


def test_dealt_bonus_tiles_are_replaced_from_the_back_dealer_first():
    hands = {0: "1f47p147s1234567z9m", 1: "2f58p258s1234567z"}
    state, _ = engine.start(Rules(), 0, "1z", parse(stacked(hands, replacements="3f1m2m")))
    assert state.flowers[:2] == [["1f", "3f"], ["2f"]]
    assert (state.hands[0][-1], state.hands[1][-1]) == ("1m", "2m")


def test_the_dealers_first_turn_counts_as_a_draw():
    state, _ = engine.start(Rules(), 0, "1z", parse(stacked({0: "123456789m123p99s"})))
    play(state, "0 win")
    assert "self_draw" in state.win.score.patterns


def test_draws_come_from_the_front_and_replacements_from_the_back():
    state = position({0: "5m"}, wall="1f2s3s")
    play(state, "0 discard 5m", "timer")
    assert (state.flowers[1], state.hands[1], state.wall) == (["1f"], ["3s"], ["2s"])


@pytest.mark.parametrize(
    ("hands", "melds", "moves", "seat"),
    [
        ({0: "1z5555m"}, {}, ["0 kong 5m"], 0),
        ({0: "1z5m"}, {0: "555m"}, ["0 kong 5m", "timer"], 0),
        ({0: "1z5m", 2: "555m1z"}, {}, ["0 discard 5m", "2 kong", "timer"], 2),
    ],
    ids=["concealed", "added", "claimed"],
)
def test_a_kong_is_paid_at_once_and_takes_a_replacement(hands, melds, moves, seat):
    state = position(hands, wall="1s2s", melds=melds, kong_chips=5)
    play(state, *moves)
    assert state.melds[seat][0].tiles == meld("5555m").tiles
    assert (state.turn, view(state, seat).drawn) == (seat, "2s")
    assert view(state, None).pending == {n: 15 if n == seat else -5 for n in range(4)}


def test_there_is_no_kong_on_an_empty_wall():
    state = position({0: "1z5555m"}, wall="")
    assert offered(state, 0) == []
    with refused(Why.WALL_EMPTY):
        play(state, "0 kong 5m")


def test_a_kongs_replacement_counts_even_by_way_of_a_bonus_tile():
    state = position({0: "123789p999s6z5555m"}, wall="1s6z2f")
    play(state, "0 kong 5m", "0 win")
    assert "kong_replacement" in state.win.score.patterns


def test_a_bonus_tiles_replacement_alone_is_a_plain_self_draw():
    state = position({0: "1z", 1: "555m123789p999s6z"}, wall="1f6z")
    play(state, "0 discard 1z", "timer", "1 win")
    assert state.win.score.patterns == {"base": 1, "self_draw": 1}


@pytest.mark.parametrize("wall", ["", "1f"])
def test_the_hand_is_drawn_when_a_draw_or_replacement_finds_no_wall(wall):
    state = position({0: "5m"}, wall=wall, melds={3: "1111s"})
    play(state, "0 discard 5m", "timer")
    assert changes(state) == [-1, -1, -1, 3]
    assert result(state).standing == {"dealer": 1, "round_wind": "1z"}


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("1 discard 1z", Why.NOT_YOUR_TURN),
        ("1 win", Why.NOT_YOUR_TURN),
        ("0 discard 9m", Why.NOT_HELD),
        ("0 discard 5m 5m", Why.ONE_TILE),
        ("0 kong 5m", Why.NO_KONG),
        ("0 win", Why.INCOMPLETE),
        ("0 pass", Why.UNKNOWN),
    ],
)
def test_a_wrong_move_says_why(move, reason):
    with refused(reason):
        play(position({0: "55m1z", 1: "1z"}), move)


def test_a_small_self_drawn_hand_is_told_why():
    state = position({0: "1z", 1: "555m123789p999s6z"}, wall="6z1s", min_fan=5)
    play(state, "0 discard 1z", "timer")
    assert "3 fan, but this table needs 5" in str(view(state, 1).note)


def test_a_turn_that_runs_out_discards_the_drawn_tile_unless_it_wins():
    assert waiting(position({0: "5m1z2s"})).prompts[0].default == "discard 2s"
    assert waiting(position({0: "123456789m123p99s"})).prompts[0].default == "win"


@pytest.mark.parametrize(
    ("min_fan", "words", "pieces"),
    [
        (3, "Ready, 7 unseen:", ("5m", "8m")),
        (4, "Self-draw only, 7 unseen:", ("5m", "8m")),
        (5, "Ready, but under 5 fan:", ("5m", "8m")),
    ],
)
def test_a_preview_respects_the_minimum_fan(min_fan, words, pieces):
    state = position({0: "67m456p234s88s7z"}, melds={0: "345m"}, min_fan=min_fan)
    named = preview(view(state, 0), ["7z"])
    assert (str(named.text), named.pieces) == (words, pieces)


def test_the_hand_sorts_bamboo_dots_characters_honours():
    assert view(position({0: "1z2m3p4s"}), 0).hand == ("4s", "3p", "2m", "1z")


def test_a_preview_gives_the_waits_and_counts_only_unseen_tiles():
    state = position({0: "45m456p123789s117z"}, melds={1: "333m"})
    named = preview(view(state, 0), ["7z"])
    assert (str(named.text), named.pieces) == ("Ready, 5 unseen:", ("3m", "6m"))

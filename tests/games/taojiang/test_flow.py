"""The opening, claims, kongs, locked hands, false wins and the match."""

from itertools import permutations

import pytest

from games.mahjong import turns
from games.taojiang.prompts import Why
from tests.games.taojiang.positions import GAME, changes, dealt, offered, play, position
from tests.support.refusals import refused
from tests.support.taojiang_deals import READY_BESIDE_FOUR

THROWS_5M = "1147m1479p13467s5m"
CHOWS_5M = "3467m1469p13467s"
PUNGS_5M = "55m1469p1134677s"
WINS_ON_5M = "46m123789p22456s"
SOFT_ON_5M = "46m123789p22459s"
KONGS_5M = "555m123p23p88p456s"
WAITS_1P_4P = "123789m23p22456s"


def test_the_earth_tile_is_unknown_until_it_is_turned_up_and_then_lies_in_the_wall():
    state = dealt({0: "1129m2579p12459s9m"})
    assert (GAME.view(state, 0).earth, GAME.view(state, 0).marked) == (None, {})
    assert play(state, "timer") == ["earth", "king"]
    view = GAME.view(state, 0)
    assert (view.marked, view.hand[0], view.wall) == ({"8s": "earth", "9s": "king"}, "9s", 55)
    assert [state.wall.take() for _ in range(32)][-1] == "8s"


def test_a_hand_dealt_ready_may_declare_before_the_dealer_acts_and_is_locked():
    state = dealt({1: WINS_ON_5M, 2: "334455m88p34567s"}, draws="7m")
    play(state, "timer", "timer")
    assert [offered(state, seat) for seat in range(4)] == [
        [],
        ["ready", "pass"],
        ["ready", "pass"],
        [],
    ]
    with refused(Why.NOT_READY):
        play(state, "3 ready")
    assert play(state, "2 pass", "1 ready", "0 discard 9m", "timer")[0] == "declare"
    with refused(Why.LOCKED):
        play(state, "1 discard 4m")
    assert GAME.waiting(state).prompts[1].actions == ("discard 7m",)


def test_a_locked_hand_neither_chows_nor_pungs():
    state = position({0: THROWS_5M, 1: "45567m123p22789s"})
    state.locked.add(1)
    play(state, "0 discard 5m")
    assert offered(state, 1) == []
    with refused(Why.LOCKED_CLAIM):
        play(state, "1 pung")


@pytest.mark.parametrize("answers", list(permutations(["1 chow 456m", "2 pung", "3 win", "timer"])))
def test_a_win_beats_a_pung_and_a_chow_in_every_order_of_answers(answers):
    state = position({0: THROWS_5M, 1: CHOWS_5M, 2: PUNGS_5M, 3: WINS_ON_5M})
    play(state, "0 discard 5m")
    for answer in answers:
        if state.window:
            play(state, answer)
    assert (state.win.seat, state.melds) == (3, [[], [], [], []])
    assert changes(state) == [-12, 0, 0, 12]


@pytest.mark.parametrize(
    "answers", list(permutations(["1 chow 456m", "2 pung", "3 pass", "timer"]))
)
def test_when_the_win_is_passed_a_pung_beats_a_chow(answers):
    state = position({0: THROWS_5M, 1: CHOWS_5M, 2: PUNGS_5M, 3: WINS_ON_5M})
    play(state, "0 discard 5m")
    for answer in answers:
        if state.window:
            play(state, answer)
    assert (state.turn, [len(melds) for melds in state.melds]) == (2, [0, 0, 1, 0])


def test_of_two_winners_the_first_after_the_discarder_wins():
    state = position({0: THROWS_5M, 1: WINS_ON_5M, 3: "46m123456p22345s"})
    play(state, "0 discard 5m", "3 win", "timer", "1 win")
    assert state.win.seat == 1


def test_a_king_goes_into_no_meld():
    state = position({0: "147m1479p134679s7s", 1: "1479m1469p13899s"})
    play(state, "0 discard 7s")
    with refused(Why.KING_IN_MELD):
        play(state, "1 chow 789s")


@pytest.mark.parametrize(
    ("hand", "tile", "why"),
    [
        (SOFT_ON_5M, "5m", Why.SOFT_PLAIN),
        ("46m123789p22999s", "5m", Why.THREE_KINGS),
        (WINS_ON_5M, "9s", Why.KING_AS_FACE),
    ],
)
def test_the_table_says_why_a_discard_does_not_win(hand, tile, why):
    state = position({0: "147m1479p134679s5m", 2: hand})
    play(state, f"0 discard {tile}")
    assert (offered(state, 2), GAME.view(state, 2).note.message) == ([], why.value)
    assert GAME.view(state, 1).note is None
    with refused(why):
        play(state, "2 win")


def test_a_kong_must_leave_the_hand_ready_and_the_table_says_so():
    state = position({0: THROWS_5M, 2: "555m1469p134677s"})
    play(state, "0 discard 5m")
    assert offered(state, 2) == ["pung", "pass"]
    assert str(GAME.view(state, 2).note).endswith("it must leave your hand ready.")
    with refused(Why.KONG_NOT_READY):
        play(state, "2 kong")


def test_four_alike_from_the_deal_are_explained_for_as_long_as_they_are_held():
    state = position({0: THROWS_5M, 1: "4444m3569p12467s"}, wall="9m9m9m1p1p1p")
    play(state, "0 discard 5m", "timer")
    for move in ("1 discard 9m", "timer"):
        assert GAME.view(state, 1).note.message == Why.KONG_NOT_READY.value
        play(state, move)


def test_a_false_win_on_a_complete_hand_says_why():
    state = position({0: THROWS_5M, 1: SOFT_ON_5M}, false_win=True)
    play(state, "0 discard 5m", "1 win", "timer")
    assert GAME.result(state).details["false_win"]["why"] == "soft_plain"


def test_after_a_pung_there_is_no_kong_or_win_until_a_draw():
    state = position({0: THROWS_5M, 2: "551111m23p22456s"})
    play(state, "0 discard 5m", "2 pung", "timer")
    for move, why in [("2 kong 1m", Why.KONG_AFTER_DRAW), ("2 win", turns.Why.DRAW_FIRST)]:
        with refused(why):
            play(state, move)


def konged(three, hands=None, before="1m1m1m1m2m2m"):
    state = position({0: READY_BESIDE_FOUR, **(hands or {})}, f"{before}{three}7m")
    play(state, "0 kong 5m")
    assert GAME.view(state, None).kong_tiles == ()
    play(state, "timer")
    return state


def test_a_concealed_kong_lies_face_down_until_the_settlement():
    state = konged("9m4p9p")
    assert [GAME.view(state, seat).sides[0].melds[0].tiles for seat in (0, 1, None)] == [
        ("5m",) * 4,
        (),
        (),
    ]
    play(state, "0 win", "timer", "timer")
    assert GAME.result(state).details["seats"][0]["melds"] == [["5m"] * 4]


def test_the_kong_player_wins_first_with_the_best_of_the_three():
    state = konged("9s9m4p", {1: WAITS_1P_4P})
    play(state, "1 win", "timer", "0 win")
    assert (state.win.tile, state.win.score.fan, state.discards[0]) == ("4p", 4, ["9s", "9m"])
    assert changes(state) == [24, -8, -8, -8]


def test_another_who_wins_on_kong_tiles_is_paid_the_kong_players_worth():
    state = konged("9m9p2p", {2: "123789m13p22459s"})
    play(state, "2 win", "timer")
    assert (state.win.by, state.win.score.fan) == ("kong_discard", 1)
    assert changes(state) == [-24, 0, 24, 0]
    shown = GAME.result(state).details["win"]
    assert (shown["patterns"], shown["hard"], shown["owed"]) == ([["kong_win", 2]], True, [8, 8, 8])


def test_otherwise_the_three_are_discarded_and_the_kong_player_is_locked():
    state = konged("9m9p3s", {1: "1147m1499p12467s"})
    for claim in ("pung", "chow 123s"):
        with refused(Why.KONG_TILES):
            play(state, f"1 {claim}")
    assert play(state, "timer") == ["locked", "draw"]
    assert (state.discards[0], state.turn, len(state.hands[0])) == (["9m", "9p", "3s"], 1, 10)


def test_a_kong_with_few_tiles_left_takes_the_first_three_and_leaves_a_bird():
    for three, outcome in [("9m9p3s", [0, 0, 0, 0]), ("9m9p4p", [16, -4, -8, -4])]:
        state = position({0: READY_BESIDE_FOUR}, f"{three}7m")
        state.kong_dice[0] = (6, 6)
        play(state, "0 kong 5m", "timer", *["0 win"] * any(outcome), "timer")
        assert changes(state) == outcome


def test_an_added_kong_is_robbed_by_any_complete_hand_and_stays_a_pung():
    state = position({0: "123p23p88p456s5m", 2: SOFT_ON_5M}, declared={0: "555m"})
    play(state, "0 kong 5m", "2 win", "timer")
    assert (len(state.melds[0][0].tiles), changes(state)) == (3, [-6, 0, 6, 0])


def test_a_claimed_kong_is_robbed_by_anyone_but_the_discarder():
    state = position({0: f"{WINS_ON_5M}5m", 1: KONGS_5M, 3: SOFT_ON_5M})
    play(state, "0 discard 5m", "1 kong", "timer")
    assert [offered(state, seat) for seat in (0, 3)] == [[], ["win", "pass"]]
    assert str(GAME.view(state, 3).note) == "You can rob this kong (抢杠)."
    play(state, "3 win", "timer")
    assert changes(state) == [0, -6, 0, 6]


def test_three_earth_tiles_win_or_are_played_on_and_offered_again():
    state = position({0: "1479m1469p147888s"})
    assert (offered(state, 0), GAME.waiting(state).prompts[0].default) == (
        ["win", "play_on"],
        "win",
    )
    step = GAME.waiting(state).step
    assert play(state, "0 play_on") == []
    waiting = GAME.waiting(state)
    assert (offered(state, 0), waiting.prompts[0].default, waiting.step) == (
        ["win"],
        "discard 7s",
        step,
    )
    play(state, "0 win")
    assert changes(state) == [12, -4, -4, -4]


def test_black_heaven_is_offered_on_a_first_draw_only():
    state = dealt({1: "13467m13469p147s"}, draws="7m")
    play(state, "timer", "timer", "0 discard 2p")
    play(state, *(f"{seat} pass" for seat in GAME.waiting(state).prompts), "timer")
    assert play(state, "1 win")[0] == "win_first_draw"


def test_a_hand_is_drawn_when_someone_must_draw_from_four_tiles():
    state = position({0: THROWS_5M}, wall="1m2m3m4m")
    assert play(state, "0 discard 5m", "timer")[-1] == "exhausted"
    assert (changes(state), GAME.result(state).next_dealer) == ([0] * 4, 1)


def test_time_running_out_never_discards_a_king():
    assert GAME.waiting(position({0: "147m1479p134677s9s"})).prompts[0].default == "discard 7s"


def test_without_the_switch_a_wrong_win_is_refused_and_with_it_is_paid_for():
    hands = {0: f"{WAITS_1P_4P}9p"}
    with refused(turns.Why.INCOMPLETE):
        play(position(hands), "0 win")
    state = position(hands, false_win=True)
    assert GAME.waiting(state).prompts[0].default == "discard 9p"
    assert play(state, "0 win") == ["false_win"]
    assert (changes(state), state.bird, GAME.result(state).next_dealer) == ([-6, 2, 2, 2], None, 0)


@pytest.mark.parametrize(("last", "paid"), [("win", [-12, 0, 0, 12]), ("pass", [1, -3, 1, 1])])
def test_a_legal_win_overrides_a_false_one_which_beats_a_pung(last, paid):
    state = position({0: THROWS_5M, 2: PUNGS_5M, 3: WINS_ON_5M}, false_win=True)
    play(state, "0 discard 5m", "2 pung", "1 win", "timer", f"3 {last}")
    assert changes(state) == paid


def test_the_sixteenth_hand_ends_the_match_and_the_highest_total_wins_it():
    sheet = [[0, 30, -30, 0], *[[0] * 4] * 14]
    for hands_played, champions in [(14, None), (15, (1,))]:
        state = dealt({0: "1129m2579p12888s9m"}, "1p", sheet=sheet[:hands_played])
        play(state, "timer", "timer", "0 win", "timer")
        result = GAME.result(state)
        assert (result.champions, result.match_over) == (champions, bool(champions))
    assert [result.won_match(share) for share in result.shares] == [False, True, False, False]
    assert [(row["seat"], row["total"]) for row in result.details["standings"]][:2] == [
        (1, 26),
        (0, 12),
    ]


def test_the_settlement_shows_what_each_king_stood_for_and_the_winning_tile():
    state = position({0: "123456m3467p229s5p"})
    play(state, "0 win", "timer")
    tiles = [tile for group in GAME.result(state).details["win"]["groups"] for tile in group]
    assert [(t["face"], t["stands_for"]) for t in tiles if t["stands_for"]] == [("9s", "8p")]
    assert [tile["face"] for tile in tiles if "wins" in tile] == ["5p"]

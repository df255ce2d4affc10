"""A result of each kind, made by the games' own engines from positions in notation."""

from games.core.results import ABANDONED
from games.guandan.levels import Standing
from games.guandan.state import Phase
from games.mahjong.tiles import BONUS
from games.registry import GAMES
from tests.games.guandan import positions as guandan
from tests.games.hongkong import positions as hongkong
from tests.games.taojiang import positions as taojiang
from tests.games.tractor import positions as tractor
from tests.support import friends_positions
from tests.support.hongkong_deals import IDLE
from tests.support.playouts import Playout
from tests.support.taojiang_deals import READY_BESIDE_FOUR

THROWS_5M = "1147m1479p13467s5m"
THREE_WIN_ON_5M = {
    0: "147p147s1234567z5m",
    1: "34m111777999m22z",
    2: "46m222888m333z44z",
    3: "46m123p999p456s88s",
}
SOFT_ON_5M = "46m123789p22459s"


def _result(game_id, state):
    return game_id, GAMES[game_id].result(state).to_json()


def hongkong_result(hands, *moves, flowers=(), **options):
    state = hongkong.position({**IDLE, **hands}, **options)
    state.flowers[0] = list(flowers)
    hongkong.play(state, *moves)
    return _result("hongkong", state)


def old_style_result(hands, *moves, flowers=(), **options):
    return hongkong_result(hands, *moves, flowers=flowers, preset="old_style", **options)


def taojiang_result(hands, *moves, sheet=(), **options):
    state = taojiang.position(hands, **options)
    state.sheet = sheet
    state.kong_dice[0] = (6, 6)
    taojiang.play(state, *moves)
    return _result("taojiang", state)


def guandan_result(order, levels="22", fails=(0, 0), **switches):
    state = guandan.position({}, out=order[:3], **switches)
    state.standing = Standing(tuple(levels), fails, owner=0)
    state.out, state.phase = list(order), Phase.OVER
    return _result("guandan", state)


def tractor_result(cards, kitty="3C 3C 4C 4C 6C 6C 8C 8C", **options):
    """Return the result of a hand of one trick, which seat 0 deals and leads."""
    state = tractor.position(*cards, kitty=kitty, **options)
    tractor.play(state, *(f"{seat} play {held}" for seat, held in enumerate(cards)))
    while not tractor.GAME.result(state):
        tractor.play(state, "timer")
    return _result("tractor", state)


def friends_result(levels, calls):
    """Return the result of two tricks among eight, which begin with the dealer's failed throw."""
    hands = ["KS 3S", "AS AD", "4S KD", "5S 5D", "6S 6D", "7S 7D", "8S 8D", "9S 9D"]
    switches = {"decks": 2, "throw_fine": 10, "stops": ["K"]}
    kitty = "KC KC 10C 10C 5C 5C QD JS 3C 3C 4C 4C"
    state = friends_positions.position(hands, calls, kitty, levels, **switches)
    first, second = zip(*map(str.split, hands[1:]), strict=True)
    friends_positions.play(state, hands[0], *first, *second, "KS")
    return _result("friends", state)


RICH_KITTY = "KC KC 10C 10C 5C 5C QD JS"
DEALERS_TAKE = ["AS", "3S", "4S", "6S"]
ATTACKERS_TAKE = ["3S", "AS", "4S", "KS"]

SAMPLES = {
    "self-draw": lambda: hongkong_result(
        {0: "34789m55m5m"}, "0 win", melds={0: "111z 777z"}, flowers=BONUS[3:4], dealer=1
    ),
    "dealer's self-draw": lambda: hongkong_result({0: "1133m2255p77s1122z"}, "0 win"),
    "discard": lambda: hongkong_result(
        {0: "147p147s1234567z5m", 1: "4688m123789p456s"}, "0 discard 5m", "1 win", "timer"
    ),
    "robbed kong": lambda: hongkong_result(
        {0: "147p147s1234z5m", 2: "4688m123789p456s"},
        *("0 kong 5m", "2 win", "timer"),
        melds={0: "555m"},
    ),
    "limit hand": lambda: hongkong_result(
        {0: "44z"}, "0 win", melds={0: "1111z 5555z 6666z 7777z"}, flowers=BONUS, limit_fan=13
    ),
    "thirteen orphans": lambda: hongkong_result({0: "19m19p19s12345677z"}, "0 win", dealer=2),
    "drawn with a kong": lambda: hongkong_result(
        {0: "147p147s1234z5m", 1: "258p258s1234z"},
        *("0 discard 5m", "timer"),
        melds={0: "222m", 1: "9999m"},
        wall="",
    ),
    "liable": lambda: old_style_result(
        {0: "147p147s1234567z5m", 1: "555m2z"},
        *("0 discard 5m", "1 kong", "timer", "1 win"),
        melds={1: "111m 777m 777z"},
        wall="2z",
        stake=5,
        kong_chips=1,
    ),
    "head bump": lambda: old_style_result(
        THREE_WIN_ON_5M, "0 discard 5m", "1 win", "timer", payment="half", min_fan=0
    ),
    "several winners": lambda: old_style_result(
        THREE_WIN_ON_5M,
        *("0 discard 5m", "1 win", "2 win", "3 win", "timer"),
        multiple_winners=True,
        min_fan=0,
    ),
    "chicken hand": lambda: old_style_result(
        {0: "46m123p999p456s88s9m", 1: "258p258s123456z5m"},
        *("0 discard 9m", "timer", "1 discard 5m", "0 win", "timer"),
        flowers=BONUS[1:2],
        min_fan=0,
    ),
    "flower win": lambda: old_style_result(
        {0: "5555m147p147s1234z"}, "0 kong 5m", "0 win", flowers=BONUS[:7], wall="8f"
    ),
    "old style match": lambda: old_style_result(
        {0: "345m111777999m33z"}, "0 win", flowers=BONUS[1:6], dealer=3, rounds=1
    ),
    "kings": lambda: taojiang_result({0: "12m789p22p456s9s9s3p4p"}, "0 win", "timer"),
    "taojiang discard": lambda: taojiang_result(
        {0: THROWS_5M, 1: "46m123789p22456s"}, "0 discard 5m", "1 win", "timer", "timer"
    ),
    "taojiang kong": lambda: taojiang_result(
        {0: READY_BESIDE_FOUR}, "0 kong 5m", "timer", "0 win", "timer", "timer", wall="9m9p4p7m"
    ),
    "another's kong": lambda: taojiang_result(
        {0: READY_BESIDE_FOUR, 2: "123789m13p22459s"},
        *("0 kong 5m", "timer", "2 win", "timer", "timer"),
        wall="9m9p2p7m",
    ),
    "false win": lambda: taojiang_result(
        {0: THROWS_5M, 1: SOFT_ON_5M}, "0 discard 5m", "1 win", "timer", false_win=True
    ),
    "taojiang match": lambda: taojiang_result(
        {0: "12m789p22p456s9s9s3p4p"}, "0 win", "timer", sheet=((0, 3, -3, 0),) * 15
    ),
    "double win": lambda: guandan_result([2, 0], "57"),
    "guandan lost": lambda: guandan_result([1, 0, 3, 2], "5K"),
    "third failure": lambda: guandan_result([0, 1, 3, 2], "AA", (2, 0), three_fails=True),
    "guandan match": lambda: guandan_result([0, 1, 2, 3], "A9"),
    "shutout": lambda: tractor_result(DEALERS_TAKE),
    "takeover": lambda: tractor_result(ATTACKERS_TAKE, RICH_KITTY),
    "tractor match": lambda: tractor_result(DEALERS_TAKE, levels="A7"),
    "friends match": lambda: friends_result("QAA22222", "AS 1, KD 1, KC 1"),
    "friends short": lambda: friends_result("Q2222222", "AS 1, AD 1, KC 1"),
    "friends overrun": lambda: friends_result("2Q9J2222", "4S 1, 5S 1, 6S 1"),
    "free table": lambda: ("tractor_free", Playout(GAMES["tractor_free"], 0).result.to_json()),
    "abandoned": lambda: ("hongkong", ABANDONED),
}

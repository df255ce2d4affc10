"""Every pattern, every way to win and every switch of the score."""

from random import Random

import pytest

from games.mahjong.shapes import Meld
from games.mahjong.tiles import parse
from games.taojiang import payments, scoring
from games.taojiang.rules import Rules
from games.taojiang.scoring import By, Setting
from games.taojiang.wall import Setup
from tests.games.taojiang import reference
from tests.games.taojiang.positions import scored
from tests.games.taojiang.random_hands import near_win

SOFT_PLAIN = "123456m3467p229s5p"

RULES = {
    "plain is four sets and a pair of eyes": (SOFT_PLAIN, {}, "1 plain"),
    "a pair that is not eyes is not enough": ("123456m345678p33s", {}, None),
    "with no king a hand is hard, and doubles": ("123456m345678p22s", {}, "2 hard plain"),
    "all pungs takes any pair": ("111444m777p33s3p3p3p", {}, "4 hard all_pungs"),
    "a full flush takes any pair": ("12323434567899m", {}, "4 hard full_flush"),
    "with eyes required, neither does": ("12323434567899m", {"big_hand_pair": "eyes"}, None),
    "four alike are two of seven pairs": ("1111m3377p116677s", {}, "4 hard seven_pairs"),
    "all eyes needs no shape": ("258m2588p255s5m", {"shown": "222p"}, "4 hard all_eyes"),
    "patterns add up": ("222555m888p22555s", {}, "8 hard all_eyes all_pungs"),
    "declaring takes the place of plain": (SOFT_PLAIN, {"declared": True}, "2 declared_ready"),
    "so does the dealer's dealt win": (SOFT_PLAIN, {"by": "deal"}, "2 dealt_win"),
    "and a win on one's own kong": (SOFT_PLAIN, {"by": "kong"}, "2 kong_win"),
    "three kings are heaven": ("12m45m78p345p999s22s", {}, "3 heaven plain"),
    "four are double heaven": ("12m45m78p34p9999s22s", {}, "5 double_heaven plain"),
    "heaven with seven pairs is 5": ("1144m3377p146999s", {}, "5 heaven seven_pairs"),
    "heaven with a kong win is 6": ("12m45m78p345p999s22s", {"by": "kong"}, "6 heaven kong_win"),
    "three kings as themselves are hard": ("123456m345p22999s", {}, "6 hard heaven plain"),
    "one as itself is not": ("123456m345p22789s", {}, "1 plain"),
    "unless any number may be": ("123456m345p22789s", {"hard_kings": "any"}, "2 hard plain"),
    "a king may be a fifth copy": ("1111m23m456p22s9s4m9s", {}, "1 plain"),
    "three earth tiles as a set": ("123456m345p22888s", {}, "6 hard earth_set plain"),
    "but not in a meld": ("123456m345p22s", {"shown": "888s"}, "2 hard plain"),
    "nor with a king for one of them": ("123456m345p22889s", {}, "1 plain"),
    "three earth tiles win with no shape": ("1479m1469p147888s", {}, "2 earth"),
    "but not on kong tiles": ("1479m1469p147888s", {"by": "kong"}, None),
    "black heaven on a first draw": ("113467m13469p147s", {"by": "first_draw"}, "2 black_heaven"),
    "but on no later one": ("113467m13469p147s", {}, None),
    "nor with three alike": ("111467m13469p147s", {"by": "deal"}, None),
    "soft plain does not win on a discard": (SOFT_PLAIN, {"by": "discard"}, None),
    "but may rob a kong": (SOFT_PLAIN, {"by": "rob"}, "1 plain"),
    "or win on another's kong tile": (SOFT_PLAIN, {"by": "kong_discard"}, "1 plain"),
    "a big hand with two kings wins on a discard": (
        "1144m3377p1699s44s",
        {"by": "discard"},
        "2 seven_pairs",
    ),
    "with three it does not": ("1144m3377p14999s6s", {"by": "discard"}, None),
    "a discarded king is only its face": ("123456m34678p22s9s", {"by": "discard"}, None),
    "and leaves the hand hard": ("123456m345p22789s", {"by": "discard"}, "2 hard plain"),
}


@pytest.mark.parametrize("rule", RULES)
def test_a_rule_of_scoring(rule):
    tiles, options, expected = RULES[rule]
    assert len(parse(f"{tiles} {options.get('shown', '')}")) == 14
    assert scored(tiles, **options) == expected


def test_worth_leaves_out_a_drawn_king_unless_it_is_the_only_wait():
    two_kings = Setting(Rules(), "8s")
    assert scoring.penalty_fan(parse("123456m3467p299s"), two_kings) == 1
    assert scoring.penalty_fan(parse("123456m3467p299s"), two_kings, after_kong=True) == 2
    konged = Setting(Rules(), "8s", (Meld.parse("2222m"),))
    assert scoring.waits(parse("13m456789p55s"), konged) == ("9s",)
    assert scoring.penalty_fan(parse("13479m1369p1346s"), two_kings) == 1


@pytest.mark.parametrize(("kings", "hands"), [(0, 300), (1, 200), (2, 70), (3, 30), (4, 14)])
def test_the_fast_scorer_agrees_with_brute_force(kings, hands):
    rng, fans = Random(kings), set()
    for _ in range(hands):
        (*hand, tile), setting = near_win(rng, kings)
        by = rng.choice(list(By))
        score = scoring.score(hand, tile, by, setting)
        assert (score.fan if score else 0) == reference.fan(hand, tile, by, setting), (
            hand,
            tile,
            by,
        )
        if score:
            shown = [setting.king if p.is_wild else p.stands_for for g in score.groups for p in g]
            assert sorted(shown) == sorted([*hand, tile])
            fans.add(score.fan)
    assert len(fans) > 2


def test_the_earth_tile_is_where_counting_along_the_wall_finds_it():
    for dealer in range(4):
        for dice in ((one, other) for one in range(1, 7) for other in range(1, 7)):
            setup = Setup(dealer, dice)
            assert setup.ring[setup.earth_seat][setup.earth_stack - 1] == setup.earth_index
            assert setup.ring[setup.break_seat][-1 - setup.skip] == 0


@pytest.mark.parametrize(
    ("birds", "paid"),
    [
        ("159", [18, -6, -6, -6]),
        ("26", [12, -6, -3, -3]),
        ("37", [12, -3, -6, -3]),
        ("48", [12, -3, -3, -6]),
    ],
)
def test_the_bird_doubles_the_shares_that_it_hits(birds, paid):
    for number in birds:
        assert payments.for_win(Rules(), By.DRAW, 3, 0, None, f"{number}p") == paid


def test_a_discarder_pays_for_all_or_their_share_and_a_kong_player_always_for_all():
    share = Rules(discard_pays="share")
    assert payments.for_win(Rules(), By.DISCARD, 2, 0, 1, "2m") == [8, -8, 0, 0]
    assert payments.for_win(share, By.DISCARD, 2, 0, 1, "2m") == [4, -4, 0, 0]
    for by in (By.ROB, By.KONG_DISCARD):
        assert payments.for_win(share, by, 2, 0, 1, "2m") == [8, -8, 0, 0]

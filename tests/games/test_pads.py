"""Each game's part of the score pad."""

from random import Random

import pytest

from games.core.text import Refused
from games.registry import GAMES
from tests.support.pads import answers

OLD_STYLE = {"preset": "old_style"}


class Table:
    def __init__(self, game_id, **switches):
        self.pad, self.rules = GAMES[game_id].pad, GAMES[game_id].rules.from_json(switches)
        self.standing = self.pad.opening(self.rules, Random(0))

    def enter(self, *hands):
        for hand in hands:
            self.last = self.pad.result(self.rules, self.standing, answers(hand))
            self.standing = self.last.standing
        return [share.change for share in self.last.shares]

    @property
    def board(self):
        return self.pad.board(self.rules, self.standing)

    @property
    def headline(self):
        return ", ".join(map(str, self.board.headline))


@pytest.mark.parametrize(
    ("switches", "hand", "changes"),
    [
        ({}, "winner=1 payer=2 fan=3", [0, 32, -32, 0]),
        ({}, "winner=1 payer=self fan=3", [-16, 48, -16, -16]),
        ({}, "winner=1 payer=2 fan=15", [0, 512, -512, 0]),
        ({}, "winner=draw payer=2 fan=1", [0, 0, 0, 0]),
        ({}, "winner=1 payer=self fan=3 liable=3", [0, 48, 0, -48]),
        ({}, "winner=1 payer=2 fan=3 liable=2", [0, 32, -32, 0]),
        ({}, "winner=1 payer=2 fan=3 by=robbed_kong", [0, 48, -48, 0]),
        ({}, "winner=1 payer=2 fan=3 also0=5 kongs0=1", [0, 32, -32, 0]),
        ({"payment": "half"}, "winner=1 payer=2 fan=3", [-8, 32, -16, -8]),
        ({"payment": "half"}, "winner=1 payer=2 fan=3 liable=2", [0, 32, -32, 0]),
        ({"multiple_winners": True}, "winner=1 payer=2 fan=3 also0=5", [96, 32, -128, 0]),
        ({"min_fan": 0}, "winner=1 payer=2 fan=0", [0, 4, -4, 0]),
        ({"min_fan": 5}, "winner=1 payer=self fan=3 by=flowers", [-16, 48, -16, -16]),
        ({"kong_chips": 2}, "winner=draw kongs3=2", [-4, -4, -4, 12]),
        ({"preset": "house"}, "winner=1 payer=self fan=3 kongs0=1", [-5, 15, -5, -5]),
    ],
)
def test_a_hong_kong_hand_is_paid_as_its_rules_say(switches, hand, changes):
    assert Table("hongkong", **OLD_STYLE | switches).enter(hand) == changes


@pytest.mark.parametrize(
    ("game_id", "switches", "hand", "reason"),
    [
        (
            "hongkong",
            OLD_STYLE,
            "winner=1 payer=2 fan=2",
            "2 fan is below this table’s minimum of 3",
        ),
        ("hongkong", {}, "winner=1 payer=2 fan=0", "minimum of 1"),
        ("hongkong", {}, "winner=1 payer=1 fan=3", "cannot have given"),
        ("hongkong", {}, "winner=1 fan=3", "first: On whose tile"),
        ("hongkong", {}, "winner=4 payer=1 fan=3", "first: Who won"),
        ("hongkong", {}, "winner=1 payer=2 fan=-3", "from 0 to 99"),
        ("hongkong", OLD_STYLE, "winner=1 payer=self fan=3 liable=1", "their own win"),
        ("hongkong", OLD_STYLE, "winner=1 payer=2 fan=3 liable=3", "only the discarder"),
        ("hongkong", OLD_STYLE, "winner=1 payer=self fan=3 by=robbed_kong", "whose kong"),
        (
            "hongkong",
            OLD_STYLE | {"payment": "half", "liability": ["dragons"]},
            "winner=1 payer=2 fan=3 liable=2",
            "nobody is liable",
        ),
        (
            "hongkong",
            OLD_STYLE | {"multiple_winners": True},
            "winner=1 payer=2 fan=3 also0=2",
            "2 fan is below",
        ),
        (
            "hongkong",
            OLD_STYLE | {"multiple_winners": True},
            "winner=1 payer=2 fan=3 also2=3",
            "Another winner",
        ),
        ("taojiang", {}, "winner=1 payer=2 fan=2", "the bird"),
        ("taojiang", {}, "winner=1 payer=2 other_fan=0 bird=1", "from 1 to 99"),
        ("guandan", {}, "first=0 second=0", "only once"),
        ("guandan", {}, "first=0 second=1 third=1", "only once"),
        ("guandan", {}, "first=0 second=1", "Third out"),
        ("tractor", {}, "points=80", "the dealer"),
        ("tractor", {}, "dealer=0 points=82", "in fives"),
        ("tractor", {}, "dealer=0 points=8O", "whole number"),
    ],
)
def test_a_hand_that_cannot_be_is_refused_with_the_reason(game_id, switches, hand, reason):
    with pytest.raises(Refused, match=reason):
        Table(game_id, **switches).enter(hand)


def test_old_style_moves_the_deal_and_the_wind_until_the_match_ends():
    table = Table("hongkong", **OLD_STYLE, rounds=2)
    table.enter("winner=0 payer=1 fan=4", "winner=draw")
    assert (table.board.dealer, table.headline) == (0, "East round, Dealer stays ×2")

    round_of_four = [f"winner={(seat + 1) % 4} payer={seat} fan=3" for seat in range(4)]
    table.enter(*round_of_four, *round_of_four[:3])
    assert (table.board.dealer, table.headline, table.last.champions) == (3, "South round", ())
    assert list(map(str, table.board.winds)) == ["South", "West", "North", "East"]

    table.enter(round_of_four[3])
    assert table.last.champions == (0,)


@pytest.mark.parametrize(
    ("switches", "hand", "changes", "dealer"),
    [
        ({}, "winner=1 payer=self fan=2 bird=1", [-4, 12, -4, -4], 1),
        ({}, "winner=2 payer=0 fan=2 bird=2", [-8, 0, 8, 0], 2),
        ({}, "winner=2 payer=self fan=2 other_fan=１４ bird=none", [-14, -14, 42, -14], 2),
        ({"discard_pays": "share"}, "winner=2 payer=0 fan=2 bird=3", [-4, 0, 4, 0], 2),
        ({"discard_pays": "share"}, "winner=2 payer=0 fan=2 bird=3 kong=yes", [-8, 0, 8, 0], 2),
        ({"false_win": True}, "false_win=3 fan=2", [2, 2, 2, -6], 3),
        ({}, "winner=draw", [0, 0, 0, 0], 1),
    ],
)
def test_a_taojiang_hand_is_paid_with_its_bird(switches, hand, changes, dealer):
    table = Table("taojiang", **switches)
    assert (table.enter(hand), table.board.dealer) == (changes, dealer)


def test_a_taojiang_match_has_sixteen_hands():
    table = Table("taojiang")
    table.enter("winner=2 payer=self fan=1 bird=none", *["winner=draw"] * 14)
    assert (table.headline, table.last.champions) == ("Hands left: 1", ())
    table.enter("winner=draw")
    assert table.last.champions == (2,)


def test_guandan_keeps_levels_and_failures_until_a_team_passes_the_ace():
    table, to_the_ace = Table("guandan"), ["first=1 second=3"] * 4
    assert table.enter("first=0 second=1 third=2") == [2, -2, 2, -2]
    table.enter(*to_the_ace)
    assert (table.board.levels, table.board.playing_team) == (("4", "A"), 1)

    partner_last = "first=1 second=0 third=2"
    table.enter(partner_last, partner_last)
    assert str(table.board.remarks[1]) == "Failures at A: 2"
    table.enter(partner_last)
    assert (table.board.levels, table.last.champions) == (("4", "2"), ())
    assert "back to 2" in str(table.last.notes[-1].text)

    table.enter(*to_the_ace, "first=3 second=0 third=1")
    assert table.last.champions == (1, 3)


def test_tractor_asks_for_the_first_dealer_only_and_ends_at_the_last_level():
    table = Table("tractor", last_level="5")
    assert table.enter("dealer=1 points=１２０") == [1, -1, 1, -1]
    assert (table.board.levels, table.board.dealer) == (("3", "2"), 2)
    assert [each.name for each in table.pad.questions(table.rules, table.standing)] == ["points"]

    assert table.enter("points=0") == [3, -3, 3, -3]
    assert (table.board.levels, table.board.dealer, table.last.champions) == (("5", "2"), 0, ())
    table.enter("points=75")
    assert table.last.champions == (0, 2)


@pytest.mark.parametrize(
    ("game_id", "switches"),
    [
        ("hongkong", {}),
        ("hongkong", OLD_STYLE | {"payment": "half", "multiple_winners": True, "kong_chips": 3}),
        ("hongkong", OLD_STYLE | {"min_fan": 5, "rounds": 1}),
        ("taojiang", {"false_win": True}),
        ("guandan", {"random_start": True}),
        ("tractor", {}),
    ],
)
def test_any_answers_are_refused_or_sum_to_zero(game_id, switches):
    table, rng, taken = Table(game_id, **switches), Random(1), 0
    for _ in range(300):
        given = {
            each.name: rng.choice(each.choices).value
            if each.choices
            else str(rng.randrange(40) * 5)
            for each in table.pad.questions(table.rules, table.standing)
            if rng.random() < (0.2 if each.is_rare else 0.95)
        }
        try:
            result = table.pad.result(table.rules, table.standing, given)
        except Refused:
            continue
        taken += 1
        assert sum(share.change for share in result.shares) == 0
        assert all(share.outcome in GAMES[game_id].outcomes for share in result.shares)
        table.standing = (
            table.pad.opening(table.rules, rng) if result.champions else result.standing
        )
    assert taken > 30

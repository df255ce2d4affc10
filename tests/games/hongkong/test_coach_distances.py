"""The coach's distance to a named hand, where only equal runs can make it."""

import pytest

from games.hongkong.coach.aims import shape_of
from games.hongkong.coach.facts import Aim
from games.hongkong.rules import Rules
from games.hongkong.scoring import Setting
from games.mahjong.tiles import COPIES, KINDS, count, parse


@pytest.mark.parametrize("hand", ["111222333p789p11z", "111122223333p11z"])
def test_three_or_four_equal_runs_count_where_their_pungs_are_barred(hand):
    target = shape_of(
        Aim(("half_flush", "mixed_terminals"), "p"), Setting(Rules(), (), (), "1z", "1z")
    )
    assert target.lacking(count(parse(hand)), (COPIES,) * len(KINDS), 4) == 0

"""The checks of Finding Friends' coach."""

from tools.coach_check.friends import calls, plays, sides
from tools.coach_check.friends.position import FriendsPosition
from tools.coach_check.shengji import SHARED_CHECKS
from tools.coach_check.shengji.position import on_positions

CHECKS = on_positions(
    FriendsPosition, {**SHARED_CHECKS, **calls.CHECKS, **plays.CHECKS, **sides.CHECKS}
)

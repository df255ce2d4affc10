"""The checks of Tractor's coach."""

from tools.coach_check.shengji import SHARED_CHECKS
from tools.coach_check.shengji.position import on_positions
from tools.coach_check.tractor import before_play, plays
from tools.coach_check.tractor.position import TractorPosition

CHECKS = on_positions(TractorPosition, {**SHARED_CHECKS, **before_play.CHECKS, **plays.CHECKS})

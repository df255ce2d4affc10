"""The reason for a beginner's move."""

from games.shengji.bots.habits import Habit
from games.shengji.coach.facts import Fact, Known, RuleOfThumb
from games.shengji.view import ShengjiView


def reason(view: ShengjiView, habit: Habit) -> Fact:
    if habit is Habit.PASS and not view.possible_declarations:
        return Fact(Known.NO_SHOWING)
    return Fact(RuleOfThumb[habit.name])

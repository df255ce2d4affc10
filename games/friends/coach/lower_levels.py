"""The reason for the move of the beginner or the intermediate: the rule that it went by."""

from games.core.coaching import Advice
from games.core.facts import Claim
from games.core.moves import Action
from games.friends.bots import beginner
from games.friends.bots.intermediate import Intermediate
from games.friends.bots.intermediate_play import Player, Rule
from games.friends.coach.facts import FriendsRule
from games.friends.coach.labels import FriendsWording
from games.friends.view import FriendsView
from games.shengji.bots.habits import Habit
from games.shengji.coach import habits
from games.shengji.coach.facts import Fact, Known, RuleOfThumb
from games.shengji.coach.plays import forced_advice
from games.shengji.state import Phase

_BY_VERB: dict[str, Claim] = {
    "declare": FriendsRule.LONG_ENOUGH,
    "pass": RuleOfThumb.TOO_SHORT,
    "bury": RuleOfThumb.BURY_WEAK,
    "call": FriendsRule.EASY_CALL,
}


def advise(view: FriendsView, level: str) -> list[Advice]:
    wording = FriendsWording(view)
    if view.forced_play:
        return [forced_advice(wording)]
    if not (choice := _beginner(view) if level == "beginner" else _intermediate(view)):
        return []
    move, reason = choice
    pieces = tuple(move.split()[1:]) if view.prompt and view.prompt.select else ()
    return [Advice(move, (wording.say(reason),), wording.label(move), pieces)]


def _beginner(view: FriendsView) -> tuple[Action, Fact] | None:
    if not (choice := beginner.decide(view)):
        return None
    if choice.habit is Habit.CALL_HIGH:
        return choice.action, Fact(FriendsRule.CALL_HIGH)
    return choice.action, habits.reason(view, choice.habit)


def _intermediate(view: FriendsView) -> tuple[Action, Fact] | None:
    if not (move := Intermediate().choose(view)):
        return None
    if view.phase is Phase.PLAY:
        rule = Player(view).choose().rule
        return move, Fact(RuleOfThumb.FEED_PARTNER if rule is Rule.FEED else FriendsRule[rule.name])
    if view.is_declaring and not view.possible_declarations:
        return move, Fact(Known.NO_SHOWING)
    return move, Fact(_BY_VERB[move.split()[0]])

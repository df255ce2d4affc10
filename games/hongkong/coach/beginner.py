"""The reason for the beginner bot's move."""

from games.core.coaching import Advice
from games.core.moves import Action
from games.hongkong.bots.beginner import Beginner, nearest_plan
from games.hongkong.coach import aims
from games.hongkong.coach.facts import Fact, Known
from games.hongkong.coach.wording import say
from games.hongkong.view import HongKongView
from games.mahjong.claims import PASS
from games.mahjong.coaching import advice

_REASONS = {"win": Known.COMPLETE, "pung": Known.PUNG, "chow": Known.CHOW, PASS: Known.UNCHANGED}


def advise(view: HongKongView) -> list[Advice]:
    action = Beginner().choose(view)
    return [advice(view, action, [say(view, _reason(view, action))])] if action else []


def _reason(view: HongKongView, action: Action) -> Fact:
    verb, _space, tile = action.partition(" ")
    if view.flower_offer:
        return Fact(Known.FLOWER_WIN, action)
    if verb != "discard":
        return Fact(_REASONS[verb], action)
    plan = nearest_plan(view.hand, view.setting)
    if tile not in plan.tiles or (plan.shape == "all_chows" and view.hand.count(tile) > 2):
        claim = Known.UNWANTED
    else:
        claim = Known.LONELIEST_PLAIN if plan.pungs else Known.LONELIEST
    return Fact(claim, action, tile, aim=aims.of_plan(plan))

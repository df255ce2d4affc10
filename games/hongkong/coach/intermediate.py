"""The reasons for the intermediate bot's moves."""

from collections.abc import Sequence
from dataclasses import replace

from games.core.coaching import Advice
from games.hongkong.bots.beginner import nearest_plan
from games.hongkong.bots.intermediate import Move, ranked_moves
from games.hongkong.bots.plans import can_reach_minimum, plans
from games.hongkong.coach import aims
from games.hongkong.coach.facts import Aim, Estimate, Fact, Known
from games.hongkong.coach.progress import HandProgress
from games.hongkong.coach.wording import say
from games.hongkong.setting import Setting
from games.hongkong.view import HongKongView
from games.mahjong.claims import PASS
from games.mahjong.coaching import advice
from games.mahjong.efficiency import DiscardOutcome
from games.mahjong.tiles import Tile, count, without

# A release offered these messages by name.
WINS, NO_HELP = Known.COMPLETE.value, Known.UNCHANGED.value
READY, AWAY = Known.LEAVES_READY.value, Known.LEAVES_AWAY.value
NEARER, REVIVES, FREE_KONG = Known.NEARER.value, Known.REVIVES.value, Known.FREE_KONG.value


def advise(view: HongKongView) -> list[Advice]:
    moves = ranked_moves(view)
    return [advice(view, move.action, [say(view, _reason(view, move))]) for move in moves]


def _reason(view: HongKongView, move: Move) -> Fact:
    action = move.action
    if action == "win":
        return Fact(Known.FLOWER_WIN if view.flower_offer else Known.COMPLETE, action)
    if action == PASS:
        return Fact(Known.UNCHANGED, action)
    if move.discard:
        return _discard(view, move.discard)
    assert view.prompt
    option = next(each for each in view.prompt.options if each.action == action)
    tile = option.pieces[0]
    is_kong = option.verb == "kong"
    rest, melds = view.after_kong(tile) if is_kong else view.after_claim(option)
    aim = _nearest_aim(rest, replace(view.setting, melds=melds))
    if is_kong:
        return Fact(Known.FREE_KONG, action, aim=aim)
    if not move.is_nearer:
        return Fact(Known.REVIVES, action, aim=_nearest_aim(view.hand, view.setting))
    # The hand may reach the minimum only with the claimed honours, so they are part of its aim.
    return Fact(
        Known.NEARER, action, aim=replace(aim, pungs=(*aim.pungs, *[tile] * (tile[1] == "z")))
    )


def _discard(view: HongKongView, outcome: DiscardOutcome) -> Fact:
    tile = outcome.discard
    hand, setting = tuple(without(view.hand, [tile])), view.setting
    wanted = _nearest_aim(hand, setting)
    progress = HandProgress(f"discard {tile}", tile, hand, setting, view.unseen(), wanted)
    if progress.winning_waits and not progress.drawn_only:
        return replace(progress.fact(Known.LEAVES_READY), live=progress.live)
    if not (progress.winning_waits or can_reach_minimum(setting, count(view.hand))):
        return progress.fact(Estimate.NO_PLAN)
    any_hand_wins = Aim() in map(aims.of_plan, plans(setting, count(hand)))
    if not (progress.near and any_hand_wins):
        return progress.sentence
    return Fact(Known.LEAVES_AWAY, progress.move, tile, away=progress.near, count=outcome.live)


def _nearest_aim(hand: Sequence[Tile], setting: Setting) -> Aim:
    return aims.of_plan(nearest_plan(hand, setting))

"""The beginner. It goes by habit: it counts no tiles, and cannot resist a pung."""

from dataclasses import replace
from random import Random

from games.core.coaching import Advice
from games.core.moves import Option
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.hongkong.bots.plans import Plan, plans
from games.hongkong.scoring import Setting
from games.hongkong.view import HongKongView
from games.mahjong.claims import PASS
from games.mahjong.coaching import advice
from games.mahjong.shapes import Meld
from games.mahjong.tiles import Tile, count, name, without

NOTICES_A_CHOW = 0.6


def advise(view: HongKongView) -> list[Advice]:
    if not view.prompt:
        return []
    if "win" in view.prompt.actions:
        return [advice(view, "win", [Text(_("The hand is complete and may win."))])]
    rng = Random(f"{view.hand}/{view.wall}")
    if view.prompt.select:
        return [_discard(view, rng)]
    for option in reversed(view.prompt.options):
        if option.verb == "pung" and _stays_possible(view, option):
            return [advice(view, option.action, [Text(_("A pung makes a set at once."))])]
        if option.verb == "chow" and _is_nearer(view, option) and rng.random() < NOTICES_A_CHOW:
            return [advice(view, option.action, [Text(_("A chow fills a gap in the hand."))])]
    return [advice(view, PASS, [Text(_("Passing keeps your hand as it is."))])]


def _discard(view: HongKongView, rng: Random) -> Advice:
    plan = _nearest(view.hand, view.setting)
    if strays := [tile for tile in view.hand if tile not in plan.tiles]:
        tile, line = rng.choice(strays), _("The %(tile)s has no place in the hand that is wanted.")
    else:
        tile = min(view.hand, key=lambda tile: (_company(view.hand, tile, plan), rng.random()))
        line = _("The %(tile)s has the least company in the hand.")
    return advice(view, f"discard {tile}", [Text(line, tile=name(tile))])


def _company(hand: tuple[Tile, ...], tile: Tile, plan: Plan) -> int:
    reach = 2 if plan.shape == "sets" and tile[1] != "z" else 0
    gaps = [abs(int(other[0]) - int(tile[0])) for other in hand if other[1] == tile[1]]
    return sum(3 - gap for gap in gaps if gap <= reach)


def _nearest(hand: tuple[Tile, ...], setting: Setting) -> Plan:
    held = count(hand)
    return min(plans(setting, held), key=lambda plan: plan.lacking(held))


def _after(view: HongKongView, option: Option) -> tuple[tuple[Tile, ...], Setting]:
    assert view.last
    rest = without([*view.hand, view.last.tile], option.pieces)
    return tuple(rest), replace(view.setting, melds=(*view.melds, Meld(option.pieces)))


def _stays_possible(view: HongKongView, option: Option) -> bool:
    return _nearest(*_after(view, option)).fan >= view.rules.min_fan


def _is_nearer(view: HongKongView, option: Option) -> bool:
    rest, setting = _after(view, option)
    now = _nearest(view.hand, view.setting).lacking(count(view.hand))
    is_nearer = max(1, _nearest(rest, setting).lacking(count(rest))) < now
    return is_nearer and _stays_possible(view, option)

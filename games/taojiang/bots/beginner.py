"""The beginner bot, which plays only for a plain hand, counts no live tiles and takes any pung."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from games.core.bot import DEFAULT_BUDGET, Bot, Budget
from games.core.moves import Action
from games.mahjong.claims import PASS
from games.mahjong.shapes import Meld
from games.mahjong.tiles import Tile, count, without
from games.taojiang.bots.plans import plans
from games.taojiang.bots.policy import discardable, takes_win
from games.taojiang.prompts import WIN
from games.taojiang.view import TaojiangView


class Beginner(Bot[TaojiangView]):
    def choose(self, view: TaojiangView, budget: Budget = DEFAULT_BUDGET) -> Action | None:
        if not view.prompt:
            return None
        if takes_win(view):
            return WIN
        return f"discard {_discard(view)}" if view.prompt.select else _claim(view)


def _discard(view: TaojiangView) -> Tile:
    tiles = discardable(view)
    Random(f"{view.hand}/{view.wall}").shuffle(tiles)
    return min(tiles, key=lambda tile: _lacking(view, without(view.hand, [tile]), view.melds))


def _claim(view: TaojiangView) -> Action:
    assert view.prompt
    for option in reversed(view.prompt.options):
        if option.verb == "pung":
            return option.action
        if option.verb == "chow":
            after = max(1, _lacking(view, *view.after_claim(option)))
            if after < _lacking(view, view.hand, view.melds):
                return option.action
    return PASS


def _lacking(view: TaojiangView, hand: Sequence[Tile], melds: tuple[Meld, ...]) -> int:
    plain, *_big = plans(replace(view.setting, melds=melds))
    return plain.lacking(count(hand))

"""The beginner sees only a plain hand, counts no live tiles, and never lets a pung go by."""

from dataclasses import replace
from random import Random

from games.core.coaching import Advice
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.mahjong.claims import PASS
from games.mahjong.shapes import Meld
from games.mahjong.tiles import Tile, count, name, without
from games.taojiang.bots.baseline import discardable
from games.taojiang.bots.plans import plans
from games.taojiang.coach import moves
from games.taojiang.view import TaojiangView


def advise(view: TaojiangView) -> list[Advice]:
    assert view.prompt
    return moves.wins(view) or [_discard(view) if view.prompt.select else _claim(view)]


def _discard(view: TaojiangView) -> Advice:
    tiles = discardable(view)
    Random(f"{view.hand}/{view.wall}").shuffle(tiles)
    tile = min(tiles, key=lambda tile: _lacking(view, without(view.hand, [tile])))
    line = _("No other discard leaves a plain hand nearer than the %(tile)s does.")
    reason = Text(moves.IS_LOCKED if view.is_locked else line, tile=name(tile))
    return moves.because(view, f"discard {tile}", reason)


def _claim(view: TaojiangView) -> Advice:
    assert view.prompt
    for option in reversed(view.prompt.options):
        if option.verb == "pung":
            return moves.because(view, option.action, Text(_("A pung is one more set.")))
        if option.verb == "chow" and view.last:
            rest = without([*view.hand, view.last.tile], option.pieces)
            if max(1, _lacking(view, rest, Meld(option.pieces))) < _lacking(view, [*view.hand]):
                line = _("This chow brings a plain hand nearer.")
                return moves.because(view, option.action, Text(line))
    return moves.because(view, PASS, Text(moves.UNCHANGED))


def _lacking(view: TaojiangView, hand: list[Tile], *melds: Meld) -> int:
    plain, *_big = plans(replace(view.setting, melds=(*view.melds, *melds)))
    return plain.lacking(count(hand))

"""The sentence about the bar that a passed win brings."""

from collections.abc import Sequence

from games.core.text import Text
from games.core.text import gettext_noop as _
from games.hongkong.rules import Rules
from games.mahjong import words
from games.mahjong.tiles import Tile, name

_BARS = {
    "tile": _(
        "After a passed win, you can win on the %(tiles)s only by self-draw until you discard."
    ),
    "any": _("After a passed win, you can win only by self-draw until you discard."),
}


def describe_bar(rules: Rules, passed: Sequence[Tile]) -> list[Text]:
    if not (passed and rules.passed_win in _BARS):
        return []
    tiles = words.listed([name(tile) for tile in dict.fromkeys(passed)])
    return [Text(_BARS[rules.passed_win], tiles=tiles)]

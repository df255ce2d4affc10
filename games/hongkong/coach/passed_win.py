"""The fact about the bar that a passed win brings."""

from collections.abc import Sequence

from games.core.moves import Action
from games.hongkong.coach.facts import Fact, Known
from games.hongkong.rules import Rules
from games.mahjong.tiles import Tile

_BARS = {"tile": Known.TILES_BARRED, "any": Known.ALL_BARRED}


def describe_bar(rules: Rules, passed: Sequence[Tile], move: Action | None = None) -> list[Fact]:
    if not (passed and rules.passed_win in _BARS):
        return []
    return [Fact(_BARS[rules.passed_win], move, tiles=tuple(dict.fromkeys(passed)))]

"""The switches, the tile set, and what counts as ready under them."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.core.switches import Switches, switch
from games.core.text import Text, gettext_noop
from games.mahjong.distance import lacking_orphans, lacking_pairs, lacking_sets, limits_beside
from games.mahjong.shapes import Meld, melded
from games.mahjong.tiles import BONUS, COPIES, KINDS, Counts, Tile, count

TILE_SET = KINDS * COPIES + BONUS


@dataclass(frozen=True)
class Rules(Switches):
    min_fan: int = switch(
        1,
        gettext_noop("Minimum fan"),
        gettext_noop("A hand must reach this to win. The base fan counts."),
        span=range(1, 14),
    )
    limit_fan: int = switch(
        7,
        gettext_noop("Limit fan"),
        gettext_noop("Payments stop doubling here."),
        span=range(1, 14),
    )
    kong_chips: int = switch(
        1,
        gettext_noop("Chips for a kong"),
        gettext_noop("Paid at once by each other player."),
        span=range(10**9 + 1),
    )
    thirteen_orphans: bool = switch(True, gettext_noop("Thirteen orphans may win"))
    strict_terminals: bool = switch(
        False, gettext_noop("Mixed terminals needs every tile to be a terminal or honour")
    )
    concealed_kong_ok: bool = switch(
        False, gettext_noop("A concealed kong keeps the hand concealed")
    )

    def objection(self) -> Text | None:
        if self.min_fan <= self.limit_fan:
            return None
        why = gettext_noop(
            "The minimum of %(least)s fan is above the limit of %(limit)s fan."
            " Lower the minimum or raise the limit."
        )
        return Text(why, least=self.min_fan, limit=self.limit_fan)


def lacking(rules: Rules, held: Counts, limits: Counts, declared: int) -> int:
    """Return the fewest draws to a complete hand of any shape, beside that many melds."""
    fewest = lacking_sets(held, limits, 4 - declared)
    if not declared:
        fewest = min(fewest, lacking_pairs(held, limits))
        if rules.thirteen_orphans:
            fewest = min(fewest, lacking_orphans(held))
    return fewest


def shanten(rules: Rules, hand: Sequence[Tile], melds: Sequence[Meld]) -> int:
    """Return the distance to ready: 0 is ready, and -1 complete. The minimum fan is ignored."""
    return lacking(rules, count(hand), limits_beside(melded(melds)), len(melds)) - 1


def waits(rules: Rules, hand: Sequence[Tile], melds: Sequence[Meld]) -> list[Tile]:
    """Return the tiles that would complete a hand that is one tile short."""
    if shanten(rules, hand, melds) != 0:
        return []
    return [tile for tile in KINDS if shanten(rules, [*hand, tile], melds) < 0]

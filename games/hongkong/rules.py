"""The two presets, their switches, the tile set, and what counts as ready under them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from games.core.switches import BookSwitches, Preset, Variant, switch
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.hongkong.patterns import Pattern, fan_table
from games.mahjong.distance import lacking_orphans, lacking_pairs, lacking_sets, limits_beside
from games.mahjong.shapes import Meld, melded
from games.mahjong.tiles import BONUS, COPIES, KINDS, Counts, Tile, count

HOUSE = "house"
OLD_STYLE = "old_style"

TILE_SET = KINDS * COPIES + BONUS

LADDER_NAMES = {"half_spicy": _("Half spicy"), "full_spicy": _("Full spicy")}
LIABILITIES = {
    "twelve_tiles": _("Feeding a fourth set"),
    "twelve_flush": _("Feeding a fourth set of one suit"),
    "dragons": _("Feeding the third dragon set"),
    "kong": _("Feeding a kong that wins on its replacement"),
    "nine_tiles": _("Discarding into a full flush with three sets down"),
    "fresh_tile": _("Discarding a fresh tile with five or fewer left"),
}

_FIXED_UNDER_HOUSE = {
    "flowers": True,
    "flower_wins": False,
    "flowers_count": True,
    "concealed_with_flowers": True,
    "seven_pairs": True,
    "last_discard": False,
    "limit_hands": "flat",
    "ladder": "full_spicy",
    "payment": "full",
    "stake": 1,
    "robbed_kong_pays": "discard",
    "liability": (),
    "passed_win": "off",
    "multiple_winners": False,
    "dealer_stays": "win",
    "rounds": 0,
}
"""Under `house`, Old Style's own switches always hold these values, which describe how `house`
plays. So code can read a switch without asking which book it is. With 0 rounds, play has no end.
"""


@dataclass(frozen=True)
class Play:
    """The rules of play on which the books differ, and which no switch changes."""

    last_discard_makes_sets: bool
    concealed_kong_is_robbed: bool
    replacement_through_bonus: bool
    """A kong's replacement is still one after a bonus tile has come between."""
    kong_on_kong: bool


_PLAY = {
    HOUSE: Play(
        last_discard_makes_sets=True,
        concealed_kong_is_robbed=False,
        replacement_through_bonus=True,
        kong_on_kong=False,
    ),
    OLD_STYLE: Play(
        last_discard_makes_sets=False,
        concealed_kong_is_robbed=True,
        replacement_through_bonus=False,
        kong_on_kong=True,
    ),
}


@dataclass(frozen=True)
class Rules(BookSwitches):
    """Make these with `from_json`, which gives a switch that is left out its preset's default."""

    presets = {
        HOUSE: Preset(_("Family rules"), {}),
        OLD_STYLE: Preset(_("Hong Kong Old Style"), {}),
    }

    book: str = field(default=HOUSE, kw_only=True)
    min_fan: int = switch(
        1,
        _("Minimum fan"),
        _("A hand must reach this to win. The base fan counts."),
        span=range(1, 14),
        variants={
            OLD_STYLE: Variant(
                3, range(6), _("A hand must reach this to win. With 0, a chicken hand may win.")
            )
        },
    )
    limit_fan: int = switch(
        7,
        _("Limit fan"),
        _("Payments stop doubling here."),
        span=range(1, 14),
        variants={
            OLD_STYLE: Variant(
                10, (8, 10, 13), _("No hand is paid for more. A limit hand is worth this much.")
            )
        },
    )
    kong_chips: int = switch(
        1,
        _("Chips for a kong"),
        _("Paid at once by each other player."),
        span=range(10**9 + 1),
        variants={OLD_STYLE: Variant(0)},
    )
    thirteen_orphans: bool = switch(True, _("Thirteen orphans may win"))
    strict_terminals: bool = switch(
        False,
        _("Mixed terminals needs every tile to be a terminal or honour"),
        variants={OLD_STYLE: Variant(True)},
    )
    concealed_kong_ok: bool = switch(False, _("A concealed kong keeps the hand concealed"))
    flowers: bool = switch(
        True, _("Play with flowers"), _("Without them there are 136 tiles."), only=OLD_STYLE
    )
    flower_wins: bool = switch(
        True, _("Seven or eight flowers win at once"), only=OLD_STYLE, needs="flowers"
    )
    flowers_count: bool = switch(
        True,
        _("Flower fan count towards the minimum"),
        _("They are paid either way. This covers the fan for no flowers too."),
        only=OLD_STYLE,
        needs="flowers",
    )
    concealed_with_flowers: bool = switch(
        False,
        _("A concealed hand scores even with flowers in play"),
        only=OLD_STYLE,
        needs="flowers",
    )
    seven_pairs: bool = switch(
        False, _("Seven pairs may win"), _("They are worth 4 fan."), only=OLD_STYLE
    )
    last_discard: bool = switch(
        False,
        _("A win on the last discard earns a fan"),
        _("A self-draw of the last tile always does."),
        only=OLD_STYLE,
    )
    limit_hands: str = switch(
        "flat",
        _("Limit hands"),
        _("Graded, six of them are worth 6 to 10 fan and add up with other patterns."),
        choices={"flat": _("All worth the limit"), "graded": _("Graded")},
        only=OLD_STYLE,
    )
    ladder: str = switch(
        "half_spicy",
        _("How payments grow"),
        _("Above 4 fan, half spicy doubles with every second fan, and full spicy with each."),
        choices=LADDER_NAMES,
        only=OLD_STYLE,
    )
    payment: str = switch(
        "full",
        _("Who pays for a discard"),
        _("If the discarder pays half, the other two pay a quarter each."),
        choices={"full": _("The discarder pays all"), "half": _("The discarder pays half")},
        only=OLD_STYLE,
    )
    stake: int = switch(
        1,
        _("Base chips"),
        _("Every payment for a win is multiplied by this."),
        span=range(1, 101),
        only=OLD_STYLE,
    )
    robbed_kong_pays: str = switch(
        "self_draw",
        _("A robbed kong's owner pays"),
        choices={"self_draw": _("For a whole self-draw"), "discard": _("As for a discard")},
        only=OLD_STYLE,
    )
    liability: tuple[str, ...] = switch(
        ("twelve_tiles", "dragons", "nine_tiles"),
        _("Who is liable for the whole win"),
        _(
            "Feeding makes a player pay for a self-draw alone."
            " The two for discarding matter only if the discarder pays half."
        ),
        choices=LIABILITIES,
        only=OLD_STYLE,
    )
    passed_win: str = switch(
        "tile",
        _("After passing a win"),
        _("The bar lasts until your next discard. A self-draw is never barred."),
        choices={
            "tile": _("No win on the same tile"),
            "any": _("No win on anyone else's tile"),
            "off": _("Nothing is barred"),
        },
        only=OLD_STYLE,
    )
    multiple_winners: bool = switch(
        False,
        _("Several players may win on one tile"),
        _("Otherwise only the first in turn order wins."),
        only=OLD_STYLE,
    )
    dealer_stays: str = switch(
        "win_or_draw",
        _("The dealer deals again"),
        choices={
            "win_or_draw": _("After a win or a drawn hand"),
            "win": _("Only after a win"),
            "never": _("Never twice running"),
        },
        only=OLD_STYLE,
    )
    rounds: int = switch(
        4,
        _("Rounds in a match"),
        _("In each round, everyone deals at least once."),
        span=(1, 2, 4),
        only=OLD_STYLE,
    )

    def __post_init__(self) -> None:
        if self.book == HOUSE:
            for name, value in _FIXED_UNDER_HOUSE.items():
                object.__setattr__(self, name, value)

    @property
    def is_old_style(self) -> bool:
        return self.book == OLD_STYLE

    @property
    def patterns(self) -> Mapping[str, Pattern]:
        return fan_table(self)

    @property
    def play(self) -> Play:
        return _PLAY[self.book]

    @property
    def tile_set(self) -> tuple[Tile, ...]:
        return TILE_SET if self.flowers else KINDS * COPIES

    def objection(self) -> Text | None:
        # A preset's own defaults never count, so only what someone has turned on is refused.
        if self.concealed_with_flowers and not self.flowers:
            why = _(
                "A concealed hand cannot score with flowers in play, since you play without"
                " flowers. It scores anyway, so turn that rule off, or play with flowers."
            )
            return Text(why)
        if "fresh_tile" in self.liability and self.payment == "full":
            why = _(
                "Nobody can be liable for a fresh tile while the discarder pays all anyway."
                " Turn that rule off, or let the discarder pay half."
            )
            return Text(why)
        if self.min_fan <= self.limit_fan:
            return None
        why = _(
            "The minimum of %(least)s fan is above the limit of %(limit)s fan."
            " Lower the minimum or raise the limit."
        )
        return Text(why, least=self.min_fan, limit=self.limit_fan)


def lacking(rules: Rules, held: Counts, limits: Counts, declared: int) -> int:
    """Return the fewest draws to a complete hand of any shape, beside that many melds."""
    fewest = lacking_sets(held, limits, 4 - declared)
    if not declared:
        if rules.seven_pairs:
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

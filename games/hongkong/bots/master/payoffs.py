"""A table's rules as a record, made by the engine's own fan table and payments."""

from functools import lru_cache
from itertools import product

from games.core.moves import Seat
from games.hongkong import payments
from games.hongkong.bots.master.hands import KINDS, mask_of
from games.hongkong.bots.master.records import Record, layout, new_record
from games.hongkong.bots.master.scoring import PATTERNS
from games.hongkong.bots.master.shapes import USES, Shape, shapes, use_weights
from games.hongkong.bots.master.simd import LANES
from games.hongkong.bots.master.table import OPPONENTS, SEATS
from games.hongkong.rules import Rules
from games.hongkong.scoring import count_patterns
from games.mahjong.tiles import COPIES

MAX_FAN = 13
BY_DISCARD, BY_DRAW = 0, 1

_LARGE_HAND_FAN = 7
_SWITCHES = (
    "is_old_style",
    "flowers_count",
    "strict_terminals",
    "seven_pairs",
    "thirteen_orphans",
    "concealed_kong_ok",
)

PAYOFFS = layout(
    use_weights=("f4", (KINDS, len(USES), COPIES + 1, LANES)),
    copy_weights=("f4", LANES),
    shape_fans=("i8", (2, LANES)),
    shape_runs=("i8", LANES),
    shape_pungs=("i8", LANES),
    shape_is_concealed=("i8", LANES),
    fans=("i8", len(PATTERNS)),
    excludes=("i8", len(PATTERNS)),
    units=("f8", MAX_FAN + 1),
    shares=("f8", (SEATS, SEATS, SEATS)),
    kong_chips="f8",
    min_fan="i8",
    limit_fan="i8",
    no_flowers_fan="i8",
    series_extra_fan="i8",
    **dict.fromkeys(_SWITCHES, "?"),
)
"""`shares[winner, giver, seat]` is the seat's change in units, and a winner who draws is the giver.
`units` and `kong_chips` are in multiples of `chip_scale`.
"""


def chip_scale(rules: Rules) -> float:
    """Return the chips that count as 1, so that one network serves every stake and limit."""
    return payments.unit(rules, max(rules.min_fan, _LARGE_HAND_FAN)) / 4


@lru_cache(maxsize=128)
def payoffs(rules: Rules, dealer: Seat) -> Record:
    record = new_record(PAYOFFS)
    for name in (*_SWITCHES, "min_fan", "limit_fan"):
        record[name] = getattr(rules, name)
    _set_fans(record, rules)
    _set_payments(record, rules, dealer)
    _set_shapes(record, rules)
    return record


def _set_fans(record: Record, rules: Rules) -> None:
    table = rules.patterns
    for index, key in enumerate(PATTERNS):
        if pattern := table.get(key):
            excluded = (bit for bit, other in enumerate(PATTERNS) if other in pattern.excludes)
            record.fans[index], record.excludes[index] = pattern.fan, sum(1 << b for b in excluded)
    if "no_flowers" in table:
        record.no_flowers_fan = table["no_flowers"].fan
    if "flower_set" in table:
        record.series_extra_fan = table["flower_set"].fan - table["seat_flower"].fan


def _set_payments(record: Record, rules: Rules, dealer: Seat) -> None:
    scale, fan = chip_scale(rules), rules.limit_fan
    least = 0 if rules.is_old_style else 1
    record.units[:] = [payments.unit(rules, max(least, n)) / scale for n in range(MAX_FAN + 1)]
    record.kong_chips = OPPONENTS * rules.kong_chips / scale
    for winner, giver in product(range(SEATS), repeat=2):
        changes = payments.for_win(rules, fan, dealer, winner, None if giver == winner else giver)
        record.shares[winner, giver] = [change / payments.unit(rules, fan) for change in changes]


def _set_shapes(record: Record, rules: Rules) -> None:
    lanes = shapes(rules)
    record.use_weights[:] = use_weights(lanes)
    for lane, shape in enumerate(lanes):
        record.copy_weights[lane] = shape.copy_weight
        record.shape_runs[lane], record.shape_pungs[lane] = (
            mask_of(shape.runs),
            mask_of(shape.pungs),
        )
        record.shape_is_concealed[lane] = shape.is_concealed
        record.shape_fans[:, lane] = [_fan(rules, shape, way) for way in (BY_DISCARD, BY_DRAW)]


def _fan(rules: Rules, shape: Shape, way: int) -> int:
    met = dict.fromkeys(("base", *shape.patterns), 1)
    if way == BY_DISCARD:
        met["concealed_pungs"] = 0
    elif rules.is_old_style:
        met["self_draw"] = 1
    else:
        met |= {"self_draw": 1, "concealed_hand": 0, "all_chows": 0}
    return sum(count_patterns(rules, met).values())

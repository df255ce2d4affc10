"""The fan and the chips of a packed hand.

It leaves out nine gates, and every pattern that depends on the moment of the win.
"""

from games.hongkong.bots.master.hands import (
    BITS,
    COPIES_MASK,
    DRAGONS,
    FIRST_HONOUR,
    HONOUR_SUIT,
    HONOURS,
    KINDS,
    ORPHANS,
    OUTER_RUNS,
    RANKS,
    SETS,
    SUIT_MASK,
    WINDS,
    Hand,
    bit_count,
    held_kinds,
    lowest_bit,
    plus,
    suit_counts,
)
from games.hongkong.bots.master.records import Record
from games.hongkong.bots.master.table import seat_wind
from games.hongkong.bots.master.waits import may_be_the_pair, spare_tiles, splits_into_sets
from games.search.jit import compiled, inlined

PATTERNS: list[str] = []
"""A mask of patterns has a bit for each of these keys of the fan table."""


def _bit(*keys: str) -> int:
    """Give each key the next bit, and return the first."""
    PATTERNS.extend(keys)
    return 1 << len(PATTERNS) - len(keys)


BASE = _bit("base")
SELF_DRAW = _bit("self_draw")
CONCEALED_HAND = _bit("concealed_hand")
ALL_CHOWS = _bit("all_chows")
ALL_SIMPLES = _bit("all_simples")
ALL_PUNGS = _bit("all_pungs")
CONCEALED_PUNGS = _bit("concealed_pungs")
FOUR_KONGS = _bit("four_kongs")
MIXED_TERMINALS = _bit("mixed_terminals")
ALL_TERMINALS = _bit("all_terminals")
SEVEN_PAIRS = _bit("seven_pairs")
THIRTEEN_ORPHANS = _bit("thirteen_orphans")
HALF_FLUSH = _bit("half_flush")
FULL_FLUSH = _bit("full_flush")
ALL_HONOURS = _bit("all_honours")
SEAT_WIND = _bit("seat_wind")
ROUND_WIND = _bit("round_wind")
SMALL_THREE_DRAGONS = _bit("small_three_dragons")
BIG_THREE_DRAGONS = _bit("big_three_dragons")
SMALL_FOUR_WINDS = _bit("small_four_winds")
BIG_FOUR_WINDS = _bit("big_four_winds")
FIRST_DRAGON_PUNG = _bit("dragon_pung", "dragon_pung", "dragon_pung")

_SERIES = 0b1111
_EAST_FLOWERS = 0b10001


@compiled
def fan_of(payoffs: Record, patterns: int) -> int:
    excluded = fan = 0
    left = patterns
    while left:
        excluded |= payoffs.excludes[lowest_bit(left)]
        left &= left - 1
    left = patterns & ~excluded
    while left:
        fan += payoffs.fans[lowest_bit(left)]
        left &= left - 1
    return fan


@compiled
def flower_fan(payoffs: Record, table: Record, seat: int) -> int:
    flowers = table.flowers[seat]
    if not flowers:
        return int(payoffs.no_flowers_fan)
    own = bit_count(flowers & _EAST_FLOWERS << seat_wind(table, seat) - FIRST_HONOUR)
    series = int(flowers & _SERIES == _SERIES) + int(flowers >> 4 == _SERIES)
    return int(own + series * payoffs.series_extra_fan)


@compiled
def honour_patterns(table: Record, seat: int, pungs: int, pair: int) -> int:
    """Return the patterns of these pungs and this pair, which are both masks."""
    dragons, winds = bit_count(pungs & DRAGONS), bit_count(pungs & WINDS)
    return int(
        FIRST_DRAGON_PUNG * ((1 << dragons) - 1)
        | SEAT_WIND * (pungs >> seat_wind(table, seat) & 1)
        | ROUND_WIND * (pungs >> table.round_wind & 1)
        | SMALL_THREE_DRAGONS * ((dragons == 2) & (pair & DRAGONS != 0))
        | BIG_THREE_DRAGONS * (dragons == 3)
        | SMALL_FOUR_WINDS * ((winds == 3) & (pair & WINDS != 0))
        | BIG_FOUR_WINDS * (winds == 4)
    )


@compiled
def suits_of(tiles: int) -> int:
    """Return a mask of the three suits that has a bit for each with one of these tiles."""
    suits = 0
    for suit in range(HONOUR_SUIT):
        suits |= (tiles >> RANKS * suit & SUIT_MASK != 0) << suit
    return suits


@inlined
def _tile_patterns(tiles: int) -> int:
    """Return the patterns that depend only on which kinds the hand has."""
    suits, has_honours = bit_count(suits_of(tiles)), tiles & HONOURS != 0
    return (
        (HALF_FLUSH if has_honours else FULL_FLUSH) * (suits == 1)
        | ALL_HONOURS * (suits == 0)
        | ALL_SIMPLES * (tiles & ORPHANS == 0)
        | MIXED_TERMINALS * (tiles & ~ORPHANS == 0)
        | ALL_TERMINALS * (tiles & ~ORPHANS | tiles & HONOURS == 0)
    )


@inlined
def _sets(rest: Hand, prefers_runs: int) -> tuple[int, int]:
    """Return the masks of the pungs and the runs of a hand that is all sets."""
    pungs, runs = rest.pungs, rest.runs
    for suit in range(HONOUR_SUIT + 1):
        counts, tile = suit_counts(rest, suit), suit * RANKS
        while counts:
            held = counts & COPIES_MASK
            counts >>= BITS
            may_all_run = min(counts & COPIES_MASK, counts >> BITS & COPIES_MASK) >= held
            begun = held if prefers_runs and may_all_run and suit < HONOUR_SUIT else held % 3
            counts -= begun * (1 | 1 << BITS)
            pungs |= (begun < held) << tile
            runs |= (begun > 0) << tile
            tile += 1
    return pungs, runs


@inlined
def _set_patterns(payoffs: Record, pungs: int, runs: int, pair: int, met: int) -> int:
    """Return the patterns of one grouping's shape, given those that are `met` already."""
    is_plain = (met & CONCEALED_HAND != 0) & (pair & ORPHANS == 0)
    is_outside = runs & ~OUTER_RUNS | (pungs | pair) & ~ORPHANS == 0
    return int(
        ALL_PUNGS * (runs == 0)
        | ALL_CHOWS * ((pungs == 0) & (payoffs.is_old_style | is_plain))
        | MIXED_TERMINALS * (is_outside & (not payoffs.strict_terminals))
    )


@inlined
def _splits_beside(hand: Hand, pair: int) -> bool:
    """Return whether the hand is all sets but for this pair."""
    for suit in range(HONOUR_SUIT + 1):
        counts = suit_counts(hand, suit)
        if suit == pair // RANKS:
            if spare_tiles(counts) != 2 or not may_be_the_pair(counts, suit, pair % RANKS):
                return False
        elif not splits_into_sets(counts, suit):
            return False
    return True


@compiled
def hand_fan(payoffs: Record, table: Record, seat: int, hand: Hand, tile: int, giver: int) -> int:
    """Return the fan, flowers apart, of a hand that this tile completes.

    In a self-draw, the giver is the seat itself.
    """
    whole, is_drawn = plus(hand, tile, 1), giver == seat
    held, paired = held_kinds(whole)
    is_concealed = (hand.exposed == 0) & (payoffs.is_old_style | (not is_drawn))
    met = BASE | SELF_DRAW * is_drawn | CONCEALED_HAND * is_concealed
    if held == ORPHANS:
        return fan_of(payoffs, met | THIRTEEN_ORPHANS)
    met |= _tile_patterns(held | hand.pungs | hand.runs | hand.runs << 2)
    met |= FOUR_KONGS * (hand.kongs == SETS)
    is_pairs = payoffs.seven_pairs and bit_count(paired) == 7
    best = fan_of(payoffs, met | SEVEN_PAIRS) if is_pairs else 0
    for pair in range(KINDS):
        if not (paired >> pair & 1 and _splits_beside(whole, pair)):
            continue
        for prefers_runs in range(2):
            pungs, runs = _sets(plus(whole, pair, -2), prefers_runs)
            shape = _set_patterns(payoffs, pungs, runs, 1 << pair, met)
            shape |= CONCEALED_PUNGS * ((runs == 0) & is_concealed & (is_drawn | (pair == tile)))
            honours = honour_patterns(table, seat, pungs, 1 << pair)
            best = max(best, fan_of(payoffs, met | shape | honours))
    return best


@compiled
def unit_of(payoffs: Record, fan: int, flowers: int) -> float:
    """Return the unit in which a win with this fan and flower fan is paid, or 0 if too small."""
    if fan + flowers * payoffs.flowers_count < payoffs.min_fan:
        return 0.0
    return float(payoffs.units[min(fan + flowers, payoffs.limit_fan)])


@compiled
def win_unit(payoffs: Record, table: Record, seat: int, hand: Hand, tile: int, giver: int) -> float:
    fan = hand_fan(payoffs, table, seat, hand, tile, giver)
    return unit_of(payoffs, fan, flower_fan(payoffs, table, seat))

"""The network that reads one other seat's melds and discards, and its inputs for one tile."""

from math import log2

from games.hongkong.bots.master.hands import (
    DRAGONS,
    FIRST_HONOUR,
    HONOUR_SUIT,
    HONOURS,
    ORPHANS,
    OUTER_RUNS,
    RANKS,
    SETS,
    SUIT_MASK,
    bit_count,
)
from games.hongkong.bots.master.records import Record
from games.hongkong.bots.master.scoring import (
    BASE,
    fan_of,
    flower_fan,
    honour_patterns,
    suits_of,
)
from games.hongkong.bots.master.table import MAX_WALL, SEATS, seat_wind
from games.search.jit import compiled

WINS_ON, WIN_SIZE, WINS_BY_DRAW, DRAW_SIZE, HOLDS, DISCARDS, PROGRESS, IS_FAST = range(8)
"""The outputs are all from 0 to 1. A size is a share of the limit, and `HOLDS` and `DISCARDS` are
for each unseen copy. The last two are about the seat, whatever the tile.
"""
_SEAT_INPUTS, _SUIT_INPUTS, _TILE_INPUTS = 20, 10, 14
SIZES = (_SEAT_INPUTS + _SUIT_INPUTS + _TILE_INPUTS, 32, 32, 8)

_EARLY, _LATE = 6, 4
_MIDDLE_TILES = sum(0b001111100 << RANKS * suit for suit in range(HONOUR_SUIT))


@compiled
def _thrown(table: Record, seat: int, tiles: int) -> tuple[int, int, int]:
    """Return how many of these tiles the seat has discarded: in all, early, and lately."""
    size, total, early, late = table.river_sizes[seat], 0, 0, 0
    for place in range(size):
        is_one = tiles >> table.rivers[seat, place] & 1
        total += is_one
        early += is_one * (place < _EARLY)
        late += is_one * (place >= size - _LATE)
    return total, early, late


@compiled
def describe_seat(position: Record, seat: int) -> None:
    table, payoffs, inputs = position.table, position.payoffs, position.opponent_network.inputs
    sets, pungs, runs = table.sets[seat], table.pungs[seat], table.runs[seat]
    declared, size = suits_of(pungs | runs), table.river_sizes[seat]
    # A flush is likeliest in the suit that the melds allow and that has been discarded least.
    kept = 1.0
    for suit in range(HONOUR_SUIT):
        if not declared & ~(1 << suit):
            kept = min(kept, (_thrown(table, seat, SUIT_MASK << RANKS * suit)[0] + 1) / (size + 3))
    shown = fan_of(payoffs, BASE | honour_patterns(table, seat, pungs, 0))
    shown = min(shown + flower_fan(payoffs, table, seat), payoffs.limit_fan)
    _, early_honours, late_honours = _thrown(table, seat, HONOURS)
    _, early_middles, late_middles = _thrown(table, seat, _MIDDLE_TILES)
    values = (
        sets / 2,
        1.0 * (sets > 0),
        1.0 * (sets == SETS),
        1.0 * (runs != 0),
        bit_count(pungs) / 2,
        bit_count(pungs & HONOURS) / 2,
        1.0 * (bit_count(pungs & DRAGONS) > 1),
        sets / 2 * (runs & ~OUTER_RUNS | pungs & ~ORPHANS == 0),
        log2(1 + size) / 2,
        2 * table.wall / MAX_WALL,
        min(2.0, 5 * kept),
        early_honours / 3,
        late_honours / 2,
        early_middles / 3,
        late_middles / 2,
        shown / 2,
        max(0, payoffs.min_fan - shown) / 2,
        log2(payoffs.units[max(shown, payoffs.min_fan)] / payoffs.units[payoffs.limit_fan]) / 3,
        1.0 * (seat == table.dealer),
        1.0 * payoffs.seven_pairs,
    )
    for index in range(_SEAT_INPUTS):
        inputs[index] = values[index]


@compiled
def describe_suit(position: Record, seat: int, suit: int) -> None:
    table, inputs = position.table, position.opponent_network.inputs
    tiles, melded = SUIT_MASK << RANKS * suit, table.pungs[seat] | table.runs[seat]
    total, early, late = _thrown(table, seat, tiles)
    # A seat that defends keeps back the tiles that the reader's own melds and discards ask for.
    reader = position.seat
    shown = suits_of(table.pungs[reader] | table.runs[reader])
    suits_flush = bit_count(shown) < 2 if suit == HONOUR_SUIT else shown & ~(1 << suit) == 0
    values = (
        1.0 * (suit == HONOUR_SUIT),
        4 * (total + 1) / (table.river_sizes[seat] + 4),
        1.0 * (total == 0),
        early / 2,
        late / 2,
        bit_count(melded & tiles) / 2,
        1.0 * (melded & ~tiles & ~HONOURS != 0),
        table.sets[reader] / 2,
        table.sets[reader] / 2 * suits_flush,
        4 * (_thrown(table, reader, tiles)[0] + 1) / (table.river_sizes[reader] + 4),
    )
    for index in range(_SUIT_INPUTS):
        inputs[_SEAT_INPUTS + index] = values[index]


@compiled
def let_go(position: Record, seat: int) -> tuple[int, int]:
    """Return the masks of the seat's discards, and of the tiles that it has just let pass."""
    table, own, passed = position.table, 0, 0
    for place in range(table.river_sizes[seat]):
        own |= 1 << table.rivers[seat, place]
    for turn in range((position.seat - seat) % SEATS):
        other = (seat + turn) % SEATS
        if table.river_sizes[other]:
            passed |= 1 << table.rivers[other, table.river_sizes[other] - 1]
    return own, passed


@compiled
def _neighbour(position: Record, tile: int, other: int) -> float:
    """Return the unseen share of the other tile, or 0 if it cannot be in a run with this one."""
    is_there = tile < FIRST_HONOUR and other // RANKS == tile // RANKS
    return float(position.unseen[other] / 4) if is_there else 0.0


@compiled
def describe_tile(position: Record, seat: int, tile: int, own: int, passed: int) -> None:
    """Finish the inputs, given the masks of `let_go`."""
    table, inputs, unseen = position.table, position.opponent_network.inputs, position.unseen[tile]
    suit, rank = divmod(tile, RANKS)
    is_suited = suit < HONOUR_SUIT
    # Bit 3 is the tile itself, with the three ranks on either side of it.
    nearby = ((own >> RANKS * suit & SUIT_MASK) << 3 >> rank) * is_suited
    below, above = _neighbour(position, tile, tile - 1), _neighbour(position, tile, tile + 1)
    low = below * _neighbour(position, tile, tile - 2)
    high = above * _neighbour(position, tile, tile + 2)
    scoring = 1 << seat_wind(table, seat) | 1 << table.round_wind
    scoring |= DRAGONS * position.payoffs.is_old_style
    values = (
        1.0 * (ORPHANS >> tile & 1),
        1.0 * (_MIDDLE_TILES >> tile & 1),
        1.0 * is_suited * (3 <= rank <= 5),
        1.0 * (scoring >> tile & 1),
        unseen / 2,
        1.0 * (unseen == 0),
        1.0 * (unseen > 1),
        2 * (low + high),
        2 * (low * (1 - (nearby & 1)) * (rank > 2) + high * (1 - (nearby >> 6 & 1)) * (rank < 6)),
        2 * below * above,
        1.0 * (own >> tile & 1),
        1.0 * (passed >> tile & 1),
        1.0 * bit_count(nearby & 0b0010100),
        1.0 * bit_count(nearby & 0b0100010),
    )
    for index in range(_TILE_INPUTS):
        inputs[_SEAT_INPUTS + _SUIT_INPUTS + index] = values[index]

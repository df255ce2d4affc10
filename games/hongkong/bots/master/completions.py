"""How easily a hand can be completed, and for how many chips, in each shape and choice of suits.

Each complete hand has a weight, which is a product over the tiles that are missing. So the sum over
all of them is a product of one polynomial for each suit, and a suit's polynomial is cached.
"""

import numpy as np

from games.hongkong.bots.master.hands import (
    BITS,
    COPIES_MASK,
    FIRST_HONOUR,
    HONOUR_SUIT,
    HONOURS,
    KINDS,
    SETS,
    Hand,
    bit_count,
    copies,
    lowest_bit,
    suit_counts,
)
from games.hongkong.bots.master.payoffs import BY_DISCARD, BY_DRAW, MAX_FAN
from games.hongkong.bots.master.records import Record, layout
from games.hongkong.bots.master.scoring import (
    ALL_HONOURS,
    FULL_FLUSH,
    HALF_FLUSH,
    fan_of,
    flower_fan,
    honour_patterns,
    suits_of,
    unit_of,
)
from games.hongkong.bots.master.shapes import PAIR, PUNG, USES
from games.hongkong.bots.master.simd import LANES, add_product
from games.hongkong.bots.master.suit_sums import STATES, TERMS, clear, sum_suit
from games.hongkong.bots.master.table import SEATS
from games.learning.network import Floats
from games.mahjong.tiles import COPIES
from games.search.jit import compiled, inlined

EASE, CHIPS = 0, 1
"""Each sum is kept twice: by how easily its hands may win, and by that times their chips."""
ANY_SUITS, HALF, FULL = 0, 1, 2
FLUSHES = 3
PAIR_USE, PUNG_USE = USES.index((0, PAIR)), USES.index((0, PUNG))

_HONOUR_KINDS = KINDS - FIRST_HONOUR
_SLOT_BITS = 8
_SLOTS = 1 << _SLOT_BITS
_HASH_FACTOR = 0x9E3779B1
_DRAWN_SHARE = 0.3
"""About this share of a hand's chances to win are self-draws."""
_DRAWS_TO_SPOIL = 3
"""A hand with no flowers must get through about this many draws to keep that fan."""
_NEEDED = np.array([runs + alike for runs, alike in USES])

COMPLETIONS = layout(
    weights=("f4", (KINDS, COPIES + 1, len(USES), LANES)),
    prices=("f4", (MAX_FAN + 1, 2, LANES)),
    states=("f4", (STATES, LANES)),
    pung_sets=("f4", (1 << _HONOUR_KINDS, LANES)),
    suits=("f4", (HONOUR_SUIT, _SLOTS, TERMS, LANES)),
    honours=("f4", (_SLOTS, FULL * 2 * TERMS, LANES)),
    two_suits=("f4", (TERMS, LANES)),
    three_suits=("f4", (TERMS, LANES)),
    one_hand=("f4", (1, LANES)),
    totals=("f4", (FLUSHES * 2, LANES)),
    keys=("i8", (HONOUR_SUIT + 1, _SLOTS)),
    slots=("i8", HONOUR_SUIT),
    sets_wanted="i8",
    full_flush_fan="i8",
)
"""`weights` is by tile, copies held and use. `prices` is by the fan beyond a shape's own."""


@inlined
def prepare_completions(position: Record, hand: Hand) -> None:
    """Get ready for the hands that this one may become."""
    completions = position.completions
    for suit in range(HONOUR_SUIT + 1):
        for slot in range(_SLOTS):
            completions.keys[suit, slot] = -1
    completions.sets_wanted = SETS - hand.sets
    completions.full_flush_fan = fan_of(position.payoffs, FULL_FLUSH)
    for tile in range(KINDS):
        for held in range(COPIES + 1):
            drawn = max(0, held - copies(hand, tile))
            _set_weights(position, tile, held, position.unseen[tile] - drawn)
    for fan in range(MAX_FAN + 1):
        for lane in range(LANES):
            _set_price(position, fan, lane)


@compiled
def _set_weights(position: Record, tile: int, held: int, live: int) -> None:
    for use in range(len(_NEEDED)):
        missing, ways = max(0, _NEEDED[use] - held), 1.0
        for taken in range(missing):
            ways *= max(0, live - taken) * position.reading.supply[tile] / (taken + 1)
        plain = position.payoffs.use_weights[tile, use, missing]
        for lane in range(LANES):
            position.completions.weights[tile, held, use, lane] = np.float32(ways) * plain[lane]


@compiled
def _set_price(position: Record, extra_fan: int, lane: int) -> None:
    payoffs, table, seat = position.payoffs, position.table, position.seat
    flowers, ease, chips = flower_fan(payoffs, table, seat), 0.0, 0.0
    spoilt = 0.0 if table.flowers[seat] else min(0.5, _DRAWS_TO_SPOIL * position.flower_chance)
    for way in range(BY_DISCARD, BY_DRAW + 1):
        giver, share = (seat, _DRAWN_SHARE) if way else ((seat + 1) % SEATS, 1 - _DRAWN_SHARE)
        for kept in range(2):
            unit = unit_of(payoffs, payoffs.shape_fans[way, lane] + extra_fan, flowers * kept)
            chance = share * (1 - spoilt if kept else spoilt)
            ease += chance * (unit > 0)
            chips += chance * unit * payoffs.shares[seat, giver, seat]
    # A ready hand with four live tiles weighs about 1 in every lane.
    norm = ease / (COPIES * payoffs.copy_weights[lane])
    position.completions.prices[extra_fan, EASE, lane] = norm * ease
    position.completions.prices[extra_fan, CHIPS, lane] = norm * chips


@compiled
def _slot(key: int) -> int:
    return key * _HASH_FACTOR >> 32 - _SLOT_BITS & _SLOTS - 1


@inlined
def _suit_slot(completions: Record, hand: Hand, suit: int) -> int:
    counts = suit_counts(hand, suit)
    slot = _slot(counts)
    if completions.keys[suit, slot] != counts:
        completions.keys[suit, slot] = counts
        sum_suit(completions, suit, counts, completions.suits[suit, slot])
    return slot


@inlined
def _honour_slot(position: Record, hand: Hand) -> int:
    completions, counts = position.completions, suit_counts(hand, HONOUR_SUIT)
    key = counts << _HONOUR_KINDS | hand.pungs >> FIRST_HONOUR
    slot = _slot(key)
    if completions.keys[HONOUR_SUIT, slot] != key:
        completions.keys[HONOUR_SUIT, slot] = key
        _sum_honours(position, counts, hand.pungs & HONOURS, completions.honours[slot])
    return slot


@compiled
def _sum_honours(position: Record, counts: int, declared: int, found: Floats) -> None:
    """Sum every choice of honour pungs and pair, each priced by its own fan."""
    completions, held = position.completions, 0
    for rank in range(_HONOUR_KINDS):
        held |= (counts >> BITS * rank & COPIES_MASK > 0) << rank
    clear(found)
    # A pung of an honour that is not held at all is too unlikely to be worth its time.
    for chosen in range(held + 1):
        if chosen & ~held or bit_count(chosen) > completions.sets_wanted:
            continue
        rank = lowest_bit(chosen) if chosen else 0
        pung = completions.weights[FIRST_HONOUR + rank, counts >> BITS * rank & COPIES_MASK]
        for lane in range(LANES):
            others = completions.pung_sets[chosen & chosen - 1, lane]
            completions.pung_sets[chosen, lane] = others * pung[PUNG_USE, lane] if chosen else 1
        _add_pairs(position, counts, declared, chosen, found)


@inlined
def _add_pairs(position: Record, counts: int, declared: int, chosen: int, found: Floats) -> None:
    """Add the chosen pungs with each honour pair, and then with none."""
    completions, pungs = position.completions, declared | chosen << FIRST_HONOUR
    for rank in range(_HONOUR_KINDS + 1):
        has_pair, tile = rank < _HONOUR_KINDS, FIRST_HONOUR + rank
        if pungs >> tile & 1:
            continue
        weight = completions.pung_sets[chosen]
        if has_pair:
            pair = completions.weights[tile, counts >> BITS * rank & COPIES_MASK, PAIR_USE]
            clear(completions.one_hand)
            add_product(completions.one_hand[0], weight, pair)
            weight = completions.one_hand[0]
        met = honour_patterns(position.table, position.seat, pungs, has_pair << tile)
        flush = ALL_HONOURS if has_pair and bit_count(pungs) == SETS else HALF_FLUSH
        term = 2 * bit_count(chosen) + has_pair
        for suits in range(FULL):
            fan = min(MAX_FAN, fan_of(position.payoffs, met | flush * suits))
            for kind in range(2):
                row = (2 * suits + kind) * TERMS + term
                add_product(found[row], weight, completions.prices[fan, kind])


@compiled
def _multiply(product: Floats, left: Floats, right: Floats, terms: int) -> None:
    clear(product)
    for first in range(terms):
        # A hand has only one pair, so an odd term goes only with the even ones.
        for second in range(0, terms - first, 1 + first % 2):
            add_product(product[first + second], left[first], right[second])


@compiled
def _add_honours(totals: Floats, suited: Floats, honours: Floats, terms: int) -> None:
    for term in range(terms):
        for kind in range(2):
            add_product(totals[kind], suited[terms - 1 - term], honours[kind * TERMS + term])


@inlined
def sum_completions(position: Record, hand: Hand) -> None:
    """Fill `totals`, whose row is twice the kind of flush plus `EASE` or `CHIPS`."""
    completions, payoffs = position.completions, position.payoffs
    totals, slots, terms = completions.totals, completions.slots, 2 * (SETS - hand.sets + 1)
    honours = completions.honours[_honour_slot(position, hand)]
    declared, suits = suits_of(hand.pungs | hand.runs), completions.suits
    clear(totals)
    for suit in range(HONOUR_SUIT):
        slots[suit] = _suit_slot(completions, hand, suit)
        if not declared & ~(1 << suit):
            _add_honours(totals[2 * HALF :], suits[suit, slots[suit]], honours[2 * TERMS :], terms)
            for kind in range(0 if hand.pungs & HONOURS else 2):
                price = completions.prices[completions.full_flush_fan, kind]
                add_product(totals[2 * FULL + kind], suits[suit, slots[suit], terms - 1], price)
    _multiply(completions.two_suits, suits[0, slots[0]], suits[1, slots[1]], terms)
    _multiply(completions.three_suits, completions.two_suits, suits[2, slots[2]], terms)
    _add_honours(totals, completions.three_suits, honours, terms)
    for lane in range(LANES):
        barred = hand.runs & ~payoffs.shape_runs[lane] | hand.pungs & ~payoffs.shape_pungs[lane]
        if barred or (hand.exposed and payoffs.shape_is_concealed[lane]):
            for row in range(len(totals)):
                totals[row, lane] = 0

"""The network that values a hand in play: the seat's mean change of chips from here to the end."""

from math import exp, log, sqrt
from typing import NamedTuple

from games.hongkong.bots.master.completions import CHIPS, EASE, FLUSHES, sum_completions
from games.hongkong.bots.master.hands import KINDS, Hand, bit_count, held_kinds, lowest_bit
from games.hongkong.bots.master.network import run
from games.hongkong.bots.master.reading import OWN_DRAW
from games.hongkong.bots.master.records import Record
from games.hongkong.bots.master.scoring import flower_fan, win_unit
from games.hongkong.bots.master.shapes import NEAREST_LANE, PUNGS_LANE
from games.hongkong.bots.master.simd import LANES
from games.hongkong.bots.master.special_hands import (
    flush_pairs_weight,
    orphans_weight,
    pairs_weight,
)
from games.hongkong.bots.master.table import MAX_WALL, OPPONENTS, SEATS
from games.hongkong.bots.master.waits import waits
from games.search.jit import compiled, inlined

# Each group of inputs begins at one of these places.
_SHAPES = 0
WORTHS = _SHAPES + FLUSHES * 2 * LANES
SPEED = WORTHS + FLUSHES
"""`WORTHS` are rough logarithms of the chips in each kind of flush, and this is one of speed."""
_SPECIAL_HANDS = SPEED + 1
_WAITS = _SPECIAL_HANDS + 3
_SAFETY = _WAITS + 5
_STATE = _SAFETY + 3
_TABLE = _STATE + 7
SIZES = (_TABLE + 14, 64, 32, 4)
GAINS = 3
"""Each output is the logarithm of some chips. The first few are gains, and the rest are losses."""
MAX_LOG_CHIPS = 7.0

_ALL_TILES = (1 << KINDS) - 1
_PUNGS_SPEED = 0.02
"""This brings the weights of all pungs to about those of the nearest hands."""


class State(NamedTuple):
    """A hand that waits for its next tile."""

    hand: Hand
    wall: int
    turn: int
    """This turn of the round comes next. It is 0 after the seat's own discard."""


@compiled
def state_value(position: Record, state: State) -> float:
    if state.wall <= 0:
        return 0.0
    network, value = position.value_network, 0.0
    _describe_state(position, state)
    run(network)
    for index in range(len(network.outputs)):
        chips = exp(min(network.outputs[index], MAX_LOG_CHIPS))
        value += chips if index < GAINS else -chips
    return value


@compiled
def winnings(position: Record, hand: Hand, tile: int, giver: int) -> float:
    """Return the seat's chips for the hand that this tile completes, or 0 if it may not win."""
    payoffs, seat = position.payoffs, position.seat
    unit = win_unit(payoffs, position.table, seat, hand, tile, giver)
    return float(unit * payoffs.shares[seat, giver, seat])


@compiled
def _root(value: float) -> float:
    """Return the fourth root, which spreads out small figures like a logarithm but keeps 0."""
    return sqrt(sqrt(value))


@inlined
def describe_table(position: Record) -> None:
    """Set the inputs that are the same for every hand."""
    payoffs, table, seat = position.payoffs, position.table, position.seat
    reading, progress = position.reading, position.reading.progress
    melds = table.sets[0] + table.sets[1] + table.sets[2] + table.sets[3] - table.sets[seat]
    values = (
        1.0 * (seat == table.dealer),
        flower_fan(payoffs, table, seat) / 2,
        10 * position.flower_chance,
        10 * position.flower_chance * (table.flowers[seat] == 0),
        payoffs.min_fan / 4,
        log(payoffs.units[payoffs.limit_fan]) / 3,
        log(payoffs.units[payoffs.min_fan]) / 3,
        -payoffs.shares[(seat + 1) % SEATS, (seat + 2) % SEATS, seat] / 2,
        melds / 4,
        reading.fast_seats / 2,
        4 * sqrt(reading.mean_danger),
        2 * _root(reading.mean_cost),
        progress[0] + progress[1] + progress[2],
        2 * max(progress[0], progress[1], progress[2]),
    )
    for index in range(len(values)):
        position.value_network.inputs[_TABLE + index] = values[index]


@inlined
def _describe_state(position: Record, state: State) -> None:
    hand, inputs = state.hand, position.value_network.inputs
    held, paired = held_kinds(hand)
    _describe_completions(position, hand)
    _describe_special_hands(position, hand, held, paired)
    _describe_waits(position, hand)
    _describe_safety(position, held)
    values = (
        hand.sets / 2,
        1.0 * (hand.exposed == 0),
        state.turn / OPPONENTS,
        2 * state.wall / MAX_WALL,
        log(state.wall) / 2 - 1.5,
        1.0 * (state.wall + state.turn < SEATS),
        # Without the age of the reading, a later state would seem to have slow opponents.
        (position.table.wall - state.wall) / (2 * SEATS),
    )
    for index in range(len(values)):
        inputs[_STATE + index] = values[index]


@inlined
def _describe_completions(position: Record, hand: Hand) -> None:
    sum_completions(position, hand)
    totals, inputs = position.completions.totals, position.value_network.inputs
    speed = 0.0
    for flush in range(FLUSHES):
        all_shapes = 0.0
        for lane in range(LANES):
            # The chance of a win goes roughly as the square root of its completions' weight.
            chance = sqrt(totals[2 * flush + EASE, lane])
            worth = totals[2 * flush + CHIPS, lane] / (chance + 1e-15)
            inputs[_SHAPES + (2 * flush + EASE) * LANES + lane] = 1.5 * sqrt(chance)
            inputs[_SHAPES + (2 * flush + CHIPS) * LANES + lane] = _root(worth)
            all_shapes += worth
        inputs[WORTHS + flush] = log(all_shapes + 0.02) / 3
        speed += totals[2 * flush + EASE, NEAREST_LANE]
    speed += _PUNGS_SPEED * totals[EASE, PUNGS_LANE]
    inputs[SPEED] = log(speed + 1e-9) / 6 + 1


@inlined
def _describe_special_hands(position: Record, hand: Hand, held: int, paired: int) -> None:
    payoffs, inputs = position.payoffs, position.value_network.inputs
    pairs = flush_pairs = orphans = 0.0
    if payoffs.seven_pairs and not hand.sets:
        pairs = pairs_weight(position, held, paired, _ALL_TILES)
        flush_pairs = flush_pairs_weight(position, held, paired)
    if payoffs.thirteen_orphans and not hand.sets:
        orphans = orphans_weight(position, held, paired)
    inputs[_SPECIAL_HANDS] = 3 * _root(pairs)
    inputs[_SPECIAL_HANDS + 1] = 4 * _root(flush_pairs)
    inputs[_SPECIAL_HANDS + 2] = 5 * _root(orphans)


@inlined
def _describe_waits(position: Record, hand: Hand) -> None:
    """Give a ready hand's chance of winning in a round, and its mean chips from that."""
    odds, seat, inputs = position.reading.odds, position.seat, position.value_network.inputs
    left = waits(position.payoffs, hand)
    drawn = drawn_chips = claimed = claimed_chips = 0.0
    while left:
        tile = lowest_bit(left)
        left &= left - 1
        by_draw = winnings(position, hand, tile, seat)
        by_discard = winnings(position, hand, tile, (seat + 1) % SEATS)
        thrown = odds[0, tile] + odds[1, tile] + odds[2, tile]
        drawn += odds[OWN_DRAW, tile] * (by_draw > 0)
        drawn_chips += odds[OWN_DRAW, tile] * by_draw
        claimed += thrown * (by_discard > 0)
        claimed_chips += thrown * by_discard
    inputs[_WAITS] = 4 * sqrt(drawn)
    inputs[_WAITS + 1] = 3 * sqrt(claimed)
    inputs[_WAITS + 2] = 1.5 * _root(drawn_chips + claimed_chips)
    inputs[_WAITS + 3] = log(1 + 10 * (drawn_chips + claimed_chips))
    inputs[_WAITS + 4] = drawn > 0


@inlined
def _describe_safety(position: Record, held: int) -> None:
    reading, inputs = position.reading, position.value_network.inputs
    kinds, total, least, safe = bit_count(held), 0.0, 1e9, 0.0
    while held:
        cost = reading.cost[OWN_DRAW, lowest_bit(held)]
        held &= held - 1
        total, least = total + cost, min(least, cost)
        safe += max(0.0, 1 - 2 * cost / reading.mean_cost)
    inputs[_SAFETY] = 2 * sqrt(total / kinds)
    inputs[_SAFETY + 1] = 3 * sqrt(least)
    inputs[_SAFETY + 2] = sqrt(safe * reading.mean_cost)

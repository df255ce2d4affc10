"""What the other seats' melds and discards say about the hidden tiles, and about the danger."""

from math import exp

from games.hongkong.bots.master import opponents
from games.hongkong.bots.master.hands import KINDS, RANKS
from games.hongkong.bots.master.network import run
from games.hongkong.bots.master.opponents import (
    DISCARDS,
    DRAW_SIZE,
    HOLDS,
    IS_FAST,
    PROGRESS,
    WIN_SIZE,
    WINS_BY_DRAW,
    WINS_ON,
    describe_seat,
    describe_suit,
    describe_tile,
    let_go,
)
from games.hongkong.bots.master.records import Record, layout
from games.hongkong.bots.master.table import MAX_WALL, OPPONENTS, SEATS
from games.search.jit import compiled, inlined

OWN_DRAW = OPPONENTS
"""A round's turns are those of the seats to the right, across and to the left, and then this."""
MAX_ROUNDS = 5
"""A reading serves for this many rounds."""

_INPUTS, _OUTPUTS = opponents.SIZES[0], opponents.SIZES[-1]
_MIN_WALL_SHARE = 0.1
_DISCARD_SUPPLY_POWER = 0.3
"""Discards have this part in how easily a tile comes, and the wall has the rest."""
_GROWTH_POWER, _GROWTH_ORIGIN = 2.2, 100
"""The danger grows as this power of how far the wall has fallen below this many tiles."""

READING = layout(
    inputs=("f4", (OPPONENTS, KINDS, _INPUTS)),
    outputs=("f4", (OPPONENTS, KINDS, _OUTPUTS)),
    odds=("f8", (SEATS, KINDS)),
    danger=("f8", (SEATS, KINDS)),
    cost=("f8", (SEATS, KINDS)),
    self_draw=("f8", OPPONENTS),
    self_draw_cost=("f8", OPPONENTS),
    supply=("f8", KINDS),
    growth=("f8", MAX_WALL + SEATS + 1),
    progress=("f8", OPPONENTS),
    fast_seats="f8",
    mean_danger="f8",
    mean_cost="f8",
)
"""By turn and tile, `odds` is the chance that the tile is discarded, or in the own turn drawn.
`danger` is the chance that another seat wins on that turn's discard, and `cost` is what the seat
loses by it on average. `growth` multiplies every risk, by the tiles that will be left in the wall.
"""


@inlined
def read_table(position: Record) -> None:
    reading, table = position.reading, position.table
    reading.fast_seats = 0
    for turn in range(OPPONENTS):
        _read_seat(position, turn)
    _set_odds(position)
    for turn in range(SEATS):
        _set_discard_risks(position, turn)
    for turn in range(OPPONENTS):
        _set_self_draw(position, turn)
    reading.mean_danger = reading.mean_cost = 0
    for tile in range(KINDS):
        reading.mean_danger += reading.odds[OWN_DRAW, tile] * reading.danger[OWN_DRAW, tile]
        reading.mean_cost += reading.odds[OWN_DRAW, tile] * reading.cost[OWN_DRAW, tile]
    drawn = _GROWTH_ORIGIN - table.wall
    for wall in range(max(0, table.wall - MAX_ROUNDS * SEATS), table.wall + SEATS + 1):
        reading.growth[wall] = ((_GROWTH_ORIGIN - wall) / drawn) ** _GROWTH_POWER


@compiled
def seat_of(position: Record, turn: int) -> int:
    return int((position.seat + 1 + turn) % SEATS)


@compiled
def _read_seat(position: Record, turn: int) -> None:
    reading, network, seat = position.reading, position.opponent_network, seat_of(position, turn)
    own, passed = let_go(position, seat)
    describe_seat(position, seat)
    reading.progress[turn] = 0
    for tile in range(KINDS):
        if tile % RANKS == 0:
            describe_suit(position, seat, tile // RANKS)
        describe_tile(position, seat, tile, own, passed)
        run(network)
        for index in range(_INPUTS):
            reading.inputs[turn, tile, index] = network.inputs[index]
        for index in range(_OUTPUTS):
            reading.outputs[turn, tile, index] = 1 / (1 + exp(-network.outputs[index]))
        reading.progress[turn] += reading.outputs[turn, tile, PROGRESS] / KINDS
        reading.fast_seats += reading.outputs[turn, tile, IS_FAST] / KINDS


@compiled
def _set_odds(position: Record) -> None:
    outputs, odds, unseen = position.reading.outputs, position.reading.odds, position.unseen
    all_unseen = 0
    for tile in range(KINDS):
        all_unseen += unseen[tile]
        in_wall = 1.0
        for turn in range(OPPONENTS):
            odds[turn, tile] = outputs[turn, tile, DISCARDS]
            in_wall -= outputs[turn, tile, HOLDS]
        odds[OWN_DRAW, tile] = max(_MIN_WALL_SHARE, in_wall)
    for turn in range(SEATS):
        total = 0.0
        for tile in range(KINDS):
            total += odds[turn, tile] * unseen[tile]
        for tile in range(KINDS):
            odds[turn, tile] /= total
    for tile in range(KINDS):
        thrown, drawn = (odds[0, tile] + odds[1, tile] + odds[2, tile]) / 3, odds[OWN_DRAW, tile]
        supply = all_unseen * drawn * (thrown / drawn) ** _DISCARD_SUPPLY_POWER
        position.reading.supply[tile] = supply
        for turn in range(SEATS):
            odds[turn, tile] *= unseen[tile]


@compiled
def _set_discard_risks(position: Record, turn: int) -> None:
    reading, payoffs, giver = position.reading, position.payoffs, seat_of(position, turn)
    for tile in range(KINDS):
        missed, cost = 1.0, 0.0
        for later in range(1, SEATS):
            winner = (turn + later) % SEATS
            if winner != OWN_DRAW:
                chance = missed * reading.outputs[winner, tile, WINS_ON]
                unit = reading.outputs[winner, tile, WIN_SIZE] * payoffs.units[payoffs.limit_fan]
                share = payoffs.shares[seat_of(position, winner), giver, position.seat]
                missed, cost = missed - chance, cost - chance * unit * share
        reading.danger[turn, tile], reading.cost[turn, tile] = 1 - missed, cost


@compiled
def _set_self_draw(position: Record, turn: int) -> None:
    reading, payoffs, seat = position.reading, position.payoffs, seat_of(position, turn)
    chance = size = 0.0
    for tile in range(KINDS):
        wins = reading.odds[OWN_DRAW, tile] * reading.outputs[turn, tile, WINS_BY_DRAW]
        chance += wins
        size += wins * reading.outputs[turn, tile, DRAW_SIZE]
    most = -payoffs.units[payoffs.limit_fan] * payoffs.shares[seat, seat, position.seat]
    reading.self_draw[turn], reading.self_draw_cost[turn] = chance, size * most

"""Listing what a hand can do with each tile that may come, with the inputs to value the result."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from games.search.jit import compiled, subroutine
from games.taojiang.bots.master.bitboards import KINDS, RUN_OF_THREE, has, run_starts
from games.taojiang.bots.master.fan import Way, fan_of
from games.taojiang.bots.master.features import (
    FEATURES,
    HAND_FEATURES,
    ODDS_SHAPE,
    fill_odds,
    write_features,
)
from games.taojiang.bots.master.forecast import MEAN_LOSS, POINTS_PER_FAN, SUMMARY_SIZE, Forecast
from games.taojiang.bots.master.hands import (
    FREE,
    HAND_FIELDS,
    Array,
    Hand,
    Setting,
    after_chow,
    after_kong,
    after_pung,
    store_hand,
    with_tile,
    without_tile,
)
from games.taojiang.wall import DEAD_WALL_TILES, KONG_TILES

MAX_MOVES = 1024
"""The draws give at most 27 * 18 moves, and the claims fewer than 500."""
DRAW_ROW = 3
"""In the chances of arriving tiles, the draw follows the three other seats' discards."""
SOURCE, TAKEN, RUN, VERB, TILE = range(5)
"""These are the columns of `Moves.names`. `TILE` is the one that is discarded or konged."""


class Source(IntEnum):
    DRAW = 0
    DISCARD = 1
    """Any seat's discard may be taken for a win, a kong or a pung."""
    CHOW = 2


class Verb(IntEnum):
    DISCARD = 0
    KONG = 1
    WIN = 2


class Moves(NamedTuple):
    """A list of moves. Each is worth its `points`, plus `share` times the value of its hand."""

    length: Array
    names: Array
    hands: Array
    features: Array
    points: Array
    share: Array
    chances: Array
    """This and `odds` are scratch space, filled for the tile that is being taken."""
    odds: Array


class _Position(NamedTuple):
    """The moment at which a tile has been taken."""

    source: Source
    taken: int
    run: int
    setting: Setting


def empty_moves() -> Moves:
    return Moves(
        np.zeros(1, np.int64),
        np.empty((MAX_MOVES, TILE + 1), np.int64),
        np.empty((MAX_MOVES, HAND_FIELDS), np.int64),
        np.zeros((MAX_MOVES, FEATURES), np.float32),
        np.empty(MAX_MOVES),
        np.empty(MAX_MOVES),
        np.empty((DRAW_ROW + 1, KINDS)),
        np.zeros(ODDS_SHAPE),
    )


@subroutine
def fill_chances(chances: Array, arrivals: Array, unseen: Array, taken: int) -> None:
    """Turn the weights of single copies into chances, once a copy of `taken` has been seen."""
    for row in range(DRAW_ROW + 1):
        total = 1e-12
        for tile in range(KINDS):
            chances[row, tile] = arrivals[row, tile] * (unseen[tile] - (tile == taken))
            total += chances[row, tile]
        for tile in range(KINDS):
            chances[row, tile] /= total


@compiled
def list_moves(
    moves: Moves,
    hand: Hand,
    unseen: Array,
    arriving: tuple[int, int, int],
    forecast: Forecast,
    setting: Setting,
    table: Array,
) -> int:
    """List the moves with each tile that arrives from each `Source`, and return their number.

    The forecast is for the round that follows the move.
    """
    moves.length[0] = 0
    drawn, discarded, offered_to_chow = arriving
    for tile in range(KINDS):
        if not (unseen[tile] and has(drawn | discarded | offered_to_chow, tile)):
            continue
        fill_chances(moves.chances, forecast.arrivals, unseen, tile)
        fill_odds(moves.odds, moves.chances)
        if has(drawn, tile):
            _add_draw(moves, hand, _Position(Source.DRAW, tile, 0, setting), forecast, table)
        if has(discarded, tile):
            _add_claims(moves, hand, _Position(Source.DISCARD, tile, 0, setting), forecast, table)
        if has(offered_to_chow, tile) and hand.lock == FREE and tile != setting.king:
            _add_chows(moves, hand, _Position(Source.CHOW, tile, 0, setting), forecast, table)
    return int(moves.length[0])


@subroutine
def _add_draw(moves: Moves, hand: Hand, at: _Position, forecast: Forecast, table: Array) -> None:
    fan = fan_of(table, hand, at.taken, Way.DRAW, at.setting)
    if fan:
        _add(moves, hand, at, Verb.WIN, at.taken, (fan * POINTS_PER_FAN, 0.0), forecast, table)
    full = with_tile(hand, at.taken, at.setting)
    _add_discards(moves, full, at, forecast, table)
    for tile in range(KINDS):
        if has(full.real.fours | full.real.ones & hand.melds.pungs, tile):
            _add_kong(moves, full, at, tile, forecast, table)


@subroutine
def _add_claims(moves: Moves, hand: Hand, at: _Position, forecast: Forecast, table: Array) -> None:
    tile, setting = at.taken, at.setting
    fan = fan_of(table, hand, tile, Way.DISCARD, setting)
    if fan:
        points = fan * POINTS_PER_FAN * setting.discarder_share
        _add(moves, hand, at, Verb.WIN, tile, (points, 0.0), forecast, table)
    full = with_tile(hand, tile, setting)
    if hand.lock == FREE and has(hand.real.twos, tile):
        _add_discards(moves, after_pung(full, tile), at, forecast, table)
    if has(hand.real.threes, tile):
        _add_kong(moves, full, at, tile, forecast, table)


@subroutine
def _add_chows(moves: Moves, hand: Hand, at: _Position, forecast: Forecast, table: Array) -> None:
    full = with_tile(hand, at.taken, at.setting)
    for low in run_starts(at.taken):
        run = RUN_OF_THREE << low
        if full.real.ones & run == run:
            chowed = _Position(at.source, at.taken, run, at.setting)
            _add_discards(moves, after_chow(full, run), chowed, forecast, table)


@subroutine
def _add_discards(
    moves: Moves, hand: Hand, at: _Position, forecast: Forecast, table: Array
) -> None:
    held = hand.real.ones | (hand.kings > 0) << at.setting.king
    for tile in range(KINDS):
        if has(held, tile) and (hand.lock == FREE or tile == at.taken):
            safe, feeds = 1 - forecast.risks[tile], forecast.feeds[tile]
            worth = -forecast.risk_points[tile] - safe * feeds * MEAN_LOSS, safe * (1 - feeds)
            left = without_tile(hand, tile, at.setting)
            _add(moves, left, at, Verb.DISCARD, tile, worth, forecast, table)


@subroutine
def _add_kong(
    moves: Moves, hand: Hand, at: _Position, tile: int, forecast: Forecast, table: Array
) -> None:
    left, setting = after_kong(hand, tile), at.setting
    hit, won, penalty = _kong_tiles(left, moves.chances, setting, table)
    if not penalty:
        return
    lost = (1 - hit) * forecast.kong_risk
    robbed = paid = 0.0
    if at.source != Source.DRAW or has(hand.melds.pungs, tile):
        robbed, paid = forecast.soft_risks[tile], forecast.soft_risks[tile] * POINTS_PER_FAN
    if has(hand.melds.pungs, tile):
        robbed += forecast.risks[tile]
        paid += forecast.risk_points[tile] / setting.discarder_share
    points = (1 - robbed) * (won - lost * penalty) * POINTS_PER_FAN - paid
    _add(
        moves, left, at, Verb.KONG, tile, (points, (1 - robbed) * (1 - hit - lost)), forecast, table
    )


@subroutine
def _kong_tiles(
    hand: Hand, chances: Array, setting: Setting, table: Array
) -> tuple[float, float, int]:
    """Return the chance that one of a kong's tiles wins, the mean fan of the best of them, and
    the fan that the kong pays if it gives a win away, which is 0 for a hand that is not ready.
    """
    hit, mean, level, penalty = 0.0, 0.0, 0, 0
    while True:
        share, next_level = 0.0, 0
        for tile in range(KINDS):
            is_possible = tile != setting.king or hand.kings < 4
            fan = fan_of(table, hand, tile, Way.KONG, setting) if is_possible else 0
            if fan > level:
                share += chances[DRAW_ROW, tile]
                next_level = min(fan, next_level) if next_level else fan
                penalty = penalty if tile == setting.king else max(penalty, fan)
        if not next_level:
            return hit, mean, penalty or level
        chance = 1 - (1 - min(share, 1.0)) ** KONG_TILES
        hit, mean, level = max(hit, chance), mean + chance * (next_level - level), next_level


@subroutine
def _add(
    moves: Moves,
    hand: Hand,
    at: _Position,
    verb: Verb,
    tile: int,
    worth: tuple[float, float],
    forecast: Forecast,
    table: Array,
) -> None:
    move = moves.length[0]
    moves.length[0] += 1
    for column, name in enumerate((at.source.value, at.taken, at.run, verb.value, tile)):
        moves.names[move, column] = name
    # Nobody draws again once the wall is down to its dead tiles, so the hand is then worth nothing.
    moves.points[move], moves.share[move] = worth[0], worth[1] * (forecast.wall > DEAD_WALL_TILES)
    store_hand(hand, moves.hands[move])
    if verb != Verb.WIN:
        row = moves.features[move]
        write_features(row, hand, at.setting, table, moves.odds, forecast.risk_points)
        for place in range(SUMMARY_SIZE):
            row[HAND_FEATURES + place] = forecast.summary[place]

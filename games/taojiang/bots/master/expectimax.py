"""The value of one round of turns: the mean over every tile to come, each with its best reply."""

import numpy as np

from games.search.jit import compiled, subroutine
from games.taojiang.bots.master.bitboards import KINDS
from games.taojiang.bots.master.forecast import Forecast
from games.taojiang.bots.master.hands import Array
from games.taojiang.bots.master.moves import DRAW_ROW, SOURCE, TAKEN, Moves, Source, fill_chances
from games.taojiang.wall import DEAD_WALL_TILES

_SEATS = DRAW_ROW
_LEFT = _SEATS - 1
_DRAW, _CHOW = Source.DRAW.value, Source.CHOW.value
_NO_MOVE = _NO_TILE = -1
_SWEEPS = 3
"""A pung can send the turn backwards, so the seats' values are worked out this many times."""


@compiled
def back_up(
    moves: Moves, worth: Array, unseen: Array, first: int, forecast: Forecast, reach: Array
) -> float:
    """Return the hand's value when the other seats from `first` on are still to play.

    `worth` has each move's value, and `reach` gets the chance that each is made.
    """
    chances, best = moves.chances, np.full((DRAW_ROW + 1, KINDS), _NO_MOVE)
    _fill_best_replies(best, moves.names, worth)
    fill_chances(chances, forecast.arrivals, unseen, _NO_TILE)
    before_draw, before_discard = np.zeros(_SEATS + 1), np.zeros(_SEATS)
    draws_left = forecast.wall - DEAD_WALL_TILES + first
    if draws_left > _SEATS:
        for tile in range(KINDS):
            if best[DRAW_ROW, tile] != _NO_MOVE:
                before_draw[_SEATS] += chances[DRAW_ROW, tile] * worth[best[DRAW_ROW, tile]]
    if_passed = np.zeros(_SEATS)
    for _ in range(_SWEEPS):
        for seat in range(_LEFT, -1, -1):
            if_passed[seat] = _unless_punged(before_draw[seat + 1], seat, before_discard, forecast)
            passing = if_passed[seat]
            before_discard[seat] = _mean_discard(seat, passing, best, worth, chances, forecast)
            if draws_left > seat:
                kept = (1 - forecast.self_draws[seat]) * before_discard[seat]
                before_draw[seat] = kept - forecast.self_draw_losses[seat]
    _fill_reach(reach, best, worth, if_passed, chances, first, forecast)
    if first:
        return float(before_draw[first])
    return _unless_punged(before_draw[0], DRAW_ROW, before_discard, forecast)


@subroutine
def _fill_best_replies(best: Array, names: Array, worth: Array) -> None:
    """Find the best move for each tile as each seat's discard, and then as a draw."""
    for move in range(len(worth)):
        source, tile = names[move, SOURCE], names[move, TAKEN]
        first = DRAW_ROW if source == _DRAW else _LEFT if source == _CHOW else 0
        for row in range(first, DRAW_ROW + (source == _DRAW)):
            if best[row, tile] == _NO_MOVE or worth[move] > worth[best[row, tile]]:
                best[row, tile] = move


@subroutine
def _mean_discard(
    seat: int, if_passed: float, best: Array, worth: Array, chances: Array, forecast: Forecast
) -> float:
    """Return the value before a seat's discard. If a third seat wins on it, nothing is paid."""
    mean = 0.0
    for tile in range(KINDS):
        move = best[seat, tile]
        value = if_passed if move == _NO_MOVE else max(if_passed, worth[move])
        mean += chances[seat, tile] * (1 - forecast.third_party_wins[seat, tile]) * value
    return mean


@subroutine
def _unless_punged(
    value: float, discarder: int, before_discard: Array, forecast: Forecast
) -> float:
    """Mix the value of the turn passing on with that of each other seat's pung."""
    mixed = value
    for seat in range(_SEATS):
        mixed += (seat != discarder) * forecast.pungs[seat] * (before_discard[seat] - value)
    return mixed


@subroutine
def _fill_reach(
    reach: Array,
    best: Array,
    worth: Array,
    if_passed: Array,
    chances: Array,
    first: int,
    forecast: Forecast,
) -> None:
    """Follow the round forwards. These chances only weigh small corrections, so they leave out
    the other seats' pungs.
    """
    alive = 1.0
    for row in range(first, DRAW_ROW + 1):
        if forecast.wall - (row - first) <= DEAD_WALL_TILES:
            return
        is_draw, passed = row == DRAW_ROW, 0.0
        alive *= 1.0 if is_draw else 1 - forecast.self_draws[row]
        for tile in range(KINDS):
            move, chance = best[row, tile], alive * chances[row, tile]
            chance *= 1.0 if is_draw else 1 - forecast.third_party_wins[row, tile]
            if move != _NO_MOVE and (is_draw or worth[move] > if_passed[row]):
                reach[move] += chance
            else:
                passed += chance
        alive = passed

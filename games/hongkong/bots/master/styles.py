"""How each kind of player in self-play discards and claims."""

from math import exp, inf, log

from games.hongkong.bots.master.completions import ANY_SUITS, FULL, HALF
from games.hongkong.bots.master.hands import (
    KINDS,
    Hand,
    copies,
    may_chow,
    with_chow,
    with_pung,
)
from games.hongkong.bots.master.lookahead import discard
from games.hongkong.bots.master.reading import OWN_DRAW
from games.hongkong.bots.master.records import Record
from games.hongkong.bots.master.value import SPEED, WORTHS, State, state_value
from games.search.jit import compiled

CAREFUL, CARELESS, FAST, GREEDY = range(4)
"""A careful player plays by the value network, and a careless one too, but ignores the danger of
each discard. A fast one heads for the nearest win of any size. A greedy one heads for large hands,
however little time is left.
"""
NO_CLAIM, PUNG_CLAIM = -2, -1
"""Any other claim is the lowest tile of a run."""

_CLAIM_SPEED, _CLAIM_WORTH = 0.2, 0.04
"""A fast or a greedy player claims only for this gain. The first is about one tile nearer."""
_FLUSH_LIKING = 0.25


@compiled
def _rule_of_thumb(position: Record, style: int) -> float:
    """Return a fast or a greedy player's rating of the hand that was last valued."""
    inputs = position.value_network.inputs
    if style == FAST:
        return float(inputs[SPEED])
    flush = max(inputs[WORTHS + HALF], inputs[WORTHS + FULL]) + _FLUSH_LIKING
    return log(exp(3 * inputs[WORTHS + ANY_SUITS]) + exp(3 * flush)) / 3


@compiled
def best_discard(position: Record, hand: Hand, style: int) -> tuple[float, int]:
    """Return the player's rating of their best discard, and the tile."""
    best, best_tile = -inf, 0
    for tile in range(KINDS):
        if copies(hand, tile):
            choice = discard(position, hand, tile, max(1, position.table.wall))
            rating = choice.value
            if style >= FAST:
                rating = _rule_of_thumb(position, style)
            elif style == CARELESS:
                rating += position.reading.cost[OWN_DRAW, tile]
            if rating >= best:
                best, best_tile = rating, tile
    return best, best_tile


@compiled
def may_claim(hand: Hand, tile: int, claim: int, is_from_left: bool) -> bool:
    if claim == PUNG_CLAIM:
        return copies(hand, tile) >= 2
    return is_from_left and tile - 2 <= claim <= tile and may_chow(hand, tile, claim)


@compiled
def after_claim(hand: Hand, tile: int, claim: int) -> Hand:
    return with_pung(hand, tile) if claim == PUNG_CLAIM else with_chow(hand, tile, claim)


@compiled
def best_claim(position: Record, passing: State, tile: int, style: int, must_claim: bool) -> int:
    best, chosen = state_value(position, passing), NO_CLAIM
    if must_claim:
        best = -inf
    elif style >= FAST:
        best = _rule_of_thumb(position, style) + (_CLAIM_SPEED if style == FAST else _CLAIM_WORTH)
    for claim in range(PUNG_CLAIM, tile + 1):
        if may_claim(passing.hand, tile, claim, passing.turn == OWN_DRAW):
            rating, _ = best_discard(position, after_claim(passing.hand, tile, claim), style)
            if rating > best:
                best, chosen = rating, claim
    return chosen

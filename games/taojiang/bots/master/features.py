"""The value network's inputs, for a hand that has just discarded."""

from typing import NamedTuple

from games.search.jit import subroutine
from games.taojiang.bots.master.bitboards import (
    ALL,
    EYES,
    FIRST_SUIT,
    KINDS,
    NUMBERS,
    above,
    below,
    has,
    numbered,
    size,
)
from games.taojiang.bots.master.distances import (
    ANY_PAIR,
    NO_PAIR,
    Distance,
    Distances,
    distances_of,
    nearest,
    plain_helps,
    sets_lacking,
    suit_entries,
)
from games.taojiang.bots.master.fan import BIG, HEAVENS
from games.taojiang.bots.master.forecast import SUMMARY_SIZE
from games.taojiang.bots.master.hands import DECLARED, FREE, Array, Hand, Setting

HAND_FEATURES = 86
FEATURES = HAND_FEATURES + SUMMARY_SIZE

_CHUNKS, _CHUNK_BITS = 6, 5
_CHUNK = (1 << _CHUNK_BITS) - 1
ODDS_SHAPE = (_CHUNKS, _CHUNK + 1, 3)
"""`odds` has the `_Odds` of every subset of each five kinds, so six look-ups sum any tiles."""

_TERMINALS, _TWOS_AND_EIGHTS = numbered(1, 9), numbered(2, 8)
_MIDDLES, _INNER_PAIRS = numbered(3, 4, 5, 6, 7), numbered(2, 3, 4, 5, 6, 7)
_NEARNESS = (1.0, 1.0, 0.5, 0.25, 0.12, 0.05, 0.02, 0.0)
"""A pattern's features are weighed by the tiles that it lacks, so that far ones fade out."""

Inputs = tuple[float, ...]


class _Odds(NamedTuple):
    """How many of some tiles come in three turns of each kind."""

    drawn: float
    thrown: float
    """This is for one discard by each other seat."""
    fed: float
    """This is for the seat whose discards may be chowed."""


@subroutine
def fill_odds(odds: Array, chances: Array) -> None:
    """Fill `odds` from the chance of each tile as each seat's discard and as a draw."""
    for tile in range(KINDS):
        chunk, bit = tile // _CHUNK_BITS, 1 << tile % _CHUNK_BITS
        drawn, fed = 3 * chances[3, tile], 3 * chances[2, tile]
        thrown = chances[0, tile] + chances[1, tile] + chances[2, tile]
        for subset in range(bit):
            odds[chunk, bit + subset, 0] = odds[chunk, subset, 0] + drawn
            odds[chunk, bit + subset, 1] = odds[chunk, subset, 1] + thrown
            odds[chunk, bit + subset, 2] = odds[chunk, subset, 2] + fed


@subroutine
def _odds(odds: Array, kinds: int) -> _Odds:
    drawn = thrown = fed = 0.0
    for chunk in range(_CHUNKS):
        subset = (kinds & ALL) >> chunk * _CHUNK_BITS & _CHUNK
        drawn += odds[chunk, subset, 0]
        thrown += odds[chunk, subset, 1]
        fed += odds[chunk, subset, 2]
    return _Odds(drawn, thrown, fed)


@subroutine
def write_features(
    row: Array, hand: Hand, setting: Setting, table: Array, odds: Array, risk_points: Array
) -> None:
    """Write the inputs that depend on the hand."""
    distances = distances_of(table, hand, setting.big_hands_need_eyes)
    at = 0
    for distance in distances:
        at = _write(row, at, _pattern(hand, distance, odds))
    at = _write(row, at, _progress(hand, nearest(distances), odds))
    at = _write(row, at, _plain_hand(hand, distances.plain, table, odds))
    at = _write(row, at, _waits(hand, distances, setting, odds))
    at = _write(row, at, _shapes(hand, odds))
    _write(row, at, _special_tiles(hand, setting, odds, risk_points))


@subroutine
def _write(row: Array, at: int, inputs: Inputs) -> int:
    for place, value in enumerate(inputs):
        row[at + place] = value
    return at + len(inputs)


@subroutine
def _flag(holds: bool) -> float:
    return 1.0 if holds else 0.0


@subroutine
def _claims(hand: Hand) -> tuple[int, int]:
    """Return the tiles that the hand could pung, and those that it could chow."""
    if hand.lock != FREE:
        return 0, 0
    up, down = above(hand.real.ones), below(hand.real.ones)
    return hand.real.twos, up & above(up) | up & down | down & below(down)


@subroutine
def _pattern(hand: Hand, distance: Distance, odds: Array) -> Inputs:
    (lacking, helps), (pungs, chows) = distance, _claims(hand)
    nearness = _NEARNESS[min(lacking, len(_NEARNESS) - 1)]
    return (
        nearness,
        _flag(lacking == 2),
        nearness * _odds(odds, helps).drawn,
        nearness * _odds(odds, helps & pungs).thrown * 4,
        nearness * _odds(odds, helps & chows).fed * 2,
    )


@subroutine
def _progress(hand: Hand, distance: Distance, odds: Array) -> Inputs:
    (lacking, helps), kings, (pungs, chows) = distance, hand.kings, _claims(hand)
    return (
        _flag(lacking <= 1),
        _flag(lacking == 2),
        _flag(lacking == 3),
        _flag(lacking == 4),
        _flag(kings == 0),
        _flag(kings == 1),
        _flag(kings == 2),
        _flag(kings == 3),
        _flag(kings == 4),
        hand.melds.sets_left / 4,
        _flag(hand.lock != FREE),
        _flag(hand.lock == DECLARED),
        _odds(odds, helps).drawn,
        _odds(odds, helps & pungs).thrown * 3,
        _odds(odds, helps & chows).fed,
    )


@subroutine
def _plain_hand(hand: Hand, plain: Distance, table: Array, odds: Array) -> Inputs:
    """Describe where a plain hand's trouble lies: in its pair, or in one narrow suit."""
    entries, sets = suit_entries(table, hand.real), hand.melds.sets_left
    lacking, helps = plain.lacking + hand.kings, plain.helps
    widens = plain_helps(table, hand, entries, lacking + 1) & ~helps
    first = _odds(odds, helps & FIRST_SUIT).drawn
    second = _odds(odds, helps & FIRST_SUIT << NUMBERS).drawn
    third = _odds(odds, helps & FIRST_SUIT << 2 * NUMBERS).drawn
    return (
        float(lacking - sets_lacking(entries, sets, ANY_PAIR)),
        float(lacking - sets_lacking(entries, sets, NO_PAIR)),
        _odds(odds, widens).drawn,
        _odds(odds, helps & EYES).drawn * 2,
        _odds(odds, helps & hand.real.ones).drawn * 2,
        max(first, second, third) * 2,
        min(first, second, third) * 3,
        ((first > 0) + (second > 0) + (third > 0)) / 2,
    )


@subroutine
def _waits(hand: Hand, distances: Distances, setting: Setting, odds: Array) -> Inputs:
    """Estimate how often and for what fan a ready hand wins, by a draw and on a discard."""
    waits = big = patterns = 0
    drawn_fan = thrown_fan = 0.0
    for place, (lacking, helps) in enumerate(distances):
        if lacking <= 1:
            waits |= helps
            if place:
                big, patterns = big | helps, patterns + 1
                drawn_fan += BIG * _odds(odds, helps).drawn
                thrown_fan += BIG * _odds(odds, helps).thrown
    if not waits:
        return 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0
    is_hard, has_declared, king = hand.kings == 0, hand.lock == DECLARED, 1 << setting.king
    wins, factor = _odds(odds, waits), (1 + is_hard) / 4
    drawn_fan += BIG * wins.drawn if has_declared else _odds(odds, waits & ~big).drawn
    thrown_fan += BIG * wins.thrown if has_declared else is_hard * _odds(odds, waits & ~big).thrown
    may_claim = HEAVENS[hand.kings] == 0
    any_draw = _odds(odds, waits | king).drawn
    return (
        any_draw,
        (drawn_fan + HEAVENS[hand.kings] * wins.drawn) * factor,
        _odds(odds, waits if is_hard or has_declared else big).thrown * may_claim * 3,
        thrown_fan * factor * may_claim * 3,
        patterns / 2,
        any_draw * _odds(odds, hand.real.threes).thrown * 10,
        any_draw * _odds(odds, hand.real.threes | hand.melds.pungs).drawn * 10,
    )


@subroutine
def _loose(hand: Hand) -> int:
    up, down = above(hand.real.ones), below(hand.real.ones)
    return hand.real.ones & ~(hand.real.twos | up | down | above(up) | below(down))


@subroutine
def _shapes(hand: Hand, odds: Array) -> Inputs:
    (ones, twos, threes, fours), (pungs, chows), loose = hand.real, _claims(hand), _loose(hand)
    joined, beside = ones & below(ones), above(ones) | below(ones)
    in_runs = ones & above(ones) & below(ones)
    in_runs |= above(in_runs) | below(in_runs)
    return (
        size(twos & EYES) / 2,
        size(ones & ~twos & EYES) / 3,
        size(ones & ~in_runs & ~twos & EYES) / 2,
        size(twos) / 4,
        size(threes) / 2,
        _flag(fours | ones & hand.melds.pungs != 0),
        size(loose & _TERMINALS) / 2,
        size(loose & _TWOS_AND_EIGHTS) / 2,
        size(loose & _MIDDLES) / 2,
        size(ones & _TERMINALS & ~in_runs) / 3,
        size(joined & _INNER_PAIRS) / 4,
        size(joined & _INNER_PAIRS & ~in_runs) / 2,
        size(in_runs) / 8,
        _odds(odds, beside & ~ones).drawn,
        _odds(odds, ones & EYES).drawn * 2,
        _odds(odds, pungs).thrown * 2,
        _odds(odds, pungs & EYES).thrown * 4,
        _odds(odds, chows).fed,
        _odds(odds, threes).thrown * 8,
        _odds(odds, threes | hand.melds.pungs).drawn * 8,
    )


@subroutine
def _special_tiles(hand: Hand, setting: Setting, odds: Array, risk_points: Array) -> Inputs:
    """Describe the kings and earth tiles to come, and the danger of the tiles to be discarded."""
    (ones, twos, threes, _), loose, earth = hand.real, _loose(hand), setting.earth
    safest, held_risk, loose_risk = 2.0, 0.0, 0.0
    for tile in range(KINDS):
        safest = min(safest, risk_points[tile] + 2 * (not has(ones, tile)))
        held_risk += risk_points[tile] * has(ones, tile)
        loose_risk += risk_points[tile] * has(loose, tile)
    king_draws, earth_draws = _odds(odds, 1 << setting.king).drawn, _odds(odds, 1 << earth).drawn
    return (
        king_draws * 8,
        king_draws * 8 * (hand.kings >= 2),
        earth_draws * 8 * has(ones & ~twos, earth),
        earth_draws * 16 * has(twos, earth),
        _flag(has(twos, earth)),
        _flag(has(threes, earth)),
        safest,
        held_risk / max(1, size(ones)),
        loose_risk,
        _odds(odds, EYES).drawn,
        _flag(hand.melds.runs != 0),
    )

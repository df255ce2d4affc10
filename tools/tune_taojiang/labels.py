"""The true answers to the opponent model's predictions, read from a seat's hand."""

from games.search.jit import compiled, subroutine
from games.taojiang.bots.master.bitboards import KINDS, RUN_OF_THREE, has, run_starts, tiles_among
from games.taojiang.bots.master.distances import distances_of, nearest
from games.taojiang.bots.master.fan import Way, fan_of
from games.taojiang.bots.master.hands import (
    FREE,
    Array,
    Hand,
    Setting,
    after_chow,
    after_pung,
    with_tile,
)

DISCARD_FAN, DRAW_FAN, COMPLETES, CHOWS, PUNGS, HELD, MAY_CLAIM = range(7)
FACTS = MAY_CLAIM + 1


@compiled
def fill_facts(facts: Array, hand: Hand, setting: Setting, table: Array) -> None:
    """Fill a row for each fact. `CHOWS` and `PUNGS` are the claims that bring the hand nearer."""
    lacking = _lacking(hand, setting, table)
    for tile in range(KINDS):
        is_king = tile == setting.king
        facts[HELD, tile] = hand.kings if is_king else tiles_among(hand.real, 1 << tile)
        if is_king and hand.kings == 4:
            continue
        if lacking <= 2 or tile == setting.earth or has(hand.real.threes, setting.earth):
            facts[DISCARD_FAN, tile] = fan_of(table, hand, tile, Way.DISCARD, setting)
            facts[DRAW_FAN, tile] = fan_of(table, hand, tile, Way.DRAW, setting)
            facts[COMPLETES, tile] = fan_of(table, hand, tile, Way.KONG, setting) > 0
        facts[MAY_CLAIM, tile] = has(hand.real.threes, tile)
        if is_king or hand.lock != FREE:
            continue
        full = with_tile(hand, tile, setting)
        if has(hand.real.twos, tile):
            facts[MAY_CLAIM, tile] = 1
            facts[PUNGS, tile] = lacking > max(1, _lacking(after_pung(full, tile), setting, table))
        for low in run_starts(tile):
            run = RUN_OF_THREE << low
            if full.real.ones & run == run and lacking > 1:
                facts[CHOWS, tile] |= _lacking(after_chow(full, run), setting, table) < lacking


@subroutine
def _lacking(hand: Hand, setting: Setting, table: Array) -> int:
    return nearest(distances_of(table, hand, setting.big_hands_need_eyes)).lacking

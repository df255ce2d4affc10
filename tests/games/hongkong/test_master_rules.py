"""The master's compiled rules give the engine's waits, fan and chips."""

from random import Random

import numpy as np
import pytest

from games.hongkong import payments, rules
from games.hongkong.rules import Rules
from games.hongkong.scoring import By, Setting, reaches_minimum, score
from games.mahjong.seating import seat_wind
from games.mahjong.shapes import Meld, melded
from games.mahjong.tiles import BONUS, INDEX, KINDS, ORPHANS, WINDS, run_from, without

pytestmark = pytest.mark.journey

OLD = {"preset": "old_style"}
SWITCHES = [
    {},
    {"min_fan": 3, "limit_fan": 13, "strict_terminals": True, "concealed_kong_ok": True},
    {"limit_fan": 13, "thirteen_orphans": False},
    OLD,
    OLD | {"min_fan": 0, "flowers": False, "seven_pairs": True, "payment": "half", "stake": 5},
    OLD | {"limit_hands": "graded", "limit_fan": 13, "strict_terminals": False},
    OLD | {"flowers_count": False, "concealed_with_flowers": True, "ladder": "full_spicy"},
]
POOLS = [
    KINDS,
    KINDS[:9],
    KINDS[9:18] + KINDS[27:],
    KINDS[24:],
    tuple(tile for tile in KINDS if tile in ORPHANS or tile[0] == "7"),
    tuple(tile for tile in KINDS[:27] if tile in ORPHANS),
    tuple(tile for tile in KINDS if tile[0] in "23456" and tile[1] != "z"),
]


def complete_hand(rng):
    """Return a complete hand's held tiles and melds. Narrow pools make the rare patterns common."""
    pool, kind = rng.choice(POOLS), rng.random()
    if kind < 0.03:
        return [*sorted(ORPHANS), rng.choice(sorted(ORPHANS))], ()
    if kind < 0.13 and len(pool) >= 7:
        return rng.sample(pool, 7) * 2, ()
    while True:
        run_share, declared = rng.choice([0, 0.6, 1]), rng.choice([0, 0, 1, 2, 4])
        starts = rng.choices(pool, k=4)
        sets = [(rng.random() < run_share and run_from(tile)) or (tile,) * 3 for tile in starts]
        melds = tuple(
            Meld(group[:1] * 4, rng.random() < 0.5)
            if group[0] == group[1] and rng.random() < 0.4
            else Meld(group)
            for group in sets[:declared]
        )
        held = [tile for group in sets[declared:] for tile in group] + [rng.choice(pool)] * 2
        whole = held + melded(melds)
        if max(map(whole.count, whole)) <= 4:
            return held, melds


@pytest.mark.parametrize("switches", SWITCHES)
def test_waits_are_the_engines(switches):
    from games.hongkong.bots.master.hands import mask_of, packed
    from games.hongkong.bots.master.payoffs import payoffs
    from games.hongkong.bots.master.waits import waits

    table_rules, rng, ready = Rules.from_json(switches), Random(1), 0
    for _ in range(40):
        held, melds = complete_hand(rng)
        rng.shuffle(held)
        hand = [*held[2:], rng.choice([held[0], *rng.sample(KINDS, 1)])]
        whole = hand + melded(melds)
        if max(map(whole.count, whole)) > 4:
            continue
        found = waits(payoffs(table_rules, 0), packed(hand, melds, False))
        possible = mask_of(tile for tile in KINDS if whole.count(tile) < 4)
        assert found & possible == mask_of(rules.waits(table_rules, hand, melds)), hand
        ready += bool(found)
    assert 10 < ready < 40


@pytest.mark.parametrize("switches", SWITCHES)
def test_every_seats_chips_are_the_engines(switches):
    from games.hongkong.bots.master.hands import packed
    from games.hongkong.bots.master.payoffs import chip_scale, payoffs
    from games.hongkong.bots.master.records import new_record
    from games.hongkong.bots.master.scoring import win_unit
    from games.hongkong.bots.master.table import TABLE

    table_rules, rng, patterns = Rules.from_json(switches), Random(2), set()
    for _ in range(500):
        (held, melds), table = complete_hand(rng), new_record(TABLE)
        dealer, seat, giver = (rng.randrange(4) for _ in range(3))
        flowers = rng.sample(BONUS, rng.choice([0, 0, 1, 2, 6]) * table_rules.flowers)
        tile, wind = rng.choice(held), rng.choice(WINDS)
        setting = Setting(table_rules, melds, tuple(flowers), seat_wind(dealer, seat), wind)
        scored = score(held, By.SELF_DRAW if giver == seat else By.DISCARD, setting, tile)
        if not scored or "nine_gates" in scored.patterns:
            continue
        table.dealer, table.round_wind = dealer, INDEX[wind]
        table.flowers[seat] = sum(1 << BONUS.index(flower) for flower in flowers)
        hand = packed(without(held, [tile]), melds, table_rules.concealed_kong_ok)
        record = payoffs(table_rules, dealer)

        unit = win_unit(record, table, seat, hand, INDEX[tile], giver)

        payer = None if giver == seat else giver
        paid = payments.for_win(table_rules, scored.fan, dealer, seat, payer)
        expected = np.array(paid) * reaches_minimum(table_rules, scored)
        changes = unit * chip_scale(table_rules) * record.shares[seat, giver]
        assert changes == pytest.approx(expected), (held, melds, scored.patterns)
        patterns |= set(scored.patterns)
    assert len(patterns) > 15

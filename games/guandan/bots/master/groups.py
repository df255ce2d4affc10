"""The inputs that describe a split hand, for the policy and the value network alike."""

from typing import NamedTuple

from games.guandan.bots.master.counts import (
    LEVEL,
    WILD,
    above,
    at_least,
    cards_of,
    copies,
    lowest,
    total,
    without_lowest,
)
from games.guandan.bots.master.moves import (
    BOMB,
    FLUSH_TIER,
    FULL_HOUSE,
    HEIGHT_COUNT,
    PAIR,
    PATTERN_COUNT,
    SINGLE,
    TRIPLE,
    bomb_height,
)
from games.guandan.bots.master.network import Inputs, Network, switch_on
from games.guandan.bots.master.splitting import (
    COST_UNIT,
    Hand,
    bomb_count,
    play_count,
    with_wilds_placed,
)
from games.search.jit import jitable

GROUP_ROWS = PATTERN_COUNT * HEIGHT_COUNT
SIZE_ROWS, COST_ROWS = 12 * 4, 24
HAND_ROWS = GROUP_ROWS + SIZE_ROWS + COST_ROWS


class Threats(NamedTuple):
    """The ranks of which a rival may hold a single, a pair or a triple."""

    singles: int
    pairs: int
    triples: int


@jitable
def threats_in(cards: int, more: int) -> Threats:
    """Return the threats of two hands that cannot pool their cards."""
    wilds = cards_of(LEVEL, 1) if copies(cards | more, WILD) else 0
    return Threats(
        at_least(cards, 1) | at_least(more, 1) | wilds,
        at_least(cards, 2) | at_least(more, 2),
        at_least(cards, 3) | at_least(more, 3),
    )


@jitable
def group_row(pattern: int, height: int, threats: Threats) -> int:
    """Return a play's row. A set is known by the number of ranks that may still beat it."""
    strength = height
    if pattern == BOMB:
        tier, rank = height // HEIGHT_COUNT, height % HEIGHT_COUNT
        if tier <= FLUSH_TIER:
            strength = rank // 3 if tier < FLUSH_TIER - 1 else 5 + 3 * (tier & 1) + rank // 5
        else:
            strength = min(tier // 2 + 5, 14)
    elif pattern <= FULL_HOUSE:
        rivals = threats.pairs if pattern == PAIR else threats.triples
        strength = total((threats.singles if pattern == SINGLE else rivals) & above(height))
    return pattern * HEIGHT_COUNT + strength


@jitable
def size_row(tally: int) -> int:
    bombs = bomb_count(tally)
    return 4 * min(play_count(tally) - bombs, 11) + min(bombs, 3)


@jitable
def cost_row(tally: int) -> int:
    """Return a row for each half of a lead, from a cost of -6 to 6."""
    return max(0, min(COST_ROWS - 1, tally // (50 * COST_UNIT) + COST_ROWS // 2))


@jitable
def describe_hand(
    network: Network, inputs: Inputs, first: int, hand: Hand, threats: Threats
) -> None:
    """Switch on a hand's rows, in the block that begins at `first`."""
    sets = with_wilds_placed(hand.set_cards)
    ranks = at_least(sets, 1)
    while ranks:
        pattern, height = copies(sets, lowest(ranks)), lowest(ranks)
        if pattern > TRIPLE:
            pattern, height = BOMB, bomb_height(pattern, height)
        switch_on(network, inputs, first + group_row(pattern, height, threats))
        ranks = without_lowest(ranks)
    for index in range(hand.run_count):
        run = hand.runs[index]
        switch_on(network, inputs, first + group_row(run.pattern, run.height, threats))
    switch_on(network, inputs, first + GROUP_ROWS + size_row(hand.tally))
    switch_on(network, inputs, first + GROUP_ROWS + SIZE_ROWS + cost_row(hand.tally))

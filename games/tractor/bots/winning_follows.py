"""The follows that would take a trick."""

from collections.abc import Iterator, Sequence

from games.cards.deck import Card
from games.core.text import Refused
from games.shengji import following, units
from games.shengji.following import Cost, Duty
from games.shengji.tricks import Trick
from games.shengji.trumps import TRUMPS


def winning_follows(
    hand: Sequence[Card], trick: Trick, owed: Duty, cost: Cost
) -> list[tuple[Card, ...]]:
    """For each choice of the units that decide the trick, the cheapest legal play around them."""
    found = []
    for play in _in_shape(hand, trick.lead, owed, cost):
        try:
            following.check(hand, play, trick.lead, owed.trump)
        except Refused:
            continue
        if trick.is_beaten_by(play, owed.trump):
            found.append(play)
    return found


def _in_shape(
    hand: Sequence[Card], lead: Sequence[Card], owed: Duty, cost: Cost
) -> Iterator[tuple[Card, ...]]:
    trump, pairs = owed.trump, len(units.pairs(lead))
    pool = owed.held or trump.of_suit(hand, TRUMPS)
    if len(pool) < owed.size or len(units.pairs(pool)) < pairs:
        return
    if owed.slots:
        cores = [chosen for chosen, _ in units.tractor_sets(pool, owed.slots, trump)]
    else:
        cores = units.of_size(pool, 2 if pairs else 1, trump)
    for core in cores:
        yield following.fill(core, pool, pairs, owed.size, cost)

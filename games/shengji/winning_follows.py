"""The follows that would take a trick."""

from collections.abc import Iterator, Sequence

from games.cards.deck import Card
from games.shengji import following, units
from games.shengji.following import Cost, Duty
from games.shengji.tricks import Trick
from games.shengji.trumps import TRUMPS


def winning_follows(
    hand: Sequence[Card], trick: Trick, owed: Duty, cost: Cost
) -> list[tuple[Card, ...]]:
    """Return the cheapest legal play around each choice of units that would take the trick."""
    return [
        play
        for play in _in_shape(hand, trick.lead, owed, cost)
        if (owed.is_short or owed.can_be_met_from(play)) and trick.is_beaten_by(play, owed.trump)
    ]


def _in_shape(
    hand: Sequence[Card], lead: Sequence[Card], owed: Duty, cost: Cost
) -> Iterator[tuple[Card, ...]]:
    """Yield plays in the lead's shape from the led suit, or from trumps if the hand is void."""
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

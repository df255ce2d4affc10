"""The follows that would take a trick."""

from collections import Counter
from collections.abc import Iterator, Sequence

from games.cards.deck import Card, without
from games.shengji import fits, following, units
from games.shengji.fits import Fit
from games.shengji.following import Cost, Duty
from games.shengji.tricks import Trick
from games.shengji.trumps import TRUMPS


def winning_follows(
    hand: Sequence[Card], trick: Trick, owed: Duty, cost: Cost
) -> list[tuple[Card, ...]]:
    """Return the cheapest legal play around each choice of units that would take the trick."""
    return [play for play in _in_shape(hand, owed, cost) if trick.is_beaten_by(play, owed.trump)]


def _in_shape(hand: Sequence[Card], owed: Duty, cost: Cost) -> Iterator[tuple[Card, ...]]:
    """Yield plays in the lead's shape from the led suit, or from trumps if the hand is void.

    No play matches the lead better than these, so they are all legal.
    """
    trump, exact = owed.trump, Fit.exact(owed.shape)
    pool = owed.held or trump.of_suit(hand, TRUMPS)
    if len(pool) < owed.size:
        return
    if exact.tractors:
        for tractors in fits.tractor_cuts(pool, exact, trump):
            yield following.filled(tractors, pool, exact.unlinked, owed.size, cost)
        return
    others = exact.sets.less(owed.shape[:1])
    for main in units.of_form(pool, owed.shape[0], trump):
        if not any(others) or others.fit_in([*Counter(without(pool, main)).values()]):
            yield following.filled(main, pool, others, owed.size, cost)

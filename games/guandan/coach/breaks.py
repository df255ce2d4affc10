"""Finding the group of a hand's plan that giving up some cards would break."""

from collections import Counter
from collections.abc import Iterable, Sequence

from games.cards.deck import RANK, Card
from games.guandan.readings import WIDTH, Kind, Play
from games.guandan.splits import Split


def by_rank(cards: Iterable[Card], wild: Card) -> Counter[str]:
    return Counter(card if card == wild else RANK[card] for card in cards)


def broken(plan: Split, taken: Sequence[Card], afterwards: Split, wild: Card) -> Play | None:
    """Return the most valuable group that loses some of its cards and is gone afterwards."""
    gone = by_rank(taken, wild)
    kept = Counter(card for play in plan for card in play.cards) - Counter(taken)
    lost = Counter(play.reading for play in plan) - Counter(play.reading for play in afterwards)
    is_a_group = any(by_rank(play.cards, wild) == gone for play in plan)

    def is_hurt(play: Play) -> bool:
        own = by_rank(play.cards, wild)
        if play.reading.kind is Kind.STRAIGHT_FLUSH:
            return not Counter(play.cards) <= kept
        # Cards of the same ranks as a whole group can stand in for it, so they hurt no other.
        if is_a_group or not own & gone:
            return False
        # A group may join a longer play whole, but a bomb survives only in a longer bomb.
        return bool(own - gone) or (play.reading.is_bomb and len(set(gone) - {wild}) > 1)

    return max(
        (play for play in plan if lost[play.reading] and is_hurt(play)),
        key=lambda play: (
            not by_rank(play.cards, wild) <= by_rank(kept.elements(), wild),
            play.reading.step,
            play.reading.kind in WIDTH,
            len(play.cards),
        ),
        default=None,
    )

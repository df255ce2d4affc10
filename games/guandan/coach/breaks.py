"""Which groups of a hand's plan some cards would break up."""

from collections import Counter
from collections.abc import Sequence

from games.cards import RANK, Card
from games.guandan.readings import WIDTH, Play
from games.guandan.splits import Split


def broken(
    plan: Split, taken: Sequence[Card], rest: Split, made: Play | None = None
) -> Play | None:
    """The most valuable group that loses a card, or its wild, and is not there afterwards."""
    lost = Counter(play.reading for play in plan)
    lost -= Counter(play.reading for play in (*rest, *([made] if made else [])))
    ranks = {RANK[card] for card in taken}
    hurt = [
        play
        for play in plan
        if lost[play.reading]
        and (play.reading.is_bomb or ranks.intersection(map(RANK.get, play.cards)))
        and Counter(play.cards) - Counter(taken)
    ]
    return max(
        hurt,
        key=lambda play: (play.reading.step, play.reading.kind in WIDTH, len(play.cards)),
        default=None,
    )

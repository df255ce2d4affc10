"""The final levels of a match that was played with real cards, as a director types them."""

from games.cards.deck import RANKS, rank_spelt
from games.core.inputs import folded

PAST_ACE = "A+"
LADDER = (*RANKS, PAST_ACE)
MAX_CHARACTERS = 20

_SPELLINGS = {
    # Score sheets often number the court cards on from 10.
    **{str(number): rank for number, rank in enumerate(RANKS, start=2)},
    **dict.fromkeys(("a+", "过a", "過a", "过尖", "過尖"), PAST_ACE),
}


def read(typed: str) -> str | None:
    """Return the level that `j`, `１０` or `打8` means, or None if it names none."""
    if len(typed) > MAX_CHARACTERS:
        return None
    word = "".join(folded(typed).split()).removeprefix("打").rstrip("级級")
    level = _SPELLINGS.get(word) or str(rank_spelt(word))
    return level if level in LADDER else None


def difference(first: str, second: str) -> int:
    return LADDER.index(first) - LADDER.index(second)

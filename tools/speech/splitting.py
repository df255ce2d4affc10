"""Which clips to record, and which of them each phrase is joined from."""

from collections.abc import Iterable

from .pinyin import Syllables, syllables

# A single syllable is unclear on its own, so it is never split off.
SHORTEST_PART = 2


def split_into_clips(phrases: Iterable[str]) -> dict[str, list[Syllables]]:
    """Return each phrase's clips. A phrase that ends in another phrase reuses that one's clip."""
    spoken = {phrase: syllables(phrase) for phrase in phrases}
    known = set(spoken.values())

    def parts(whole: Syllables) -> list[Syllables]:
        for cut in range(SHORTEST_PART, len(whole) - SHORTEST_PART + 1):
            if whole[cut:] in known:
                return [whole[:cut], *parts(whole[cut:])]
        return [whole]

    return {phrase: parts(whole) for phrase, whole in spoken.items()}

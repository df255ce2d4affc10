"""Duplicate scoring: a pair is measured against everyone who held the same cards."""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction


def differences(levels: Mapping[int, Mapping[int, int]]) -> dict[int, Fraction]:
    """Return each table's score for the pair in seats 0 and 2. The other pair has the negative.

    `levels[table][deal]` is the levels that this pair gained, and is negative if it lost. A deal
    scores those levels less their mean over the tables that played it.
    """
    results: defaultdict[int, list[int]] = defaultdict(list)
    for deals in levels.values():
        for deal, gained in deals.items():
            results[deal].append(gained)
    means = {deal: Fraction(sum(gains), len(gains)) for deal, gains in results.items()}
    return {
        table: sum((gained - means[deal] for deal, gained in deals.items()), Fraction())
        for table, deals in levels.items()
    }

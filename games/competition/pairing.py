"""Who meets whom in a round, by the Swiss system or as a round robin."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations

import rustworkx

from games.competition.lookahead import Edge, Round, find_rounds, is_always_pairable, min_degree
from games.competition.standings import Meeting, Standing

MIN_SWISS_ROUNDS = 3
MAX_ALTERNATIVES = 6
"""When the best round leads to a later rematch, this many of its tables are tried differently."""


def round_robin_rounds(count: int) -> int:
    return 0 if count < 2 else count - 1 + count % 2


def swiss_rounds(count: int) -> int:
    """Return enough rounds to leave at most one pair that has won them all."""
    return min(max((count - 1).bit_length(), MIN_SWISS_ROUNDS), round_robin_rounds(count))


def round_robin(pairs: Sequence[int], number: int) -> list[Meeting]:
    """Return the round of this number, counted from 1, by the circle method. A bye comes last."""
    circle = round_robin_rounds(len(pairs))
    if not 1 <= number <= circle:
        raise ValueError(f"A round robin of {len(pairs)} pairs has no round {number}.")
    pivot = number - 1
    meetings = []
    for step in range(1, circle // 2 + 1):
        # A pair is once ahead of the pivot and once behind it by each step, so its sides balance.
        offset = step if step % 2 else -step
        meetings.append(Meeting(pairs[(pivot + offset) % circle], pairs[(pivot - offset) % circle]))
    if len(pairs) % 2:
        return [*meetings, Meeting(pairs[pivot], None)]
    sides = (pairs[pivot], pairs[-1]) if number % 2 else (pairs[-1], pairs[pivot])
    return [Meeting(*sides), *meetings]


def swiss(
    ranked: Sequence[Standing], meetings: Sequence[Meeting], rounds_left: int
) -> list[Meeting]:
    """Pair the next round, top table first and any bye last.

    `ranked` holds the pairs that are still in, best first. `rounds_left` counts this round.
    """
    if not ranked:
        return []
    # A bye is one more opponent, so a second bye is avoided in the same way as a rematch.
    entrants: list[int | None] = [row.pair for row in ranked]
    entrants += [None] * (len(ranked) % 2)
    met = Counter(frozenset((meeting.first, meeting.second)) for meeting in meetings)
    repeats = {
        (high, low): met[frozenset((entrants[high], entrants[low]))]
        for high, low in combinations(range(len(entrants)), 2)
    }
    costs = {edge: _cost(ranked, edge, count) for edge, count in repeats.items()}
    unplayed = {edge: costs[edge] for edge, count in repeats.items() if not count}
    chosen = _cheapest_round(len(entrants), costs)
    if chosen <= unplayed.keys():
        chosen = _look_ahead(len(entrants), unplayed, chosen, rounds_left)
    tables = sorted(chosen, key=lambda edge: (entrants[edge[1]] is None, edge))
    return [Meeting(ranked[high].pair, entrants[low]) for high, low in tables]


def _cost(ranked: Sequence[Standing], edge: Edge, repeats: int) -> int:
    """Weigh a table. Each criterion outweighs all the later ones, summed over a whole round."""
    high, low = edge
    if low == len(ranked):
        criteria = (repeats**2, low - high, 0, 0)
    else:
        # The squares make two small gaps cheaper than one large gap.
        gap = ranked[high].points - ranked[low].points
        criteria = (repeats**2, 0, gap**2, (low - high) ** 2)
    cost = 0
    for criterion in criteria:
        cost = (cost << 28) + criterion
    return cost


def _cheapest_round(size: int, costs: Mapping[Edge, int]) -> Round:
    """Return the cheapest of the matchings that seat the most entrants."""
    ceiling = max(costs.values(), default=0) + 1
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(size))
    graph.add_edges_from([(*edge, ceiling - cost) for edge, cost in costs.items()])
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return frozenset((min(edge), max(edge)) for edge in matching)


def _look_ahead(size: int, unplayed: Mapping[Edge, int], best: Round, rounds_left: int) -> Round:
    """Return a cheap round after which as many rounds as possible need no rematch."""

    def cost(tables: Round) -> int:
        return sum(unplayed[edge] for edge in tables)

    def leaves(tables: Round, rounds: int) -> bool:
        rest = unplayed.keys() - tables
        return is_always_pairable(size, rest, rounds) or bool(find_rounds(size, rest, rounds))

    for rounds in range(min(rounds_left, min_degree(size, unplayed)), 1, -1):
        if leaves(best, rounds - 1):
            return best
        if schedule := find_rounds(size, unplayed, rounds):
            safe = min(schedule, key=cost)
            for other in sorted(_alternatives(size, unplayed, best), key=cost):
                if cost(other) < cost(safe) and leaves(other, rounds - 1):
                    return other
            return safe
    return best


def _alternatives(size: int, costs: Mapping[Edge, int], best: Round) -> list[Round]:
    """Return the cheapest full rounds that each do without one of the lowest tables of `best`."""
    rounds = [
        _cheapest_round(size, {edge: cost for edge, cost in costs.items() if edge != table})
        for table in sorted(best)[-MAX_ALTERNATIVES:]
    ]
    return [tables for tables in dict.fromkeys(rounds) if len(tables) == len(best)]

from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from games.competition.lookahead import find_rounds
from games.competition.pairing import round_robin, round_robin_rounds, swiss, swiss_rounds
from games.competition.standings import Meeting, Standing, standings


def ranking(*points):
    return [Standing(pair, pair, each, 0, 0, 0, 0, 0) for pair, each in enumerate(points, 1)]


def tables(meetings):
    return [(meeting.first, meeting.second) for meeting in meetings]


def repeats(meetings):
    """Count the rematches and the second byes."""
    return len(meetings) - len({frozenset(meeting.pairs) for meeting in meetings})


def simulate(count, rounds, seed, withdrawals=()):
    """Play a Swiss tournament. One pair withdraws before each round in `withdrawals`."""
    rng, pairs, meetings = Random(seed), list(range(100, 100 + count)), []
    for number in range(rounds):
        if number in withdrawals:
            pairs.remove(rng.choice(pairs))
        paired = swiss(standings(pairs, meetings), meetings, rounds - number)
        assert sorted(pair for meeting in paired for pair in meeting.pairs) == pairs
        assert all(meeting.second is not None for meeting in paired[:-1])
        meetings += [replace(meeting, difference=rng.randint(-4, 4)) for meeting in paired]
    return meetings


def test_equal_points_meet_and_the_top_table_comes_first():
    assert tables(swiss(ranking(4, 4, 2, 2, 0, 0), [], 1)) == [(1, 2), (3, 4), (5, 6)]


def test_avoiding_a_rematch_comes_before_close_points():
    assert tables(swiss(ranking(4, 4, 2, 0), [Meeting(2, 1, 0)], 1)) == [(1, 3), (2, 4)]


def test_the_bye_goes_to_the_lowest_pair_that_has_had_none():
    assert tables(swiss(ranking(2, 2, 2, 2, 2), [], 1))[-1] == (5, None)
    assert tables(swiss(ranking(4, 4, 4, 4, 2), [Meeting(5, None)], 1))[-1] == (4, None)


def test_no_pairs_make_no_tables_and_one_pair_has_a_bye():
    assert swiss([], [], 3) == []
    assert swiss(ranking(2), [Meeting(1, None)], 3) == [Meeting(1, None)]


def test_128_pairs_play_seven_rounds_without_a_rematch():
    assert repeats(simulate(128, 7, seed=2026)) == 0


@pytest.mark.parametrize("count", [*range(4, 13), 15, 20])
def test_a_small_field_can_play_every_possible_round_without_a_rematch(count):
    for seed in range(4):
        assert repeats(simulate(count, round_robin_rounds(count), seed)) == 0


def test_a_round_is_avoided_if_it_would_force_a_rematch_in_the_next():
    played = [Meeting(*table, 0) for table in ((1, 4), (2, 5), (3, 6), (1, 6), (2, 3), (4, 5))]
    # These tables would leave two triangles, 1-3-5 and 2-4-6, which no round can pair.
    greedy = [(1, 2), (3, 4), (5, 6)]

    assert tables(swiss(ranking(4, 4, 2, 2, 0, 0), played, 1)) == greedy
    assert tables(swiss(ranking(4, 4, 2, 2, 0, 0), played, 2)) in (
        [(1, 2), (3, 5), (4, 6)],
        [(1, 3), (2, 4), (5, 6)],
    )


@pytest.mark.parametrize("count", [9, 12, 17])
def test_withdrawals_bring_no_rematch_and_no_second_bye(count):
    for seed in range(5):
        assert repeats(simulate(count, 5, seed, withdrawals=(1, 3))) == 0


def test_rematches_are_spread_evenly_once_everyone_has_met():
    met = Counter(frozenset(meeting.pairs) for meeting in simulate(4, 6, seed=1))

    assert list(met.values()) == [2] * 6


def test_the_petersen_graph_holds_one_round_but_not_two():
    vertices = list(combinations(range(5), 2))
    edges = [(a, b) for a, b in combinations(range(10), 2) if not {*vertices[a]} & {*vertices[b]}]

    (found,) = find_rounds(10, edges, 1)

    assert len(found) == 5
    assert found <= set(edges)
    assert find_rounds(10, edges, 2) is None


@pytest.mark.parametrize("count", range(2, 14))
def test_in_a_round_robin_all_meet_once_on_balanced_sides(count):
    pairs, meetings = list(range(10, 10 + count)), []
    for number in range(1, round_robin_rounds(count) + 1):
        paired = round_robin(pairs, number)
        assert sorted(pair for meeting in paired for pair in meeting.pairs) == pairs
        meetings += paired

    played = [meeting for meeting in meetings if meeting.second is not None]
    assert sorted(tuple(sorted(each.pairs)) for each in played) == list(combinations(pairs, 2))
    assert sorted(each.first for each in meetings if each.second is None) == pairs * (count % 2)
    firsts = Counter(meeting.first for meeting in played)
    assert {firsts[pair] for pair in pairs} <= {(count - 1) // 2, count // 2}


@pytest.mark.parametrize("number", [0, 4])
def test_a_round_robin_has_only_its_own_rounds(number):
    with pytest.raises(ValueError, match="no round"):
        round_robin([1, 2, 3, 4], number)


def test_the_default_number_of_swiss_rounds():
    expected = {2: 1, 4: 3, 8: 3, 9: 4, 64: 6, 65: 7, 128: 7}

    assert {count: swiss_rounds(count) for count in expected} == expected

from fractions import Fraction

import pytest

from games.competition.standings import Meeting, Standing, places, standings


def test_equal_keys_share_a_place_and_the_next_is_skipped():
    assert places([9, 7, 7, 3]) == [1, 2, 2, 4]
    assert places([]) == []


@pytest.mark.parametrize(
    ("meeting", "points", "differences"),
    [
        (Meeting(1, 2, 3), (2, 0), (3, -3)),
        (Meeting(1, 2, Fraction(-1, 3)), (0, 2), (Fraction(-1, 3), Fraction(1, 3))),
        (Meeting(1, 2, 0), (1, 1), (0, 0)),
        (Meeting(1, 2, forfeited=frozenset({2})), (2, 0), (0, 0)),
        (Meeting(1, 2, 5, frozenset({1})), (0, 2), (0, 0)),
        (Meeting(1, 2, forfeited=frozenset({1, 2})), (0, 0), (0, 0)),
        (Meeting(1, None), (2,), (0,)),
    ],
)
def test_a_finished_meeting_gives_two_one_or_no_points(meeting, points, differences):
    assert meeting.is_finished
    assert tuple(map(meeting.points, meeting.pairs)) == points
    assert tuple(map(meeting.difference_for, meeting.pairs)) == differences


def test_a_meeting_has_no_points_for_a_pair_that_is_not_in_it():
    with pytest.raises(ValueError, match="not in this meeting"):
        Meeting(1, 2, 3).points(3)


def test_opponents_points_break_a_tie_before_the_difference():
    meetings = [Meeting(1, 2, 1), Meeting(3, 4, 9), Meeting(2, 4, 1)]

    assert standings([4, 3, 2, 1], meetings) == [
        Standing(1, 1, 2, 2, 1, wins=1, draws=0, losses=0),
        Standing(2, 2, 2, 2, 0, wins=1, draws=0, losses=1),
        Standing(3, 3, 2, 0, 9, wins=1, draws=0, losses=0),
        Standing(4, 4, 0, 4, -10, wins=0, draws=0, losses=2),
    ]


def test_full_ties_share_a_place_and_keep_their_order():
    rows = standings([4, 1, 3, 2], [Meeting(1, 2, 0), Meeting(3, 4, 0)])

    assert [(row.pair, row.place, row.draws) for row in rows] == [(n, 1, 1) for n in (4, 1, 3, 2)]


def test_an_unfinished_meeting_counts_for_nothing():
    played = [Meeting(1, 2, 2), Meeting(3, None)]

    assert standings([1, 2, 3], [*played, Meeting(1, 3)]) == standings([1, 2, 3], played)


def test_a_pair_that_is_left_out_still_counts_as_an_opponent():
    (row,) = standings([1], [Meeting(1, 2, -1), Meeting(2, None)])

    assert row.opponents_points == 4

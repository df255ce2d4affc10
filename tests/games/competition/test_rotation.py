from collections import Counter
from random import Random

import pytest

from games.competition.rotation import Plan, Rotation, Sitter, plan

TEAMS = ((0, 2), (1, 3))
IN_TURN, LOSERS, NONE = Rotation.IN_TURN, Rotation.LOSERS, Rotation.NONE


def table(people, changes=(0, 0, 0, 0), away=()):
    """Seat the people from seat 0 on. A lower id has sat longer, and None is a free seat."""
    return [
        Sitter(person, seat, person, changes[seat], person in away)
        for seat, person in enumerate(people)
        if person is not None
    ]


def couples(*pairs):
    return {one: other for pair in pairs for one, other in (pair, pair[::-1])}


@pytest.mark.parametrize("rotation", Rotation)
def test_free_seats_are_filled_before_anyone_gets_up(rotation):
    sitters = table([1, None, 3, None], (-1, 0, -1, 0))

    assert plan(4, (), sitters, [5, 6], {}, rotation) == Plan((), {1: 5, 3: 6})


@pytest.mark.parametrize("rotation", Rotation)
def test_someone_away_gets_up_first_but_only_for_someone_waiting(rotation):
    sitters = table([1, 2, 3, 4], (-3, 1, 1, 1), away=[3])

    assert plan(4, (), sitters, [5], {}, rotation) == Plan((3,), {2: 5})
    assert plan(4, (), sitters, [], {}, rotation) == Plan((), {})


def test_in_turn_stands_up_the_longest_seated_half_at_most():
    assert plan(4, (), table([3, 1, 4, 2]), [5, 6, 7], {}, IN_TURN) == Plan((1, 2), {1: 5, 3: 6})


@pytest.mark.parametrize(
    ("changes", "leaving"),
    [((-1, -4, 7, -2), (2, 4)), ((0, 8, -8, 0), (3,)), ((0, 0, 0, 0), ())],
)
def test_only_losers_get_up_and_the_biggest_first(changes, leaving):
    assert plan(4, (), table([1, 2, 3, 4], changes), [5, 6, 7], {}, LOSERS).leaving == leaving


def test_without_a_rotation_everyone_stays():
    assert plan(4, (), table([1, 2, 3, 4], (-3, 1, 1, 1)), [5], {}, NONE) == Plan((), {})


def test_a_waiting_couple_replaces_the_losing_team():
    sitters = table([1, 2, 3, 4], (2, -2, 2, -2))

    assert plan(4, TEAMS, sitters, [5, 6, 7], couples((5, 7)), LOSERS) == Plan((2, 4), {1: 5, 3: 7})


def test_a_seated_couple_gets_up_together_even_for_one_person():
    assert plan(4, TEAMS, table([1, 2, 3, 4]), [5], couples((1, 3)), IN_TURN) == Plan(
        (1, 3), {0: 5}
    )


def test_a_couple_who_sit_as_opponents_queue_together():
    assert plan(4, TEAMS, table([1, 2, 3, 4]), [5], couples((1, 4)), IN_TURN).leaving == (1, 4)


def test_couples_do_not_matter_without_teams():
    assert plan(4, (), table([1, 2, 3, 4]), [5, 6, 7], couples((1, 3), (5, 7)), IN_TURN) == Plan(
        (1, 2), {0: 5, 1: 6}
    )


def test_a_partner_takes_the_seat_opposite_and_the_couple_then_stays():
    sitters = table([1, 2, None, 4])

    assert plan(4, TEAMS, sitters, [5, 6], couples((1, 6)), IN_TURN) == Plan((2,), {2: 6, 1: 5})


def test_singles_keep_a_whole_team_free_for_a_couple():
    made = plan(4, TEAMS, table([None, 1]), [5, 6, 7], couples((6, 7)), NONE)

    assert made == Plan((), {3: 5, 0: 6, 2: 7})


def test_nobody_gets_up_for_someone_behind_a_couple_that_has_to_wait():
    made = plan(4, TEAMS, table([1, 2, 3, 4]), [5, 6, 7, 8], couples((6, 7)), IN_TURN)

    assert made == Plan((1,), {0: 5})


def test_a_seat_that_a_couple_cannot_use_goes_to_the_next_single():
    assert plan(4, TEAMS, table([1, 2, 3]), [5, 6, 7], couples((5, 6)), NONE) == Plan((), {3: 7})


@pytest.mark.parametrize("rotation", Rotation)
@pytest.mark.parametrize(
    ("size", "teams"), [(3, ()), (4, ()), (4, TEAMS), (6, ((0, 2, 4), (1, 3, 5)))]
)
def test_nobody_is_lost_or_doubled_at_any_table(size, teams, rotation):
    rng = Random(3)
    for _ in range(400):
        people = rng.sample(range(12), 12)
        partners = couples(*[(n, n + 1) for n in range(0, 12, 2) if rng.random() < 0.5])
        sitters = [
            Sitter(people.pop(), seat, rng.randrange(4), rng.randint(-2, 2), rng.random() < 0.1)
            for seat in range(size)
            if rng.random() < 0.8
        ]
        queue = people[: rng.randrange(7)]

        made = plan(size, teams, sitters, queue, partners, rotation)

        gone = [each for each in sitters if each.person in made.leaving]
        staying = {each.seat for each in sitters if each not in gone}
        assert len(gone) == len(made.leaving)
        assert made.arriving.keys() <= set(range(size)) - staying
        assert Counter(made.arriving.values()) <= Counter(queue)
        replaced = {each.person for each in gone if each.seat in made.arriving}
        assert all(each in replaced or partners.get(each) in replaced for each in made.leaving)
        away = {each.person for each in gone if each.is_away}
        rotated = [each for each in gone if not {each.person, partners.get(each.person)} & away]
        assert len(rotated) <= (0 if rotation == NONE else size // 2)
        assert rotation != LOSERS or all(each.change < 0 for each in rotated)
        seat_of = {person: seat for seat, person in made.arriving.items()}
        for person, seat in seat_of.items():
            if teams and partners.get(person) in queue:
                assert seat_of[partners[person]] % 2 == seat % 2


def evening(count, teams, partners, rotation, hands, seed):
    """Return who played each hand."""
    rng, seated, played = Random(seed), {}, []
    queue = rng.sample(range(count), count)
    for hand in range(hands):
        winners = rng.randrange(2)
        sitters = [
            Sitter(person, seat, since, 1 if seat % 2 == winners else -1)
            for seat, (person, since) in seated.items()
        ]
        made = plan(4, teams, sitters, queue, partners, rotation)
        seated = {seat: each for seat, each in seated.items() if each[0] not in made.leaving}
        seated |= {seat: (person, hand) for seat, person in made.arriving.items()}
        queue = [each for each in queue if each not in made.arriving.values()] + [*made.leaving]
        played.append([person for person, _ in seated.values()])
        assert sorted(queue + played[-1]) == list(range(count))
    return played


def hands_each(count, played):
    return [sum(person in hand for hand in played) for person in range(count)]


@pytest.mark.parametrize("teams", [(), TEAMS])
@pytest.mark.parametrize("count", range(5, 10))
def test_in_turn_everyone_plays_as_many_hands(count, teams):
    hands = hands_each(count, evening(count, teams, {}, IN_TURN, 200, seed=count))

    assert max(hands) - min(hands) <= 2


FIELDS = [(count, paired) for count in range(5, 10) for paired in range(1, count // 2 + 1)]


@pytest.mark.parametrize(("count", "paired"), FIELDS)
def test_in_turn_couples_and_singles_each_get_their_share(count, paired):
    partners = couples(*[(2 * n, 2 * n + 1) for n in range(paired)])
    for seed in range(4):
        hands = hands_each(count, evening(count, TEAMS, partners, IN_TURN, 120, seed))

        if count % 2:
            # A couple changes two seats at once, so an odd single cannot keep exactly in step.
            assert min(hands) > max(hands) / 2
        else:
            assert max(hands) - min(hands) <= 2


@pytest.mark.parametrize("rotation", [IN_TURN, LOSERS])
@pytest.mark.parametrize(("count", "paired"), FIELDS)
def test_nobody_waits_as_many_hands_as_there_are_people(count, paired, rotation):
    partners = couples(*[(2 * n, 2 * n + 1) for n in range(paired)])

    played = evening(count, TEAMS, partners, rotation, 120, seed=paired)

    for start in range(len(played) - count):
        assert min(hands_each(count, played[start : start + count])) > 0

from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from games.competition.settling import Payment, payments, share_out


def test_the_largest_remainders_get_the_odd_points():
    assert share_out(10, {1: 1, 2: 2, 3: 4, 4: 0}) == {1: 1, 2: 3, 3: 6, 4: 0}


def test_equal_remainders_go_to_the_lower_id_in_any_order():
    assert share_out(4, {9: 1, 5: 1, 7: 1}) == {5: 2, 7: 1, 9: 1}


def test_nothing_can_be_shared_among_nobody():
    assert share_out(0, {1: 0}) == {1: 0}
    assert share_out(0, {}) == {}


@pytest.mark.parametrize("weights", [{}, {1: 0, 2: 0}, {1: 2, 2: -1}])
def test_points_need_real_weights(weights):
    with pytest.raises(ValueError, match="weight"):
        share_out(-3, weights)


def test_shares_are_exact_proportional_and_symmetric():
    rng = Random(1)
    for _ in range(300):
        weights = {0: 1} | {person: rng.randrange(9) for person in range(1, rng.randint(1, 12))}
        amount = rng.randint(-200, 200)

        shares = share_out(amount, weights)

        assert sum(shares.values()) == amount
        assert share_out(-amount, weights) == {person: -share for person, share in shares.items()}
        for person, weight in weights.items():
            assert abs(shares[person] - Fraction(amount * weight, sum(weights.values()))) < 1


def test_exact_opposites_pay_each_other_first():
    assert payments({1: 7, 2: 5, 3: -5, 4: -4, 5: -3, 6: 0}) == [
        Payment(3, 2, 5),
        Payment(4, 1, 4),
        Payment(5, 1, 3),
    ]


def test_totals_must_sum_to_zero():
    with pytest.raises(ValueError, match="sum to zero"):
        payments({1: 3, 2: -2})


def test_fewer_payments_than_people_clear_every_total():
    rng = Random(2)
    for _ in range(300):
        totals = {person: rng.randint(-20, 20) for person in range(1, rng.randint(1, 12))}
        totals[0] = -sum(totals.values())

        made = payments(totals)

        received = Counter()
        for payment in made:
            assert totals[payment.payer] < 0 < totals[payment.payee]
            assert payment.points > 0
            received.update({payment.payee: payment.points, payment.payer: -payment.points})
        assert {person: received[person] for person in totals} == totals
        assert len(made) < len(totals)

from itertools import combinations
from random import Random

import pytest

from games.cards.deck import RANKS, TWO_DECKS, parse, without
from games.core.text import Refused
from games.shengji import following
from games.shengji.following import Why
from games.shengji.trumps import TRUMP_CHOICES, TRUMPS, Trump
from tests.games.shengji import reference

HEARTS_AT_7 = Trump("7", "H")
THREE_LINKED = "QS QS KS KS AS AS"
TWO_TRACTORS = "10S 10S JS JS KS KS AS AS"


def objection(hand, cards, lead, trump=HEARTS_AT_7):
    try:
        following.check(hand, cards, lead, trump)
    except Refused as refusal:
        return refusal.reason


@pytest.mark.parametrize(
    ("lead", "hand", "cards", "why"),
    [
        ("AS", "2S 3D", "3D", Why.SUIT),
        ("AS", "7S 3D", "3D", None),
        ("AS", "2S 3S", "2S 3S", Why.ONE_CARD),
        ("AS AS", "2S 3S 4D", "2S", Why.TOO_FEW),
        ("AS AS", "2S 3S 4S", "2S 3S 4S", Why.TOO_MANY),
        ("AS AS", "2S 3D 3D", "3D 3D", Why.WHOLE_SUIT),
        ("AS AS", "2S 3D 2H", "2S 3D", None),
        ("AS AS", "2S 2S 3S", "2S 3S", Why.THE_PAIR),
        ("AS AS", "2S 2S 3S 3S", "2S 3S", Why.A_PAIR),
        ("AS AS QS QS", "2S 2S 3S 3S 9S 9S", "2S 2S 9S 9S", None),
        ("AS AS KS KS", "2S 2S 4S 4S 9S 10S", "2S 2S 9S 10S", Why.PAIRS),
        ("AS AS KS KS", "2S 2S 3S 3S 9S 9S", "2S 2S 9S 9S", Why.TRACTOR),
        (TWO_TRACTORS, "2S 2S 3S 3S 5S 5S 6S 6S QS QS", "2S 2S 3S 3S 5S 5S QS QS", Why.TRACTORS),
    ],
)
def test_a_follow_is_refused_with_the_duty_that_it_fails(lead, hand, cards, why):
    assert objection(parse(hand), parse(cards), parse(lead)) is why


@pytest.mark.parametrize(
    ("hand", "owed"),
    [
        ("2S 2S 3S 3S 4S 4S 9S 9S 10S 10S", "2S 2S 3S 3S 4S 4S"),
        ("2S 2S 3S 3S 9S 9S 5S JS", "2S 2S 3S 3S 9S 9S"),
        ("2S 2S 4S 4S 9S 9S 5S JS", "2S 2S 4S 4S 9S 9S"),
    ],
)
def test_a_long_tractor_draws_out_shorter_tractors_and_pairs(hand, owed):
    hand, lead = parse(hand), parse(THREE_LINKED)
    plays = set(combinations(sorted(hand), 6))
    assert [p for p in plays if not objection(hand, p, lead)] == [tuple(sorted(parse(owed)))]


def dense_position(rng, max_held):
    """Return a trump, a lead and a hand from one stretch of a suit, so tractors are common."""
    trump = Trump(rng.choice(RANKS), rng.choice(TRUMP_CHOICES))
    suit = trump.in_order(trump.of_suit(TWO_DECKS, rng.choice([TRUMPS, trump.suits["3S"]])))
    faces = list(dict.fromkeys(suit))
    cut = rng.randrange(1, len(faces))
    led, held = rng.sample([faces[:cut], faces[cut:]], 2)
    lead = [card for card in led[: rng.randint(1, 5)] for _ in range(rng.choice([1, 2, 2, 2]))]
    hand = [card for card in held[:max_held] for _ in range(rng.choice([0, 1, 2, 2, 2]))][:max_held]
    others = without(TWO_DECKS, suit)
    return trump, lead, hand + rng.sample(others, max(rng.randrange(3), len(lead) - len(hand)))


def test_following_agrees_with_brute_force():
    rng, forced = Random(0), 0
    for _ in range(250):
        trump, lead, hand = dense_position(rng, 10)
        legal = reference.legal_follows(hand, lead, trump)
        plays = set(combinations(sorted(hand), len(lead)))
        assert {p for p in plays if not objection(hand, p, lead, trump)} == legal
        listed = following.legal(hand, following.duty(hand, lead, trump))
        assert sorted(tuple(sorted(play)) for play in listed) == sorted(legal)
        only = following.forced(hand, following.duty(hand, lead, trump))
        assert sorted(only) == (list(*legal) if len(legal) == 1 else [])
        forced += bool(only)
    assert 50 < forced < 200


def test_every_hand_has_a_legal_follow_to_every_lead():
    rng = Random(1)
    for _ in range(1500):
        trump, lead, hand = dense_position(rng, 25)
        costs = {card: rng.random() for card in hand}
        follow = following.cheapest(hand, following.duty(hand, lead, trump), costs.get)
        assert objection(hand, follow, lead, trump) is None

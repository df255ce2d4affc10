"""Leading, following and winning with triples and quads."""

from itertools import combinations
from random import Random

import pytest

from games.cards.deck import FACES, parse_faces
from games.core.text import Refused
from games.shengji import following, tricks, units
from games.shengji.tricks import LOSES, Play
from games.shengji.trumps import TRUMPS, Trump
from games.shengji.winning_follows import winning_follows
from tests.games.shengji import wide_reference as reference

HEARTS_AT_7 = Trump("7", "H")


def position(rng, most_led, most_held):
    """Return a trump, a lead and a longer hand, all from a few neighbouring steps of one suit."""
    trump = Trump("7", rng.choice(["H", "NT"]))
    faces = trump.in_order(trump.of_suit(FACES, rng.choice([TRUMPS, TRUMPS, "S"])))

    def some(most):
        start = rng.randrange(5)
        stretch = faces[start : start + 7]
        return [card for card in stretch for _ in range(rng.choice([0, 1, 2, 2, 3, 3, 4]))][:most]

    lead, hand = some(rng.randint(2, most_led)), some(most_held)
    return (trump, lead, hand) if 0 < len(lead) < len(hand) else position(rng, most_led, most_held)


def refusal(hand, play, lead, trump=HEARTS_AT_7, protect_sets=False):
    try:
        following.check(hand, play, lead, trump, protect_sets=protect_sets)
    except Refused as refused:
        return str(refused)


def agrees_with_brute_force(trump, lead, hand, protect_sets):
    legal = reference.legal_follows(hand, lead, trump, protect_sets)
    plays = set(combinations(sorted(hand), len(lead)))
    assert {p for p in plays if not refusal(hand, p, lead, trump, protect_sets)} == legal
    owed = following.duty(hand, lead, trump, protect_sets=protect_sets)
    assert sorted(tuple(sorted(play)) for play in following.legal(hand, owed)) == sorted(legal)
    assert sorted(following.forced(hand, owed)) == (list(*legal) if len(legal) == 1 else [])

    led = reference.forms(lead, trump)
    assert [(form.width, form.length) for form in units.shape(lead, trump)] == led
    for play in plays:
        strength = tricks.strength(play, lead, trump)
        step = None if strength == LOSES else strength % 16
        assert step == reference.top_step(play, led, trump)
    trick = tricks.opened(Play(0, tuple(lead)))
    winning = {tuple(sorted(play)) for play in winning_follows(hand, trick, owed, trump.height)}
    assert winning <= legal
    assert bool(winning) == any(trick.is_beaten_by(play, trump) for play in legal)


def test_following_and_winning_agree_with_brute_force():
    rng = Random(0)
    for number in range(60):
        agrees_with_brute_force(*position(rng, 7, 10), protect_sets=number % 3 == 0)


def test_every_hand_has_a_legal_follow_at_any_cost():
    rng = Random(1)
    for number in range(400):
        trump, lead, hand = position(rng, 20, 28)
        protect_sets, costs = number % 3 == 0, {card: rng.random() for card in hand}
        owed = following.duty(hand, lead, trump, protect_sets=protect_sets)
        follow = following.cheapest(hand, owed, costs.get)
        assert refusal(hand, follow, lead, trump, protect_sets) is None


@pytest.mark.parametrize(
    ("lead", "hand", "play", "owed"),
    [
        ("AS AS AS", "2S 2S 2S 3S 3S", "3S 3S 2S", "a triple"),
        ("AS AS AS KS KS KS", "2S 2S 2S 4S 4S 5S 6S", "2S 2S 2S 4S 5S 6S", "a triple and a pair"),
        ("AS AS AS QS QS QS", "2S 2S 2S 4S 4S 4S 6S", "2S 2S 2S 4S 4S 6S", "2 triples"),
        (
            "AS AS AS KS KS KS",
            "2S 2S 2S 3S 3S 3S 9S 9S 9S",
            "2S 2S 2S 9S 9S 9S",
            "a tractor of 2 triples",
        ),
    ],
)
def test_a_refusal_names_the_sets_that_are_owed(lead, hand, play, owed):
    said = refusal(*map(parse_faces, (hand, play, lead)))
    assert said == f"From your spades you must play {owed}."

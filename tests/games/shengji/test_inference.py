"""What a trick proves about a hand, when there are triples, quads and protected sets."""

from collections import Counter
from random import Random

import pytest

from games.cards.constraints import KITTY, Constraints
from games.cards.deck import parse_faces
from games.core.seating import Seating
from games.shengji import inference
from games.shengji.tricks import Play, Trick
from games.shengji.trumps import Trump

TRUMP = Trump("7", "H")


def may_still_hold(held, lead, follow, protect_sets=False):
    """Return whether the follower can be dealt those cards after that trick of two players."""
    cards = parse_faces(held)
    constraints = Constraints(Counter(cards), {0: 0, 1: len(cards), KITTY: 0})
    plays = tuple(Play(seat, tuple(parse_faces(each))) for seat, each in enumerate((lead, follow)))
    inference.constrain_by_tricks(
        constraints, [Trick(plays, 0)], TRUMP, Seating(2), protect_sets=protect_sets
    )
    try:
        return bool(constraints.deal(Random(0)))
    except ValueError:
        return False


@pytest.mark.parametrize(
    ("lead", "follow", "held", "plainly", "with_protection"),
    [
        ("AS AS AS", "3S 3S 4S", "9S 9S", True, True),
        ("AS AS AS", "3S 3S 4S", "3S", False, False),
        ("AS AS AS", "3S 3S 4S", "9S 9S 9S 9S", False, True),
        ("AS AS AS AS", "3S 3S 3S 4S", "9S 9S 9S", True, True),
        ("AS AS AS AS", "3S 3S 4S 5S", "9S 9S", False, False),
        ("AS AS", "3S 4D", "9S 9S 9S", False, False),
        ("AS AS", "3S 4S", "9S 9S", False, False),
        ("AS AS", "3S 4S", "3S 3S", False, True),
        ("AS AS KS KS", "3S 3S 9S 9S", "4S 4S", False, False),
        ("AS AS KS KS", "3S 3S 9S 9S", "4S 4S 4S", False, True),
        ("AS AS AS KS KS KS", "3S 3S 3S 9S 9S 9S", "4S 4S", True, True),
        ("AS AS AS KS KS KS", "3S 3S 3S 9S 9S 9S", "4S 4S 4S", False, False),
        ("AS AS AS KS KS KS", "3S 3S 3S 9S 9S 9S", "JS JS JS", True, True),
        # A throw that stood was unbeatable in each of its forms, and in no other.
        ("10S 10S 10S AS", "3S 3S 3S 4S", "KS KS QS QS", True, True),
        ("10S 10S 10S AS", "3S 3S 3S 4S", "KS KS KS", False, False),
        ("9S 9S 8S 8S 4S 4S 4S 4S", "3S 3S 3S 3S 5S 5S 6S 6S", "KS KS QS QS", False, False),
        ("9S 9S 8S 8S 4S 4S 4S 4S", "3S 3S 3S 3S 5S 5S 6S 6S", "KS KS KS", True, True),
    ],
)
def test_a_trick_rules_out_just_the_hands_that_would_have_changed_it(
    lead, follow, held, plainly, with_protection
):
    assert may_still_hold(held, lead, follow) == plainly
    assert may_still_hold(held, lead, follow, protect_sets=True) == with_protection


@pytest.mark.parametrize(
    ("lead", "follow", "protect_sets", "proven"),
    [
        ("AS", "3S", False, (False, False)),
        ("AS AS", "3S 4D", True, (True, True)),
        ("AS AS", "3S 4S", False, (False, True)),
        ("AS AS", "3S 4S", True, (False, False)),
        ("AS AS AS", "3S 3S 4S", False, (False, False)),
        ("AS AS AS AS", "3S 3S 4S 5S", True, (False, True)),
        ("AS AS AS AS", "3S 3S 3S 4S", False, (False, False)),
        ("AS AS KS KS", "3S 3S 3S 3S", False, (False, False)),
    ],
)
def test_a_follow_shows_no_pairs_only_if_another_pair_was_owed(lead, follow, protect_sets, proven):
    cards = parse_faces(follow), parse_faces(lead)
    assert inference.shortages(*cards, TRUMP, protect_sets=protect_sets) == proven

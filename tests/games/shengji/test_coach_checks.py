import re

import pytest

from games.core.facts import Claim
from games.friends.calls import Call
from games.friends.coach import facts as friends_facts
from games.friends.coach.facts import CallFact, FriendsEstimate, FriendsKnown
from games.shengji.coach import facts as shared_facts
from games.shengji.coach.facts import Badge, Estimate, Fact, Known, RuleOfThumb
from games.shengji.state import Phase
from games.tractor.coach import facts as tractor_facts
from games.tractor.coach.facts import RolloutFact, TractorEstimate, TractorKnown
from tests.games.friends import bot_hands as friends
from tests.games.tractor import positions as tractor
from tests.support.shengji_coach import holds
from tools.coach_check.checking import checks_of

HEDGES = "think|doubt|seem|guess|should|would|may|likel|tends|I see|about|perhaps|chance"


def claims(*modules):
    found = (value for module in modules for value in vars(module).values())
    return {c for kind in found if isinstance(kind, type) and issubclass(kind, Claim) for c in kind}


@pytest.mark.parametrize(
    ("game", "own"), [(tractor.GAME, tractor_facts), (friends.GAME, friends_facts)]
)
def test_every_claim_has_a_check(game, own):
    assert set(checks_of(game)) == claims(shared_facts, own)


def test_every_estimate_is_worded_as_one():
    estimates = (*Estimate, *TractorEstimate, *FriendsEstimate)
    assert [claim for claim in estimates if not re.search(HEDGES, claim.value)] == []


def rollouts(total, rival_total):
    return RolloutFact(TractorEstimate.BETTER_TOTAL, total=total, rival_total=rival_total)


@pytest.mark.parametrize(
    ("true", "false"),
    [
        (Fact(Known.TAKES, ("KS",), points=15), Fact(Known.TAKES, ("KS",), points=10)),
        (Fact(Known.BANKS_POINTS, points=10), Fact(Estimate.SHEDS_POINTS, points=10)),
        (Fact(Known.TRUMPS, count=1, unseen=3), Fact(Known.TRUMPS, count=1, unseen=4)),
        (Fact(Known.KEEPS_HIGH, ("3S",), count=1), Fact(Known.KEEPS_TOP, ("3S",))),
        (Fact(Known.KEEPS_HIGH, ("3S",), count=1), Fact(Known.KEEPS_HIGH, ("KS",), count=1)),
        (Fact(Badge.GOES_AHEAD), Fact(Badge.RUFFS)),
        (Fact(RuleOfThumb.WIN_CHEAPLY), Fact(RuleOfThumb.FOLLOW_LOWEST)),
        (Fact(TractorKnown.DEFENDING, points=80), Fact(TractorKnown.ATTACKING, points=80)),
        (rollouts(20, 30), rollouts(30, 20)),
        (
            Fact(Estimate.BETTER_CHANCE, chance=1, otherwise=0),
            Fact(Estimate.BETTER_CHANCE, chance=0.6, otherwise=0),
        ),
    ],
)
def test_a_wrong_fact_about_a_play_is_caught(true, false):
    state = tractor.position("KS 3S 2H", "QS AS 3H", "4S 2D 4H", "5S 3D 5H", turn=1)
    tractor.play(state, "1 play QS", "2 play 4S", "3 play 5S")
    assert holds(tractor.GAME, state, true, "play KS", "play 3S")
    assert not holds(tractor.GAME, state, false, "play KS", "play 3S")


def test_a_void_that_a_burial_does_not_make_is_caught():
    state = tractor.position("AS 3S 4D 2H", "", "", "")
    spades, diamonds = (Fact(Known.EMPTIES, suit=suit, count=1) for suit in "SD")
    assert holds(tractor.GAME, state, diamonds, "bury 3S 4D")
    assert not holds(tractor.GAME, state, spades, "bury 3S 4D")


def test_saying_that_a_seat_may_be_out_when_it_certainly_is_is_caught():
    state = tractor.position("AS 4D", "2H 3D", "5D 6D", "8D 9D")
    may_be, is_out = (
        Fact(claim, seats=(1,), suit="S")
        for claim in (TractorEstimate.MAY_BE_OUT, TractorKnown.COUNTED_OUT_MAY_RUFF)
    )
    assert holds(tractor.GAME, state, is_out, "play AS")
    assert not holds(tractor.GAME, state, may_be, "play AS")


def test_a_wrong_fact_about_a_call_is_caught():
    hands = ("3S 3C 2H", "AS 6D 8D", *["4D 6D 8D"] * 3)
    state = friends.position(*hands, phase=Phase.CALLING, kitty="AS")
    first, second = (CallFact(FriendsKnown.UNANSWERABLE, call=Call("AS", nth)) for nth in (1, 2))
    assert holds(friends.GAME, state, second, "call AS 2")
    assert not holds(friends.GAME, state, first, "call AS 1")

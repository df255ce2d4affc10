from dataclasses import replace
from random import Random

import pytest

from games.core.facts import Statement
from games.taojiang.coach.facts import Estimate, Known
from tests.games.taojiang.full_tables import offered, table
from tests.games.taojiang.positions import GAME
from tools.coach_check.checking import fault_of
from tools.coach_check.scenes import Scene, sentences
from tools.coach_check.taojiang import CHECKS

READY_BUT_FOR_9P = "123789m34p456s22s9p"


def said(state):
    """Yield each statement of the coach, quoted ones too, with the scene that it is checked in."""
    for scene, text in sentences(Scene(GAME, state, GAME.view(state, 0)), Random(0)):
        yield scene, text
        yield from ((scene, part) for _, part in text.params if isinstance(part, Statement))


def first_reasons(state):
    return [reason.fact for reason in GAME.coach(GAME.view(state, 0)).options[0].reasons]


def test_each_claim_has_a_check():
    assert set(CHECKS) == {*Known, *Estimate}


@pytest.mark.parametrize(("earth_after", "live"), [(30, 11), (4, 11), (3, 12)])
def test_the_table_and_the_coach_count_the_turned_earth_tile_alike(earth_after, live):
    view = GAME.view(table("123789m345p22s67s9p", earth_after), 0)
    assert f"{live} unseen" in str(GAME.preview(view, ["9p"]).text)
    assert f"ready on {live} live tiles" in str(GAME.coach(view).options[0].reasons[0])
    assert f"with {live} live tiles" in str(GAME.advise(view, "intermediate")[0].reasons[0])


@pytest.mark.parametrize(
    "hand",
    [
        "111m789m34p22p9s56s1m",
        "1111m333p555p99s17s",
        "9999s123m45p1479m7p",
        "1479m1369p124s888s",
        "1479m1369p1247s88s",
    ],
)
def test_all_that_it_says_of_a_rare_hand_is_true(hand):
    faults = [(fault_of(scene, text, CHECKS), str(text)) for scene, text in said(table(hand))]
    assert faults and [each for each in faults if each[0]] == []


@pytest.mark.parametrize(
    ("claim", "lie"),
    [
        (Known.NO_KING, {"king": "8s"}),
        (Known.NO_KING, {"claim": Known.KING_IS_SOFT}),
        (Known.READY, {"count": 9}),
        (Known.READY, {"live": (("2p", 4), ("5p", 4))}),
        (Known.READY, {"claim": Known.READY_TO_DRAW}),
        (Known.SHORT, {"count": 3}),
        (Known.SHORT, {"patterns": ("seven_pairs",)}),
        (Known.DISCARD_LEAVES, {"claim": Known.IS_LOCKED}),
        (Known.NEARER, {"claim": Known.KEEPS_TWO_EARTH}),
        (Known.NEARER, {"claim": Estimate.LIKELIER, "chance": 0.2, "their_chance": 0.3}),
        (Known.NEARER, {"claim": Estimate.SAFER, "chance": 0.05, "their_chance": 0.01}),
        (Estimate.OUTLOOK, {"chance": 0.999}),
        (Estimate.RECOMMENDED, {"claim": Estimate.SAFEST}),
    ],
)
def test_a_wrong_fact_is_caught(claim, lie, statements):
    scene, fact = next((scene, text.fact) for scene, text in statements if text.fact.claim is claim)
    wrong = replace(fact, **lie)
    assert CHECKS[claim](scene, fact)
    assert not CHECKS[wrong.claim](scene, wrong)


@pytest.fixture(scope="module")
def statements():
    return list(said(table(READY_BUT_FOR_9P)))


def test_the_reason_for_the_first_option_is_what_puts_it_ahead():
    assert first_reasons(table(READY_BUT_FOR_9P))[1].claim is Known.NEARER
    wider = first_reasons(table("123789m345p22s346s"))[1]
    assert (wider.claim, wider.count > wider.their_count) == (Known.LIVE_AGAINST, True)


def test_passing_names_the_pattern_that_a_pung_would_give_up():
    facts = first_reasons(offered("114499m3366p177s", "3p"))
    assert facts[0].claim is Known.PASS_LEAVES
    assert (Known.SAVES_PATTERN, ("seven_pairs",)) in [(f.claim, f.patterns) for f in facts]


def test_a_locked_hand_that_may_kong_is_not_told_that_it_must_discard():
    state = table("111m789m34p22p9s56s1m")
    state.locked.add(0)
    claims = {text.fact.claim for _, text in said(state)}
    assert Estimate.KONG_HITS in claims and Known.IS_LOCKED not in claims


def test_the_beginner_does_not_call_a_pung_of_three_held_tiles_one_more_set():
    [advice] = GAME.advise(GAME.view(offered("111m479m1369p124s", "1m"), 0), "beginner")
    assert (advice.action, advice.reasons[0].fact.claim) == ("pung", Known.IDLE_PUNG)


def test_three_earth_tiles_explain_why_a_distant_hand_is_almost_sure_to_win():
    verdict = GAME.assess(GAME.view(table("1479m1369p124s888s"), 0), "play_on")
    assert Known.KEEPS_THREE_EARTH in [reason.fact.claim for reason in verdict.reasons]

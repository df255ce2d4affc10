from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from games.core.facts import Statement
from games.guandan.bots.expert.evaluation import Evaluator, Factor
from games.guandan.coach.facts import Estimate, Fact, Known
from games.guandan.plays import readings
from games.guandan.state import Phase
from tests.games.guandan.positions import GAME, dealt, facing, play, position, rules
from tools.coach_check.checking import fault_of
from tools.coach_check.guandan import CHECKS
from tools.coach_check.scenes import Scene, decisions, sentences

LONG = "3H 4H 5H 6H 7C 8C 9D 10D JD QC KC AC 3D 4D 5C 6S 7D 8S"


def following(hand, top):
    state = position({0: hand, 1: LONG, 3: f"{top} {LONG}"}, turn=3)
    play(state, f"3 play {top}")
    return state


def scene_of(state):
    return Scene(GAME, state, GAME.view(state, 0))


def stated(state, claim):
    said = sentences(scene_of(state), Random(0))
    return next((about, text.fact) for about, text in said if text.fact.claim is claim)


def claims(texts):
    return [text.fact.claim for text in texts]


def made(cards):
    return readings(cards.split(), "2", rules())[0]


def test_every_claim_has_a_check():
    assert set(CHECKS) == {*Known, *Estimate}


@pytest.mark.parametrize(
    ("claim", "falsify"),
    [
        (Known.KEEPS_WHOLE, lambda fact: {"rest": fact.rest[1:]}),
        (Known.KEEPS_WHOLE, lambda fact: {"group": made("KH KS")}),
        (Known.ADDS_PLAYS, lambda fact: {"claim": Known.BREAKS_NOTHING}),
        (Known.ADDS_PLAYS, lambda fact: {"claim": Known.TAKES_FROM}),
        (Known.ADDS_PLAYS, lambda fact: {"claim": Known.UNBEATABLE}),
        (Known.ADDS_PLAYS, lambda fact: {"claim": Known.ONLY_BOMBS}),
        (Known.SMALLEST, lambda fact: {"claim": Known.LARGEST}),
        (Known.PASS, lambda fact: {"claim": Known.RECOMMENDED}),
        (Known.PASS, lambda fact: {"claim": Known.CANNOT_BEAT}),
        (Known.WATCH, lambda fact: {"held": fact.held + 1}),
        (Known.PLAYED, lambda fact: {"seat": 1}),
        (Known.PLAYED, lambda fact: {"claim": Known.NO_JOKERS}),
        (Known.PLAN, lambda fact: {"plan": fact.plan[1:]}),
    ],
)
def test_a_false_fact_is_caught(claim, falsify):
    state = position({0: "4S 5D 6C 7S 8D 10C KH KS", 2: LONG, 3: f"3C {LONG}"}, turn=3)
    play(state, "3 play 3C")
    scene, fact = stated(state, claim)
    assert fault_of(scene, Statement(fact), CHECKS) == ""
    assert fault_of(scene, Statement(replace(fact, **falsify(fact))), CHECKS).endswith("is false")


@pytest.mark.parametrize(
    ("out", "claim"),
    [
        ((0, 2), Known.FIRST_AND_SECOND),
        ((2, 1, 0, 3), Known.FIRST_AND_THIRD),
        ((0, 1, 3, 2), Known.FIRST_AND_LAST),
        ((1, 3), Known.THEY_WON),
    ],
)
def test_the_ending_is_told_by_the_places(out, claim):
    state = position({}, out=out)
    state.phase = Phase.OVER
    scene = scene_of(state)
    [text] = GAME.coach(scene.view).overview
    endings = {Known.FIRST_AND_SECOND, Known.FIRST_AND_THIRD, Known.FIRST_AND_LAST, Known.THEY_WON}
    assert text.fact.claim is claim
    assert {each for each in endings if CHECKS[each](scene, text.fact)} == {claim}


WORDS_FOR = {
    Factor.OUT: "GOES_OUT",
    Factor.SHAPE: "KEEPS KEEPS_WHOLE AVOIDS_BREAK FEWER_PLAYS HARDER_LATER EASIER_HAND SPARE"
    " BREAKS_NOTHING ONLY_BY_BREAKING SAVE_BOMB NEEDED_LATER PARTNER_HOLDS PARTNER_OUT",
    Factor.STANDS: "LIKELIER_TO_STAND HARDER_TO_FOLLOW WEAKER_FIRST MORE_CARDS UNBEATABLE"
    " ONLY_BOMBS NO_HIGHER NO_BIGGER_BOMB PASSED_BEFORE FAIR_CHANCE COSTS_THEM COVERS_PARTNER",
    Factor.RETAKE: "RETAKE",
    Factor.PAST_LEADS: "SUITS_PARTNER PARTNER_HAS_HIGHER RIVAL_SUITS_THEM",
    Factor.BOMB_TIMING: "SAVE_BOMB TIME_FOR_BOMB SPARE_BOMB",
    Factor.OVERTAKE: "PARTNER_HOLDS PARTNER_OUT",
    Factor.BLOCK: "RIVAL_LETS_OUT WOULD_LET_OUT RAISES LEADS_OUT LIKELIER_TO_STAND",
    Factor.FEED: "FEEDS FEEDS_BETTER STAY_OUT_OF_WAY",
    Factor.ENDGAME: "BETTER_ENDGAME",
}


def test_with_an_open_partner_all_is_true_and_the_first_reason_is_the_largest_gain():
    rng, deciding = Random(0), set()
    for scene in islice(decisions(GAME, rules(), 4), 60):
        partner_hand = GAME.view(scene.state, (scene.view.seat + 2) % 4).hand
        view = replace(scene.view, partner_hand=partner_hand)
        if len(view.options) < 2:
            continue
        for about, text in sentences(replace(scene, view=view), rng):
            assert fault_of(about, text, CHECKS) == "", text
        scores = {o.play.action if o.play else "pass": o.factors for o in Evaluator(view).ranked()}
        first, second = GAME.advise(view, "expert")[:2]
        gains = {
            factor: scores[first.action].get(factor, 0) - scores[second.action].get(factor, 0)
            for factor in Factor
        }
        factor, claim = max(gains, key=gains.get), first.reasons[0].fact.claim
        if claim not in (Estimate.CLOSE, Estimate.PREFERRED):
            assert claim.name in WORDS_FOR[factor].split()
            deciding.add(factor)
    assert len(deciding) >= 3


def test_a_card_paid_to_an_opponent_is_not_called_unlikely():
    hands = {0: "BJ LJ 9S 4D 4C", 1: "3S 5D 7C", 2: "3C 4H", 3: "KS 6D 8C"}
    state = dealt(hands, (1, 2, 3, 0))
    play(state, "timer", "0 tribute BJ", "1 return 3S", "timer")
    scene = replace(scene_of(state), action="play LJ")
    assert not CHECKS[Estimate.NO_HIGHER](scene, Fact(Estimate.NO_HIGHER, made("LJ")))
    for about, text in sentences(scene_of(state), Random(0)):
        assert fault_of(about, text, CHECKS) == "", text


def test_a_bomb_that_a_wild_lengthens_is_not_broken():
    view = facing("6S 6H 6C 6D 2H 9S 9D 9C 4S KD", "AS AH AC AD")
    [bomb] = [o for o in GAME.advise(view, "expert") if o.reading == "bomb:5:6"]
    assert "4-card bomb of 6s" not in str(bomb.reasons[0])


def test_a_straight_flush_played_as_a_straight_is_broken():
    verdict = GAME.assess(facing("9H 2H JH QH KH 4S 3D", ""), "play 9H 2H JH QH KH as straight:5:K")
    assert "breaks up your straight flush 9–K" in str(verdict.reasons[0])


def test_the_same_play_in_another_suit_costs_nothing():
    view = facing("9S 9D 9C 4S 4D 4H KD KS", "5S 5D")
    verdicts = [GAME.assess(view, f"play {pair}") for pair in ("9S 9D", "9S 9C", "9D 9C")]
    assert len({(verdict.agrees, verdict.cost) for verdict in verdicts}) == 1


def test_a_gift_from_the_pair_of_a_full_house_is_not_called_spare():
    state = dealt({0: "KS KD KC 7S 7D 10S 10D", 3: "AS 3C"}, (0, 1, 2, 3))
    play(state, "timer", "3 tribute AS")
    options = GAME.advise(GAME.view(state, 0), "expert")
    assert len(options) == 2
    assert all(Known.GIFT_BREAKS_NOTHING not in claims(option.reasons) for option in options)


def test_leads_of_different_kinds_are_not_called_smallest_or_largest():
    options = GAME.advise(facing("3S 9D 9C 10S JD QC KS AD", ""), "expert")
    assert [claim for option in options for claim in claims(option.badges)] == [Known.RECOMMENDED]


def test_a_hand_that_can_go_at_once_is_called_one_play():
    view = GAME.view(following("9S 9D 9C 2H 4S", "3C"), 0)
    assert Known.ONE_PLAY in claims(GAME.coach(view).overview)

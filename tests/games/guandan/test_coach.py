from copy import deepcopy
from dataclasses import replace
from random import Random

import pytest

from games.cards.deck import without
from games.core.lessons import LEARNER, attempt
from games.guandan.plays import plays
from games.guandan.view import before_last_turn
from tests.games.guandan.positions import AFTER_A_DOUBLE, GAME, dealt, facing, play, position
from tests.support.playouts import Playout, reshuffled


def said(advice):
    return " ".join(map(str, advice.reasons))


def turns(seed):
    """Yield the state and view of each decision. With an odd seed, the partner's hand is open."""
    for state in Playout(GAME, seed, AFTER_A_DOUBLE, {"preset": "competition"}):
        for seat in GAME.waiting(state).prompts:
            yield state, seen(state, seat, seed % 2)


def seen(state, seat, is_open):
    partner_hand = GAME.view(state, (seat + 2) % 4).hand if is_open else None
    return replace(GAME.view(state, seat), partner_hand=partner_hand)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.journey
def test_every_turn_has_one_to_six_legal_options_with_true_reasons(seed):
    for state, view in turns(seed):
        coaching = GAME.coach(view)
        assert coaching.overview
        assert 1 <= len(coaching.options) <= 6
        assert coaching.options[0].action == GAME.advise(view, "expert")[0].action
        assert sorted(card for group in coaching.plan for card in group) == sorted(view.hand)
        assert view.phase != "play" or bool(view.options) == any(o.pieces for o in coaching.options)
        for number, option in enumerate(coaching.options):
            assert ("Recommended" in map(str, option.badges)) == (number == 0)
            assert option.reasons
            after = deepcopy(state)
            GAME.apply(after, view.seat, option.action)
            if option.action.startswith("play"):
                assert sorted(after.hands[view.seat]) == sorted(without(view.hand, option.pieces))
                assert str(option.label) in said(option)
                check_counting(after, view.seat, said(option))


def check_counting(state, seat, reasons):
    """Check what the coach calls certain against the real hands."""
    rivals = [state.hands[(seat + step) % 4] for step in (1, 3)]
    reading = state.turns[-1].play.reading
    answers = [p.reading for hand in rivals for p in plays(hand, state.level, state.rules, reading)]
    assert not ("neither opponent can beat" in reasons and answers)
    assert "only a bomb" not in reasons or all(answer.is_bomb for answer in answers)


def test_the_coach_says_the_same_whatever_the_hidden_cards_are():
    rng = Random(0)
    for state, view in turns(0):
        if rng.random() < 0.3:
            other = reshuffled(GAME, state, view.seat, rng)
            assert GAME.coach(GAME.view(other, view.seat)) == GAME.coach(view)


@pytest.mark.parametrize("seed", range(2))
def test_the_comparison_is_made_from_what_the_seat_saw_then(seed):
    earlier, compared = {}, 0
    for _, view in turns(seed):
        if view.seat in earlier:
            then, _ = before_last_turn(view)
            for name in ("hand", "partner_hand", "held", "out", "turns", "top"):
                assert getattr(then, name) == getattr(earlier[view.seat], name)
            compared += 1
        if view.phase == "play":
            earlier[view.seat] = view
    assert compared


def test_a_reason_names_the_group_that_it_keeps_and_counts_the_plays():
    [best, *others] = GAME.advise(facing("4S 5D 6C 7S 8D 10C KH KS", "3C"), "expert")
    assert "The single 10 keeps your straight 4–8 whole: 2 plays left, instead of 6" in said(best)
    badges = {str(badge): option for option in others for badge in option.badges}
    assert "The single 4 breaks up your straight 4–8" in said(badges["Smallest"])
    assert badges["Largest"].pieces in (("KH",), ("KS",))
    assert badges["Pass"].action == "pass"


@pytest.mark.parametrize(
    ("action", "agrees", "words"),
    [
        ("play 10C", True, "You chose the single 10, just as I would have."),
        (
            "play 6C",
            False,
            "I would have chosen the single 10. The single 6 breaks up your straight",
        ),
        ("pass", False, "You chose to pass. I would have chosen the single 10."),
    ],
)
def test_after_a_play_the_coach_compares_it_with_its_own(action, agrees, words):
    long_hand = "3H 4H 5H 6H 7C 8C 9D 10D JD QC KC AC 3D 4D 5C 6S 7D 8S"
    hands = {0: "4S 5D 6C 7S 8D 10C KH KS", 1: long_hand, 3: f"3C {long_hand}"}
    state = position(hands, turn=3)
    play(state, "3 play 3C", f"0 {action}", "1 pass")
    verdict = GAME.coach(GAME.view(state, 0)).verdict
    assert verdict.agrees == agrees
    assert words in f"{verdict.text} {said(verdict)}"


def test_a_full_house_is_offered_even_if_its_pair_must_be_broken_off():
    view = facing("LJ LJ AS KH KC KC QS JS JH JD 7H 7D 7D 6D 5C", "QS QH QD 4S 4D")
    assert "full_house:5:K" in [option.reading for option in GAME.advise(view, "expert")]


def test_a_verdict_against_a_play_gives_no_praise_of_it_as_the_reason():
    state = position({0: "AS AD AC"})
    play(state, "0 play AS AD")
    verdict = GAME.coach(GAME.view(state, 0)).verdict
    assert (
        said(verdict) == "The triple of aces is all that you have left. Play it, and you are out."
    )


def test_the_coach_compares_a_returned_card_too():
    state = dealt({0: "4S 5D 6C 7S 8D 10C", 3: "AS 3C"}, (0, 1, 2, 3))
    play(state, "timer", "3 tribute AS")
    assert GAME.coach(GAME.view(state, 0)).options[0].pieces == ("10C",)
    play(state, "0 return 6C")
    assert "I would have given the 10 of clubs" in str(GAME.coach(GAME.view(state, 0)).verdict.text)


ANSWERS = [
    ("play KS KD", "pass"),
    ("play 5C 6D 7S 8H 9C", "play KS KD"),
    ("play 6S 6H 6C 6D", "play KS KD"),
    ("play 7C", "play AD"),
    ("play 9S 10C 7H QD KS", "pass"),
    ("pass", "play AS AD"),
    ("play BJ", "play 4S"),
    ("tribute 5C", "tribute 5H"),
    ("return 3S", "return 5C"),
]


def test_each_exercise_is_solved_by_its_answer_and_not_by_a_mistake():
    exercises = [exercise for lesson in GAME.lessons for exercise in lesson.exercises]
    assert len(GAME.lessons) == 5
    for exercise, (right, wrong) in zip(exercises, ANSWERS, strict=True):
        assert GAME.view(exercise.position(), LEARNER).prompt
        assert attempt(GAME, exercise, right).solved
        assert not attempt(GAME, exercise, wrong).solved

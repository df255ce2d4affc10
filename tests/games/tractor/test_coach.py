from collections import Counter
from itertools import chain
from random import Random

import pytest

from games.core.lessons import LEARNER, attempt
from games.registry import GAMES
from games.shengji.coach.facts import Estimate, Known, Quote
from games.shengji.state import Phase
from games.shengji.tricks import Play, Trick
from games.tractor.coach.advice import explainer
from tests.games.tractor.positions import GAME, dealing, middle, play, position
from tests.support.playouts import Playout, copied, reshuffled
from tests.support.shengji_coach import checked_claims, said


def decisions(every):
    """Yield the state, seat and action of moves in a hand that is partly played at random."""
    hand = Playout(GAME, 0)
    for number, (state, (seat, action)) in enumerate(zip(hand, hand.script, strict=False)):
        if seat is not None and (number % every == 0 or not action.startswith("play")):
            yield state, seat, action


def test_every_level_gives_legal_options_with_reasons_and_a_named_move():
    phases = set()
    last_call = [(dealing({0: "7H 7H 7S"}), seat, None) for seat in range(4)]
    for state, seat, _ in chain(last_call, decisions(every=5)):
        view = GAME.view(state, seat)
        phases.add(view.phase)
        for level in GAME.traits.quick_levels:
            options = GAME.advise(view, level)
            assert options or not view.prompt.default
            assert all(option.label for option in options[:1])
            assert level != "expert" or len(options) <= 6
            for option in options[:6]:
                assert said(option)
                GAME.apply(copied(state), seat, option.action)
    assert phases >= {"last_call", "burying", "play"}


def test_advice_coach_and_verdict_are_the_same_whatever_the_hidden_cards_are():
    rng, costs = Random(0), []
    for state, seat, action in decisions(every=7):
        one, other = (
            (GAME.advise(view, "beginner"), GAME.coach(view), GAME.assess(view, action))
            for each in (state, reshuffled(GAME, state, seat, rng))
            for view in [GAME.view(each, seat)]
        )
        assert one == other
        costs += [verdict.cost for verdict in one[2:] if verdict]
    assert min(costs) == 0 < max(costs)


def test_points_for_the_other_side_cost_more_the_more_they_are():
    state = middle("KS 5S 3S", "AS 2S 4S", "4S 6S 8S", "2S 6S 8S", turn=1)
    play(state, "1 play AS", "2 play 4S", "3 play 2S")
    low, five, king = (GAME.assess(GAME.view(state, 0), f"play {c}") for c in ("3S", "5S", "KS"))
    assert (low.agrees, five.agrees, king.agrees) == (True, False, False)
    assert 0 == low.cost < five.cost < king.cost
    assert str(king.text) == "You chose the king of spades. I would have chosen the 3 of spades."
    assert "10 more points with the king of spades" in said(king)


def test_a_throw_that_may_fail_is_judged_without_knowing_whether_it_does():
    state = middle("AS AS QS 3S", "2S 4S 5S 6S", "2S 4S 5S 6S", "8S 8S 9S 9S")
    verdict = GAME.assess(GAME.view(state, 0), "play AS AS QS")
    assert not verdict.agrees
    assert "Its chance of standing seems close to nil" in said(verdict)


def test_a_reason_names_who_has_shown_out():
    state = middle("AS 10S 3S", "2S 4S 5S", "3H 4H 5D", "8S 8S 9S")
    play(state, "0 play AS", "1 play 2S", "2 play 5D", "3 play 9S", "timer")
    view = GAME.view(state, 0)
    assert "the partner is out of spades." in map(str, GAME.coach(view).overview)
    assert any("partner has shown out of spades" in said(o) for o in GAME.coach(view).options)


def test_burying_trumps_and_aces_is_costly_and_the_verdict_names_them():
    state = dealing({0: "7H BJ LJ AH KH AS AS AC 2D 3D"})
    play(state, "0 declare 7H", "timer")
    view = GAME.view(state, 0)
    assert GAME.assess(view, GAME.advise(view, "expert")[0].action).cost == 0
    verdict = GAME.assess(view, "bury BJ LJ AH AS AS AC 2D 3D")
    assert verdict.cost > 15
    assert "the big joker, small joker and ace of hearts from the trumps" in said(verdict)


def test_during_the_deal_the_coach_says_why_it_would_hold_back():
    view = GAME.view(dealing({1: "7H 2C 9C KD 4D 5C"}, dealt=24, dealer=0), 1)
    coaching = GAME.coach(view)
    assert coaching.options == ()
    length = "Your hearts, without level cards: 0, against an even share of 1.2."
    assert str(coaching.overview[1]) == length
    assert not GAME.assess(view, "declare 7H").agrees


def test_what_the_coach_says_of_careless_moves_is_true_of_the_real_hands():
    rng, made = Random(0), set()
    for state, seat, _ in decisions(every=6):
        made |= checked_claims(GAME, state, seat, rng)
    assert len(made) > 40


def burying(hand):
    state = position(hand, "", "", "", kitty="")
    state.phase = Phase.BURYING
    return GAME.view(state, 0)


def test_a_suit_that_keeps_its_ace_is_not_called_a_void():
    view = burying("BJ LJ AH KH QH 9H 8H AS 9S 4S 3S AD 9D 4D 3D AC 9C 4C")
    burial = "bury 9S 4S 3S 9D 4D 3D 9C 4C"
    best = GAME.coach(view).options[0]
    assert best.action == burial
    assert "Of spades it leaves only the ace of spades" in said(best)
    verdict = GAME.assess(view, "bury BJ LJ 3S 9D 4D 3D 9C 4C")
    assert "It leaves no" not in said(best) + said(verdict)


def test_every_verdict_on_a_burial_says_the_points_that_it_buries():
    view = burying("BJ BJ LJ LJ 7H 7H AH AH KH KH QH KS 10S 4S 3S 10D 4D 3D 2D")
    best = GAME.coach(view).options[0].action
    verdicts = [GAME.assess(view, move) for move in (best, "bury BJ BJ KS 10S 10D 4S 3S 4D")]
    assert [verdict.agrees for verdict in verdicts] == [True, False]
    assert all("It stakes 30 points" in said(verdict) for verdict in verdicts)


def test_a_seat_is_said_to_be_out_of_a_suit_of_which_no_card_is_unseen():
    state = middle("AS 3H", "2H 4H", "5H 6H", "8H 9H")
    spades = [card for card in GAME.view(state, 0).unseen if state.trump.suits[card] == "S"]
    state.tricks = [Trick((Play(0, (card,)),), 0) for card in spades]
    coach = explainer(GAME.view(state, 0))
    text = " ".join(map(str, coach.wording.say_all(coach.drawbacks(coach.option("play AS")))))
    assert "has no spades left, and may ruff" in text
    assert "may be out" not in text


def test_the_first_reason_is_what_puts_the_best_option_ahead_of_the_next():
    state = middle("KS 3S 4D", "AS 2S 4S", "4S 6S 8S", "2S 6S 8S", turn=1)
    play(state, "1 play AS", "2 play 4S", "3 play 2S")
    best, other = GAME.advise(GAME.view(state, 0), "expert")
    keeps = "It keeps the king of spades, and so 10 points, out of this trick."
    assert str(best.reasons[0]) == f"Compared with the king of spades: {keeps}"
    assert f"With the 3 of spades instead: {keeps}" in said(other)


def test_no_reason_argues_against_the_best_option_or_keeps_a_card_that_it_plays():
    firsts = set()
    for state, seat, _ in decisions(every=2):
        view = GAME.view(state, seat)
        for best in GAME.coach(view).options[:1]:
            facts = [text.fact for text in best.reasons]
            first = facts[0].reason or facts[0]
            firsts.add(first.claim)
            assert facts[0].claim is not Quote.DRAWBACK
            assert first.chance >= first.otherwise
            if first.claim.name.startswith(("KEEPS", "LEAD_TO_CASH")):
                assert not Counter(first.cards) + Counter(best.pieces) - Counter(view.hand)
    assert {Known.KEEPS_POINTS, Estimate.BETTER_CHANCE} <= firsts


def test_a_forced_move_has_no_verdict():
    state = position("AS 2D", "3S 4D", "4S 5D", "5S 6D")
    play(state, "0 play AS")
    assert GAME.assess(GAME.view(state, 1), "play 3S") is None
    assert GAME.assess(GAME.view(dealing({}, "7S 7S 7H 7H 7C 7C 7D 7D"), 1), "pass 0") is None


def test_the_counter_counts_by_suit_in_play_and_leaves_out_what_the_seat_has_seen():
    state = position("AS AS KS 7S BJ BJ", "KS", "5S", "2S", kitty="10S 3C 3C 4C 4C 6C 6C 8C")
    play(state, "0 play KS", "1 play KS")
    dealer, other = (
        {t.suit: (len(t.cards), t.cards[0], t.points) for t in GAME.view(state, seat).counter}
        for seat in (0, 2)
    )
    assert (dealer["S"], dealer["T"]) == ((19, "QS", 20), (33, "LJ", 50))
    assert (other["S"], other["T"]) == ((21, "AS", 25), (36, "BJ", 50))


def test_a_kitty_in_the_hand_is_not_counted_twice():
    state = dealing({0: "7H"})
    play(state, "0 declare 7H", "timer")
    assert len(GAME.view(state, 0).unseen) == 75


EXERCISES = [exercise for lesson in GAME.lessons for exercise in lesson.exercises]
ANSWERS = [
    ("play KS", "play 5S"),
    ("declare 2D 2D", "declare 2C 2C"),
    ("play 2C", "play AD"),
    ("play 9S 9S 8S 8S", "play KS KS 9S 9S"),
    ("play AS AS KS", "play AS AS KS JS"),
    ("bury QD 9D 3D 3S 4S 6S 4C 6C", "bury AC JC 8C 6C 4C 3D 3S 4S"),
    ("play LJ LJ", "play LJ"),
]


@pytest.mark.parametrize(("exercise", "answers"), [*zip(EXERCISES, ANSWERS, strict=True)])
def test_each_exercise_is_solved_by_its_answer_and_a_mistake_gets_its_hint(exercise, answers):
    assert GAME.view(exercise.position(), LEARNER).prompt
    right, wrong = (attempt(GAME, exercise, answer) for answer in answers)
    assert (right.solved, wrong.solved, str(wrong.text)) == (True, False, exercise.hint)


def test_passing_in_the_exercise_on_declaring_is_not_said_to_overturn():
    exercise = EXERCISES[1]
    answer = attempt(GAME, exercise, GAME.view(exercise.position(), LEARNER).pass_action)
    assert not answer.solved
    assert str(answer.text).startswith("Your long suit is not trump yet.")


def test_two_long_plays_are_named_by_the_cards_in_which_they_differ():
    game = GAMES["tractor"]
    state, _ = game.start(game.deal(game.rules(), range(4), None, Random(1)))
    name = game.wording(game.view(state, 0)).move_name
    one, other = "play KS 10S KD 7C 4C", "play KS 10S KD 7C 9S"

    assert str(name(one, one)) == "the 5 cards"
    assert "the play with" in str(name(one, other)) and name(one, other) != name(other, one)

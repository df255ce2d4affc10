from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from games.cards.deck import RANK
from games.core.selfplay import next_move
from games.guandan.state import Phase
from tests.games.guandan.positions import GAME, play, rules
from tests.support import guandan_deals

SINGLE, DOUBLE = [0, 1, 2, 3], [0, 2]
HIGH_CARDS = " ".join(rank + suit for rank in "JQKA" for suit in "SHCD")
LOW_CARDS = " ".join(rank + suit for rank in "3456789" for suit in "SHCD")[3:]
NO_LOW_CARD = f"{HIGH_CARDS} {HIGH_CARDS[:32]}"
CASES = {
    "single": (SINGLE, {0: "BJ BJ"}),
    "double": (DOUBLE, {0: "BJ BJ"}),
    "a big joker is paid": (DOUBLE, {0: "BJ", 3: "BJ"}),
    "a low card is paid": (SINGLE, {3: LOW_CARDS}),
    "a high card is returned": (SINGLE, {0: NO_LOW_CARD, 1: "BJ", 3: "BJ"}),
    "one refuses": (SINGLE, {3: "BJ BJ"}),
    "two refuse": (DOUBLE, {1: "BJ", 3: "BJ"}),
}


def deal_of(hands, order):
    deal = GAME.deal(rules(tribute=True), range(4), None, Random(0))
    return deal | guandan_deals.deal(hands, owner=0, order=order)


def positions(deal):
    """Yield each state of the exchange and some of the play, with the moves that led to it."""
    (state, _), moves = GAME.start(deal), []
    while not GAME.result(state):
        if len(state.turns) % 20 == 0:
            yield state, moves
        moves.append(next_move(GAME, state, lambda seat, view: GAME.baseline(view)))
        GAME.apply(state, *moves[-1])
    yield state, moves


def views(state):
    yield GAME.view(state, None)
    for seat in range(4):
        yield (view := GAME.view(state, seat))
        yield replace(view, partner_hand=GAME.view(state, (seat + 2) % 4).hand)


def hands_as_dealt(state):
    hands = [Counter(hand + state.face_down.get(seat, [])) for seat, hand in enumerate(state.hands)]
    for turn in state.turns:
        hands[turn.seat].update(turn.play.cards if turn.play else ())
    for each in state.exchanges.values():
        hands[each.payer].update([each.paid] if each.paid else [])
        if each.receiver is not None:
            hands[each.receiver][each.paid] -= 1
        if each.returned:
            hands[each.payer][each.returned] -= 1
            hands[each.receiver][each.returned] += 1
    return {seat: " ".join(hand.elements()) for seat, hand in enumerate(hands)}


@pytest.mark.parametrize("case", CASES)
def test_the_same_moves_could_have_led_to_every_sample(case):
    """The engine refuses the replay if a sample contradicts a tribute, a return or a refusal."""
    (order, hands), rng = CASES[case], Random(0)
    for state, moves in positions(deal_of(hands, order)):
        for view in views(state):
            sample = GAME.sample_state(view, rng)
            assert GAME.view(sample, view.seat) == replace(view, partner_hand=None)
            dealt = hands_as_dealt(sample)
            assert [len(hand.split()) for hand in dealt.values()] == [27] * 4
            replayed, _ = GAME.start(deal_of(dealt, order))
            for seat, action in moves:
                if seat in sample.face_down and action.startswith("return"):
                    action = f"return {sample.face_down[seat][0]}"
                GAME.apply(replayed, seat, action)
            for each in (replayed, sample):
                each.hands = [sorted(hand) for hand in each.hands]
            assert replayed == sample
            if view.partner_hand is not None:
                assert GAME.view(sample, (view.seat + 2) % 4).hand == view.partner_hand


def test_a_payer_is_sampled_with_every_rank_up_to_the_tribute_and_with_wilds():
    state, _ = GAME.start(deal_of({3: LOW_CARDS}, SINGLE))
    play(state, "timer", "3 tribute 9S")
    rng, view = Random(0), GAME.view(state, None)
    held = {card for _ in range(30) for card in GAME.sample_state(view, rng).hands[3]}
    assert {RANK[card] for card in held - {"2H"}} == set("3456789")
    assert "2H" in held


def test_payers_are_sampled_with_one_big_joker_or_none():
    state, _ = GAME.start(deal_of({0: "BJ BJ"}, DOUBLE))
    play(state, "timer")
    rng, view = Random(0), GAME.view(state, None)
    samples = [GAME.sample_state(view, rng) for _ in range(40)]
    assert {(each.hands[1] + each.hands[3]).count("BJ") for each in samples} == {0, 1}


def test_a_face_down_return_is_known_only_to_the_seat_that_chose_it():
    state, _ = GAME.start(deal_of({0: "BJ BJ 5S"}, DOUBLE))
    play(state, "timer")
    play(state, *(f"{seat} {GAME.view(state, seat).prompt.default}" for seat in (1, 3)))
    play(state, "0 return 5S")
    assert state.phase is Phase.RETURN

    def sampled(seat, partner_hand=None):
        view = replace(GAME.view(state, seat), partner_hand=partner_hand)
        return {GAME.sample_state(view, Random(seed)).face_down[0][0] for seed in range(20)}

    assert sampled(0) == {"5S"}
    assert all(len(sampled(seat)) > 1 for seat in (None, 1, 2, 3))
    beside_an_open_hand = sampled(2, GAME.view(state, 0).hand)
    assert {RANK[card] for card in beside_an_open_hand} <= {str(rank) for rank in range(3, 11)}


def test_a_lessons_position_with_few_cards_can_be_sampled():
    for exercise in (each for lesson in GAME.lessons for each in lesson.exercises):
        view = GAME.view(exercise.position(), 0)
        assert GAME.view(GAME.sample_state(view, Random(0)), 0) == view

import pytest

from games.guandan.checks import Why
from tests.games.guandan.positions import GAME, asked, dealt, play
from tests.support.refusals import refused

SINGLE, DOUBLE = (0, 1, 2, 3), (0, 2)


def test_the_last_pays_the_first_who_returns_a_card_and_the_payer_leads():
    state = dealt({3: "AS AD 2H 5C"}, SINGLE)
    play(state, "timer")
    assert GAME.view(state, 3).prompt.actions == ("tribute AS", "tribute AD")
    for card, why in [("2H", Why.KEEP_WILD), ("5C", Why.NOT_HIGHEST), ("AS AD", Why.ONE_CARD)]:
        with refused(why):
            play(state, f"3 tribute {card}")
    play(state, "3 tribute AD")
    with refused(Why.NOT_LOW):
        play(state, "0 return JS")
    play(state, "0 return 9S", "timer")
    assert "AD" in state.hands[0]
    assert sorted(state.hands[3]) == ["2H", "5C", "9S", "AS"]
    assert asked(state) == [3]


def test_with_nothing_low_the_lowest_rank_is_returned():
    state = dealt({0: "5S JS JD AS", 3: "KS 3C"}, SINGLE, level="5")
    play(state, "timer", "3 tribute KS")
    assert set(GAME.view(state, 0).prompt.actions) == {"return JS", "return JD"}
    with refused(Why.NOT_LOWEST):
        play(state, "0 return 5S")


@pytest.mark.parametrize(("left", "to_first"), [("AC", 3), ("KC", 1), ("QC", 1)])
@pytest.mark.parametrize("payers", [(1, 3), (3, 1)])
def test_of_two_tributes_the_higher_or_else_the_next_seats_goes_to_the_first(
    left, to_first, payers
):
    paid = {1: "KS", 3: left}
    state = dealt({seat: f"{card} 3H" for seat, card in paid.items()}, DOUBLE)
    play(state, "timer", *(f"{seat} tribute {paid[seat]}" for seat in payers))
    assert paid[to_first] in state.hands[0]
    assert paid[4 - to_first] in state.hands[2]
    play(state, "0 return 3S", "2 return 4S", "timer")
    assert "3S" in state.hands[to_first]
    assert asked(state) == [to_first]


def test_two_returns_are_revealed_together_under_one_prompt():
    states = [dealt({1: "KS 3H", 3: "AC 3H"}, DOUBLE) for _ in range(2)]
    for state, card in zip(states, ["3S", "9S"], strict=True):
        play(state, "timer", "1 tribute KS", "3 tribute AC")
        step = GAME.waiting(state).step
        assert play(state, f"0 return {card}") == ["face_down"]
        assert (GAME.waiting(state).step, asked(state)) == (step, [2])
    for seat in (None, 1, 2, 3):
        assert GAME.view(states[0], seat) == GAME.view(states[1], seat)


@pytest.mark.parametrize(
    ("jokers", "order", "is_refused"),
    [
        ({3: "BJ BJ 3H"}, SINGLE, True),
        ({1: "BJ 3H", 3: "BJ 3H"}, DOUBLE, True),
        ({1: "BJ BJ 3H"}, DOUBLE, True),
        ({1: "BJ 3H", 3: "BJ 3H"}, SINGLE, False),
    ],
)
def test_both_big_jokers_among_the_payers_refuse_the_tribute(jokers, order, is_refused):
    state = dealt(jokers, order)
    hands = [list(hand) for hand in state.hands]
    assert ("refusal" in play(state, "timer")) == is_refused
    if is_refused:
        play(state, "timer")
        assert (state.hands, asked(state)) == (hands, [0])


def test_a_refusal_shows_nothing_before_the_deal_is_complete():
    refusing, paying = dealt({3: "BJ BJ 3H"}, SINGLE), dealt({3: "BJ AS 3H"}, SINGLE)
    assert GAME.waiting(refusing) == GAME.waiting(paying)
    for seat in (None, 0, 1, 2):
        assert GAME.view(refusing, seat) == GAME.view(paying, seat)
    play(refusing, "timer")
    assert GAME.view(refusing, None).refusers == (3, 3)

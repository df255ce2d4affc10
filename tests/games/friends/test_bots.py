from itertools import product

import pytest

from games.friends.bots.expert.playing import PlayEvaluator
from games.friends.bots.sides import Sides
from games.friends.rules import SIZES, Rules
from games.shengji.bots.odds import Odds
from games.shengji.state import Phase
from games.shengji.tricks import Play, Trick
from tests.games.friends.bot_hands import GAME, LEVELS, choice, decisions, play, position

TABLES = list(product(SIZES, "234"))
SWITCHES = [
    {"teams": "fixed"},
    {"protect_sets": True},
    {"callable": "any"},
    {"callable": "no_top"},
    {"join_twice": False},
    {"throw_fine": 10},
    {"throws": False},
]
THINKERS = ["intermediate", "expert"]
SPARE = "2D 3D 4D 6D 2H 3H"


def assert_plays_out(players, decks, switches, seed):
    """The engine refuses an illegal move, so a hand that uses up every card had none."""
    if players % 2:
        switches = {key: value for key, value in switches.items() if key != "teams"}
    *_, (state, _, _) = decisions(Rules(players=players, decks=decks, **switches), seed)
    assert state.phase is Phase.OVER and not any(state.hands.values())


@pytest.mark.parametrize("number", range(len(TABLES)))
def test_every_level_plays_legally_at_every_table(number):
    switches = SWITCHES[number % 7] | SWITCHES[(3 * number + 1) % 7]
    assert_plays_out(*TABLES[number], switches, number)


@pytest.mark.journey
@pytest.mark.parametrize("switches", SWITCHES, ids=str)
def test_every_level_plays_legally_at_every_table_under_each_switch(switches):
    for seed, table in enumerate(TABLES):
        assert_plays_out(*table, switches, seed)


def calling(hand, kitty="", others=4, **switches):
    return position(hand, *[SPARE] * others, phase=Phase.CALLING, kitty=kitty, **switches)


@pytest.mark.parametrize("level", THINKERS)
def test_a_dealer_who_holds_the_first_ace_calls_the_second(level):
    assert choice(calling("AS 3S BJ LJ 9H 8H"), level) == "call AS 2"


@pytest.mark.parametrize("level", THINKERS)
def test_a_dealer_calls_a_suit_that_they_can_lead(level):
    assert choice(calling("3C BJ LJ 9H 8H 4H"), level) == "call AC 1"


@pytest.mark.parametrize("level", THINKERS)
def test_a_dealer_calls_no_card_that_they_buried_every_copy_of(level):
    assert choice(calling("3C BJ LJ 9H 8H 4H", kitty="AC AC"), level).split()[1] != "AC"


@pytest.mark.parametrize("level", THINKERS)
def test_three_calls_name_three_different_cards(level):
    state = calling("3S 3C 8D BJ LJ 9H", others=7)
    for _ in range(3):
        GAME.apply(state, 0, choice(state, level))
    assert {call.card for call in state.calls} == {"AS", "AC", "AD"}


@pytest.mark.parametrize("level", THINKERS)
def test_the_burial_keeps_a_card_of_the_suit_that_is_then_called(level):
    trumps = "BJ BJ LJ LJ 7H 7H 7S 7C 7D AH AH KH KH QH QH JH JH 9H 9H"
    hand = f"{trumps} 2S 3S 4S 2C 3C 4C 2D 3D 4D"
    state = position(hand, *[SPARE] * 4, phase=Phase.BURYING, kitty="2S 3S 4S 2C 3C 4C 2D 3D")
    for _ in range(2):
        GAME.apply(state, 0, choice(state, level))
    assert state.trump.of_suit(state.hands[0], state.calls[0].card[-1])


@pytest.mark.parametrize("level", THINKERS)
def test_a_dealer_plays_their_own_ace_before_seeking_the_second(level):
    state = position("AS 3S 2C 3C 8H 9H", *[SPARE] * 4, calls="AS 2")
    assert choice(state, level) == "play AS"


@pytest.mark.parametrize("level", THINKERS)
def test_a_friend_does_not_use_up_another_call(level):
    hands = ["3S 3C 4C", "AS AC 2C", *["4S 6C 8C"] * 4]
    state = position(*hands, calls="AS 1 AC 1", decks="4")
    play(state, "0 play 3S", "1 play AS", *(f"{seat} play 4S" for seat in range(2, 6)), "timer")
    assert choice(state, level) == "play 2C"


def asked_to_join(taker):
    """Seat 4 can answer the call on an empty trick, after one seat has taken 150 points."""
    state = position("3S 2C 3C", "4S 2C 3C", "6S 4C 6C", "8S 4C 6C", "AS 2S 8C", calls="AS 1")
    for cards in ("KD KD 10D 10D 5D", "KC KC 10C 10C 5C", "KH KH 10H 10H 5H", "5D 5C 5H 2D 3D"):
        state.tricks.append(Trick((Play(taker, tuple(cards.split())),), taker))
    if taker:
        state.hands[taker][0] = "4D"
    play(state, *(f"{seat} play {state.hands[seat][0]}" for seat in range(4)))
    return state


def test_the_expert_joins_a_dealer_who_is_winning_and_avoids_one_who_is_losing():
    assert choice(asked_to_join(taker=0), "expert") == "play AS"
    assert choice(asked_to_join(taker=1), "expert") == "play 2S"


def guess(state, seat):
    view = GAME.view(state, seat)
    return Sides(view, Odds(view)).guess().with_dealers


def test_a_seat_that_feeds_the_dealer_is_likelier_to_be_a_friend_and_a_void_one_cannot_be():
    hands = ["AC KS 2H", "KC 2S 2H", "2C 3S 3H", "3C 4D 3H", "4C 4S 4H"]
    state = position(*hands, calls="AS 1")
    play(state, *(f"{seat} play {hand[:2]}" for seat, hand in enumerate(hands)), "timer")
    chances = guess(state, 4)
    assert chances[0] == 1 > chances[1] > chances[2] == chances[3] > chances[4] == 0
    play(state, "0 play KS", "1 play 2S", "2 play 3S", "3 play 4D")
    assert guess(state, 4)[3] == 0


def test_only_the_dealer_knows_that_a_buried_call_brings_no_friend():
    state = position("3S 2C", *["4D 6D"] * 4, calls="AS 1", kitty="AS AS")
    assert sum(guess(state, 0)) == 1
    assert sum(guess(state, 1)) > 1.5


@pytest.mark.parametrize("level", LEVELS)
def test_the_holder_of_both_called_aces_feeds_the_dealer_and_an_attacker_does_not(level):
    def last_card(spades):
        hands = ["AC", "2C", "3C", "4C"]
        state = position(*(f"{c} 2D 3D 4H" for c in hands), f"KC 6C {spades}", calls="AS 1")
        play(state, *(f"{seat} play {card}" for seat, card in enumerate(hands)))
        return choice(state, level)

    assert (last_card("AS AS"), last_card("QS QS")) == ("play KC", "play 6C")


def test_with_four_decks_a_pair_is_less_likely_to_hold_than_with_two():
    def chance(decks):
        view = GAME.view(position(f"QS QS {SPARE}", *[f"2C 3C {SPARE}"] * 4, decks=decks), 0)
        return PlayEvaluator(view).chances(("QS", "QS")).mine

    assert chance("4") < chance("2")


@pytest.mark.parametrize("level", THINKERS)
def test_a_long_suit_is_declared_and_a_short_one_is_not(level):
    def answer(hand):
        state = position(hand, *[SPARE] * 4, phase=Phase.LAST_CALL)
        return GAME.bot(level).choose(GAME.view(state, 0))

    others = "2C 3C 4C 5C 6C 2D 3D 4D 5D 6D"
    assert answer(f"7S AS KS QS JS 9S 8S 6S 4S 3S {others}") == "declare 7S"
    assert answer(f"7S AH KH QH JH 9H 8H 6H 4H 3H {others}") == "pass 0"


@pytest.mark.parametrize("level", LEVELS)
def test_a_pair_of_aces_is_led_whole(level):
    state = position(*[SPARE] * 4, f"AC AC 3C {SPARE}", calls="AS 1", turn=4)
    assert choice(state, level) == "play AC AC"

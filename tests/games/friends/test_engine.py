"""Declaring, calling and answering at a table of Finding Friends."""

from functools import partial
from random import Random

import pytest

from games.cards.deck import FACES, parse_faces, without
from games.core.text import Refused
from games.friends import calls
from games.friends.game import Friends
from games.friends.view import Role
from games.shengji import declaring
from games.shengji.state import Phase
from games.shengji.trumps import Trump
from tests.support.playouts import play_moves

GAME = Friends()
play = partial(play_moves, GAME)


def table(*hands, phase=Phase.CALLING, **switches):
    """Return a position at level 2 with hearts trump, in which seat 0 deals and has buried."""
    rules = GAME.rules.from_json({"players": len(hands), **switches})
    standing = {"levels": ["2"] * len(hands), "dealer": 0}
    state, _ = GAME.start(GAME.deal(rules, range(len(hands)), standing, Random(0)))
    state.hands, state.stock.cards = dict(enumerate(map(parse_faces, hands))), []
    state.phase = phase
    if phase is Phase.CALLING:
        state.trump, state.kitty.owner, state.turn = Trump("2", "H"), 0, 0
    return state


def reason(state, move):
    with pytest.raises(Refused) as refusal:
        play(state, move)
    return refusal.value.reason


def test_more_cards_overturn_fewer_and_jokers_beat_as_many_level_cards():
    hands = ("2S 2S 2S 2S", "BJ BJ LJ LJ LJ", "2D 2D 2D", "", "", "", "", "")
    state = table(*hands, phase=Phase.LAST_CALL)

    assert play(state, "1 declare BJ BJ", "0 declare 2S 2S 2S") == ["declare", "overturn"]
    assert reason(state, "2 declare 2D 2D 2D") is declaring.Why.TOO_WEAK
    assert play(state, "1 declare LJ LJ LJ", "0 declare 2S 2S 2S 2S") == ["overturn"] * 2
    assert state.trump.suit == "S"


def test_the_declarer_may_only_add_copies_of_the_same_card():
    state = table("2S 2S 2S BJ BJ", "", "", "", "", "", phase=Phase.LAST_CALL)
    play(state, "0 declare 2S")

    assert reason(state, "0 declare BJ BJ") is declaring.Why.OWN
    assert reason(state, "0 declare 2S BJ") is declaring.Why.NO_SHOWING
    assert play(state, "0 declare 2S 2S 2S") == ["reinforce"]


def test_a_kitty_of_jokers_makes_the_hand_no_trump():
    rules = GAME.rules(players=6)
    jokers = ["LJ", "BJ"] * 3
    deal = GAME.deal(rules, range(6), None, Random(0))
    state, _ = GAME.start(deal | {"deck": " ".join(without(FACES * 3, jokers) + jokers)})

    play(state, *["timer"] * (26 * 6 + 1))

    assert (state.trump.suit, list(state.turned_up)) == ("NT", jokers)
    assert state.dealer == deal["first"]


@pytest.mark.parametrize(
    ("switches", "move", "why"),
    [
        ({}, "call AH 1", calls.Why.TRUMP),
        ({}, "call 2S 1", calls.Why.TRUMP),
        ({}, "call AS 4", calls.Why.NO_CALL),
        ({}, "call AS", calls.Why.NO_CALL),
        ({}, "call XX 1", calls.Why.NO_CALL),
        ({}, "call KS 1", calls.Why.REPEATED),
        ({"callable": "no_top"}, "call AS 1", calls.Why.TOP_CARD),
    ],
)
def test_an_illegal_call_is_refused_and_not_offered(switches, move, why):
    state = table(*["3S"] * 6, decks=3, **switches)
    play(state, "0 call KS 1")

    assert reason(state, f"0 {move}") is why
    assert move not in GAME.waiting(state).prompts[0].actions


def test_only_the_dealer_calls_and_nobody_plays_until_the_calls_are_made():
    state = table("3S", "4S", "5S", "6S", "7S", "8S")
    play(state, "0 call AS 1")

    assert "Only the dealer" in reason(state, "1 call AD 1").value
    assert "this stage" in reason(state, "0 play 3S").value
    assert play(state, "0 call AS 2", "0 play 3S") == ["call", "lead"]


def test_a_call_on_time_out_is_the_highest_card_that_the_dealer_lacks():
    state = table("AS AC", "", "", "", "")
    state.kitty.cards = ["AD", "KS"]

    assert GAME.waiting(state).prompts[0].default == "call KD 1"


def test_a_friend_joins_with_the_points_already_taken():
    state = table("3S 3D", "KS AD", "5S 4D", "6S 6D", "7S 7D")
    play(state, "0 call AD 1", "0 play 3S", "1 play KS", "2 play 5S", "3 play 6S", "4 play 7S")
    before = GAME.view(state, None)

    assert play(state, "timer", "1 play AD") == ["lead", "friend"]

    after = GAME.view(state, None)
    assert (before.points, after.points, after.taken) == (15, 0, (0, 15, 0, 0, 0))
    assert before.roles == (Role.DEALER, *[Role.UNDECIDED] * 4)
    assert after.roles == (Role.DEALER, Role.FRIEND, *[Role.ATTACKER] * 3)


def test_a_card_kept_back_from_a_failed_throw_answers_no_call():
    state = table("AD 3D", "KD 4S", "5S 6S", "7S 8S", "9S 9S")

    events = play(state, "0 call AD 1", "0 play AD 3D")

    assert events == ["call", "failed_throw", "forced"]
    assert state.calls[0].played == 0


def test_a_buried_call_leaves_everyone_undecided_and_the_dealer_short():
    state = table("AS", "3S", "4S", "6S", "7S")
    state.kitty.cards = ["AD", "AD"]
    play(state, "0 call AD 1", "0 play AS", "1 play 3S", "2 play 4S", "3 play 6S", "4 play 7S")
    assert set(GAME.view(state, 1).roles[1:]) == {Role.UNDECIDED}

    play(state, "timer")

    result = GAME.result(state)
    assert [share.change for share in result.shares] == [16, -4, -4, -4, -4]
    assert result.standing == {"levels": ["6", "2", "2", "2", "2"], "dealer": 0}


def test_fixed_teams_make_no_calls():
    state = table(*["3S 4S 5S 6S 7S 8S 9S"] * 6, teams="fixed")
    state.phase, state.kitty.taken = Phase.BURYING, tuple(state.kitty.cards)

    play(state, "0 bury 3S 4S 5S 6S 7S 8S")

    assert state.phase is Phase.PLAY
    assert GAME.view(state, None).dealers == (0, 2, 4)


def test_the_rules_resize_unless_fixed_teams_would_be_uneven():
    fixed = GAME.rules(players=6, teams="fixed")

    assert GAME.resized(GAME.rules(), 8).deck_count == 4
    assert GAME.resized(fixed, 8).players == 8
    assert GAME.resized(fixed, 7) is GAME.resized(GAME.rules(), 9) is None

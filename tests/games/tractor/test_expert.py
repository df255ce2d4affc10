from collections import Counter
from dataclasses import replace

import pytest

from games.cards.deck import TWO_DECKS, parse, without
from games.shengji.tricks import Play, Trick
from games.tractor.bots.expert import endgame
from games.tractor.bots.expert.counting import CardCount
from games.tractor.bots.expert.layouts import Layout, layouts
from games.tractor.bots.expert.rollouts import Rollout, totals
from tests.games.tractor.positions import GAME, dealing, middle, play, position


def choice(state, seat, difficulty="expert"):
    return GAME.bot(difficulty).choose(GAME.view(state, seat))


def late(state, seat=0):
    """Return the seat's view, as if every card that nobody holds had been played."""
    view = GAME.view(state, seat)
    live = [card for pile in GAME.piles(state) for card in pile.pieces]
    earlier = tuple(Trick((Play(0, (card,)),), 0) for card in without(TWO_DECKS, live))
    return replace(view, tricks=earlier + view.tricks)


def test_it_declares_a_long_suit_at_once_and_waits_with_a_short_one():
    state = dealing({0: "7S 2S 9S KS 4D 5S", 1: "7H 2C 9C KD 4D 5C"}, dealt=24, dealer=0)
    assert (choice(state, 0), choice(state, 1)) == ("declare 7S", None)
    assert choice(state, 1, "beginner") == "declare 7H"


def test_it_overturns_an_opponent_with_a_suit_that_it_would_not_set_against_its_partner():
    for declarer, answer in [(1, "declare 7S 7S"), (2, None)]:
        hands = {0: "7S 7S 2S 9S 4D 5D 3H 4H 3C 4C", declarer: "7H"}
        state = dealing(hands, dealt=40, dealer=0)
        play(state, f"{declarer} declare 7H")
        assert choice(state, 0) == answer


def test_a_winner_is_a_unit_that_no_hand_can_still_beat():
    state = middle("AS KS QS QS 3S 3S", "2S 4S 5S", "2S 4S 6S", "8S 9S 10S")
    count = CardCount(GAME.view(state, 0))
    assert [count.rivals(unit) for unit in [("AS",), ("KS",), ("QS", "QS")]] == [[], ["AS"], []]
    assert count.rivals(("8S", "8S"))
    play(state, "0 play 3S 3S", "1 play 2S 4S", "2 play 2S 4S", "3 play 8S 9S", "timer")
    assert CardCount(GAME.view(state, 0)).rivals(("6S", "6S")) == []


def test_it_throws_only_what_is_safe_and_only_where_throws_are_allowed():
    hands = ("AS AS KS JS 3S", "2S 4S 5S 6S 9S", "2S 4S 5S 6S QS", "8S 8S 9S 10S QS")
    assert choice(middle(*hands), 0) == "play AS AS KS"
    assert choice(middle(*hands, throws=False), 0) in ("play AS AS", "play KS")


def test_it_draws_trumps_when_it_is_long_in_them():
    state = position("BJ BJ LJ 7H AH KH 9H 9H 4H 8S 9D 2C", *["2S " * 2 + "3D 4D 5D 6D 8D"] * 3)
    view = replace(GAME.view(state, 0), held=(12,) * 4)
    best = GAME.advise(view, "expert")[0]
    assert view.trump.common_suit(best.pieces) == "T"
    assert "It draws trumps: the hand holds 9, against 27 unseen." in map(str, best.reasons)


def test_layouts_keep_to_voids_shown_cards_and_the_sizes_of_the_hands():
    state = position(
        "AS 3S 2D 4D 9C", "KS 9S 5S 3D 9H", "4H 5H 6D 8D JC", "AS QS 2S 10D QC", turn=1
    )
    play(state, "1 play KS 9S", "2 play 6D", "3 play QS")
    view = late(state)
    guesses = list(layouts(CardCount(view), 30))
    for hands, _ in guesses:
        assert tuple(map(len, hands)) == view.held
        assert Counter(hands[1] + hands[2] + hands[3]) == Counter(view.unseen)
        assert "KS" in hands[1]
        assert not view.trump.of_suit(hands[2], "S")
    assert len({tuple(sorted(guess.hands[1])) for guess in guesses}) > 10


@pytest.mark.parametrize(("multiplier", "total"), [("unit", 25 + 4 * 20), ("flat", 25 + 2 * 20)])
def test_a_playout_scores_the_last_trick_and_the_kitty_as_the_engine_does(multiplier, total):
    hands, kitty = ("KS 5S", "AS AS", "10S 4D", "3D 2D"), "KC 10C 3C 3C 4C 4C 6C 6C"
    state = position(*hands, turn=1, kitty=kitty, kitty_multiplier=multiplier)
    rollout = Rollout(CardCount(GAME.view(state, 1)), ("AS", "AS"))
    assert totals([rollout], Layout(list(map(parse, hands)), parse(kitty))) == [total]
    play(state, "1 play AS AS", "2 play 10S 4D", "3 play 3D 2D", "0 play KS 5S", "timer")
    assert GAME.result(state).details["total"] == total


def test_near_the_end_it_plays_its_options_out_and_keeps_the_last_trick():
    state = position("BJ 4D", "AD 9H", "3D 9C", "6D 8H", kitty="KC KC 10C 10C 3C 3C 4C 4C")
    best = GAME.advise(late(state), "expert")[0]
    assert best.action == "play 4D"
    assert f"on {endgame.LAYOUTS} guesses" in str(best.reasons[0])

"""The master's samples agree with all that the seat has seen."""

from collections import Counter
from dataclasses import replace
from itertools import islice

import numpy as np
import pytest

from games.cards.constraints import KITTY
from games.registry import GAMES
from games.shengji.state import Phase
from games.shengji.trumps import TRUMPS
from tests.games.friends.replayed_tricks import assert_tricks_replay
from tests.games.shengji.master_hands import TABLES, decisions, playouts_of
from tests.support.playouts import copied

pytestmark = pytest.mark.journey


def sampled_hands(game_id, view, move, count):
    samples = playouts_of(game_id, view, move).samples
    return [samples.hands(deal) for deal in samples.draw(0, count)]


@pytest.mark.parametrize(("game_id", "switches"), TABLES)
def test_a_sample_gives_the_same_view_and_allows_every_earlier_trick(game_id, switches):
    game = GAMES[game_id]
    for state, view, move in islice(decisions(game_id, switches, 1), 0, None, 17):
        for hands in sampled_hands(game_id, view, move, 2):
            sampled = copied(state)
            sampled.kitty.cards = hands.pop(KITTY)
            sampled.hands = hands
            assert game.view(sampled, view.me) == view
            assert Counter(sum(hands.values(), sampled.kitty.cards)) == Counter(
                sum(state.hands.values(), state.kitty.cards)
            )
            assert_tricks_replay(sampled)


def first_follow():
    return next(each for each in decisions("tractor", {}, 0, "expert", 0) if each[1].trick)


def test_a_sampled_kitty_seldom_holds_trumps_and_often_leaves_the_dealer_a_void():
    _, view, move = first_follow()
    samples, trump = sampled_hands("tractor", view, move, 200), view.trump
    assert sum(len(trump.of_suit(hands[KITTY], TRUMPS)) for hands in samples) < 40
    losers = ([c for c in hands[view.dealer] if trump.height(c) < 11] for hands in samples)
    assert sum(len(trump.grouped(cards)) < 3 for cards in losers) > 40


def test_the_card_that_the_dealer_declared_with_is_sampled_in_the_dealers_hand():
    _, view, move = first_follow()
    assert view.declaration.seat == view.dealer
    shown = view.declaration.cards[0]
    assert all(shown in hands[view.dealer] for hands in sampled_hands("tractor", view, move, 50))


def test_a_partners_open_hand_is_the_same_in_every_sample():
    state, view, move = first_follow()
    partner = (view.me + 2) % 4
    shown = view.trump.in_order(state.hands[partner])
    samples = sampled_hands("tractor", replace(view, partner_hand=shown), move, 20)
    assert {tuple(hands[partner]) for hands in samples} == {shown}


@pytest.mark.parametrize(("game_id", "switches"), TABLES)
def test_a_moves_scores_do_not_depend_on_the_other_moves_or_on_earlier_batches(game_id, switches):
    game = GAMES[game_id]
    for _, view, move in islice(decisions(game_id, switches, 2), 3):
        other = game.candidates(view)[-1]
        used = playouts_of(game_id, view, move)
        used.play([other], 1, 8)
        alone = playouts_of(game_id, view, move).play([move], 2, 8)
        assert np.array_equal(used.play([other, move], 2, 8)[1], alone[0])
        assert view.phase is not Phase.BURYING or alone.std() > 0

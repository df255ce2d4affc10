"""The master's samples of the hidden hands."""

from collections import Counter
from dataclasses import replace
from math import comb

import numpy as np
import pytest

from games.cards.deck import FACES, RANK
from games.guandan.bots.master import playouts, preparation
from games.guandan.bots.master.counts import BIG_JOKER, copies
from games.guandan.bots.master.dealing import draw_ranks, draw_suits
from games.guandan.bots.master.encoding import pack_by_suit
from games.guandan.ranks import in_order, power
from games.guandan.state import Phase
from tests.games.guandan.positions import AFTER_A_DOUBLE, GAME, facing, played_by
from tests.support.playouts import Playout

pytestmark = pytest.mark.journey


def samples(view, count):
    """Yield each seat's cards, as the dealer gives them to the playouts."""
    dealer = preparation.search_for(view).dealer
    faces = {face: pack_by_suit([face], view.level) for face in FACES}
    places = {
        face: (suit, packed.bit_length() // 4)
        for face, by_suit in faces.items()
        for suit, packed in enumerate(by_suit)
        if packed
    }
    np.random.seed(0)
    for _ in range(count):
        draw_ranks(dealer)
        hands = {view.me: Counter(view.hand)}
        for other in range(3):
            draw_suits(dealer, other)
            held = {face: copies(dealer.by_suit[s], slot) for face, (s, slot) in places.items()}
            hands[(view.me + other + 1) % 4] = +Counter(held)
        yield hands


def views_in_play(seed, every):
    hand = Playout(GAME, seed, AFTER_A_DOUBLE, {"tribute": True})
    for state in hand.sample(every):
        view = GAME.view(state, state.turn)
        if state.phase is Phase.PLAY and len(view.options) > 1:
            yield state, view


@pytest.mark.parametrize("seed", range(3))
def test_a_sample_deals_the_unseen_cards_and_keeps_to_the_tribute(seed):
    checked = 0
    for _, view in views_in_play(seed, every=3):
        height = {face: power(view.level)[RANK[face]] for face in FACES}
        for hands in samples(view, 2):
            checked += 1
            assert tuple(hands[seat].total() for seat in range(4)) == view.held
            assert sum(hands.values(), Counter()) == view.unseen + Counter(view.hand)
            for each in view.exchanges:
                kept = set(hands[each.payer]) - {view.wild, each.returned}
                assert all(height[card] <= height[each.paid] for card in kept)
                turns = (turn for turn in view.turns if turn.seat == each.receiver and turn.play)
                gone = [each.returned, *(card for turn in turns for card in turn.play.cards)]
                assert each.paid in gone or hands[each.receiver][each.paid]
    assert checked


def test_a_partners_open_hand_is_dealt_as_it_is():
    state, view = next(views_in_play(0, every=3))
    partner = (view.me + 2) % 4
    view = replace(view, partner_hand=in_order(state.hands[partner], view.level))

    assert all(hands[partner] == Counter(view.partner_hand) for hands in samples(view, 5))


def test_without_inference_every_deal_is_as_likely(monkeypatch):
    monkeypatch.setattr(preparation, "TRUST", 0)
    state, _ = next(views_in_play(1, every=3))
    views = (replace(GAME.view(state, seat), exchanges=(), refusers=()) for seat in range(4))
    view = next(each for each in views if each.unseen["BJ"] and len(each.options) > 1)
    dealer, held = preparation.search_for(view).dealer, view.held[(view.me + 1) % 4]
    unseen, jokers = view.unseen.total(), view.unseen["BJ"]
    np.random.seed(0)

    without = sum(draw_ranks(dealer) or not copies(dealer.drawn[0], BIG_JOKER) for _ in range(400))

    assert without / 400 == pytest.approx(
        comb(unseen - jokers, held) / comb(unseen, held), abs=0.07
    )


def test_samples_are_nearer_to_the_real_hands_for_what_the_play_has_shown(monkeypatch):
    def ranks(cards):
        return Counter(map(RANK.get, cards))

    def misplaced(trust):
        monkeypatch.setattr(preparation, "TRUST", trust)
        return sum(
            (ranks(hands[seat].elements()) - ranks(real[seat])).total()
            for view, real in positions
            for hands in samples(view, 6)
            for seat in range(4)
        )

    positions = []
    for seed in range(12):
        states = played_by("intermediate", seed)
        views = ((GAME.view(state, state.turn), state.hands) for state in states)
        positions.append(next(each for each in views if sum(each[0].held) < 50 and each[0].options))

    assert misplaced(trust=1) < 0.95 * misplaced(trust=0)


def test_a_move_scores_the_same_whichever_others_are_asked_for():
    search = playouts(facing("3S 5D 5C 9S 9D 9C 9H KS", "4D", held=(6, 7, 5)))

    together = search.play(["pass", "play 9S", "play KS"], 7, 16)

    assert (search.play(["play KS"], 7, 16)[0] == together[2]).all()
    assert (together[1] != together[2]).any()

"""What every game offers a bot: legal actions, candidates, sampled states and its own bots."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from games.core.game import MAX_CANDIDATES
from games.core.selfplay import play_out
from games.registry import GAMES
from tests.support.playouts import Playout, copied

POSITIONS_A_HAND = 12
ENOUGH_ACTIONS = 300


def hands(game):
    """Two hands under random switches, and the hand that follows each of them."""
    for seed in range(2):
        yield (first := Playout(game, seed))
        if not first.result.match_over:
            yield Playout(game, seed, first.result.standing)


def decisions(game):
    """Yield the state, the view and the action of moves from all through those hands."""
    for hand in hands(game):
        made = [number for number, (seat, _) in enumerate(hand.script) if seat is not None]
        # The first moves are the rare kinds, such as a declaration, a burial or a tribute.
        wanted = {*made[:4], *made[:: max(1, len(made) // POSITIONS_A_HAND)], made[-1]}
        for number, state in enumerate(hand):
            if number in wanted:
                seat, action = hand.script[number]
                yield state, game.view(state, seat), action


def unordered(action):
    return tuple(sorted(action.split()))


def pieces(game, state):
    return Counter(face for pile in game.piles(state) for face in pile.pieces)


@pytest.fixture(params=GAMES)
def game(request):
    return GAMES[request.param]


def test_legal_actions_are_lazy_distinct_and_accepted(game):
    rng = Random(0)
    for state, view, _ in decisions(game):
        assert isinstance(game.legal_actions(view), Iterator)
        actions = list(islice(game.legal_actions(view), ENOUGH_ACTIONS))
        assert len(set(map(unordered, actions))) == len(actions) > 0
        for action in rng.sample(actions, min(8, len(actions))):
            game.apply(copied(state), view.seat, action)


def test_the_move_that_was_made_is_among_the_legal_actions(game):
    checked = 0
    for _, view, action in decisions(game):
        actions = list(islice(game.legal_actions(view), ENOUGH_ACTIONS))
        if len(actions) < ENOUGH_ACTIONS:
            checked += 1
            # An action may leave out a reading that is the only one.
            bare = [each.partition(" as ")[0] for each in actions]
            assert unordered(action) in map(unordered, actions + bare) or (
                unordered(action.partition(" as ")[0]) in map(unordered, actions)
            )
    assert checked


def test_a_seat_that_is_not_asked_has_no_actions(game):
    hand = Playout(game, 0)
    views = [game.view(state, seat) for state in hand.sample(5) for seat in (None, *hand.seats)]
    idle = [view for view in views if not view.prompt]
    assert idle
    assert not any(list(game.legal_actions(view)) or game.candidates(view) for view in idle)


def test_candidates_are_few_and_legal(game):
    for state, view, _ in decisions(game):
        candidates = game.candidates(view)
        assert 0 < len(set(map(unordered, candidates))) == len(candidates) <= MAX_CANDIDATES
        for action in candidates:
            game.apply(copied(state), view.seat, action)


def test_a_sampled_state_gives_the_same_view_and_holds_every_piece(game):
    different = 0
    for hand in hands(game):
        for state in hand.sample(every=max(3, len(hand.script) // POSITIONS_A_HAND)):
            for seat in (None, *hand.seats):
                view = game.view(state, seat)
                sample = game.sample_state(view, Random(1))
                assert game.view(sample, seat) == view
                assert pieces(game, sample) == pieces(game, state)
                assert sample == game.sample_state(view, Random(1))
                different += sample != game.sample_state(view, Random(2))
    assert different


def test_a_sampled_state_plays_to_its_end(game):
    rng = Random(0)
    for _, view, action in islice(decisions(game), 0, None, 3):
        sample = game.sample_state(view, rng)
        game.apply(sample, view.seat, action)
        if game.traits.refereed:
            result = play_out(game, sample, lambda seat, view: None)
            assert sum(share.change for share in result.shares) == 0


@pytest.mark.parametrize("game_id", [key for key in GAMES if GAMES[key].traits.open_partner])
def test_a_sampled_state_keeps_an_open_partners_hand(game_id):
    game = GAMES[game_id]
    for state, view, _ in decisions(game):
        partner = game.traits.opposite(view.seat)
        held = game.view(state, partner).hand
        sample = game.sample_state(replace(view, partner_hand=held), Random(0))
        assert game.view(sample, partner).hand == held


@pytest.mark.parametrize("game_id", [key for key in GAMES if GAMES[key].traits.levels])
def test_each_bot_makes_the_move_that_its_advice_explains(game_id):
    game = GAMES[game_id]
    assert set(game.bots) == set(game.traits.levels)
    for _, view, _ in islice(decisions(game), 0, None, 2):
        for difficulty in game.traits.quick_levels:
            bot = game.bots[difficulty]
            advice = game.advise(view, difficulty)
            assert bot.choose(view) == (advice[0].action if advice else None)

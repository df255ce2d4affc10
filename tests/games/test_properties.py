"""Properties of every game in the registry, checked over seeded hands and matches."""

import json
import pickle
from collections import Counter

import pytest

from games.core.moves import TABLE
from games.core.text import Refused
from games.registry import GAMES
from tests.support.playouts import Playout, copied, match, reshuffled

MATCHES = {
    "friends": [{"last_level": "2", "players": 7, "decks": 2}],
    "guandan": [{"preset": "classic"}, {"preset": "competition"}],
    "taojiang": [{"false_win": False}],
    "tractor": [{"last_level": "2"}],
}


def for_every_hand(check):
    """Turn a check into a test over single hands with random rules, and over whole matches."""
    sources = [
        (game_id, source)
        for game_id in GAMES
        for source in (*range(3 if game_id in MATCHES else 6), *MATCHES.get(game_id, ()))
    ]

    @pytest.mark.parametrize(("game_id", "source"), sources, ids=str)
    def test(game_id, source):
        game = GAMES[game_id]
        for hand in [Playout(game, source)] if isinstance(source, int) else match(game, source):
            check(hand)

    return test


@for_every_hand
def test_no_piece_is_made_or_lost(hand):
    counts = [Counter(f for pile in hand.game.piles(state) for f in pile.pieces) for state in hand]
    assert set(counts[0]) == set(hand.game.faces)
    assert all(count == counts[0] for count in counts)


@for_every_hand
def test_scores_sum_to_zero(hand):
    for state in hand:
        assert sum(hand.game.view(state, None).pending.values()) == 0
    result = hand.game.result(hand.state)
    assert sum(share.change for share in result.shares) == 0
    assert [share.seat for share in result.shares] == list(hand.seats)
    assert all(share.outcome in hand.game.outcomes for share in result.shares)


@for_every_hand
def test_until_the_end_a_seat_is_asked_or_a_timer_is_due(hand):
    steps = []
    for state in hand:
        waiting = hand.game.waiting(state)
        moves_on = waiting.timer or any(prompt.default for prompt in waiting.prompts.values())
        assert bool(moves_on) == (hand.game.result(state) is None)
        steps.append(waiting.step)
    assert steps == sorted(steps)


@for_every_hand
def test_every_offered_option_is_accepted(hand):
    tried = 0
    for state in hand.sample(every=6):
        for seat, prompt in hand.game.waiting(state).prompts.items():
            assert hand.game.view(state, seat).prompt == prompt
            for action in {*prompt.actions, prompt.default} - {None}:
                hand.game.apply(copied(state), seat, action)
                tried += 1
    assert tried


@for_every_hand
def test_a_refusal_changes_nothing(hand):
    game, refusals = hand.game, 0
    for state in hand.sample(every=20):
        earlier = [action for _, action in hand.moves]
        verbs = {action.split()[0] for action in earlier} | {"win", "play", "", "💥"}
        attempts = [f"{verb} {hand.rng.choice(game.faces)}" for verb in sorted(verbs)]
        for action in [*sorted(verbs), *attempts, *earlier[-4:]]:
            for actor in (TABLE, *hand.seats):
                copy = copied(state)
                try:
                    game.apply(copy, actor, action)
                except Refused as refusal:
                    refusals += 1
                    assert str(refusal)
                    assert copy == state
    assert refusals


@for_every_hand
def test_a_timer_applies_once(hand):
    for state in hand:
        if hand.moves and hand.moves[-1][0] is TABLE:
            with pytest.raises(Refused):
                hand.game.apply(state, *hand.moves[-1])


@for_every_hand
def test_a_replay_from_json_gives_the_same_events_and_result(hand):
    *_, final = hand
    state, events = hand.game.start(json.loads(json.dumps(hand.deal)))
    for move in hand.moves:
        events += hand.game.apply(state, *move)
    assert events == hand.events
    assert all(event.kind in hand.game.phrases for event in events)
    stored = json.loads(json.dumps(hand.game.result(final).to_json()))
    assert hand.game.result(state).to_json() == stored


@for_every_hand
def test_the_next_hand_starts_from_the_standing(hand):
    *_, final = hand
    result = hand.game.result(final)
    standing = None if result.match_over else json.loads(json.dumps(result.standing))
    following, _ = hand.game.start(hand.game.deal(hand.rules, hand.seats, standing, hand.rng))
    assert result.match_over or hand.game.view(following, None).dealer == result.next_dealer


@for_every_hand
def test_a_view_does_not_change_when_what_it_hides_is_reshuffled(hand):
    moved = 0
    for state in hand.sample(every=4):
        for seat in (None, *hand.seats):
            other = reshuffled(hand.game, state, seat, hand.rng)
            moved += other != state
            assert hand.game.view(other, seat) == hand.game.view(state, seat)
    assert moved


@for_every_hand
def test_a_view_pickles_and_stays_as_it_was_made(hand):
    made = [(view, pickle.dumps(view)) for view in (hand.game.view(s, hand.seats[0]) for s in hand)]
    assert all(pickle.loads(pickled) == view for view, pickled in made)


@for_every_hand
def test_a_preview_agrees_with_the_move(hand):
    for state in hand.sample(every=8):
        for seat, prompt in hand.game.waiting(state).prompts.items():
            if not prompt.select:
                continue
            view = hand.game.view(state, seat)
            for selection in (
                view.hand[:1],
                view.hand[:2],
                view.hand[:8],
                [hand.rng.choice(hand.game.faces)],
            ):
                try:
                    hand.game.apply(copied(state), seat, " ".join([prompt.select.verb, *selection]))
                    legal = True
                except Refused:
                    legal = False
                assert hand.game.preview(view, selection).legal == legal

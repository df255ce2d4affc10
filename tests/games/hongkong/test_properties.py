"""Properties of both presets under random switches, on walls that make rare events common."""

import json
from collections import Counter
from random import Random

import pytest

from games.core.moves import TABLE
from games.hongkong.rules import Rules
from games.mahjong.tiles import BONUS, parse
from games.registry import GAMES
from tests.support.playouts import copied, reshuffled

GAME = GAMES["hongkong"]
EARLY = {*parse("123456789m1234p1567z"), *BONUS}
HANDS = 40
SAMPLED_EVERY = 9


def random_rules(rng):
    preset = rng.choices(list(Rules.presets), weights=(1, 4))[0]
    values = {"preset": preset}
    for name, switch in Rules.declared(preset).items():
        allowed = switch.span[:6] if switch.span else list(switch.choices or (True, False))
        is_list = switch.is_list
        values[name] = rng.sample(allowed, rng.randrange(7)) if is_list else rng.choice(allowed)
    return Rules.from_json(values)


def narrow_deal(rng):
    """Return a deal whose wall begins with few kinds, so that claims, kongs and wins abound."""
    standing = {"dealer": rng.randrange(4), "round_wind": rng.choice(["1z", "4z"])}
    deal = GAME.deal(random_rules(rng), range(4), standing, rng)
    wall = sorted(deal["wall"].split(), key=lambda tile: tile not in EARLY)
    if rng.random() < 0.3 and "1f" in wall:
        # Seat by seat, the deal takes four tiles from every sixteen.
        bonus, first = [tile for tile in wall if tile[1] == "f"], 4 * rng.randrange(4)
        wall = [tile for tile in wall if tile[1] != "f"]
        for place, tile in zip((0, 1, 2, 3, 16, 17, rng.choice([18, 60]), 70), bonus, strict=True):
            wall.insert(first + place, tile)
    return deal | {"wall": " ".join(wall)}


def random_move(state, rng):
    waiting = GAME.waiting(state)
    actor = rng.choice([*waiting.prompts, *([TABLE] if waiting.timer else [])])
    if actor is TABLE:
        return TABLE, waiting.timer.action
    calls = [action for action in waiting.prompts[actor].actions if "discard" not in action]
    if calls and (rng.random() < 0.7 or "pass" in calls):
        return actor, rng.choice(calls)
    hand = state.hands[actor]
    return actor, f"discard {min(hand, key=lambda tile: company(tile, hand))}"


def company(tile, hand):
    """Count the tiles that could share a set with this one, which is far quicker than a bot."""
    reach = 0 if tile[1] == "z" else 1
    near = [t for t in hand if t[1] == tile[1] and abs(int(t[0]) - int(tile[0])) <= reach]
    return len(near) + near.count(tile) + 2 * (tile in EARLY)


def played(seed):
    """Return a hand's deal, moves, events, last state, and some of its states in play."""
    rng = Random(seed)
    deal, moves, samples = narrow_deal(rng), [], []
    state, events = GAME.start(deal)
    while not state.over:
        is_rare = state.flower_offer or any(state.passed) or (state.window and state.window.robbing)
        if is_rare or len(moves) % SAMPLED_EVERY == seed % SAMPLED_EVERY:
            samples.append(copied(state))
        moves.append(random_move(state, rng))
        events += GAME.apply(state, *moves[-1])
    return deal, moves, events, state, samples[:: 1 + len(samples) // 6]


@pytest.fixture(scope="module")
def hands():
    return [played(seed) for seed in range(HANDS)]


@pytest.fixture(scope="module")
def states(hands):
    return [state for *_, samples in hands for state in samples]


def test_the_hands_reach_the_rare_rules(hands, states):
    kinds = {event.kind for _, _, events, *_ in hands for event in events}
    assert kinds >= {"win_flowers", "declines_flowers", "kong_stands", "win_discard", "exhausted"}
    assert any(any(state.passed) for state in states)
    assert any(GAME.view(state, None).liable for state in states)


def test_chips_sum_to_zero_and_no_tile_is_made_or_lost(hands):
    for *_, last, samples in hands:
        assert sum(share.change for share in GAME.result(last).shares) == 0
        for state in (*samples, last):
            tiles = Counter(tile for pile in GAME.piles(state) for tile in pile.pieces)
            assert tiles == Counter(last.rules.tile_set)


def test_a_view_is_blind_to_a_reshuffle_and_to_the_bars_of_others(states):
    rng = Random(0)
    for state in states:
        for seat in (None, state.turn, rng.randrange(4)):
            other = reshuffled(GAME, state, seat, rng)
            other.passed = [own if n == seat else ["5m"] for n, own in enumerate(state.passed)]
            assert GAME.view(other, seat) == GAME.view(state, seat)


def test_no_legal_action_is_refused(states):
    for state in states:
        for seat in GAME.waiting(state).prompts:
            actions = list(GAME.legal_actions(GAME.view(state, seat)))
            assert GAME.view(state, seat).prompt.default in actions
            for action in actions:
                GAME.apply(copied(state), seat, action)


def test_a_sampled_state_gives_the_view_that_it_was_made_from(states):
    for state in states:
        for seat in {state.turn, *GAME.waiting(state).prompts}:
            view = GAME.view(state, seat)
            assert GAME.view(GAME.sample_state(view, Random(0)), seat) == view


def test_a_hand_replays_from_json(hands):
    for deal, moves, events, last, _ in hands:
        state, replayed = GAME.start(json.loads(json.dumps(deal)))
        for move in moves:
            replayed += GAME.apply(state, *move)
        assert replayed == events
        assert all(event.kind in GAME.phrases for event in events)
        assert GAME.result(state).to_json() == json.loads(json.dumps(GAME.result(last).to_json()))

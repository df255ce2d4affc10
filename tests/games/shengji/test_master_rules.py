"""The compiled rules agree with the engine's."""

from random import Random

import numpy as np
import pytest

from games.core.moves import TABLE
from games.registry import GAMES
from games.shengji import following, leading
from games.shengji.bots.master import policy, tricks
from games.shengji.bots.master.records import new_records
from games.shengji.bots.master.turn import TURN
from games.shengji.state import Phase, timer
from tests.games.shengji.master_hands import TABLES, decisions, playouts_of, real_deal
from tests.support.playouts import copied, reshuffled

pytestmark = pytest.mark.journey

ALWAYS = ("turn", "plays", "hand_size", "unplayed", "taken", "failed_throws", "dealers", "called")
IN_A_TRICK = ("winner", "trick_points", "led_suit", "led_size", "led_sets")


def offered_plays(table, codes):
    turn = new_records(TURN)[0]
    policy.offer_moves(table, turn)
    return [codes.decode(move) for move in turn.moves[: turn.move_count]]


def assert_legal(view, cards):
    if view.trick:
        protect = view.rules.protects_sets
        following.check(view.hand, cards, view.trick.lead, view.trump, protect_sets=protect)
    else:
        leading.check(view.hand, cards, view.trump, view.rules)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(("game_id", "switches"), TABLES)
def test_a_compiled_hand_goes_as_the_engines_does(game_id, switches, seed):
    table = None
    for state, view, move in decisions(game_id, switches, seed):
        if view.phase is not Phase.PLAY:
            continue
        playouts = playouts_of(game_id, view, move)
        if table is None:
            table = playouts.table.copy()[0]
            table.hands[:] = real_deal(playouts, state)[0]
        for field in (*ALWAYS, "voids", *(IN_A_TRICK if view.trick else ())):
            assert np.array_equal(table[field], playouts.table[0][field]), field
        offered = offered_plays(table, playouts.codes)
        assert offered
        for cards in offered:
            assert_legal(view, cards)
        tricks.play(table, playouts.codes.encode(move.split()[1:]))
    result, total = GAMES[game_id].result(state), tricks.final_total(table)
    assert (table.hand_size, total) == (0, result.details["total"])
    is_with_dealer = bool(table.dealers >> view.me & 1)
    score = playouts.score(total, int(table.dealers).bit_count(), is_with_dealer)
    assert score == result.shares[view.me].change


@pytest.mark.parametrize(("game_id", "switches"), TABLES[::2])
def test_the_playout_policy_sees_no_other_hand(game_id, switches):
    game, rng = GAMES[game_id], Random(0)
    for number, (state, view, move) in enumerate(decisions(game_id, switches, 0)):
        if view.phase is not Phase.PLAY or number % 5:
            continue
        playouts, ratings = playouts_of(game_id, view, move), []
        for each in (state, reshuffled(game, state, view.me, rng)):
            table, turn = playouts.table.copy()[0], new_records(TURN)[0]
            table.hands[:] = real_deal(playouts, each)[0]
            policy.offer_moves(table, turn)
            policy.rate_moves(table, turn, playouts.network)
            ratings.append(turn.tobytes())
        assert ratings[0] == ratings[1]


def minimax(game, state):
    """Return the attackers' total under best play, by trying every legal move in the engine."""
    while due := timer(state):
        game.apply(state, TABLE, due.action)
    if result := game.result(state):
        return result.details["total"]
    view = game.view(state, state.turn)
    totals = [total_after(game, state, move) for move in game.legal_actions(view)]
    return min(totals) if view.is_with_dealer(view.me) else max(totals)


def total_after(game, state, move):
    state = copied(state)
    game.apply(state, state.turn, move)
    return minimax(game, state)


@pytest.mark.parametrize(("game_id", "switches"), [TABLES[0], TABLES[1], TABLES[3]])
def test_a_solved_ending_has_the_total_of_a_plain_search(game_id, switches):
    game, compared = GAMES[game_id], 0
    for seed in range(2):
        for state, view, move in decisions(game_id, switches, seed):
            # The engine takes seconds to search more cards than these.
            if sum(view.held) > 9 or not (playouts := playouts_of(game_id, view, move)).is_solved:
                continue
            for each in game.legal_actions(view):
                (total,), _ = playouts.outcomes(each, real_deal(playouts, state))
                assert total == total_after(game, state, each)
                compared += 1
    assert compared > 10

"""The master's part that is Finding Friends' own: the calls, and the worth of a side."""

from dataclasses import replace

import numpy as np
import pytest

from games.shengji.state import Phase
from tests.games.friends.bot_hands import GAME
from tests.games.shengji.master_hands import decisions, playouts_of

pytestmark = pytest.mark.journey


def first(wanted, **switches):
    hand = decisions("friends", switches, 0, "expert", 0)
    return next((state, view, move) for state, view, move in hand if wanted(view))


def test_the_sampled_hands_decide_who_becomes_the_friend():
    _, view, move = first(lambda view: view.phase is Phase.BURYING)
    playouts = playouts_of("friends", view, move)
    _, dealers = playouts.outcomes(move, playouts.samples.draw(0, 100))
    assert set(dealers) >= {1 << view.me | 1 << seat for seat in view.seating.after(view.me)}


def test_a_call_that_nobody_can_answer_leaves_the_dealer_alone_and_is_found_worse():
    _, view, _ = first(lambda view: view.phase is Phase.CALLING)
    hopeless = next(c.action for c in view.possible_calls if c.nth == 2 and c.card in view.kitty)
    analysis = GAME.master.analyse(view)
    _, dealers = analysis.playouts.outcomes(hopeless, analysis.playouts.samples.draw(0, 20))
    assert np.all(dealers == 1 << view.me)
    assert analysis.is_real(analysis.loss(hopeless))


def test_joining_the_winning_dealers_is_worth_more_to_a_seat_at_the_last_level():
    _, view, move = first(lambda view: bool(view.trick))
    levels = tuple("A" if seat == view.me else "2" for seat in view.seating.seats)
    usual, last = (playouts_of("friends", v, move) for v in (view, replace(view, levels=levels)))
    assert (usual.score(60, 2, True), last.score(60, 2, True)) == (1, 3)
    assert usual.score(100, 2, True) == last.score(100, 2, True) == -1
    assert usual.score(100, 2, False) == last.score(100, 2, False) == 1

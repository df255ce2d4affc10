"""The exact ending between two seats, against a plain search through the engine."""

from random import Random

import pytest

from games.cards.deck import TWO_DECKS, without
from games.guandan.bots.master import playouts
from games.guandan.bots.master.heads_up import HeadsUp
from games.guandan.readings import Play, set_of
from games.guandan.state import Turn
from tests.games.guandan.positions import GAME, likely_cards, play, position
from tests.support.playouts import copied

pytestmark = pytest.mark.journey


def ending(hands, out, turn):
    """Return a position in which every card outside these hands has been played."""
    state = position(hands, turn, out=out)
    gone = without(TWO_DECKS, [card for hand in state.hands for card in hand])
    # Only the cards of this turn matter here, so it need not be a real play.
    state.turns.append(Turn(out[0], Play(set_of(1, "3"), tuple(gone)), leads=True))
    return state


def exact_score(state, seat, action):
    state = copied(state)
    GAME.apply(state, state.turn, action)
    if result := GAME.result(state):
        return result.shares[seat].change
    actions = GAME.legal_actions(GAME.view(state, state.turn))
    scores = [exact_score(state, seat, each) for each in actions]
    return max(scores) if state.turn == seat else min(scores)


@pytest.mark.parametrize("seed", range(18))
def test_every_move_of_an_ending_has_its_exact_score(seed):
    rng = Random(seed)
    rival, leaver = rng.choice([1, 3]), rng.choice([None, "partner", "opponent"])
    last = {"partner": 2, "opponent": 4 - rival}.get(leaver)
    cards = likely_cards(rng, "2", 6)
    rng.shuffle(cards)
    cards = [card for card in cards if card != "3D"]
    hands = {0: " ".join(cards[::2]), rival: " ".join(cards[1::2]) or "3D"}
    out = rng.sample([2, 4 - rival], 2)
    if last:
        # The second seat goes out on a play that is still there to be beaten.
        state = ending(hands | {last: "3D"}, [seat for seat in out if seat != last], last)
        play(state, f"{last} play 3D")
    else:
        state = ending(hands, out, 0)
    view = GAME.view(state, state.turn)
    actions = list(GAME.legal_actions(view))

    scores = HeadsUp(view, actions[0]).play(actions, 0, 1)[:, 0]

    assert list(scores) == [exact_score(state, view.me, action) for action in actions]


def test_the_master_takes_the_only_lead_that_wins_an_ending():
    state = ending({0: "4S 4D 9C KS", 1: "5S 5D QC"}, out=[2, 3], turn=0)
    view = GAME.view(state, 0)

    assert isinstance(playouts(view), HeadsUp)
    assert exact_score(state, 0, GAME.bot("master").choose(view)) == 2
    assert exact_score(state, 0, "play 4S 4D") == 1

"""Properties of a whole hand at every number of players and decks, under seeded switches."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from games.cards.deck import FACES
from games.core.moves import TABLE
from games.friends.game import Friends
from games.shengji import following, units
from games.shengji.state import Phase, action
from games.shengji.trumps import points
from tests.support.playouts import reshuffled

GAME = Friends()
HAND_SIZES = {4: (25, 39, 52), 5: (20, 31, 42), 6: (17, 26, 35), 7: (14, 22, 30), 8: (12, 19, 26)}


def random_move(state, rng):
    """Return a move that favours sets and throws. A follow is the cheapest at random costs."""
    waiting = GAME.waiting(state)
    if waiting.timer:
        offers = [(seat, a) for seat, asked in waiting.prompts.items() for a in asked.actions]
        return (
            rng.choice(offers) if offers and rng.random() < 0.05 else (TABLE, waiting.timer.action)
        )
    view = GAME.view(state, state.turn)
    if view.phase is Phase.CALLING:
        return view.me, rng.choice(view.prompt.actions)
    if view.phase is Phase.BURYING:
        return view.me, action("bury", rng.sample(view.hand, view.rules.kitty_size))
    if view.trick:
        costs = {card: rng.random() for card in view.hand}
        return view.me, action("play", following.cheapest(view.hand, view.duty, costs.get))
    found = units.split(rng.choice(view.trump.grouped(view.hand)), view.trump)
    return view.me, action("play", sum(found[: rng.choice([1, 1, 2, 3])], ()))


@pytest.mark.parametrize(("players", "decks"), list(product(HAND_SIZES, (2, 3, 4))))
def test_a_hand_keeps_its_cards_its_points_and_its_secrets(players, decks):
    rng = Random(10 * players + decks)
    switches = {
        "teams": rng.choice(["friends", "friends" if players % 2 else "fixed"]),
        "callable": rng.choice(["plain", "no_top", "any"]),
        "throw_fine": rng.choice([0, 10]),
        **{name: rng.random() < 0.5 for name in ("protect_sets", "join_twice")},
    }
    rules = GAME.rules.from_json({"players": players, "decks": decks, **switches})
    state, _ = GAME.start(GAME.deal(rules, range(players), None, rng))

    while not (result := GAME.result(state)):
        GAME.apply(state, *random_move(state, rng))
        if state.phase is Phase.LAST_CALL:
            assert set(map(len, state.hands.values())) == {HAND_SIZES[players][decks - 2]}
        if state.phase is Phase.CALLING or rng.random() < 0.1:
            cards = Counter(card for pile in GAME.piles(state) for card in pile.pieces)
            assert cards == Counter(FACES * decks)
            seat = rng.choice([None, *range(players)])
            assert GAME.view(reshuffled(GAME, state, seat, rng), seat) == GAME.view(state, seat)

    taken = [player["points"] for player in result.details["players"]]
    assert sum(taken) + points(result.details["kitty"]) == 100 * decks
    assert sum(share.change for share in result.shares) == 0
    assert all((share.change > 0) == share.won for share in result.shares)

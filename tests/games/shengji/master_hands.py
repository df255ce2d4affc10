"""Seeded hands for the tests of the compiled playouts."""

from random import Random

import numpy as np

from games.core.moves import TABLE
from games.friends.bots.master import FriendsPlayouts
from games.registry import GAMES
from games.shengji.bots.master.records import KITTY
from games.shengji.state import Phase, timer
from games.tractor.bots.master import TractorPlayouts
from tests.support.shengji_coach import careless

TABLES = [
    ("tractor", {}),
    ("tractor", {"throws": False, "kitty_multiplier": "power"}),
    ("friends", {}),
    ("friends", {"players": 4, "decks": "4", "throw_fine": 10, "kitty_multiplier": "flat"}),
    ("friends", {"players": 6, "teams": "fixed", "protect_sets": True}),
    ("friends", {"players": 7, "join_twice": False, "callable": "any"}),
    ("friends", {"players": 8, "callable": "no_top", "short_team_bonus": False}),
]


def decisions(game_id, switches, seed, level="beginner", careless_share=0.4):
    """Yield the state, the view and the move at each burial, call, lead and follow of a hand.

    Careless moves bring the failed throws and the odd burials that no bot makes.
    """
    game, rng = GAMES[game_id], Random(seed)
    rules = game.rules.from_json(switches)
    state, _ = game.start(game.deal(rules, range(rules.player_count), None, rng))
    while state.phase is Phase.DEALING:
        game.apply(state, TABLE, timer(state).action)
    for seat in state.seating.seats:
        if (move := game.bot(level).choose(game.view(state, seat))).startswith("declare"):
            game.apply(state, seat, move)
    while state.phase is not Phase.OVER:
        if due := timer(state):
            game.apply(state, TABLE, due.action)
            continue
        view = game.view(state, state.turn)
        is_careless = rng.random() < careless_share
        move = careless(view, rng) if is_careless else game.bot(level).choose(view)
        yield state, view, move
        game.apply(state, view.me, move)


def playouts_of(game_id, view, move):
    return {"tractor": TractorPlayouts, "friends": FriendsPlayouts}[game_id](view, [move])


def real_deal(playouts, state):
    """Return the state's hidden cards as a batch of one sample."""
    deals = np.zeros((1, KITTY + 1, 4), np.int64)
    for holder, cards in (*state.hands.items(), (KITTY, state.kitty.cards)):
        deals[0, holder] = playouts.codes.encode(cards)
    return deals

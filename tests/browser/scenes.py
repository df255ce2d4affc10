"""Puts a person at a table at a chosen moment of a seeded hand."""

from random import Random

from games.core.selfplay import next_move
from games.registry import GAMES


def find_moment(game_id, is_wanted, level="intermediate", standing=None, **switches):
    """Return the first seeded deal and moves after which `is_wanted(game, state)` holds."""
    game = GAMES[game_id]
    bot, rules = game.bot(level), game.rules.from_json(switches)
    for seed in range(500):
        deal = game.deal(rules, game.traits.seats, standing, Random(seed))
        (state, _), moves = game.start(deal), []
        while not game.result(state):
            moves.append(next_move(game, state, lambda seat, view: bot.choose(view)))
            game.apply(state, *moves[-1])
            if is_wanted(game, state):
                return deal, moves
    raise AssertionError("no hand reaches that moment")


def my_turn_with(pieces_left):
    """Return a test for `find_moment`: seat 0 is to play, and holds at most this many pieces."""

    def is_wanted(game, state):
        view = game.view(state, 0)
        is_asked = view.prompt and view.prompt.select and not view.dealing
        return is_asked and len(view.hand) <= pieces_left

    return is_wanted

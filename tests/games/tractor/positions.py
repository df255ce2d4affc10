"""Positions and moves in notation, with no database."""

from functools import partial

from games.cards.deck import parse
from games.shengji.trumps import Trump
from games.tractor.game import Tractor
from games.tractor.state import Phase
from tests.support import tractor_deals
from tests.support.playouts import play_moves

GAME = Tractor()
HEARTS_AT_7 = Trump("7", "H")
play = partial(play_moves, GAME)


def dealing(hands, kitty="", dealt=100, dealer=None, levels="77", **switches):
    """After so many cards of a deal from seat 0."""
    standing = {"level0": levels[0], "level1": levels[1], "dealer": dealer}
    state, _ = GAME.start(
        {"revision": 1, "rules": switches, **tractor_deals.deal(hands, kitty, **standing)}
    )
    play(state, *["timer"] * dealt)
    return state


def position(*hands, turn=0, kitty="3C 3C 4C 4C 6C 6C 8C 8C", **options):
    """Seat 0 is the dealer, at level 7 with hearts trump, and that seat is to lead."""
    state = dealing({}, dealt=0, dealer=0, **options)
    state.hands, state.trump = dict(enumerate(map(parse, hands))), Trump(state.trump.level, "H")
    state.kitty.owner, state.kitty.cards, state.stock.cards = 0, parse(kitty), []
    state.phase, state.turn = Phase.PLAY, turn
    return state

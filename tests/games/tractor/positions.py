"""Positions and moves in notation, with no database."""

from functools import partial

from games.cards.deck import parse
from games.shengji.state import Phase
from games.shengji.trumps import Trump
from games.tractor.game import Tractor
from tests.support import tractor_deals
from tests.support.playouts import play_moves

GAME = Tractor()
_FILLER = ["2C 9C JC 2D 3D", "2C 9C JC 2D 3D", "QC QC 4D 4D 6D", "AC AC 6D 8D 8D"]
play = partial(play_moves, GAME)


def dealing(hands, kitty="", dealt=100, dealer=None, levels="77", **switches):
    """Return the state after that many cards of a deal that starts at seat 0."""
    standing = {"level0": levels[0], "level1": levels[1], "dealer": dealer}
    state, _ = GAME.start(
        {"revision": 1, "rules": switches, **tractor_deals.deal(hands, kitty, **standing)}
    )
    play(state, *["timer"] * dealt)
    return state


def position(*hands, turn=0, kitty="3C 3C 4C 4C 6C 6C 8C 8C", **options):
    """Return a position at level 7 with hearts trump, in which seat 0 deals and `turn` leads."""
    state = dealing({}, dealt=0, dealer=0, **options)
    state.hands, state.trump = dict(enumerate(map(parse, hands))), Trump(state.trump.level, "H")
    state.kitty.owner, state.kitty.cards, state.stock.cards = 0, parse(kitty), []
    state.phase, state.turn = Phase.PLAY, turn
    return state


def middle(*hands, **options):
    """Return a position with five more cards in each hand, so that the end is not near."""
    return position(
        *(f"{hand} {rest}" for hand, rest in zip(hands, _FILLER, strict=True)), **options
    )

"""Positions and moves in notation, with no database."""

from dataclasses import replace
from functools import partial
from random import Random

from games.cards.deck import JOKERS, RANK, RANKS, SUIT, SUITS, TWO_DECKS, parse
from games.guandan.game import Guandan
from games.guandan.levels import Standing
from games.guandan.ranks import in_order
from games.guandan.rules import Rules
from games.guandan.state import Phase, State
from tests.support.playouts import play_moves

GAME = Guandan()
FILLER = ["3S 4S 6D 8D 9S JS QD", "3C 4C 6H 8H 9C JC QH"] * 2
AFTER_A_DOUBLE = {"level0": "7", "level1": "A", "owner": 0, "order": [0, 2]}
play = partial(play_moves, GAME)


def rules(**switches):
    return Rules.from_json(switches)


def position(hands, turn=0, level="2", out=(), **switches):
    """Return a state in which `turn` leads. A seat not in `hands` holds seven odd cards."""
    held = [parse("" if seat in out else hands.get(seat, FILLER[seat])) for seat in range(4)]
    standing = Standing((level, level), owner=0)
    return State(rules(**switches), standing, (), held, turn, Phase.PLAY, out=list(out))


def dealt(hands, order, level="2"):
    """Return the state at the end of the deal, in a hand with tribute."""
    state = position(hands, order[0], level, tribute=True)
    state.previous, state.phase = order, Phase.DEALING
    return state


def asked(state):
    return list(GAME.waiting(state).prompts)


def facing(hand, top, maker=3, held=(20, 20, 20), partner_hand=None):
    """Return seat 0's view after `maker` has played `top`. `held` counts the others' cards."""
    state = position({0: hand, maker: f"{top} LJ"} if top else {0: hand}, turn=maker if top else 0)
    if top:
        play(state, f"{maker} play {top}", *(f"{seat} pass" for seat in range(maker + 1, 4)))
    view = GAME.view(state, 0)
    shown = partner_hand and in_order(partner_hand.split(), "2")
    return replace(view, held=(len(view.hand), *held), partner_hand=shown)


def played_by(level, seed):
    """Yield the one state of a seeded hand among four such bots, before each turn."""
    state, _ = GAME.start(GAME.deal(rules(preset="competition"), range(4), None, Random(seed)))
    play(state, "timer")
    while state.phase is Phase.PLAY:
        yield state
        GAME.apply(state, state.turn, GAME.bot(level).choose(GAME.view(state, state.turn)))


def likely_cards(rng, level, size):
    """Return cards of a few neighbouring ranks, with wilds and jokers, which often make plays."""
    first, width = rng.randrange(13), rng.choice([1, 2, 3, 4, 5, 6])
    ranks = {RANKS[(first + step) % 13] for step in range(width)}
    suits = rng.choice([SUITS, SUITS, [rng.choice(SUITS)]])
    pool = [c for c in TWO_DECKS if RANK[c] in ranks and SUIT[c] in suits and c != level + "H"]
    pool += [*JOKERS * 2] * (rng.random() < 0.2)
    wilds = [level + "H"] * min(size, rng.randrange(3))
    return wilds + rng.sample(pool, min(len(pool), size - len(wilds)))

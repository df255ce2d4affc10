"""Positions that hold all 108 tiles."""

from dataclasses import replace
from itertools import chain
from random import Random

from tests.games.taojiang.positions import GAME, play, under_way


def table(hand, earth_after=30, **options):
    """Return a position with all 108 tiles, whose face-up 8s comes after that many draws."""
    state = under_way(hand, **options)
    rest = list(GAME.tile_set)
    shown = [tile for melds in state.melds for meld in melds for tile in meld.tiles]
    for tile in ["8s", *state.hands[0], *shown, *chain(*state.discards)]:
        rest.remove(tile)
    Random(0).shuffle(rest)
    for seat in (1, 2, 3):
        state.hands[seat] = [rest.pop() for _ in state.hands[seat]]
    earth = state.setup.earth_index
    places = list(range(earth - earth_after, earth - earth_after + len(rest) + 1))
    state.wall = replace(state.wall, places=places, face_down=rest, earth_place=earth)
    return state


def offered(hand, tile):
    state = table(hand + tile)
    state.turn = 3
    state.hands[3].append(state.hands[0].pop())
    play(state, f"3 discard {tile}")
    return state

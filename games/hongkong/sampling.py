"""Dealing the hidden tiles afresh, to make a state that gives a view."""

from random import Random

from games.hongkong.state import State
from games.hongkong.view import HongKongView
from games.mahjong.sampling import hidden_tiles, last_discard, open_window, own_hand
from games.mahjong.tiles import BONUS


def sample_state(view: HongKongView, rng: Random) -> State:
    if view.turn is None:
        raise ValueError("the hand is over")
    assert view.dealer is not None
    hidden = list(hidden_tiles(view, view.rules.tile_set).elements())
    # A bonus tile is laid out as soon as it is drawn, so only the wall can hide one.
    holdable = [tile for tile in hidden if tile not in BONUS]
    rng.shuffle(holdable)
    hands = [
        own_hand(view) if side.seat == view.seat else [holdable.pop() for _ in range(side.held)]
        for side in view.sides
    ]
    wall = holdable + [tile for tile in hidden if tile in BONUS]
    rng.shuffle(wall)
    last = view.last
    return State(
        view.rules,
        view.dealer,
        view.round_wind,
        wall,
        hands,
        view.turn,
        melds=[list(side.melds) for side in view.sides],
        flowers=[list(side.flowers) for side in view.sides],
        discards=[list(side.discards) for side in view.sides],
        drew=view.drew,
        window=open_window(view, last.seat, last.tile) if view.claiming and last else None,
        last=last_discard(view),
        notes={view.seat: view.note} if view.seat is not None and view.note else {},
        first_turn=view.first_turn,
        flower_offer=view.flower_offer,
        kong_from=view.kong_from,
        # Another seat's bar is secret, so the sample gives it none.
        passed=[list(view.passed) if side.seat == view.seat else [] for side in view.sides],
        dealer_run=view.dealer_run,
        gains=view.gains,
    )

"""A whole hand among four compiled players, for training. It has no kongs and no flower wins."""

import numpy as np
from numpy.typing import NDArray

from games.hongkong.bots.master.examples import (
    close_opponent_examples,
    close_value_example,
    open_opponent_examples,
    open_value_example,
)
from games.hongkong.bots.master.hands import KINDS, Hand, copies, plus
from games.hongkong.bots.master.position import prepare
from games.hongkong.bots.master.reading import OWN_DRAW, seat_of
from games.hongkong.bots.master.records import Record, layout
from games.hongkong.bots.master.scoring import win_unit
from games.hongkong.bots.master.styles import (
    FAST,
    NO_CLAIM,
    PUNG_CLAIM,
    after_claim,
    best_claim,
    best_discard,
    may_claim,
)
from games.hongkong.bots.master.table import OPPONENTS, SEATS
from games.hongkong.bots.master.value import SPEED, State, state_value
from games.hongkong.bots.master.waits import waits
from games.mahjong.tiles import COPIES
from games.search.jit import compiled, inlined

_DEALT = 13
_VALUE_SHARE, _OPPONENT_SHARE = 0.35, 0.06
"""These shares of the turns give an example for each network."""
_OTHER_DISCARD_SHARE = 0.4
"""This share of the value examples is for a random discard, so that poor hands are known too."""
_FORCED_CLAIM_SHARE = 0.03
_LAST_ROUNDS_WALL = 2 * SEATS

GAME = layout(
    shown=("i8", KINDS),
    styles=("i8", SEATS),
    progress=("f8", SEATS),
    changes=("f8", SEATS),
    taken="i8",
    winner="i8",
    is_training="?",
)
"""The caller zeroes this and sets `styles` and `is_training`. With no winner, `winner` is -1."""

Wall = NDArray[np.int64]
"""A wall has each tile's place in `FACES`, so a bonus tile is `KINDS` or more."""


@compiled
def _draw(game: Record, table: Record, wall: Wall, seat: int) -> int:
    while wall[game.taken] >= KINDS:
        table.flowers[seat] |= 1 << wall[game.taken] - KINDS
        table.flowers_left -= 1
        game.taken += 1
    table.wall -= 1
    game.taken += 1
    return int(wall[game.taken - 1])


@compiled
def _sit(game: Record, position: Record, seat: int, hand: Hand) -> None:
    """Make the position that of this seat."""
    position.seat = seat
    for tile in range(KINDS):
        position.unseen[tile] = COPIES - game.shown[tile] - copies(hand, tile)
    prepare(position, hand)


@compiled
def _wins(game: Record, position: Record, seat: int, hand: Hand, tile: int, giver: int) -> bool:
    """Take the win, if there is one."""
    payoffs = position.payoffs
    if not waits(payoffs, hand) >> tile & 1:
        return False
    unit = win_unit(payoffs, position.table, seat, hand, tile, giver)
    for each in range(SEATS):
        game.changes[each] = unit * payoffs.shares[seat, giver, each]
    game.winner = seat if unit else -1
    return unit > 0


@inlined
def _collect(
    game: Record, position: Record, examples: Record, hands: list[Hand], chosen: int
) -> Hand:
    """Open some examples on a seat's turn, and return the hand of its value example."""
    for turn in range(OPPONENTS):
        other = seat_of(position, turn)
        if np.random.random() < _OPPONENT_SHARE:
            progress, is_fast = game.progress[other], game.styles[other] == FAST
            open_opponent_examples(examples, position, turn, hands[other], progress, is_fast)
    close_opponent_examples(examples, position.seat, chosen)
    hand, tile = hands[position.seat], chosen
    if np.random.random() < _OTHER_DISCARD_SHARE:
        tile = np.random.randint(0, KINDS)
        while not copies(hand, tile):
            tile = np.random.randint(0, KINDS)
    state = State(plus(hand, tile, -1), position.table.wall, 0)
    examples.open_value[position.seat] = -1
    if np.random.random() < _VALUE_SHARE:
        open_value_example(examples, position, state)
        # The seat may never draw again.
        if state.wall < _LAST_ROUNDS_WALL:
            close_value_example(examples, position, state)
    return state.hand


@inlined
def _throw(game: Record, position: Record, hands: list[Hand], tile: int) -> None:
    table, seat = position.table, position.seat
    hands[seat] = plus(hands[seat], tile, -1)
    state_value(position, State(hands[seat], max(1, table.wall), 0))
    game.progress[seat] = min(1.0, max(0.0, position.value_network.inputs[SPEED] / 1.4)) ** 2
    table.rivers[seat, table.river_sizes[seat]] = tile
    table.river_sizes[seat] += 1
    game.shown[tile] += 1


@inlined
def _claimer(game: Record, position: Record, hands: list[Hand], giver: int, tile: int) -> int:
    """Let the seats claim the discard for a set, and return the one that gets it, or -1."""
    table, taker, taken_by = position.table, -1, NO_CLAIM
    for later in range(1, SEATS):
        seat, options = (giver + later) % SEATS, 0
        for claim in range(PUNG_CLAIM, tile + 1):
            options += may_claim(hands[seat], tile, claim, later == 1)
        if options and taken_by != PUNG_CLAIM:
            _sit(game, position, seat, hands[seat])
            is_forced = game.is_training and np.random.random() < _FORCED_CLAIM_SHARE
            passing = State(hands[seat], table.wall, OWN_DRAW + 1 - later)
            claim = best_claim(position, passing, tile, game.styles[seat], is_forced)
            if claim != NO_CLAIM:
                taker, taken_by = seat, claim
    if taker >= 0:
        hand = after_claim(hands[taker], tile, taken_by)
        for kind in range(KINDS):
            game.shown[kind] += copies(hands[taker], kind) - copies(hand, kind)
        table.sets[taker], table.pungs[taker], table.runs[taker] = hand.sets, hand.pungs, hand.runs
        table.river_sizes[giver] -= 1
        hands[taker] = hand
    return taker


@inlined
def _deal(game: Record, table: Record, wall: Wall) -> list[Hand]:
    hands = [Hand(0, 0, 0, 0, 0, 0, 0) for _ in range(SEATS)]
    table.wall, table.flowers_left = COPIES * KINDS, len(wall) - COPIES * KINDS
    for seat in range(SEATS):
        for _ in range(_DEALT):
            hands[seat] = plus(hands[seat], _draw(game, table, wall, seat), 1)
    return hands


@compiled
def play_hand(game: Record, position: Record, examples: Record, wall: Wall, seed: int) -> None:
    """Play the wall out. The position has its payoffs, its networks and an empty table."""
    np.random.seed(seed)
    table, game.winner = position.table, -1
    hands = _deal(game, table, wall)
    kept, seat, has_claimed = hands.copy(), table.dealer, False
    while table.wall:
        if not has_claimed:
            if examples.open_value[seat] >= 0:
                _sit(game, position, seat, hands[seat])
                round_ago = State(kept[seat], table.wall + OPPONENTS, 0)
                close_value_example(examples, position, round_ago)
            tile = _draw(game, table, wall, seat)
            if _wins(game, position, seat, hands[seat], tile, seat):
                return
            hands[seat] = plus(hands[seat], tile, 1)
        _sit(game, position, seat, hands[seat])
        _, tile = best_discard(position, hands[seat], game.styles[seat])
        if game.is_training:
            kept[seat] = _collect(game, position, examples, hands, tile)
        _throw(game, position, hands, tile)
        for later in range(1, SEATS):
            other = (seat + later) % SEATS
            if _wins(game, position, other, hands[other], tile, seat):
                return
        taker = _claimer(game, position, hands, seat, tile) if table.wall else -1
        has_claimed = taker >= 0
        seat = taker if has_claimed else (seat + 1) % SEATS

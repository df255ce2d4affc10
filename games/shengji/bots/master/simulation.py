"""The compiled entry points that rate a position's moves and play them out."""

import numpy as np
from numpy.typing import NDArray

from games.search.jit import compiled
from games.shengji.bots.master.card_sets import load, store
from games.shengji.bots.master.endings import STACK_SHAPE, solve
from games.shengji.bots.master.policy import Network, best_move, offer_moves, rate_moves
from games.shengji.bots.master.records import KITTY
from games.shengji.bots.master.table import Table
from games.shengji.bots.master.tricks import final_total, play
from games.shengji.bots.master.turn import Turn, offer


@compiled
def rate(table: Table, turn: Turn, network: Network, also: NDArray[np.int64]) -> None:
    """Fill the turn with the policy's moves and those others, each with its score."""
    offer_moves(table, turn)
    for move in range(len(also)):
        offer(turn, load(also[move]))
    rate_moves(table, turn, network)


@compiled
def play_out(
    start: list[Table],
    move: NDArray[np.int64],
    deals: NDArray[np.int64],
    solves: bool,
    tables: list[Table],
    turn: Turn,
    network: Network,
) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """Play the move, if it has cards, and then the rest of the hand on each deal.

    A deal fills only the hands that are empty at the start. Return the attackers' totals, and the
    seats that ended as dealers. `tables` and `turn` are working space.
    """
    totals, dealers = np.empty(len(deals), np.int64), np.empty(len(deals), np.int64)
    stack = np.empty(STACK_SHAPE, np.int64)
    for sample in range(len(deals)):
        tables[0] = start[0]
        table = tables[0]
        for holder in range(KITTY + 1):
            if not table.hands[holder][0]:
                store(table.hands[holder], load(deals[sample, holder]))
        if move[0]:
            play(table, (move[0], move[1], move[2], move[3]))
        while table.hand_size and not solves:
            play(table, best_move(table, turn, network))
        totals[sample] = solve(tables, stack) if solves else final_total(table)
        dealers[sample] = table.dealers
    return totals, dealers

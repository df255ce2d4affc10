"""The value network, which sees all four hands and estimates how the playout would end."""

import math

from games.guandan.bots.master.groups import (
    GROUP_ROWS,
    HAND_ROWS,
    describe_hand,
    group_row,
    threats_in,
)
from games.guandan.bots.master.moves import PATTERN_COUNT
from games.guandan.bots.master.network import Layout, Network, Question, clear, score, switch_on
from games.guandan.bots.master.policy import HELD_ROWS, first_out_row, held_row, maker_place
from games.guandan.bots.master.position import SEAT_COUNT, Position, seat_after
from games.search.jit import jitable

WORTH_OF_RISE = (0.0, 1.75, 2.0, 2.25)
"""While nobody is out, a result counts as three quarters of the way from its levels to 2 levels.
Going out first so weighs more, and the unit stays the same.
"""
MAX_WORTH = WORTH_OF_RISE[-1]

LAYOUT = Layout()
_HANDS = LAYOUT.block(SEAT_COUNT * HAND_ROWS)
_HELD = LAYOUT.block(SEAT_COUNT * HELD_ROWS)
_TOP = LAYOUT.block(2 * GROUP_ROWS)
_MAKER = LAYOUT.block(SEAT_COUNT * PATTERN_COUNT)
_FIRST_OUT = LAYOUT.block(3)


@jitable
def estimate(network: Network, position: Position, question: Question) -> float:
    """Return the expected worth for the side whose turn it is."""
    inputs, hands, place = question.shared, position.hands, maker_place(position)
    clear(inputs)
    for steps in range(SEAT_COUNT):
        seat = seat_after(position.turn, steps)
        threats = threats_in(hands[seat_after(seat, 1)].cards, hands[seat_after(seat, 3)].cards)
        switch_on(network, inputs, _HELD + steps * HELD_ROWS + held_row(position.held[seat]))
        if position.held[seat]:
            describe_hand(network, inputs, _HANDS + steps * HAND_ROWS, hands[seat], threats)
        if place and steps == place:
            top = group_row(position.top_pattern, position.top_height, threats)
            switch_on(network, inputs, _TOP + (place & 1) * GROUP_ROWS + top)
    switch_on(network, inputs, _MAKER + place * PATTERN_COUNT + position.top_pattern)
    switch_on(network, inputs, _FIRST_OUT + first_out_row(position))
    question.length = 1
    clear(question.alternatives[0])
    return MAX_WORTH * math.tanh(score(network, question, 0))

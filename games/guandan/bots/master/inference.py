"""The inference network, which says how well a seat's play agrees with each holding of a rank."""

from games.guandan.bots.master.counts import LEVEL, SLOT_COUNT, WILD, copies
from games.guandan.bots.master.moves import PATTERN_COUNT
from games.guandan.bots.master.network import Layout, Network, Question, clear, score, switch_on
from games.guandan.bots.master.policy import HELD_ROWS, held_row
from games.guandan.bots.master.position import CLUE_COUNT, MAX_CLUE_REPEATS, Position
from games.search.jit import jitable

HOLDING_COUNT = 7
"""A seat holds from 0 to 5 cards of a rank, or more."""

LAYOUT = Layout()
_SLOT = LAYOUT.block(SLOT_COUNT)
_HELD = LAYOUT.block(HELD_ROWS)
_BOMBS_PLAYED = LAYOUT.block(4)
_CLUES = LAYOUT.block(CLUE_COUNT * PATTERN_COUNT * MAX_CLUE_REPEATS)
_HOLDING_OF_SLOT = LAYOUT.block(HOLDING_COUNT * SLOT_COUNT)
_HOLDING_OF_HELD = LAYOUT.block(HOLDING_COUNT * HELD_ROWS)
_HOLDING = LAYOUT.block(HOLDING_COUNT)


@jitable
def score_holdings(
    network: Network, position: Position, seat: int, slot: int, question: Question
) -> None:
    """Score each holding by the logarithm of its likelihood, up to a constant."""
    inputs, held = question.shared, held_row(position.held[seat])
    clear(inputs)
    switch_on(network, inputs, _SLOT + slot)
    switch_on(network, inputs, _HELD + held)
    switch_on(network, inputs, _BOMBS_PLAYED + min(3, position.bombs_played[seat]))
    for clue in range(CLUE_COUNT):
        for pattern in range(PATTERN_COUNT):
            times = copies(position.clues[seat, clue, pattern], LEVEL if slot == WILD else slot)
            if times:
                block = clue * PATTERN_COUNT + pattern
                switch_on(network, inputs, _CLUES + block * MAX_CLUE_REPEATS + times - 1)
    question.length = HOLDING_COUNT
    for holding in range(HOLDING_COUNT):
        inputs = question.alternatives[holding]
        clear(inputs)
        switch_on(network, inputs, _HOLDING + holding)
        switch_on(network, inputs, _HOLDING_OF_SLOT + holding * SLOT_COUNT + slot)
        switch_on(network, inputs, _HOLDING_OF_HELD + holding * HELD_ROWS + held)
        score(network, question, holding)

"""The playout policy. It scores a seat's options from that seat's hand and the public play."""

from games.guandan.bots.master.counts import (
    BIG_JOKER,
    WILD,
    at_least,
    copies,
    exactly,
    highest,
    total,
)
from games.guandan.bots.master.groups import (
    COST_ROWS,
    GROUP_ROWS,
    HAND_ROWS,
    SIZE_ROWS,
    Threats,
    cost_row,
    describe_hand,
    group_row,
    size_row,
    threats_in,
)
from games.guandan.bots.master.moves import (
    BOMB,
    FULL_HOUSE,
    PASS,
    PATTERN_COUNT,
    TRIPLE,
    Move,
)
from games.guandan.bots.master.network import (
    Inputs,
    Layout,
    Network,
    Question,
    clear,
    score,
    switch_on,
)
from games.guandan.bots.master.options import Options, option
from games.guandan.bots.master.position import (
    LED_OVER,
    NOBODY,
    PASSED_UP,
    SEAT_COUNT,
    Position,
    are_partners,
    seat_after,
)
from games.guandan.bots.master.splitting import (
    COST_UNIT,
    Hand,
    Tables,
    bomb_count,
    play_count,
    tally_after,
    with_wilds_placed,
)
from games.search.jit import jitable

HELD_ROWS = 16
_OTHERS = SEAT_COUNT - 1

LAYOUT = Layout()
_HELD = LAYOUT.block(SEAT_COUNT * HELD_ROWS)
_HAND = LAYOUT.block(HAND_ROWS)
_TOP = LAYOUT.block(GROUP_ROWS)
_MAKER = LAYOUT.block(SEAT_COUNT * HELD_ROWS)
_FIRST_OUT = LAYOUT.block(3)
_UNSEEN_BOMBS = LAYOUT.block(8 * 3)
_BOMBS_PLAYED = LAYOUT.block(_OTHERS * 4)
_MOVE = LAYOUT.block(GROUP_ROWS)
_MOVE_OVER = LAYOUT.block(SEAT_COUNT * PATTERN_COUNT)
_SIZE_AFTER = LAYOUT.block(SIZE_ROWS)
_COST_AFTER = LAYOUT.block(COST_ROWS)
_SIZE_CHANGE = LAYOUT.block(5 * 4)
_COST_CHANGE = LAYOUT.block(32)
_SHARE_ABOVE = LAYOUT.block(FULL_HOUSE * 13)
_SOURCE = LAYOUT.block(FULL_HOUSE * 4 * 2)
_RETAKE = LAYOUT.block(GROUP_ROWS)
_FITS_HAND = LAYOUT.block(_OTHERS * PATTERN_COUNT * 4)
_HISTORY = LAYOUT.block(_OTHERS * PATTERN_COUNT * 6)


@jitable
def held_row(held: int) -> int:
    return held if held <= 10 else min(HELD_ROWS - 1, 11 + (held - 11) // 4)


@jitable
def first_out_row(position: Position) -> int:
    first = position.first_out
    return 0 if first == NOBODY else 1 + are_partners(first, position.turn)


@jitable
def maker_place(position: Position) -> int:
    """Return how many seats after this one the top play's maker sits, or 0 on lead."""
    return 0 if position.top_pattern == PASS else seat_after(position.maker, -position.turn)


@jitable
def best_option(
    tables: Tables, network: Network, position: Position, options: Options, question: Question
) -> int:
    """Score every option into the question, and return the index of the best."""
    hand = position.hands[position.turn]
    threats = threats_in(position.unplayed - hand.cards, 0)
    _describe_position(network, question.shared, position, threats)
    question.length, best = options.length, 0
    for index in range(options.length):
        move, inputs = option(options, index), question.alternatives[index]
        clear(inputs)
        switch_on(
            network, inputs, _MOVE_OVER + maker_place(position) * PATTERN_COUNT + move.pattern
        )
        after = hand.tally
        if move.pattern != PASS:
            after = tally_after(tables, hand, move)
            _describe_play(network, inputs, position, move, threats)
            _describe_change(network, inputs, hand.tally, after)
        switch_on(network, inputs, _SIZE_AFTER + size_row(after))
        switch_on(network, inputs, _COST_AFTER + cost_row(after))
        _describe_fit(network, inputs, position, move)
        if score(network, question, index) > question.scores[best]:
            best = index
    return best


@jitable
def _describe_position(
    network: Network, inputs: Inputs, position: Position, threats: Threats
) -> None:
    hand, place = position.hands[position.turn], maker_place(position)
    clear(inputs)
    describe_hand(network, inputs, _HAND, hand, threats)
    for steps in range(SEAT_COUNT):
        seat = seat_after(position.turn, steps)
        switch_on(network, inputs, _HELD + steps * HELD_ROWS + held_row(position.held[seat]))
        bombs = min(3, position.bombs_played[seat])
        if steps and bombs:
            switch_on(network, inputs, _BOMBS_PLAYED + (steps - 1) * 4 + bombs)
    if place:
        top = group_row(position.top_pattern, position.top_height, threats)
        switch_on(network, inputs, _TOP + top)
        held = held_row(position.held[position.maker])
        switch_on(network, inputs, _MAKER + place * HELD_ROWS + held)
    switch_on(network, inputs, _FIRST_OUT + first_out_row(position))
    unseen = position.unplayed - hand.cards
    possible_bombs = min(7, (total(at_least(unseen, 4)) + total(at_least(unseen, 6)) + 1) // 2)
    switch_on(network, inputs, _UNSEEN_BOMBS + possible_bombs * 3 + copies(unseen, WILD))


@jitable
def _describe_play(
    network: Network, inputs: Inputs, position: Position, move: Move, threats: Threats
) -> None:
    hand, pattern = position.hands[position.turn], move.pattern
    switch_on(network, inputs, _MOVE + group_row(pattern, move.height, threats))
    if pattern <= FULL_HOUSE:
        unseen = position.unplayed - hand.cards
        higher = total(unseen >> 4 * (move.height + 1))
        share = (12 * higher + total(unseen) - 1) // total(unseen)
        switch_on(network, inputs, _SHARE_ABOVE + (pattern - 1) * 13 + share)
        source = min(3, max(0, copies(hand.cards, move.height) - 1))
        has_wild = copies(move.cards, WILD) > 0
        switch_on(network, inputs, _SOURCE + ((pattern - 1) * 4 + source) * 2 + has_wild)
    if pattern != BOMB:
        height = _highest_like(hand, move)
        has_higher = height > move.height
        row = group_row(pattern, height, threats) if has_higher else pattern
        switch_on(network, inputs, _RETAKE + row)


@jitable
def _highest_like(hand: Hand, move: Move) -> int:
    """Return the height of the hand's best play of the move's pattern, or -1."""
    if move.pattern <= FULL_HOUSE:
        sets, size = with_wilds_placed(hand.set_cards), min(move.pattern, TRIPLE)
        return highest(at_least(sets, size) & (exactly(sets, TRIPLE) | ~at_least(sets, TRIPLE)))
    height = -1
    for index in range(hand.run_count):
        if hand.runs[index].pattern == move.pattern:
            height = max(height, hand.runs[index].height)
    return height


@jitable
def _describe_change(network: Network, inputs: Inputs, before: int, after: int) -> None:
    plays = max(0, min(4, play_count(after) - play_count(before) + 2))
    bombs = max(0, min(3, bomb_count(after) - bomb_count(before) + 2))
    switch_on(network, inputs, _SIZE_CHANGE + plays * 4 + bombs)
    cost = (after - before) // (20 * COST_UNIT) + 8
    switch_on(network, inputs, _COST_CHANGE + max(0, min(31, cost)))


@jitable
def _describe_fit(network: Network, inputs: Inputs, position: Position, move: Move) -> None:
    """Say how the play suits each other seat's number of cards, leads and passes."""
    if move.pattern in (PASS, BOMB):
        return
    for steps in range(1, SEAT_COUNT):
        seat, block = seat_after(position.turn, steps), (steps - 1) * PATTERN_COUNT + move.pattern
        if not position.held[seat]:
            continue
        spare = position.held[seat] - total(move.cards)
        if spare <= 2:
            switch_on(network, inputs, _FITS_HAND + block * 4 + max(0, spare + 1))
        passes = copies(
            position.clues[seat, PASSED_UP, move.pattern], min(BIG_JOKER, move.height + 1)
        )
        has_led = position.clues[seat, LED_OVER, move.pattern] != 0
        if passes or has_led:
            switch_on(network, inputs, _HISTORY + block * 6 + min(2, passes) * 2 + has_led)

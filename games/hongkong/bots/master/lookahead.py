"""The mean value of a hand over its next round: every discard and draw, with the best reply."""

from math import inf
from typing import NamedTuple

from games.hongkong.bots.master.hands import (
    KINDS,
    Hand,
    copies,
    may_chow,
    plus,
    with_chow,
    with_kong,
    with_pung,
)
from games.hongkong.bots.master.reading import OWN_DRAW, seat_of
from games.hongkong.bots.master.records import Record, layout
from games.hongkong.bots.master.table import SEATS
from games.hongkong.bots.master.value import State, state_value, winnings
from games.hongkong.bots.master.waits import waits
from games.search.jit import compiled, inlined

_LEFT = OWN_DRAW - 1
_MAX_RISK = 0.9
_HAND_FIELDS = len(Hand._fields)

ROUND = layout(
    passes=("f8", (SEATS, KINDS)),
    moves=("f8", (SEATS, KINDS)),
    states=("i8", (SEATS, KINDS, _HAND_FIELDS + 2)),
    values=("f8", SEATS),
)
"""By turn and tile, `passes` is the chance that play goes on with the hand as it is, and `moves`
that it goes on from the state in `states`. Both are 0 if the seat wins. `values` has the hand's
value before each turn.
"""


class Choice(NamedTuple):
    value: float
    goes_on: float
    """This is the chance that the move leads to its state, and does not end the hand."""
    state: State


@compiled
def _risk(position: Record, turn: int, tile: int, wall: int) -> tuple[float, float]:
    """Return the chance that play goes on after this discard, and the seat's mean loss by it."""
    reading = position.reading
    growth = reading.growth[wall]
    danger = min(_MAX_RISK, growth * reading.danger[turn, tile])
    return 1 - danger, growth * reading.cost[turn, tile]


@compiled
def discard(position: Record, hand: Hand, tile: int, wall: int) -> Choice:
    state = State(plus(hand, tile, -1), wall, 0)
    goes_on, cost = _risk(position, OWN_DRAW, tile, wall)
    return Choice(goes_on * state_value(position, state) - cost, goes_on, state)


@compiled
def kong(position: Record, hand: Hand, tile: int, wall: int) -> Choice:
    state = State(with_kong(hand, tile, position.payoffs.concealed_kong_ok), wall, OWN_DRAW)
    # A tile that is added to a pung may be robbed.
    is_added = copies(hand, tile) == 1
    goes_on, cost = _risk(position, OWN_DRAW, tile, wall) if is_added else (1.0, 0.0)
    value = position.payoffs.kong_chips + state_value(position, state)
    return Choice(goes_on * value - cost, goes_on, state)


@compiled
def _better(first: Choice, second: Choice) -> Choice:
    return second if second.value > first.value else first


@inlined
def _or_a_discard(position: Record, best: Choice, hand: Hand, wall: int) -> Choice:
    for tile in range(KINDS):
        if copies(hand, tile):
            best = _better(best, discard(position, hand, tile, wall))
    return best


@inlined
def _or_a_claim(position: Record, best: Choice, state: State, tile: int) -> Choice:
    """Answer the discard of the state's turn."""
    hand, wall, turn = state
    if copies(hand, tile) >= 2:
        best = _or_a_discard(position, best, with_pung(hand, tile), wall)
    if copies(hand, tile) == 3:
        best = _better(best, kong(position, hand, tile, wall))
    for start in range(tile - 2, tile + 1):
        if turn == _LEFT and may_chow(hand, tile, start):
            best = _or_a_discard(position, best, with_chow(hand, tile, start), wall)
    return best


@compiled
def _note(position: Record, turn: int, tile: int, chance: float, choice: Choice) -> None:
    found = position.coming_round
    found.passes[turn, tile], found.moves[turn, tile] = 0, chance * choice.goes_on
    for field in range(_HAND_FIELDS):
        found.states[turn, tile, field] = choice.state.hand[field]
    found.states[turn, tile, _HAND_FIELDS] = choice.state.wall
    found.states[turn, tile, _HAND_FIELDS + 1] = choice.state.turn


@inlined
def _own_turn(position: Record, state: State, wanted: int) -> float:
    """Return the mean value over the seat's draws. The state's wall is that after the draw."""
    hand, wall, turn = state
    value = 0.0
    for tile in range(KINDS):
        odds = position.reading.odds[turn, tile]
        if not odds or copies(hand, tile) + 3 * (hand.pungs >> tile & 1) >= 4:
            continue
        chips = winnings(position, hand, tile, position.seat) if wanted >> tile & 1 else 0.0
        drawn = plus(hand, tile, 1)
        best = _or_a_discard(position, Choice(chips if chips else -inf, 0.0, state), drawn, wall)
        for kind in range(KINDS if wall else 0):
            if copies(drawn, kind) + 3 * (hand.pungs >> kind & 1) == 4:
                best = _better(best, kong(position, drawn, kind, wall))
        _note(position, turn, tile, 1.0, best)
        value += odds * best.value
    return value


@inlined
def _other_turn(position: Record, state: State, wanted: int, later: float) -> float:
    """Return the mean value over another seat's draw and discard, given that of letting it go."""
    reading, (hand, wall, turn) = position.reading, state
    no_self_draw = 1 - min(_MAX_RISK, reading.growth[wall] * reading.self_draw[turn])
    value = 0.0
    for tile in range(KINDS):
        odds = reading.odds[turn, tile]
        if not odds:
            continue
        goes_on, cost = _risk(position, turn, tile, wall)
        best = Choice(later, 0.0, state)
        if wall:
            best = _or_a_claim(position, best, state, tile)
        playing_on, giver = goes_on * best.value - cost, seat_of(position, turn)
        chips = winnings(position, hand, tile, giver) if wanted >> tile & 1 else 0.0
        # Half of the other winners on the same tile come before the seat in turn order.
        winning = (chips * (1 + goes_on) - cost) / 2
        takes_win = chips > 0 and winning >= playing_on
        chance = 0.0 if takes_win else no_self_draw * goes_on
        _note(position, turn, tile, chance, best)
        position.coming_round.passes[turn, tile] = 0.0 if best.goes_on else chance
        value += odds * (winning if takes_win else playing_on)
    return float(no_self_draw * value - reading.growth[wall] * reading.self_draw_cost[turn])


@compiled
def look_ahead(position: Record, state: State, barred: int) -> float:
    """Return the state's value by one round of play, and fill `coming_round`.

    The seat may not win on a discard of the `barred` tiles.
    """
    found, wanted, value = position.coming_round, waits(position.payoffs, state.hand), 0.0
    for turn in range(OWN_DRAW, state.turn - 1, -1):
        for tile in range(KINDS):
            found.passes[turn, tile] = found.moves[turn, tile] = 0
        drawn = State(state.hand, state.wall - (turn - state.turn) - 1, turn)
        if drawn.wall >= 0 and turn == OWN_DRAW:
            value = _own_turn(position, drawn, wanted)
        elif drawn.wall >= 0:
            value = _other_turn(position, drawn, wanted & ~barred, value)
        found.values[turn] = value
    return value

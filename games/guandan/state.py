"""The state of a hand, and the prompts and timers that it waits for."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from games.cards.deck import Card, Rank
from games.core.moves import Option, Prompt, Seat, Select, Timer, Waiting
from games.guandan import tribute
from games.guandan.levels import Standing
from games.guandan.ranks import in_order
from games.guandan.readings import Play
from games.guandan.rules import SEATING, Rules
from games.guandan.tribute import Exchange

PASS = "pass"


class Phase(StrEnum):
    DEALING = "dealing"
    TRIBUTE = "tribute"
    RETURN = "return"
    SHOWING = "showing"
    """The exchange or its refusal is shown on the table for everyone to read."""
    PLAY = "play"
    OVER = "over"


PHASE_SECONDS = {Phase.DEALING: 1.2, Phase.SHOWING: 4}
"""These phases end by themselves after so many seconds."""


class Turn(NamedTuple):
    seat: Seat
    play: Play | None
    """This is None for a pass."""
    leads: bool = False


@dataclass
class State:
    rules: Rules
    standing: Standing
    previous: tuple[Seat, ...]
    """This is the last hand's finishing order. It is empty in the first hand of a match."""
    hands: list[list[Card]]
    turn: Seat
    phase: Phase = Phase.DEALING
    step: int = 0
    exchanges: dict[Seat, Exchange] = field(default_factory=dict)
    """This maps each payer to their exchange."""
    face_down: dict[Seat, list[Card]] = field(default_factory=dict)
    """This holds a returned card until the other is chosen, because both are revealed together."""
    refusers: tuple[Seat, ...] = ()
    """If tribute was refused, this lists the holder of each big joker."""
    turns: list[Turn] = field(default_factory=list)
    top: Turn | None = None
    """This is the play to beat, or None when a seat is to lead."""
    out: list[Seat] = field(default_factory=list)
    handover: tuple[Seat, int] | None = None
    """This is the seat that last took over its partner's lead, and the number of turns by then."""

    @property
    def level(self) -> Rank:
        return self.standing.level


def prompt(state: State, seat: Seat) -> Prompt | None:
    hand, level, exchanges = state.hands[seat], state.level, state.exchanges.values()
    if state.phase is Phase.PLAY and state.turn == seat:
        select = Select("play", 1, len(hand))
        if state.top:
            return Prompt((Option(PASS),), select, PASS)
        return Prompt((), select, f"play {in_order(hand, level)[-1]}")
    if state.phase is Phase.TRIBUTE and any(e.payer == seat and not e.paid for e in exchanges):
        return _one_of("tribute", tribute.payable(hand, level))
    owes = any(exchange.receiver == seat for exchange in exchanges) and seat not in state.face_down
    if state.phase is Phase.RETURN and owes:
        return _one_of("return", tribute.returnable(hand, level))
    return None


def waiting(state: State) -> Waiting:
    if state.phase in PHASE_SECONDS:
        return Waiting(state.step, timer=Timer(PHASE_SECONDS[state.phase], f"beat {state.step}"))
    return Waiting(
        state.step, {seat: asked for seat in SEATING.seats if (asked := prompt(state, seat))}
    )


def _one_of(verb: str, cards: tuple[Card, ...]) -> Prompt:
    options = tuple(Option(f"{verb} {card}", (card,)) for card in cards)
    return Prompt(options, Select(verb, 1, 1), options[0].action)

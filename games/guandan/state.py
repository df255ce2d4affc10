"""A hand in play, and what it waits for."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from games.cards.deck import Card, Rank
from games.core.moves import Option, Prompt, Seat, Select, Timer, Waiting
from games.guandan import tribute
from games.guandan.levels import Standing
from games.guandan.ranks import in_order
from games.guandan.readings import Play
from games.guandan.rules import Rules
from games.guandan.tribute import Exchange
from games.teams import SEATS

PASS = "pass"


class Phase(StrEnum):
    DEALING = "dealing"
    TRIBUTE = "tribute"
    RETURN = "return"
    SHOWING = "showing"
    """The exchange, or its refusal, lies on the table for all to read."""
    PLAY = "play"
    OVER = "over"


BEATS = {Phase.DEALING: 1.2, Phase.SHOWING: 4}
"""The phases that end by themselves, with their seconds."""


class Turn(NamedTuple):
    seat: Seat
    play: Play | None
    """None is a pass."""
    leads: bool = False


@dataclass
class State:
    rules: Rules
    standing: Standing
    previous: tuple[Seat, ...]
    """The last hand's finishing order. Empty in the first."""
    hands: list[list[Card]]
    turn: Seat
    phase: Phase = Phase.DEALING
    step: int = 0
    exchanges: dict[Seat, Exchange] = field(default_factory=dict)
    """By payer."""
    face_down: dict[Seat, list[Card]] = field(default_factory=dict)
    """A return that waits for the other, since two are revealed together."""
    refusers: tuple[Seat, ...] = ()
    """The holder of each big joker, if the tribute was refused."""
    turns: list[Turn] = field(default_factory=list)
    top: Turn | None = None
    """The play to beat. None when someone is to lead."""
    out: list[Seat] = field(default_factory=list)
    handover: tuple[Seat, int] | None = None
    """Who last took over a partner's lead, and after how many turns."""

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
    if state.phase in BEATS:
        return Waiting(state.step, timer=Timer(BEATS[state.phase], f"beat {state.step}"))
    return Waiting(state.step, {seat: asked for seat in SEATS if (asked := prompt(state, seat))})


def _one_of(verb: str, cards: tuple[Card, ...]) -> Prompt:
    options = tuple(Option(f"{verb} {card}", (card,)) for card in cards)
    return Prompt(options, Select(verb, 1, 1), options[0].action)

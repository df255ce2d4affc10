"""A hand in play, and what it waits for."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache
from typing import Protocol

from games.cards.dealing import Stock
from games.cards.deck import Card, Rank
from games.cards.kitty import Kitty
from games.core.moves import Action, Option, Prompt, Seat, Select, Timer, Waiting
from games.core.seating import Seating
from games.shengji import declaring, following
from games.shengji.declaring import Declaration
from games.shengji.rules import ShengjiRules
from games.shengji.tricks import Trick
from games.shengji.trumps import Trump, points

LAST_CALL_SECONDS = 5
"""Declaring stays open this long after the deal, and after each later declaration."""
TRICK_PAUSE_SECONDS = 0.9
"""A complete trick stays on the table this long."""


class Phase(StrEnum):
    DEALING = "dealing"
    LAST_CALL = "last_call"
    BURYING = "burying"
    CALLING = "calling"
    """The dealer calls friends, in a game that has them."""
    PLAY = "play"
    TAKEN = "taken"
    """A complete trick lies on the table."""
    OVER = "over"


class Standing(Protocol):
    """What a hand needs to know of the match."""

    @property
    def levels(self) -> tuple[Rank, ...]: ...

    @property
    def dealer(self) -> Seat | None: ...


@dataclass
class ShengjiState:
    rules: ShengjiRules
    standing: Standing
    stock: Stock
    kitty: Kitty
    trump: Trump
    """This is no-trump until someone declares, as only jokers and level cards are sure trumps."""
    hands: dict[Seat, list[Card]] = field(default_factory=dict)
    phase: Phase = Phase.DEALING
    step: int = 0
    declarations: list[Declaration] = field(default_factory=list)
    passed: set[Seat] = field(default_factory=set)
    turned_up: tuple[Card, ...] = ()
    turn: Seat | None = None
    trick: Trick | None = None
    tricks: list[Trick] = field(default_factory=list)
    """These are the complete tricks."""

    def __post_init__(self) -> None:
        self.hands = self.hands or {seat: [] for seat in self.seating.seats}

    @property
    def seating(self) -> Seating:
        """Return the order of play. Who is on which side is each game's own matter."""
        return Seating(self.rules.player_count)

    @property
    def history(self) -> tuple[Trick, ...]:
        """Return every trick so far, including the one in play."""
        return (*self.tricks, self.trick) if self.trick else tuple(self.tricks)

    @property
    def declaration(self) -> Declaration | None:
        return self.declarations[-1] if self.declarations else None

    @property
    def dealer(self) -> Seat | None:
        return self.standing.dealer if self.kitty.owner is None else self.kitty.owner

    @property
    def is_declaring(self) -> bool:
        return self.phase in (Phase.DEALING, Phase.LAST_CALL)

    @property
    def pass_action(self) -> Action:
        """Return a numbered pass, so that a late pass cannot answer a newer declaration."""
        return f"pass {len(self.declarations)}"

    def enter(self, phase: Phase, turn: Seat | None = None) -> None:
        self.phase, self.turn = phase, turn
        self.step += 1

    def prompt(self, seat: Seat) -> Prompt | None:
        """Return what the seat is asked. A game with a phase of its own extends this."""
        return prompt(self, seat)


def action(verb: str, cards: Sequence[Card]) -> Action:
    return " ".join((verb, *cards))


def waiting(state: ShengjiState) -> Waiting:
    prompts = {seat: asked for seat in state.hands if (asked := state.prompt(seat))}
    is_decided = state.phase is Phase.TAKEN and not any(state.hands.values())
    return Waiting(state.step, prompts, timer(state), is_decided)


def timer(state: ShengjiState) -> Timer | None:
    if state.phase is Phase.DEALING:
        return state.stock.timer
    if state.phase is Phase.LAST_CALL:
        return Timer(LAST_CALL_SECONDS, f"close {len(state.declarations)}", is_window=True)
    return Timer(TRICK_PAUSE_SECONDS, f"beat {state.step}") if state.phase is Phase.TAKEN else None


def prompt(state: ShengjiState, seat: Seat) -> Prompt | None:
    hand, trump = state.hands[seat], state.trump
    if state.is_declaring:
        may_pass = state.phase is Phase.LAST_CALL and seat not in state.passed
        passing = state.pass_action if may_pass else None
        return _declaring_prompt(seat, tuple(hand), state.declaration, trump.level, passing)
    if seat != state.turn:
        return None
    if state.phase is Phase.BURYING:
        size = state.rules.kitty_size
        burial = action("bury", plain_burial(hand, trump, size))
        return Prompt(select=Select("bury", size, size), default=burial)
    if not state.trick:
        lowest = min(trump.in_order(hand), key=trump.height)
        only = (lowest,) if len(hand) == 1 else ()
        return Prompt(select=Select("play", 1, len(hand), only), default=f"play {lowest}")
    return _following_prompt(tuple(hand), state.trick.lead, trump, state.rules.protects_sets)


# The next two are cached, because `waiting` and each view ask for the same prompts again.


@lru_cache(maxsize=256)
def _declaring_prompt(
    seat: Seat,
    hand: tuple[Card, ...],
    standing: Declaration | None,
    level: Rank,
    passing: Action | None,
) -> Prompt:
    showings = declaring.possible(seat, hand, standing, level)
    options = [Option(action("declare", shown.cards), shown.cards) for shown in showings]
    return Prompt((*options, Option(passing)) if passing else tuple(options))


@lru_cache(maxsize=256)
def _following_prompt(
    hand: tuple[Card, ...], lead: tuple[Card, ...], trump: Trump, protect_sets: bool
) -> Prompt:
    hand = trump.in_order(hand)
    owed = following.duty(hand, lead, trump, protect_sets=protect_sets)
    select = Select("play", owed.size, owed.size, following.forced(hand, owed))
    return Prompt(select=select, default=action("play", following.lowest(hand, owed)))


def plain_burial(hand: Sequence[Card], trump: Trump, size: int = 8) -> list[Card]:
    """Return the lowest plain cards that are not points, then points, then trumps."""

    def worth(card: Card) -> tuple[bool, bool, int]:
        return card in trumps, points([card]) > 0, trump.steps[card]

    trumps = trump.marked
    return sorted(trump.in_order(hand), key=worth)[:size]

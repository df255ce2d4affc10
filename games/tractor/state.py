"""A hand in play, and what it waits for."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from games.cards.dealing import Stock
from games.cards.deck import Card
from games.cards.kitty import Kitty
from games.core.moves import Action, Option, Prompt, Seat, Select, Timer, Waiting
from games.shengji import declaring, following
from games.shengji.declaring import Declaration
from games.shengji.tricks import Trick
from games.shengji.trumps import Trump, points
from games.tractor.rules import KITTY_SIZE, SEATING, Rules
from games.tractor.standing import Standing

LAST_CALL_SECONDS = 5
"""Declaring stays open this long after the deal, and after each later declaration."""
TRICK_PAUSE_SECONDS = 0.9
"""A complete trick stays on the table this long."""


class Phase(StrEnum):
    DEALING = "dealing"
    LAST_CALL = "last_call"
    BURYING = "burying"
    PLAY = "play"
    TAKEN = "taken"
    """A complete trick lies on the table."""
    OVER = "over"


@dataclass
class State:
    rules: Rules
    standing: Standing
    stock: Stock
    kitty: Kitty
    trump: Trump
    """This is no-trump until someone declares, as only jokers and level cards are sure trumps."""
    hands: dict[Seat, list[Card]] = field(
        default_factory=lambda: {seat: [] for seat in SEATING.seats}
    )
    phase: Phase = Phase.DEALING
    step: int = 0
    declarations: list[Declaration] = field(default_factory=list)
    passed: set[Seat] = field(default_factory=set)
    turned_up: tuple[Card, ...] = ()
    turn: Seat | None = None
    trick: Trick | None = None
    tricks: list[Trick] = field(default_factory=list)
    """These are the complete tricks."""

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


def action(verb: str, cards: Sequence[Card]) -> Action:
    return " ".join((verb, *cards))


def waiting(state: State) -> Waiting:
    prompts = {seat: asked for seat in SEATING.seats if (asked := prompt(state, seat))}
    is_decided = state.phase is Phase.TAKEN and not any(state.hands.values())
    return Waiting(state.step, prompts, timer(state), is_decided)


def timer(state: State) -> Timer | None:
    if state.phase is Phase.DEALING:
        return state.stock.timer
    if state.phase is Phase.LAST_CALL:
        return Timer(LAST_CALL_SECONDS, f"close {len(state.declarations)}", is_window=True)
    return Timer(TRICK_PAUSE_SECONDS, f"beat {state.step}") if state.phase is Phase.TAKEN else None


def prompt(state: State, seat: Seat) -> Prompt | None:
    hand, trump = state.hands[seat], state.trump
    if state.is_declaring:
        showings = declaring.possible(seat, hand, state.declaration, trump.level)
        options = [Option(action("declare", shown.cards), shown.cards) for shown in showings]
        if state.phase is Phase.LAST_CALL and seat not in state.passed:
            options.append(Option(state.pass_action))
        return Prompt(tuple(options))
    if seat != state.turn:
        return None
    if state.phase is Phase.BURYING:
        burial = action("bury", plain_burial(hand, trump))
        return Prompt(select=Select("bury", KITTY_SIZE, KITTY_SIZE), default=burial)
    if not state.trick:
        lowest = min(trump.in_order(hand), key=trump.height)
        only = (lowest,) if len(hand) == 1 else ()
        return Prompt(select=Select("play", 1, len(hand), only), default=f"play {lowest}")
    hand = list(trump.in_order(hand))
    owed = following.duty(hand, state.trick.lead, trump)
    select = Select("play", owed.size, owed.size, following.forced(hand, owed))
    return Prompt(select=select, default=action("play", following.lowest(hand, owed)))


def plain_burial(hand: Sequence[Card], trump: Trump) -> list[Card]:
    """Return the lowest plain cards that are not points, then points, then trumps."""

    def worth(card: Card) -> tuple[bool, bool, int]:
        return card in trumps, points([card]) > 0, trump.steps[card]

    trumps = trump.marked
    return sorted(trump.in_order(hand), key=worth)[:KITTY_SIZE]

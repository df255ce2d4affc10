"""A hand in play, and what it waits for."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum

from games.cards.dealing import Stock
from games.cards.deck import FACES, JOKERS, RANKS, Card
from games.cards.kitty import Kitty
from games.core.moves import Option, Prompt, Seat, Select, Waiting

PASS, TAKE_BACK, CONFIRM, MOVE_ON = "pass", "take_back", "confirm", "move_on"

_ORDER = (*(rank + suit for suit in "HDCS" for rank in RANKS), *JOKERS)
_PLACES = {card: _ORDER.index(card) for card in FACES}


class Phase(StrEnum):
    DRAWING = "drawing"
    NAMING = "naming"
    """The deal is over, and the host has yet to say who buries."""
    BURYING = "burying"
    PLAYING = "playing"
    REVEALING = "revealing"
    FINISHED = "finished"


@dataclass(frozen=True)
class Turn:
    seat: Seat
    cards: tuple[Card, ...]
    """A turn with no cards is a pass."""
    round: int


@dataclass
class State:
    hands: dict[Seat, list[Card]]
    """The hands are in seat order."""
    stock: Stock
    kitty: Kitty
    host: Seat
    phase: Phase = Phase.DRAWING
    step: int = 0
    shown: dict[Seat, tuple[Card, ...]] = field(default_factory=dict)
    turn: Seat | None = None
    round: int = 0
    turns: list[Turn] = field(default_factory=list)
    may_take_back: Seat | None = None
    confirmed: set[Seat] = field(default_factory=set)
    left: Seat | None = None
    shown_earlier: dict[Seat, tuple[Card, ...]] = field(default_factory=dict)
    """These cards were on display until the burial, and everyone may remember them."""
    taken_back: dict[Seat, tuple[Card, ...]] = field(default_factory=dict)
    """Everyone saw these cards return to a hand, and they have not been played again."""
    decks: int = 2


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=_PLACES.__getitem__))


def waiting(state: State) -> Waiting:
    prompts = {seat: asked for seat in state.hands if (asked := prompt(state, seat))}
    return Waiting(state.step, prompts, state.stock.timer if state.phase is Phase.DRAWING else None)


def prompt(state: State, seat: Seat) -> Prompt | None:
    hand, size = state.hands[seat], state.kitty.size
    match state.phase:
        case Phase.DRAWING:
            return Prompt(select=Select("show", 1, state.stock.progress.largest_hand))
        case Phase.NAMING if seat == state.host:
            options = tuple(Option(f"name {other}") for other in state.hands)
            return Prompt(options, default=f"name {seat}")
        case Phase.BURYING if seat == state.turn:
            unchanged = " ".join(("bury", *state.kitty.taken))
            return Prompt(select=Select("bury", size, size), default=unchanged)
        case Phase.PLAYING:
            undo = (Option(TAKE_BACK),) * (seat == state.may_take_back)
            if seat == state.turn:
                return Prompt((Option(PASS), *undo), Select("play", 1, len(hand)), PASS)
            return Prompt(undo) if undo else None
        case Phase.REVEALING:
            move_on = (Option(MOVE_ON),) * (seat == state.host)
            if seat not in state.confirmed:
                return Prompt((Option(CONFIRM), *move_on), default=CONFIRM, skips_offline=True)
            return Prompt(move_on) if move_on else None
    return None

"""What a seat may see of a hand."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Any

from games.cards.deck import FACES, Card, name
from games.core.moves import Action, Option, Seat
from games.core.seating import Seating
from games.core.text import Text
from games.core.views import View
from games.shengji import following, scoring, words
from games.shengji.declaring import Declaration
from games.shengji.following import Duty
from games.shengji.rules import ShengjiRules
from games.shengji.state import Phase, ShengjiState
from games.shengji.tricks import Play, Trick, opened
from games.shengji.trumps import TRUMP_CHOICES, Trump, points


@dataclass(frozen=True)
class Side:
    """One seat as everyone sees it."""

    seat: Seat
    held: int
    cards: tuple[Card, ...]
    """These cards lie in front of the seat: its declaration, or its play to the trick."""
    is_best: bool
    passed: bool

    @property
    def key(self) -> str:
        """Return an HTML id that changes with the cards, so that a page animates new ones."""
        return "-".join(("laid", str(self.seat), *self.cards))


@dataclass(frozen=True)
class Tally:
    """The unseen cards of one suit in play."""

    suit: str
    cards: tuple[Card, ...]
    """The highest card comes first."""

    @property
    def name(self) -> Text:
        return words.suit(self.suit)

    @property
    def highest(self) -> Text:
        return name(self.cards[0])

    @property
    def points(self) -> int:
        return points(self.cards)


@dataclass(frozen=True, kw_only=True)
class ShengjiView(View, ABC):
    rules: ShengjiRules
    levels: tuple[str, ...]
    trump: Trump
    phase: Phase
    held: tuple[int, ...]
    """This is the number of cards in each seat's hand."""
    declarations: tuple[Declaration, ...]
    passed: frozenset[Seat]
    turned_up: tuple[Card, ...]
    kitty: tuple[Card, ...]
    """The dealer sees the taken cards and then the buried ones. Everyone sees them at the end."""
    trick: Trick | None
    tricks: tuple[Trick, ...]
    first_dealt: Seat = 0
    """This seat is dealt the first card."""

    @abstractmethod
    def is_with_dealer(self, seat: Seat) -> bool:
        """Return whether everyone knows the seat to be one of the dealers."""

    @property
    def sides_are_known(self) -> bool:
        """Return whether everyone who is not with the dealer is sure to be an attacker."""
        return True

    @property
    def seating(self) -> Seating:
        """Return the order of play, without teams."""
        return Seating(len(self.held))

    @property
    def me(self) -> Seat:
        assert self.seat is not None
        return self.seat

    @property
    def declaration(self) -> Declaration | None:
        return self.declarations[-1] if self.declarations else None

    @property
    def is_declaring(self) -> bool:
        return self.phase in (Phase.DEALING, Phase.LAST_CALL)

    @property
    def possible_declarations(self) -> list[Declaration]:
        """Return what this seat may declare now, the weakest first."""
        options = self.prompt.options if self.prompt else ()
        return [Declaration(self.me, option.pieces) for option in options if option.pieces]

    @property
    def pass_action(self) -> Action | None:
        """Return the action that declines to declare, if this seat is offered one."""
        options = self.prompt.options if self.prompt else ()
        return next((option.action for option in options if not option.pieces), None)

    @property
    def forced_play(self) -> tuple[Card, ...]:
        """Return the seat's only legal play, or nothing if it has a choice or is not to play."""
        select = self.prompt and self.prompt.select
        return self.trump.in_order(select.forced) if select else ()

    @cached_property
    def duty(self) -> Duty:
        """Return what this seat must play to the trick, which has been led."""
        assert self.trick
        protect = self.rules.protects_sets
        return following.duty(self.hand, self.trick.lead, self.trump, protect_sets=protect)

    @property
    def trump_name(self) -> Text | None:
        """Return the name of the trump, or None until it is declared or turned up."""
        return words.suit(self.trump.suit) if self.declarations or self.turned_up else None

    @property
    def suit_buttons(self) -> list[tuple[str, Text, Option | None]]:
        """Return each suit and no-trump, with this seat's strongest declaration for it."""
        options = self.prompt.options if self.prompt else ()
        strongest = {Declaration(self.me, o.pieces).suit: o for o in options if o.pieces}
        return [(suit, words.suit(suit), strongest.get(suit)) for suit in TRUMP_CHOICES]

    @property
    def history(self) -> tuple[Trick, ...]:
        """Return every trick so far, including the one in play."""
        return (*self.tricks, self.trick) if self.trick else self.tricks

    @property
    def unseen(self) -> tuple[Card, ...]:
        """Return the cards that are not played, not in this hand and not in a known kitty."""
        # While the dealer buries, the kitty is a part of the hand.
        buried = () if self.phase is Phase.BURYING else self.kitty
        played = [card for trick in self.history for play in trick.plays for card in play.cards]
        left = dict.fromkeys(FACES, self.rules.deck_count)
        for card in (*self.hand, *buried, *played):
            left[card] -= 1
        return self.trump.in_order([card for card, copies in left.items() for _ in range(copies)])

    @property
    def counter(self) -> list[Tally]:
        """Return the unseen cards by suit, trumps first. A suit with none keeps its place."""
        unseen, trump = self.unseen, self.trump
        held = {suit: tuple(cards) for suit, cards in groupby(unseen, trump.suits.get)}
        return [Tally(suit, held.get(suit, ())) for suit in trump.suits_in_play]

    @property
    def captured(self) -> tuple[Card, ...]:
        """Return the point cards that the seats not known to be dealers have won."""
        won = (trick for trick in self.tricks if not self.is_with_dealer(trick.winner))
        return self.trump.in_order(card for trick in won for card in trick.cards if points([card]))

    @property
    def trick_points(self) -> int:
        """Return the points taken by the seats that are not known to be dealers."""
        return points(self.captured)

    @cached_property
    def points(self) -> int:
        """Return the attackers' total so far. A game with fines adds them to it."""
        return self.trick_points

    @property
    def points_to_win(self) -> int:
        return scoring.points_to_win(self.rules.deck_count)

    @property
    def threshold(self) -> int:
        return scoring.next_threshold(self.points, self.rules.deck_count)

    @property
    def threshold_gain(self) -> int:
        return scoring.gain(self.threshold, self.rules.deck_count)

    @property
    def led_suit(self) -> Text | None:
        return words.suit(self.trump.suits[self.trick.lead[0]]) if self.trick else None

    @property
    def last_trick(self) -> Trick | None:
        return self.tricks[-1] if self.tricks else None

    @property
    def on_table(self) -> Trick | None:
        """Return the trick in play, or the last trick until the next lead."""
        return self.trick or self.last_trick

    @property
    def failed_throw(self) -> Play | None:
        """Return a failed throw from this trick or the last, as bots finish a trick quickly."""
        leads = (trick.plays[0] for trick in (self.trick, self.last_trick) if trick)
        return next((lead for lead in leads if lead.attempted), None)

    @cached_property
    def sides(self) -> tuple[Side, ...]:
        laid: dict[Seat, tuple[Card, ...]] = {}
        best = None
        if trick := self.on_table:
            laid, best = {play.seat: play.cards for play in trick.plays}, trick.winner
        elif self.declaration:
            laid = {shown.seat: shown.cards for shown in self.declarations}
            best = self.declaration.seat
        return tuple(
            Side(seat, self.held[seat], laid.get(seat, ()), seat == best, seat in self.passed)
            for seat in self.seating.seats
        )

    def trick_after(self, cards: tuple[Card, ...]) -> Trick:
        """Return the trick as it would be if this seat played those cards."""
        play = Play(self.me, cards)
        return self.trick.followed(play, self.trump) if self.trick else opened(play)


def visible_fields(state: ShengjiState, seat: Seat | None) -> dict[str, Any]:
    """Return the fields of `ShengjiView` as that seat, or the public, may see them."""
    trump = state.trump
    return {
        "seat": seat,
        "hand": () if seat is None else trump.in_order(state.hands[seat]),
        "prompt": None if seat is None else state.prompt(seat),
        "turn": state.turn,
        "dealer": state.dealer,
        "marked": trump.marked,
        "dealing": state.stock.progress if state.phase is Phase.DEALING else None,
        "arrived": state.kitty.seen_by(seat) if state.phase is Phase.BURYING else (),
        "rules": state.rules,
        "levels": state.standing.levels,
        "trump": trump,
        "phase": state.phase,
        "held": tuple(map(len, state.hands.values())),
        "declarations": tuple(state.declarations),
        "passed": frozenset(state.passed if state.is_declaring else ()),
        "turned_up": state.turned_up,
        "kitty": trump.in_order(state.kitty.seen_by(seat)),
        "trick": state.trick,
        "tricks": tuple(state.tricks),
        "first_dealt": state.stock.order[0],
    }

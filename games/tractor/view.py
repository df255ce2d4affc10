"""What a seat may see of a hand."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from games.cards.deck import TWO_DECKS, Card, name
from games.core.moves import Action, Option, Seat
from games.core.text import Text
from games.core.views import View
from games.shengji import scoring, words
from games.shengji.declaring import Declaration
from games.shengji.tricks import Play, Trick, opened
from games.shengji.trumps import TRUMP_CHOICES, Trump, points
from games.tractor.rules import SEATING, Rules, attacking_team
from games.tractor.state import Phase, State, prompt

_DECKS = dict(Counter(TWO_DECKS))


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
class TractorView(View):
    rules: Rules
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
    def dealers(self) -> int | None:
        """Return the dealer's team, or None until there is a dealer."""
        return None if self.dealer is None else SEATING.team(self.dealer)

    @property
    def attackers(self) -> int | None:
        return None if self.dealer is None else attacking_team(self.dealer)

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
        left = _DECKS.copy()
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
        return self.trump.in_order(captured(self.tricks, self.dealer))

    @cached_property
    def points(self) -> int:
        """Return the points that the attackers have taken."""
        return points(captured(self.tricks, self.dealer))

    @property
    def threshold(self) -> int:
        return scoring.next_threshold(self.points)

    @property
    def threshold_gain(self) -> int:
        return scoring.gain(self.threshold)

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
            for seat in SEATING.seats
        )

    def trick_after(self, cards: tuple[Card, ...]) -> Trick:
        """Return the trick as it would be if this seat played those cards."""
        play = Play(self.me, cards)
        return self.trick.followed(play, self.trump) if self.trick else opened(play)


def captured(tricks: Iterable[Trick], dealer: Seat | None) -> list[Card]:
    """Return the point cards that the attackers have won."""
    won = (trick for trick in tricks if SEATING.team(trick.winner) != SEATING.team(dealer or 0))
    return [card for trick in won for card in trick.cards if points([card])]


def view(state: State, seat: Seat | None) -> TractorView:
    trump = state.trump
    return TractorView(
        seat=seat,
        hand=() if seat is None else trump.in_order(state.hands[seat]),
        prompt=None if seat is None else prompt(state, seat),
        turn=state.turn,
        dealer=state.dealer,
        marked=trump.marked,
        dealing=state.stock.progress if state.phase is Phase.DEALING else None,
        arrived=state.kitty.seen_by(seat) if state.phase is Phase.BURYING else (),
        rules=state.rules,
        levels=state.standing.levels,
        trump=trump,
        phase=state.phase,
        held=tuple(map(len, state.hands.values())),
        declarations=tuple(state.declarations),
        passed=frozenset(state.passed if state.is_declaring else ()),
        turned_up=state.turned_up,
        kitty=trump.in_order(state.kitty.seen_by(seat)),
        trick=state.trick,
        tricks=tuple(state.tricks),
        first_dealt=state.stock.order[0],
    )

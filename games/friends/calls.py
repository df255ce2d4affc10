"""Calling friends, and who answers each call.

All of it follows from the cards played, so nothing here can tell where an unplayed copy lies.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from games.cards.deck import FACES, Card, name
from games.core.moves import Action, Seat
from games.core.text import Reason, Refused, Text, gettext_noop
from games.friends.rules import Rules
from games.shengji.tricks import Play
from games.shengji.trumps import ACE, TRUMPS, Trump

CALL_NAMES = {
    1: gettext_noop("the first %(pieces)s"),
    2: gettext_noop("the second %(pieces)s"),
    3: gettext_noop("the third %(pieces)s"),
    4: gettext_noop("the fourth %(pieces)s"),
}


class Why(Reason):
    NO_CALL = gettext_noop("Call a card, and which of its %(decks)s copies you mean.")
    TRUMP = gettext_noop("A trump cannot be called.")
    TOP_CARD = gettext_noop("At this table the top card of a suit cannot be called.")
    REPEATED = gettext_noop("You have made that call already.")


@dataclass(frozen=True)
class Call:
    """A call such as "the second ace of spades", and what has become of it."""

    card: Card
    nth: int
    played: int = 0
    """This many copies of the card have been played."""
    answered_by: Seat | None = None
    is_spent: bool = False
    """This is True if one of the dealers answered, so that the call added nobody."""

    @property
    def action(self) -> Action:
        return f"call {self.card} {self.nth}"

    @property
    def name(self) -> Text:
        return Text(CALL_NAMES[self.nth], pieces=name(self.card))

    @property
    def is_open(self) -> bool:
        return self.answered_by is None

    @property
    def copies_to_go(self) -> int:
        """Return how many more copies must be played, counting the one that answers."""
        return max(1, self.nth - self.played) if self.is_open else 0


def check(call: Call, made: Sequence[Call], trump: Trump, rules: Rules) -> None:
    """Raise `Refused` unless the call may be added to those made so far."""
    if why := _refusal_reason(call, made, trump, rules):
        raise Refused(why, decks=rules.deck_count)


def possible(made: Sequence[Call], trump: Trump, rules: Rules) -> list[Call]:
    """Return the calls that may be made next, in the order of a sorted hand."""
    copies = range(1, rules.deck_count + 1)
    every = (Call(card, nth) for card in trump.in_order(FACES) for nth in copies)
    return [call for call in every if not _refusal_reason(call, made, trump, rules)]


def plain_call(allowed: Iterable[Call], own: Sequence[Card], trump: Trump) -> Call:
    """Return the first copy of the highest plain card that the dealer neither holds nor buried."""

    def order(call: Call) -> tuple[bool, bool, int, int]:
        card = call.card
        return trump.suits[card] == TRUMPS, card in own, call.nth, -trump.steps[card]

    return min(allowed, key=order)


def dealers(calls: Iterable[Call], dealer: Seat, rules: Rules) -> tuple[Seat, ...]:
    """Return the dealer, and then the friends who are known so far."""
    joined = (call.answered_by for call in calls if not call.is_spent)
    return dealer, *rules.seating.partners(dealer), *(seat for seat in joined if seat is not None)


def after_play(calls: Sequence[Call], play: Play, dealer: Seat, rules: Rules) -> tuple[Call, ...]:
    """Return the calls as they stand once the play's cards are counted, one after another."""
    now = list(calls)
    for card in play.cards:
        now = [replace(call, played=call.played + 1) if call.card == card else call for call in now]
        due = [c for c in now if c.card == card and c.is_open and c.nth <= c.played]
        if not due:
            continue
        is_spent = play.seat in dealers(now, dealer, rules)
        if rules.join_twice or not is_spent:
            first = min(due, key=lambda call: call.nth)
            now[now.index(first)] = replace(first, answered_by=play.seat, is_spent=is_spent)
    return tuple(now)


def _refusal_reason(call: Call, made: Sequence[Call], trump: Trump, rules: Rules) -> Why | None:
    if call.card not in trump.suits or not 1 <= call.nth <= rules.deck_count:
        return Why.NO_CALL
    if rules.callable != "any" and trump.suits[call.card] == TRUMPS:
        return Why.TRUMP
    if rules.callable == "no_top" and trump.steps[call.card] == ACE:
        return Why.TOP_CARD
    return Why.REPEATED if call in made else None

"""What may be led, and whether a throw stands."""

from collections.abc import Iterable, Iterator, Sequence

from games.cards import deck
from games.cards.deck import Card
from games.core.selections import selections
from games.core.text import Reason, Refused, gettext_noop
from games.shengji import units
from games.shengji.rules import ShengjiRules
from games.shengji.trumps import Trump
from games.shengji.units import Unit


class Why(Reason):
    MIXED = gettext_noop("A lead must be all of one suit, or all trumps.")
    NO_THROWS = gettext_noop(
        "No throws at this table: lead one card, identical cards or a tractor."
    )


def check(
    hand: Sequence[Card], chosen: Sequence[Card], trump: Trump, rules: ShengjiRules
) -> list[Unit]:
    """Return the units of a legal lead, or raise `Refused`."""
    deck.check_held(hand, chosen)
    if not trump.common_suit(chosen):
        raise Refused(Why.MIXED)
    found = units.split(chosen, trump)
    if len(found) > 1 and not rules.throws:
        raise Refused(Why.NO_THROWS)
    return found


def legal(hand: Sequence[Card], trump: Trump, rules: ShengjiRules) -> Iterator[tuple[Card, ...]]:
    """Yield each legal lead once, the shortest first. A throw that would fail is still legal."""
    suits = trump.grouped(hand)
    for size in range(1, len(hand) + 1):
        for suit in suits:
            if rules.throws:
                yield from selections(suit, size)
            else:
                for form in units.forms_of_size(size):
                    yield from units.every_of_form(suit, form, trump)


def is_beatable(unit: Unit, hand: Iterable[Card], trump: Trump) -> bool:
    """Return whether the hand holds a higher unit of the same suit and form."""
    rivals = units.of_form(trump.of_suit(hand, trump.suits[unit[0]]), units.form(unit), trump)
    return bool(rivals) and trump.steps[rivals[0][0]] > trump.steps[unit[0]]


def forced_unit(lead: list[Unit], others: Sequence[Sequence[Card]], trump: Trump) -> Unit | None:
    """Return the unit that a failed throw must lead instead, or None if the lead stands."""
    if len(lead) == 1:
        return None
    beatable = [unit for unit in lead if any(is_beatable(unit, hand, trump) for hand in others)]
    return min(beatable, key=lambda unit: forcing_order(unit, trump), default=None)


def forcing_order(unit: Unit, trump: Trump) -> tuple[int, int]:
    """Return a sort key. Of a throw's beatable units, the least by this key must be led."""
    return len(unit), trump.steps[unit[0]]

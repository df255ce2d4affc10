"""The selections that the Hint button (提示) steps through, the smallest first."""

from collections.abc import Sequence

from games.cards.deck import Card
from games.core.views import Hint
from games.shengji import following, units
from games.shengji.following import Duty
from games.shengji.state import Phase, plain_burial
from games.shengji.tricks import Trick
from games.shengji.trumps import Trump
from games.shengji.view import ShengjiView
from games.shengji.winning_follows import winning_follows

Cards = tuple[Card, ...]


def hints(view: ShengjiView) -> list[Hint]:
    if not (view.prompt and view.prompt.select):
        return []
    if view.phase is Phase.BURYING:
        return [Hint(tuple(plain_burial(view.hand, view.trump, view.rules.kitty_size)))]
    if view.trick:
        return [Hint(cards) for cards in follows(view.hand, view.trick, view.duty)]
    return [Hint(cards) for cards in leads(view.hand, view.trump)]


def leads(hand: Sequence[Card], trump: Trump) -> list[Cards]:
    """Return the hand's whole units. No throw is offered, because it might fail."""
    found = [unit for suit in trump.grouped(hand) for unit in units.split(suit, trump)]
    return sorted(found, key=lambda unit: trump.height(unit[0]))


def follows(hand: Sequence[Card], trick: Trick, owed: Duty) -> list[Cards]:
    """Return the lowest follow from each card upwards, and each way to take the trick.

    A long lead has thousands of legal follows, which nobody would step through.
    """
    trump = owed.trump
    faces = sorted(dict.fromkeys(trump.in_order(hand)), key=trump.height)
    place = {card: number for number, card in enumerate(faces)}

    def lowest_from(floor: int) -> Cards:
        # Cards below the floor cost the most, so they are used only where the rules demand them.
        return following.cheapest(hand, owed, lambda card: (place[card] - floor) % len(faces))

    found = [*map(lowest_from, place.values()), *winning_follows(hand, trick, owed, trump.height)]
    distinct = set(map(trump.in_order, found))
    return sorted(distinct, key=lambda play: sorted(map(place.__getitem__, play), reverse=True))

"""How the attackers' points decide the winners' levels and the next dealer."""

from collections.abc import Container, Sequence

from games.cards.deck import RANKS, Card, Rank, read_rank
from games.core.inputs import Json
from games.core.moves import Seat
from games.core.seating import Seating
from games.shengji import units
from games.shengji.rules import ShengjiRules
from games.shengji.trumps import Trump

FIRST_LEVEL = RANKS[0]
MIN_CARD_POINTS = 5


def points_per_level(decks: int) -> int:
    return 20 * decks


def points_to_win(decks: int) -> int:
    """Return the total with which the attackers win the hand."""
    return 2 * points_per_level(decks)


POINTS_TO_WIN, POINTS_PER_LEVEL = points_to_win(2), points_per_level(2)
"""These are the figures for two decks."""


def ladder(rules: ShengjiRules) -> tuple[Rank, ...]:
    """Return the levels of a match, from the first to the last."""
    return RANKS[: RANKS.index(rules.last_level) + 1]


def read_level(data: Json, key: str, rules: ShengjiRules) -> Rank:
    return read_rank(data, key, ladder(rules))


def multiplier(last_lead: Sequence[Card], trump: Trump, rules: ShengjiRules) -> int:
    """Return the factor for the kitty's points when the attackers take the last trick."""
    return unit_multiplier(len(units.split(last_lead, trump)[0]), rules)


def unit_multiplier(size: int, rules: ShengjiRules) -> int:
    """Return the kitty's multiplier for a last lead whose main unit has that many cards."""
    return {"unit": 2 * size, "flat": 2, "power": 1 << size}[rules.kitty_multiplier]


def gain(total: int, decks: int = 2) -> int:
    """Return the levels gained by the side that wins with that total, before any stop."""
    if total >= points_to_win(decks):
        return (total - points_to_win(decks)) // points_per_level(decks)
    return 1 if total >= points_per_level(decks) else 2 if total else 3


def next_threshold(total: int, decks: int = 2) -> int:
    """Return the next total that changes the result."""
    band = points_per_level(decks)
    return (total // band + 1) * band if total else MIN_CARD_POINTS


def level_after_win(level: Rank, gained: int, rules: ShengjiRules, *, as_dealers: bool) -> Rank:
    """Return a winner's new level. A rise halts at a stop, which only the dealers may leave."""
    stops = {*rules.stops, rules.last_level}
    if level == rules.last_level or (level in stops and not as_dealers):
        return level
    for _ in range(gained):
        level = RANKS[RANKS.index(level) + 1]
        if level in stops:
            break
    return level


def next_dealer(seating: Seating, dealer: Seat, winners: Container[Seat]) -> Seat:
    """Return the first winner after the dealer. A dealer who won alone deals again."""
    return next((seat for seat in seating.after(dealer) if seat in winners), dealer)

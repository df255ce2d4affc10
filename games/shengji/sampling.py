"""Random hidden cards that agree with all that one seat, or the public, has seen."""

from collections import Counter
from random import Random
from typing import Any

from games.cards.constraints import KITTY, STOCK, Constraints, Hands
from games.cards.dealing import Stock
from games.cards.deck import FACES, Card
from games.cards.kitty import Kitty
from games.core.seating import Seating
from games.shengji import inference
from games.shengji.state import Phase
from games.shengji.view import ShengjiView


def sampled_fields(view: ShengjiView, seating: Seating, rng: Random) -> dict[str, Any]:
    """Return the fields of a `ShengjiState` that gives this view, apart from its `standing`.

    Its `step`, which no view shows, starts again at 0.
    """
    dealt, rules = known_constraints(view, seating).deal(rng), view.rules
    order = (view.first_dealt, *seating.after(view.first_dealt))
    stock = Stock(dealt[STOCK], order, rules.deal_ms)
    stock.dealt = len(FACES) * rules.deck_count - rules.kitty_size - len(stock.cards)
    return {
        "rules": rules,
        "stock": stock,
        "kitty": _kitty(view, dealt, rng),
        "trump": view.trump,
        "hands": {seat: dealt[seat] for seat in seating.seats},
        "phase": view.phase,
        "declarations": list(view.declarations),
        "passed": set(view.passed),
        "turned_up": view.turned_up,
        "turn": view.turn,
        "trick": view.trick,
        "tricks": list(view.tricks),
    }


def known_constraints(view: ShengjiView, seating: Seating) -> Constraints:
    """Return all that the view proves about who holds which cards."""
    rules = view.rules
    played: list[list[Card]] = [[] for _ in seating.seats]
    for trick in view.history:
        for play in trick.plays:
            played[play.seat] += play.cards
    unplayed = Counter(FACES * rules.deck_count) - Counter(
        card for cards in played for card in cards
    )
    sizes = dict(enumerate(view.held))
    sizes[KITTY] = 0 if view.phase is Phase.BURYING else rules.kitty_size
    sizes[STOCK] = view.dealing.total - view.dealing.dealt if view.dealing else 0
    constraints = Constraints(unplayed, sizes)

    if view.seat is not None:
        constraints.require(view.seat, view.hand)
        if view.partner_hand:
            constraints.require(seating.partner(view.seat), view.partner_hand)
    if sizes[KITTY]:
        constraints.require(KITTY, view.kitty)
    for seat in seating.seats:
        shown = inference.declared(view.declarations, seat)
        if seat == view.dealer:
            shown |= Counter(view.turned_up)
        cards = (shown - Counter(played[seat])).elements()
        if seat == view.dealer and not view.is_declaring:
            constraints.require_held_or_buried(seat, cards)
        else:
            constraints.require(seat, cards)
    inference.constrain_by_tricks(
        constraints, view.history, view.trump, seating, protect_sets=rules.protects_sets
    )
    return constraints


def _kitty(view: ShengjiView, dealt: Hands, rng: Random) -> Kitty:
    if view.is_declaring or view.dealer is None:
        return Kitty(dealt[KITTY])
    if view.phase is Phase.BURYING:
        return Kitty([], view.dealer, view.arrived or _guess_taken(view, dealt[view.dealer], rng))
    # Once the dealer has buried, only the number of cards that were taken still matters.
    kitty = Kitty(dealt[KITTY], view.dealer, tuple(dealt[KITTY]))
    kitty.is_open = view.phase is Phase.OVER
    return kitty


def _guess_taken(view: ShengjiView, hand: list[Card], rng: Random) -> tuple[Card, ...]:
    """Return cards of the dealer's hand that may have been the kitty."""
    assert view.dealer is not None
    declared = inference.declared(view.declarations, view.dealer)
    others = list((Counter(hand) - declared - Counter(view.turned_up)).elements())
    return (*view.turned_up, *rng.sample(others, view.rules.kitty_size - len(view.turned_up)))

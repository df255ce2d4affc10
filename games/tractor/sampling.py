"""A random state that agrees with all that one seat, or the public, has seen."""

from collections import Counter
from random import Random

from games.cards.constraints import KITTY, STOCK, Constraints, Hands
from games.cards.dealing import Stock
from games.cards.deck import TWO_DECKS, Card
from games.cards.kitty import Kitty
from games.shengji import inference
from games.shengji.state import Phase
from games.tractor.rules import KITTY_SIZE, SEATING
from games.tractor.standing import Standing
from games.tractor.state import State
from games.tractor.view import TractorView


def sample_state(view: TractorView, rng: Random) -> State:
    """Return a state that gives this view. Its `step`, which no view shows, starts again at 0."""
    dealt = _constraints(view).deal(rng)
    order = (view.first_dealt, *SEATING.after(view.first_dealt))
    stock = Stock(dealt[STOCK], order, view.rules.deal_ms)
    stock.dealt = len(TWO_DECKS) - KITTY_SIZE - len(stock.cards)
    return State(
        rules=view.rules,
        standing=Standing(view.levels, view.dealer),
        stock=stock,
        kitty=_kitty(view, dealt, rng),
        trump=view.trump,
        hands={seat: dealt[seat] for seat in SEATING.seats},
        phase=view.phase,
        declarations=list(view.declarations),
        passed=set(view.passed),
        turned_up=view.turned_up,
        turn=view.turn,
        trick=view.trick,
        tricks=list(view.tricks),
    )


def _constraints(view: TractorView) -> Constraints:
    played: list[list[Card]] = [[] for _ in SEATING.seats]
    for trick in view.history:
        for play in trick.plays:
            played[play.seat] += play.cards
    unplayed = Counter(TWO_DECKS) - Counter(card for cards in played for card in cards)
    sizes = dict(enumerate(view.held))
    sizes[KITTY] = 0 if view.phase is Phase.BURYING else KITTY_SIZE
    sizes[STOCK] = view.dealing.total - view.dealing.dealt if view.dealing else 0
    constraints = Constraints(unplayed, sizes)

    if view.seat is not None:
        constraints.require(view.seat, view.hand)
        constraints.require(SEATING.partner(view.seat), view.partner_hand or ())
    if sizes[KITTY]:
        constraints.require(KITTY, view.kitty)
    for seat in SEATING.seats:
        shown = inference.declared(view.declarations, seat)
        if seat == view.dealer:
            shown |= Counter(view.turned_up)
        cards = (shown - Counter(played[seat])).elements()
        if seat == view.dealer and not view.is_declaring:
            constraints.require_held_or_buried(seat, cards)
        else:
            constraints.require(seat, cards)
    inference.constrain_by_tricks(constraints, view.history, view.trump, SEATING)
    return constraints


def _kitty(view: TractorView, dealt: Hands, rng: Random) -> Kitty:
    if view.is_declaring or view.dealer is None:
        return Kitty(dealt[KITTY])
    if view.phase is Phase.BURYING:
        return Kitty([], view.dealer, view.arrived or _guess_taken(view, dealt[view.dealer], rng))
    # Once the dealer has buried, only the number of cards that were taken still matters.
    kitty = Kitty(dealt[KITTY], view.dealer, tuple(dealt[KITTY]))
    kitty.is_open = view.phase is Phase.OVER
    return kitty


def _guess_taken(view: TractorView, hand: list[Card], rng: Random) -> tuple[Card, ...]:
    """Return cards of the dealer's hand that may have been the kitty."""
    assert view.dealer is not None
    declared = inference.declared(view.declarations, view.dealer)
    others = list((Counter(hand) - declared - Counter(view.turned_up)).elements())
    return (*view.turned_up, *rng.sample(others, KITTY_SIZE - len(view.turned_up)))

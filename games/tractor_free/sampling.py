"""A random state that agrees with all that one seat, or the public, has seen."""

from collections import Counter
from random import Random

from games.cards.constraints import KITTY, STOCK, Constraints, Hands
from games.cards.dealing import Stock
from games.cards.deck import FACES, Card, unseen, without
from games.cards.kitty import Kitty
from games.core.moves import Seat
from games.tractor_free.state import Phase, State
from games.tractor_free.view import FreeView


def sample_state(view: FreeView, rng: Random) -> State:
    """Return a state that gives this view. Its `step`, which no view shows, starts again at 0."""
    dealt = _constraints(view).deal(rng)
    stock = Stock(dealt[STOCK], list(view.sides), view.deal_ms)
    stock.dealt = len(FACES) * view.decks - view.kitty_size - len(stock.cards)
    return State(
        hands={seat: dealt[seat] for seat in view.sides},
        stock=stock,
        kitty=_kitty(view, dealt, rng),
        host=view.host,
        phase=view.phase,
        shown={seat: side.shown for seat, side in view.sides.items() if side.shown},
        turn=None if view.phase is Phase.NAMING else view.turn,
        round=view.round,
        turns=list(view.turns),
        may_take_back=view.may_take_back,
        confirmed={seat for seat, side in view.sides.items() if side.confirmed},
        shown_earlier=dict(view.shown_earlier),
        taken_back=dict(view.taken_back),
        decks=view.decks,
    )


def _constraints(view: FreeView) -> Constraints:
    played = {seat: Counter(_played_by(view, seat)) for seat in view.sides}
    unplayed = unseen((card for turn in view.turns for card in turn.cards), view.decks)
    sizes = {seat: side.held for seat, side in view.sides.items()}
    is_kitty_in_hand = view.burier is not None and not view.round
    sizes[KITTY] = 0 if is_kitty_in_hand else view.kitty_size
    sizes[STOCK] = unplayed.total() - sum(sizes.values())
    constraints = Constraints(unplayed, sizes)

    if not is_kitty_in_hand:
        constraints.require(KITTY, view.kitty)
    for seat, side in view.sides.items():
        constraints.require(seat, view.hand if seat == view.seat else side.shown)
        constraints.require(seat, view.taken_back.get(seat, ()))
        remembered = (Counter(view.shown_earlier.get(seat, ())) - played[seat]).elements()
        if seat == view.burier:
            constraints.require_held_or_buried(seat, remembered)
        else:
            constraints.require(seat, remembered)
    return constraints


def _played_by(view: FreeView, seat: Seat) -> list[Card]:
    return [card for turn in view.turns if turn.seat == seat for card in turn.cards]


def _kitty(view: FreeView, dealt: Hands, rng: Random) -> Kitty:
    if view.burier is None:
        return Kitty(dealt[KITTY])
    if not view.round:
        # The burier's cards on display were dealt, so they did not come from the kitty.
        others = without(dealt[view.burier], view.sides[view.burier].shown)
        taken = view.arrived or view.kitty or tuple(rng.sample(others, view.kitty_size))
        return Kitty([], view.burier, taken)
    # After the burial, only the number of cards that were taken still matters.
    kitty = Kitty(dealt[KITTY], view.burier, tuple(dealt[KITTY]))
    kitty.is_open = not any(side.held for side in view.sides.values())
    return kitty

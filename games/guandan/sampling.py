"""Sampling a whole state from one view, for a search to play out.

Tribute is the only source of certain knowledge about hidden cards. A pass proves nothing, because
a seat may pass on a play that it could beat.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from random import Random

from games.cards import deck
from games.cards.constraints import STOCK, Constraints
from games.cards.deck import BIG_JOKER, FACES, Card, Rank
from games.core.moves import Seat
from games.guandan import tribute
from games.guandan.rules import SEATING
from games.guandan.state import Phase, State
from games.guandan.view import GuandanView

_ANY_FACE = frozenset(FACES)


def sample_state(view: GuandanView, rng: Random) -> State:
    hands = _deal(view, rng)
    # Tribute was not refused, so the payers cannot hold both big jokers.
    while view.phase is Phase.TRIBUTE and tribute.is_refused(view.previous, hands):
        hands = _deal(view, rng)
    face_down = {}
    for seat in _seats_with_face_down(view):
        # A visible hand is dealt first, so the card that follows it is the face-down one.
        is_visible = _visible_hand(view, seat) is not None
        card = hands[seat][-1] if is_visible else _random_return(hands[seat], view.level, rng)
        hands[seat].remove(card)
        face_down[seat] = [card]
    return State(
        view.rules,
        view.standing,
        view.previous,
        hands,
        _turn(view, rng),
        view.phase,
        view.step,
        exchanges={exchange.payer: exchange for exchange in view.exchanges},
        face_down=face_down,
        refusers=view.refusers,
        turns=list(view.turns),
        top=view.top,
        out=list(view.out),
        handover=view.handover,
    )


def _deal(view: GuandanView, rng: Random) -> list[list[Card]]:
    """Return every hand. A card that lies face down is still counted in its owner's hand."""
    played: list[list[Card]] = [[] for _ in SEATING.seats]
    for turn in view.turns:
        if turn.play:
            played[turn.seat] += turn.play.cards
    known = [known_cards(view, seat, played[seat]) for seat in SEATING.seats]
    on_table = [each.paid for each in view.exchanges if each.paid and each.receiver is None]
    hidden = deck.unseen(card for cards in (*known, *played, on_table) for card in cards)
    returning = _seats_with_face_down(view)
    sizes = {
        seat: view.held[seat] + (seat in returning) - len(known[seat]) for seat in SEATING.seats
    }
    possible = [possible_faces(view, seat) for seat in SEATING.seats]
    # A lesson's position uses only some of the cards, so the stock takes the rest.
    constraints = Constraints(hidden, sizes | {STOCK: hidden.total() - sum(sizes.values())})
    for seat in sizes:
        for card in hidden:
            if card not in possible[seat]:
                constraints.limit(seat, card, 0)
    dealt = constraints.deal(rng)
    return [known[seat] + dealt[seat] for seat in SEATING.seats]


def _visible_hand(view: GuandanView, seat: Seat) -> tuple[Card, ...] | None:
    if seat == view.seat:
        return (*view.hand, *view.face_down)
    is_partner = view.seat is not None and seat == SEATING.partner(view.seat)
    return view.partner_hand if is_partner else None


def _seats_with_face_down(view: GuandanView) -> list[Seat]:
    if view.phase is not Phase.RETURN:
        return []
    receivers = (exchange.receiver for exchange in view.exchanges)
    return [seat for seat in receivers if seat is not None and seat not in view.asked]


def known_cards(view: GuandanView, seat: Seat, played: Sequence[Card]) -> list[Card]:
    """Return a seat's visible hand, then any other card that it showed or got and still has."""
    gained, gone = [BIG_JOKER] * view.refusers.count(seat), list(played)
    for exchange in view.exchanges:
        if seat == exchange.receiver and exchange.paid:
            gained.append(exchange.paid)
            gone += [exchange.returned] if exchange.returned else []
        elif seat == exchange.payer and exchange.returned:
            gained.append(exchange.returned)
    visible = _visible_hand(view, seat) or ()
    return [*visible, *(Counter(gained) - Counter((*gone, *visible))).elements()]


def possible_faces(view: GuandanView, seat: Seat) -> frozenset[Card]:
    """Return the faces that a seat's unknown cards may have."""
    faces = _ANY_FACE
    for exchange in view.exchanges:
        if seat == exchange.payer and exchange.paid:
            faces &= _may_be_kept(tribute.payable, exchange.paid, view.level)
        if seat == exchange.receiver and exchange.returned:
            faces &= _may_be_kept(tribute.returnable, exchange.returned, view.level)
    paid = {exchange.payer: exchange.paid for exchange in view.exchanges}
    if seat in paid and BIG_JOKER in paid.values():
        # With the other big joker, the payers would have refused.
        faces -= {BIG_JOKER}
    visible = _visible_hand(view, seat)
    if visible is not None and seat in _seats_with_face_down(view):
        faces = frozenset(f for f in faces if f in tribute.returnable((*visible, f), view.level))
    return faces


@cache
def _may_be_kept(
    allowed: Callable[[Sequence[Card], Rank], Sequence[Card]], given: Card, level: Rank
) -> frozenset[Card]:
    """Return the faces that a hand may hold if the rule `allowed` let it give that card."""
    return frozenset(face for face in FACES if given in allowed((given, face), level))


def _random_return(hand: Sequence[Card], level: Rank, rng: Random) -> Card:
    return rng.choice(tribute.returnable(hand, level))


def _turn(view: GuandanView, rng: Random) -> Seat:
    """Return `State.turn`, which before play holds the seat that would lead as things stand."""
    for seat in (view.turn, view.leader):
        if seat is not None:
            return seat
    if view.phase is Phase.OVER:
        return view.turns[-1].seat
    if view.phase is Phase.RETURN:
        return view.exchanges[0].payer
    # The first leader of a match is drawn by lot, and is not shown during the deal.
    return view.previous[0] if view.previous else rng.choice(SEATING.seats)

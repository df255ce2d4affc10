"""The fixed opponent of `arena`. Measurements rest on it, so it never changes."""

from games.cards.deck import Card
from games.core.moves import Action
from games.shengji import following, units
from games.shengji.tricks import Trick
from games.shengji.trumps import STEPS, TRUMPS, points
from games.shengji.winning_follows import winning_follows
from games.tractor.rules import SEATING
from games.tractor.state import Phase, action, plain_burial
from games.tractor.view import TractorView


def baseline(view: TractorView) -> Action | None:
    if not view.prompt:
        return None
    if view.is_declaring:
        return next(iter(view.prompt.actions), None)
    if view.phase is Phase.BURYING:
        return action("bury", plain_burial(view.hand, view.trump))
    return action("play", _follow(view, view.trick) if view.trick else _lead(view))


def _lead(view: TractorView) -> tuple[Card, ...]:
    trump = view.trump
    plain = [card for card in view.hand if trump.suits[card] != TRUMPS]
    if paired := units.pairs(plain):
        return (max(paired, key=trump.height),) * 2
    return (max(plain, key=trump.height) if plain else min(view.hand, key=trump.height),)


def _follow(view: TractorView, trick: Trick) -> tuple[Card, ...]:
    hand, height = view.hand, view.trump.height
    owed = following.duty(hand, trick.lead, view.trump)
    if trick.winner == SEATING.partner(view.me):
        return following.cheapest(hand, owed, lambda c: height(c) - 2 * STEPS * bool(points([c])))
    taking = winning_follows(hand, trick, owed, height)
    return min(taking, key=lambda p: sum(map(height, p)), default=following.lowest(hand, owed))

"""The family's fixed opponent in `arena`. Measurements rest on it, so it never changes."""

from collections.abc import Container

from games.cards.deck import Card
from games.core.moves import Action, Seat
from games.shengji import following, units
from games.shengji.state import Phase, action
from games.shengji.tricks import Trick
from games.shengji.trumps import STEPS, TRUMPS, points
from games.shengji.view import ShengjiView
from games.shengji.winning_follows import winning_follows


def baseline(view: ShengjiView, partners: Container[Seat]) -> Action | None:
    if not view.prompt:
        return None
    if view.is_declaring:
        return next(iter(view.prompt.actions), None)
    if view.phase in (Phase.BURYING, Phase.CALLING):
        return view.prompt.default
    return action("play", _follow(view, view.trick, partners) if view.trick else _lead(view))


def _lead(view: ShengjiView) -> tuple[Card, ...]:
    trump = view.trump
    plain = [card for card in view.hand if trump.suits[card] != TRUMPS]
    if paired := units.pairs(plain):
        return (max(paired, key=trump.height),) * 2
    return (max(plain, key=trump.height) if plain else min(view.hand, key=trump.height),)


def _follow(view: ShengjiView, trick: Trick, partners: Container[Seat]) -> tuple[Card, ...]:
    hand, height = view.hand, view.trump.height
    owed = view.duty
    if trick.winner in partners:
        return following.cheapest(hand, owed, lambda c: height(c) - 2 * STEPS * bool(points([c])))
    taking = winning_follows(hand, trick, owed, height)
    return min(taking, key=lambda p: sum(map(height, p)), default=following.lowest(hand, owed))

"""The beginner. It goes by habit: it counts nothing, never throws, and forgets its partner."""

from collections.abc import Sequence
from random import Random

from games.cards.deck import Card
from games.core.coaching import Advice
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.shengji import following, units
from games.shengji.tricks import Trick
from games.shengji.trumps import ACE, STEPS, points
from games.teams import SEATS, partner
from games.tractor.bots.winners import winners
from games.tractor.state import Phase, action, plain_burial
from games.tractor.view import TractorView

ATTENTION = 0.6
"""How often it notices that its partner is winning, unless it plays last."""


def advise(view: TractorView) -> list[Advice]:
    assert view.prompt
    if view.is_declaring:
        return _declare(view)
    if view.phase is Phase.BURYING:
        burial = plain_burial(view.hand, view.trump)
        return [_move("bury", burial, _("It buries low cards, and holds on to points and trumps."))]
    return [_follow(view, view.trick) if view.trick else _lead(view)]


def _declare(view: TractorView) -> list[Advice]:
    assert view.prompt
    showings = [option for option in view.prompt.options if option.pieces]
    if showings and not view.declaration:
        return [_move("declare", showings[0].pieces, _("It declares at the first chance."))]
    reason = Text(_("It leaves the choice of trumps to the others."))
    return [Advice(o.action, (reason,)) for o in view.prompt.options if not o.pieces]


def _lead(view: TractorView) -> Advice:
    hand, height = view.hand, view.trump.height
    if aces := [card for card in hand if height(card) == ACE]:
        return _move("play", aces[:1] * aces.count(aces[0]), _("An ace is the top of its suit."))
    if paired := units.pairs(hand):
        return _move("play", [min(paired, key=height)] * 2, _("A pair is hard to beat."))
    return _move("play", [min(hand, key=height)], _("It leads the lowest card in the hand."))


def _follow(view: TractorView, trick: Trick) -> Advice:
    hand, height = view.hand, view.trump.height
    owed = following.duty(hand, trick.lead, view.trump)
    is_last = len(trick.plays) == len(SEATS) - 1
    if trick.winner == partner(view.me) and (is_last or Random(str(hand)).random() < ATTENTION):
        gift = following.cheapest(hand, owed, lambda c: height(c) - STEPS * bool(points([c])))
        return _move("play", gift, _("The partner is ahead, so points or low cards will do."))
    if taking := winners(hand, trick, owed, height):
        cheapest = min(taking, key=lambda play: sum(map(height, play)))
        return _move("play", cheapest, _("It is the cheapest way to go ahead."))
    reason = _("Nothing in the hand goes ahead, so the lowest cards go.")
    return _move("play", following.lowest(hand, owed), reason)


def _move(verb: str, cards: Sequence[Card], reason: str) -> Advice:
    return Advice(action(verb, cards), (Text(reason),), None, tuple(cards))

"""The position in a few facts: what is to be done, and what the count shows."""

from collections.abc import Iterator

from games.cards.deck import SUITS
from games.shengji import scoring
from games.shengji.coach.facts import Fact, Known
from games.shengji.state import Phase
from games.shengji.trumps import TRUMPS, points
from games.tractor.bots.odds import Odds
from games.tractor.coach.declarations import DeclarationExplainer
from games.tractor.coach.facts import TractorKnown
from games.tractor.coach.labels import TractorWording
from games.tractor.rules import KITTY_SIZE, SEATING
from games.tractor.view import TractorView


def overview(view: TractorView) -> list[Fact]:
    if view.is_declaring:
        return DeclarationExplainer(view, TractorWording(view)).overview()
    if view.phase is Phase.BURYING:
        return [Fact(Known.TO_BURY if view.prompt else Known.DEALER_BURIES, count=KITTY_SIZE)]
    if view.phase is Phase.OVER:
        return [Fact(Known.FINAL_POINTS, points=view.points, buried=points(view.kitty))]
    return [_goal(view), *_counted(view)]


def _goal(view: TractorView) -> Fact:
    short, attacks = scoring.POINTS_TO_WIN - view.points, not view.is_with_dealer(view.me)
    if short > 0:
        return Fact(TractorKnown.ATTACKING if attacks else TractorKnown.DEFENDING, points=short)
    return Fact(TractorKnown.WON if attacks else TractorKnown.LOST)


def _counted(view: TractorView) -> Iterator[Fact]:
    odds = Odds(view)
    held, unseen = view.trump.of_suit(view.hand, TRUMPS), odds.outstanding(TRUMPS)
    yield Fact(Known.TRUMPS, count=len(held), unseen=len(unseen))
    for seat in SEATING.after(view.me):
        suits = tuple(suit for suit in (TRUMPS, *SUITS) if (seat, suit) in odds.voids)
        if suits and view.hand:
            yield Fact(TractorKnown.SHOWN_OUT, seats=(seat,), suits=suits)

"""The position in a few sentences: what is to be done, and what the count shows."""

from collections.abc import Iterator

from games.cards.deck import SUITS
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.shengji import scoring, words
from games.shengji.coach import declarations
from games.shengji.state import Phase
from games.shengji.trumps import TRUMPS, points
from games.tractor.bots.expert import declaring
from games.tractor.bots.odds import Odds
from games.tractor.coach.labels import seat_name
from games.tractor.rules import SEATING
from games.tractor.view import TractorView


def overview(view: TractorView) -> tuple[Text, ...]:
    if view.is_declaring:
        return tuple(declarations.overview(view, declaring.ranked(view)))
    if view.phase is Phase.BURYING:
        if view.prompt:
            return (Text(_("Bury eight cards. Emptying a suit lets you ruff it.")),)
        return (Text(_("The dealer is burying eight cards, and then leads.")),)
    if view.phase is Phase.OVER:
        line = _("The attackers took %(taken)s points in tricks, and %(buried)s lay in the kitty.")
        return (Text(line, taken=view.points, buried=points(view.kitty)),)
    return (_goal(view), *_counted(view))


def _goal(view: TractorView) -> Text:
    short = scoring.POINTS_TO_WIN - view.points
    if SEATING.team(view.me) == view.attackers:
        if short > 0:
            return Text(_("You attack, and need %(points)s more points."), points=short)
        return Text(_("You have won the hand. Every further 40 points is a level."))
    if short > 0:
        return Text(_("You defend: the attackers need %(points)s more points."), points=short)
    return Text(_("The attackers have won the hand. Every further 40 points is a level for them."))


def _counted(view: TractorView) -> Iterator[Text]:
    odds = Odds(view)
    held, unseen = view.trump.of_suit(view.hand, TRUMPS), odds.outstanding(TRUMPS)
    yield Text(_("Trumps: %(held)s yours, %(unseen)s unseen."), held=len(held), unseen=len(unseen))
    for seat in SEATING.after(view.me):
        suits = [words.suit(suit) for suit in (TRUMPS, *SUITS) if (seat, suit) in odds.voids]
        if suits and view.hand:
            who = seat_name(seat, view.me)
            yield Text(_("%(who)s is out of %(suits)s."), who=who, suits=words.listed(suits))

"""The reason for the beginner's move."""

from games.core.coaching import Advice
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.shengji.bots.habits import Habit
from games.tractor.bots.beginner import decide
from games.tractor.view import TractorView

_REASONS = {
    Habit.DECLARE_AT_ONCE: _("It declares at the first chance."),
    Habit.PASS: _("It leaves the choice of trumps to the others."),
    Habit.BURY_LOW: _("It buries low cards, and holds on to points and trumps."),
    Habit.LEAD_ACE: _("An ace is the top of its suit."),
    Habit.LEAD_PAIR: _("A pair is hard to beat."),
    Habit.LEAD_LOWEST: _("It leads the lowest card in the hand."),
    Habit.FEED_PARTNER: _("The partner is ahead, so points or low cards will do."),
    Habit.WIN_CHEAPLY: _("It is the cheapest way to go ahead."),
    Habit.FOLLOW_LOWEST: _("Nothing in the hand goes ahead, so the lowest cards go."),
}


def advise(view: TractorView) -> list[Advice]:
    if not (choice := decide(view)):
        return []
    return [Advice(choice.action, (Text(_REASONS[choice.habit]),), pieces=choice.cards)]

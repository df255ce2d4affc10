"""The coach on declaring. It is asked at every card of the deal, so it counts only the hand."""

from games.core.coaching import Advice, Verdict
from games.core.moves import Action
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.shengji.declaring import Declaration
from games.shengji.trumps import NO_TRUMP
from games.tractor import words
from games.tractor.bots import calling
from games.tractor.bots.calling import Call
from games.tractor.coach import verdicts
from games.tractor.coach.labels import RECOMMENDED, label
from games.tractor.view import TractorView

MOST = 4


def advise(view: TractorView) -> list[Advice]:
    """Nothing while it is best to wait for more cards."""
    ranked = calling.ranked(view)
    if not ranked[0].action:
        return []
    return [
        Advice(
            call.action,
            (*reasons(view, call), *([verdicts.shortfall(ranked[0].score - call.score)] * (n > 0))),
            label(view, call.action),
            badges=() if n else (RECOMMENDED,),
        )
        for n, call in enumerate(ranked[:MOST])
        if call.action
    ]


def assess(view: TractorView, action: Action) -> Verdict | None:
    ranked = calling.ranked(view)
    if len(ranked) == 1:
        return None
    verb, *cards = action.split()
    shown = Declaration(view.me, tuple(cards)) if verb == "declare" else None
    best, mine = ranked[0], next(call for call in ranked if call.shown == shown)
    if mine == best:
        return verdicts.agree(_deed(view, mine), reasons(view, mine))
    why = reasons(view, mine if mine.shown else best)
    return verdicts.compare(_deed(view, mine), _deed(view, best), best.score - mine.score, why)


def reasons(view: TractorView, call: Call) -> tuple[Text, ...]:
    standing = view.declaration
    if not call.shown:
        if standing:
            return (Text(_("The trump stays as it is.")), length(view, standing.suit))
        if len(view.prompt.options if view.prompt else ()) == 1:
            return (Text(_("There is nothing in the hand to declare with.")),)
        return (Text(_("It leaves the choice of trumps to the others.")),)
    told = [length(view, call.shown.suit)]
    if standing and standing.seat == view.me:
        told.append(Text(_("Only jokers can overturn a pair.")))
    elif standing and standing.suit != call.shown.suit:
        told.append(length(view, standing.suit))
    if view.dealer is None:
        told.append(Text(_("In a first hand, the last to declare deals and takes the kitty.")))
    elif call.shown.suit == NO_TRUMP:
        told.append(Text(_("No-trump favours the attackers.")))
    return tuple(told)


def length(view: TractorView, suit: str) -> Text:
    if suit == NO_TRUMP:
        line = _(
            "Jokers and level cards: %(count)s in the hand, against an even share of %(even)s."
        )
    else:
        line = _("%(suit)s: %(count)s in the hand, against an even share of %(even)s.")
    even = f"{calling.fair_share(view, suit):.1f}"
    return Text(line, suit=words.suit(suit), count=calling.length(view, suit), even=even)


def _deed(view: TractorView, call: Call) -> Text:
    if not call.shown:
        return Text(_("to wait for more cards") if view.dealing else _("not to declare"))
    return Text(_("to show %(cards)s"), cards=words.named(call.shown.cards))

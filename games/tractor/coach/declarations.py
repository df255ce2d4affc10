"""The coach on declaring. It is asked at every card of the deal, so it counts only the hand."""

from games.core.coaching import Advice, Verdict
from games.core.moves import Action
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.shengji import words
from games.shengji.declaring import Declaration
from games.shengji.trumps import NO_TRUMP
from games.tractor.bots.expert import declaring
from games.tractor.bots.expert.declaring import DeclaringOption
from games.tractor.coach import verdicts
from games.tractor.coach.labels import RECOMMENDED, label
from games.tractor.view import TractorView

MAX_OPTIONS = 4


def advise(view: TractorView) -> list[Advice]:
    """Return the options, or nothing while it is best to wait for more cards."""
    ranked = declaring.ranked(view)
    if not ranked[0].action:
        return []
    return [
        Advice(
            option.action,
            (
                *reasons(view, option),
                *([verdicts.cost_sentence(ranked[0].score - option.score)] * (n > 0)),
            ),
            label(view, option.action),
            badges=() if n else (RECOMMENDED,),
        )
        for n, option in enumerate(ranked[:MAX_OPTIONS])
        if option.action
    ]


def assess(view: TractorView, action: Action) -> Verdict | None:
    ranked = declaring.ranked(view)
    if len(ranked) == 1:
        return None
    verb, *cards = action.split()
    shown = Declaration(view.me, tuple(cards)) if verb == "declare" else None
    best, mine = ranked[0], next(option for option in ranked if option.shown == shown)
    if mine == best:
        return verdicts.agree(_describe(view, mine), reasons(view, mine))
    why = reasons(view, mine if mine.shown else best)
    return verdicts.compare(
        _describe(view, mine), _describe(view, best), best.score - mine.score, why
    )


def reasons(view: TractorView, option: DeclaringOption) -> tuple[Text, ...]:
    standing = view.declaration
    if not option.shown:
        if standing:
            return (Text(_("The trump stays as it is.")), length(view, standing.suit))
        if len(view.prompt.options if view.prompt else ()) == 1:
            return (Text(_("There is nothing in the hand to declare with.")),)
        return (Text(_("It leaves the choice of trumps to the others.")),)
    sentences = [length(view, option.shown.suit)]
    if standing and standing.seat == view.me:
        sentences.append(Text(_("Only jokers can overturn a pair.")))
    elif standing and standing.suit != option.shown.suit:
        sentences.append(length(view, standing.suit))
    if view.dealer is None:
        sentences.append(Text(_("In a first hand, the last to declare deals and takes the kitty.")))
    elif option.shown.suit == NO_TRUMP:
        sentences.append(Text(_("No-trump favours the attackers.")))
    return tuple(sentences)


def length(view: TractorView, suit: str) -> Text:
    """Return a sentence that compares the hand's length in a suit with a fair share."""
    if suit == NO_TRUMP:
        line = _(
            "Jokers and level cards: %(count)s in the hand, against an even share of %(even)s."
        )
    else:
        line = _("%(suit)s: %(count)s in the hand, against an even share of %(even)s.")
    even = f"{declaring.fair_share(view, suit):.1f}"
    return Text(line, suit=words.suit(suit), count=declaring.length(view, suit), even=even)


def _describe(view: TractorView, option: DeclaringOption) -> Text:
    if not option.shown:
        return Text(_("to wait for more cards") if view.dealing else _("not to declare"))
    return Text(_("to show %(cards)s"), cards=words.named(option.shown.cards))

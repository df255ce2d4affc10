"""The coach on declaring. It is asked at every card of the deal, so it counts only the hand."""

from collections.abc import Callable, Iterator, Sequence

from games.core.coaching import Advice, Verdict
from games.core.moves import Action
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.shengji import words
from games.shengji.bots import declaring
from games.shengji.bots.declaring import DeclaringOption
from games.shengji.coach import verdicts
from games.shengji.coach.labels import RECOMMENDED, label
from games.shengji.declaring import Declaration
from games.shengji.trumps import NO_TRUMP, TRUMPS
from games.shengji.view import ShengjiView

MAX_OPTIONS = 4

Ranked = Sequence[DeclaringOption]
Reasons = Callable[[DeclaringOption], Sequence[Text]]


def advise(view: ShengjiView, ranked: Ranked, reasons: Reasons) -> list[Advice]:
    """Return the options, or nothing while it is best to wait for more cards."""
    if not ranked[0].action:
        return []
    return [
        Advice(
            option.action,
            (
                *reasons(option),
                *([verdicts.cost_sentence(ranked[0].score - option.score)] * (n > 0)),
            ),
            label(view, option.action),
            badges=() if n else (RECOMMENDED,),
        )
        for n, option in enumerate(ranked[:MAX_OPTIONS])
        if option.action
    ]


def assess(view: ShengjiView, action: Action, ranked: Ranked, reasons: Reasons) -> Verdict | None:
    if len(ranked) == 1:
        return None
    verb, *cards = action.split()
    shown = Declaration(view.me, tuple(cards)) if verb == "declare" else None
    best, mine = ranked[0], next(option for option in ranked if option.shown == shown)
    if mine == best:
        return verdicts.agree(describe(view, mine), reasons(mine))
    why = reasons(mine if mine.shown else best)
    return verdicts.compare(
        describe(view, mine), describe(view, best), best.score - mine.score, why
    )


def overview(view: ShengjiView, ranked: Ranked) -> Iterator[Text]:
    showings = [option.shown for option in ranked if option.shown]
    if showings and not ranked[0].action:
        line = _("You could declare %(suit)s, but I would hold back.")
        yield Text(line, suit=words.suit(showings[0].suit))
        yield length(view, showings[0].suit)
    elif standing := view.declaration:
        line = _("As things stand, the trump is %(suit)s. Your trumps: %(count)s.")
        count = len(view.trump.of_suit(view.hand, TRUMPS))
        yield Text(line, suit=words.suit(standing.suit), count=count)
    else:
        line = _("Show a level card (%(level)s) of a long suit, to make that suit trump.")
        yield Text(line, level=view.trump.level)


def length(view: ShengjiView, suit: str) -> Text:
    """Return a sentence that compares the hand's length in a suit with a fair share."""
    if suit == NO_TRUMP:
        line = _(
            "Jokers and level cards: %(count)s in the hand, against an even share of %(even)s."
        )
    else:
        line = _("%(suit)s: %(count)s in the hand, against an even share of %(even)s.")
    even = f"{declaring.fair_share(view, suit):.1f}"
    return Text(line, suit=words.suit(suit), count=declaring.length(view, suit), even=even)


def describe(view: ShengjiView, option: DeclaringOption) -> Text:
    if not option.shown:
        return Text(_("to wait for more cards") if view.dealing else _("not to declare"))
    return Text(_("to show %(cards)s"), cards=words.named(option.shown.cards))

"""The reasons for declaring, or for not declaring."""

from functools import partial

from games.core.coaching import Advice, Verdict
from games.core.moves import Action
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.shengji.bots.declaring import DeclaringOption
from games.shengji.coach import declarations
from games.shengji.coach.declarations import length
from games.shengji.trumps import NO_TRUMP
from games.tractor.bots.expert import declaring
from games.tractor.view import TractorView


def advise(view: TractorView) -> list[Advice]:
    return declarations.advise(view, declaring.ranked(view), partial(reasons, view))


def assess(view: TractorView, action: Action) -> Verdict | None:
    return declarations.assess(view, action, declaring.ranked(view), partial(reasons, view))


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

"""The coach's advice and verdicts on tribute and return."""

from collections.abc import Sequence
from dataclasses import replace

from games.cards import deck
from games.cards.deck import Card
from games.core.coaching import Advice, Verdict
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.guandan import tribute, words
from games.guandan.bots import tribute_choice
from games.guandan.bots.expert.evaluation import plan_of
from games.guandan.bots.tribute_choice import TributeOption
from games.guandan.coach.breaks import broken
from games.guandan.coach.options import MAX_OPTIONS, MIN_SCORE_GAP, RECOMMENDED
from games.guandan.ranks import in_order
from games.guandan.view import GuandanView


def advise(view: GuandanView) -> list[Advice]:
    return [
        Advice(
            tribute_choice.action(view, option),
            (_reason(view, option),),
            deck.name(option.card),
            (option.card,),
            () if index else (RECOMMENDED,),
        )
        for index, option in enumerate(tribute_choice.options(view)[:MAX_OPTIONS])
    ]


def verdict(view: GuandanView) -> Verdict | None:
    """Return the verdict on the card that the seat gave. The seat must not have played since."""
    for each in view.exchanges:
        if each.payer == view.me and each.paid:
            kept = deck.without(view.hand, [each.returned] if each.returned else [])
            hand = in_order([*kept, each.paid], view.level)
            return _judge(replace(view, hand=hand), tribute.payable(hand, view.level), each.paid)
        if each.receiver == view.me and each.returned:
            hand = in_order([*view.hand, each.returned], view.level)
            allowed = tribute.returnable(hand, view.level)
            return _judge(replace(view, hand=hand), allowed, each.returned)
    return None


def assess(view: GuandanView, given: Card) -> Verdict | None:
    """Return the verdict on a card that the seat may give now."""
    return _judge(view, tribute_choice.allowed_cards(view), given)


def _judge(view: GuandanView, allowed: Sequence[Card], given: Card) -> Verdict | None:
    if len(allowed) == 1:
        return None
    ranked = tribute_choice.ranked(view, allowed)
    best, mine = ranked[0], next(option for option in ranked if option.card == given)
    names = {"mine": deck.name(mine.card), "best": deck.name(best.card)}
    cost = round(mine.cost - best.cost, 3)
    if cost < MIN_SCORE_GAP:
        line = _("You gave the %(mine)s, which you could well spare.")
        return Verdict(True, Text(line, **names), (), cost)
    line = _("You gave the %(mine)s. I would have given the %(best)s.")
    return Verdict(False, Text(line, **names), (_reason(view, mine), _reason(view, best)), cost)


def _reason(view: GuandanView, option: TributeOption) -> Text:
    plan = plan_of(view)
    names = {"card": deck.name(option.card), "left": words.plays_and_bombs(option.rest)}
    if lost := broken(plan, [option.card], option.rest, view.wild):
        line = _("Giving the %(card)s takes from your %(lost)s, and leaves you %(left)s.")
        return Text(line, lost=words.play(lost.reading), **names)
    return Text(_("Giving the %(card)s breaks nothing up, and leaves you %(left)s."), **names)

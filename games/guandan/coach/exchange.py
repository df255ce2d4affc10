"""The coach on tribute and return."""

from collections.abc import Sequence
from dataclasses import replace

from games.cards import deck
from games.cards.deck import RANK, Card
from games.core.coaching import Advice, Verdict
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.guandan import tribute, words
from games.guandan.bots import tribute_choice
from games.guandan.bots.expert.evaluation import plan_of
from games.guandan.bots.tribute_choice import Gift
from games.guandan.coach.breaks import broken
from games.guandan.coach.options import CLOSE, MOST, RECOMMENDED
from games.guandan.ranks import in_order
from games.guandan.state import Phase
from games.guandan.view import GuandanView


def advise(view: GuandanView) -> list[Advice]:
    assert view.prompt and view.prompt.select
    gifts = tribute_choice.ranked(
        view, view.hand, [option.pieces[0] for option in view.prompt.options]
    )
    if view.phase is Phase.RETURN:
        ranks = [RANK[gift.card] for gift in gifts]
        gifts = [gift for index, gift in enumerate(gifts) if ranks.index(ranks[index]) == index]
    return [
        Advice(
            f"{view.prompt.select.verb} {gift.card}",
            (_reason(view, gift),),
            deck.name(gift.card),
            (gift.card,),
            () if index else (RECOMMENDED,),
        )
        for index, gift in enumerate(gifts[:MOST])
    ]


def verdict(view: GuandanView) -> Verdict | None:
    """On the card that the seat gave. It has not played since."""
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
    """On a card that the seat may give now."""
    assert view.prompt
    return _judge(view, [option.pieces[0] for option in view.prompt.options], given)


def _judge(view: GuandanView, allowed: Sequence[Card], given: Card) -> Verdict | None:
    if len(allowed) == 1:
        return None
    gifts = tribute_choice.ranked(view, view.hand, allowed)
    best, mine = gifts[0], next(gift for gift in gifts if gift.card == given)
    names = {"mine": deck.name(mine.card), "best": deck.name(best.card)}
    cost = round(mine.burden - best.burden, 3)
    if cost < CLOSE:
        line = _("You gave the %(mine)s, which you could well spare.")
        return Verdict(True, Text(line, **names), (), cost)
    line = _("You gave the %(mine)s. I would have given the %(best)s.")
    return Verdict(False, Text(line, **names), (_reason(view, mine), _reason(view, best)), cost)


def _reason(view: GuandanView, gift: Gift) -> Text:
    plan = plan_of(view)
    names = {"card": deck.name(gift.card), "left": words.outlook(gift.rest)}
    if lost := broken(plan, [gift.card], gift.rest, view.wild):
        line = _("Giving the %(card)s takes from your %(lost)s, and leaves you %(left)s.")
        return Text(line, lost=words.play(lost.reading), **names)
    return Text(_("Giving the %(card)s breaks nothing up, and leaves you %(left)s."), **names)

"""The coach's advice and verdicts on tribute and return."""

from collections.abc import Sequence
from dataclasses import replace

from games.cards import deck
from games.cards.deck import RANK, Card
from games.core.coaching import Advice, Verdict
from games.core.moves import Action
from games.guandan import tribute
from games.guandan.bots import tribute_choice
from games.guandan.bots.expert.evaluation import plan_of
from games.guandan.bots.tribute_choice import TributeOption
from games.guandan.coach.breaks import broken
from games.guandan.coach.comparison import MIN_ADVANTAGE
from games.guandan.coach.facts import Estimate, Fact, Known
from games.guandan.coach.options import MAX_OPTIONS
from games.guandan.coach.verdicts import MIN_SCORE_GAP
from games.guandan.coach.wording import statement
from games.guandan.ranks import in_order, power
from games.guandan.view import GuandanView


def advise(view: GuandanView) -> list[Advice]:
    shown, advice = tribute_choice.options(view)[:MAX_OPTIONS], []
    for option in shown:
        facts, badges = [_effect(view, option)], []
        if option is shown[0]:
            facts += [_advantage(view, option, second) for second in shown[1:2]]
            badges.append(Fact(Known.RECOMMENDED, card=option.card))
        advice.append(
            Advice(
                tribute_choice.action(view, option),
                tuple(statement(fact, view.me) for fact in facts),
                deck.name(option.card),
                (option.card,),
                tuple(statement(fact, view.me) for fact in badges),
            )
        )
    return advice


def describe(view: GuandanView, action: Action) -> Advice:
    """Return what giving a card does to the hand, with no opinion on it."""
    [option] = tribute_choice.ranked(view, action.split()[1:])
    said = statement(_effect(view, option), view.me)
    return Advice(action, (said,), deck.name(option.card), (option.card,))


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
    cost, effect = round(mine.cost - best.cost, 3), _effect(view, mine)
    is_spare = effect.claim is Known.GIFT_BREAKS_NOTHING
    claim: Known | Estimate = Estimate.SPARE_GIFT if is_spare else Estimate.GOOD_GIFT
    why = []
    if cost >= MIN_SCORE_GAP:
        claim, why = Known.OTHER_GIFT, [effect, _effect(view, best), _advantage(view, best, mine)]
    facts = (Fact(claim, plan=effect.plan, rest=mine.rest, card=given, other_card=best.card), *why)
    text, *said = (statement(fact, view.me) for fact in facts)
    return Verdict(cost < MIN_SCORE_GAP, text, tuple(said), cost)


def _effect(view: GuandanView, option: TributeOption) -> Fact:
    plan = plan_of(view)
    lost = broken(plan, [option.card], option.rest, view.wild)
    claim = Known.GIFT_BREAKS_NOTHING if len(option.rest) < len(plan) else Known.GIFT_REGROUPS
    claim = Known.GIFT_BREAKS if lost else claim
    return Fact(claim, group=lost, plan=plan, rest=option.rest, card=option.card)


def _advantage(view: GuandanView, best: TributeOption, other: TributeOption) -> Fact:
    """Return what puts one card ahead of another as the one to give."""
    height, claim = power(view.level), Estimate.EASIER_GIFT
    fact = Fact(claim, rest=best.rest, other_rest=other.rest, card=best.card, other_card=other.card)
    if other.cost - best.cost < MIN_ADVANTAGE:
        return replace(fact, claim=Estimate.CLOSE_GIFT)
    are_spare = all(
        _effect(view, each).claim is Known.GIFT_BREAKS_NOTHING for each in (best, other)
    )
    is_lower = height[RANK[best.card]] < height[RANK[other.card]]
    if are_spare and is_lower and len(best.rest) == len(other.rest):
        return replace(fact, claim=Known.GIVES_LOWER)
    return fact

"""The position in a few sentences: the trick, the hand, and what most needs watching."""

from collections.abc import Iterator
from itertools import islice

from games.cards.deck import BIG_JOKER
from games.core.text import Text
from games.guandan.coach.context import NEARLY_OUT
from games.guandan.coach.facts import Fact, Known
from games.guandan.coach.wording import statement
from games.guandan.plays import readings
from games.guandan.rules import SEATING
from games.guandan.splits import Split
from games.guandan.state import Phase
from games.guandan.view import GuandanView

MAX_GROUPS_IN_ONE_PLAY = 4
"""A hand that the plan splits further than this is not searched for a play of all its cards."""


def overview(view: GuandanView, plan: Split) -> tuple[Text, ...]:
    if view.phase is Phase.OVER:
        facts = [_ending(view)]
    else:
        facts = [_table(view), *([_hand(view, plan), *islice(_watch(view), 1)] if plan else [])]
    return tuple(statement(fact, view.me) for fact in facts)


def _table(view: GuandanView) -> Fact:
    if view.phase is Phase.TRIBUTE:
        return Fact(Known.YOU_OWE if view.prompt else Known.OTHERS_OWE)
    if view.phase is Phase.RETURN:
        return Fact(Known.YOU_RETURN if view.prompt else Known.OTHERS_RETURN)
    if view.refusers and view.phase is Phase.SHOWING:
        return Fact(Known.REFUSED)
    if view.phase is not Phase.PLAY or view.turn is None:
        return Fact(Known.LEVEL, rank=view.level)
    if not view.top:
        return Fact(Known.YOU_LEAD if view.turn == view.me else Known.OTHER_LEADS, seat=view.turn)
    maker = view.top.seat
    claim = Known.PLAYED if view.held[maker] else Known.WENT_OUT_ON
    return Fact(Known.YOUR_TOP if maker == view.me else claim, top=view.against, seat=maker)


def _hand(view: GuandanView, plan: Split) -> Fact:
    # The plan may keep a bomb apart even when the whole hand could go at once.
    is_one = len(plan) <= MAX_GROUPS_IN_ONE_PLAY and readings(view.hand, view.level, view.rules)
    return Fact(Known.ONE_PLAY if is_one else Known.PLAN, plan=plan)


def _watch(view: GuandanView) -> Iterator[Fact]:
    """Yield the things to watch, the most urgent first."""
    me, held = view.me, view.held
    for seat in sorted(SEATING.after(me), key=held.__getitem__):
        if 0 < held[seat] <= NEARLY_OUT:
            claim = Known.HELP if seat == SEATING.partner(me) else Known.WATCH
            yield Fact(claim, seat=seat, held=held[seat])
    if view.standing.at_stake:
        is_ours = view.standing.owner == SEATING.team(me)
        if not view.out:
            yield Fact(Known.YOU_AT_ACE if is_ours else Known.THEY_AT_ACE)
        elif SEATING.team(view.out[0]) == view.standing.owner:
            yield Fact(Known.AVOID_LAST if is_ours else Known.LEAVE_LAST)
    highest = next((rank for rank, copies in view.counter if copies), BIG_JOKER)
    if highest == view.level:
        yield Fact(Known.NO_JOKERS)
    elif highest != BIG_JOKER:
        yield Fact(Known.NOTHING_ABOVE, rank=highest)


def _ending(view: GuandanView) -> Fact:
    first = view.out[0]
    if SEATING.team(first) != SEATING.team(view.me):
        return Fact(Known.THEY_WON, seat=first)
    results = Known.FIRST_AND_SECOND, Known.FIRST_AND_THIRD, Known.FIRST_AND_LAST
    return Fact(results[view.out.index(SEATING.partner(first)) - 1])

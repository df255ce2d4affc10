"""The position in a few facts: the seat's side, the points, and what the count shows."""

from collections.abc import Iterator

from games.friends.bots.expert.playing import PlayEvaluator
from games.friends.coach.declarations import DeclarationExplainer
from games.friends.coach.facts import FriendsEstimate, FriendsKnown
from games.friends.coach.labels import FriendsWording
from games.friends.view import FriendsView, Role
from games.shengji.coach.facts import Fact, Known
from games.shengji.state import Phase
from games.shengji.trumps import TRUMPS, points

MIN_LEAD = 0.1
"""A seat is named as a likely friend only if its chance is this far above the next seat's."""
MAX_VOID_SUITS = 2

_ROLES = {
    Role.DEALER: FriendsKnown.DEALER,
    Role.FRIEND: FriendsKnown.FRIEND,
    Role.ATTACKER: FriendsKnown.ATTACKER,
}


def overview(view: FriendsView) -> list[Fact]:
    if view.is_declaring:
        return DeclarationExplainer(view, FriendsWording(view)).overview()
    if view.phase is Phase.OVER:
        return [Fact(Known.FINAL_POINTS, points=view.trick_points, buried=points(view.kitty))]
    if view.phase is Phase.BURYING:
        task = FriendsKnown.TO_BURY if view.rules.call_count else Known.TO_BURY
        return [Fact(task if view.prompt else Known.DEALER_BURIES, count=view.rules.kitty_size)]
    if view.phase is Phase.CALLING:
        return [Fact(FriendsKnown.TO_CALL if view.prompt else FriendsKnown.DEALER_CALLS)]
    return list(_in_play(view))


def _in_play(view: FriendsView) -> Iterator[Fact]:
    evaluator = PlayEvaluator(view)
    if role := _ROLES.get(view.roles[view.me]):
        yield Fact(role)
    elif evaluator.called:
        yield Fact(FriendsKnown.HOLDS_CALLED, tuple(c for c in view.hand if c in evaluator.called))
        if 0 < evaluator.guess.mine < 1:
            yield Fact(
                FriendsEstimate.WOULD_JOIN
                if evaluator.prefers_joining
                else FriendsEstimate.WOULD_STAY
            )
    else:
        yield Fact(FriendsKnown.CANNOT_JOIN)
    settled = FriendsKnown.ENOUGH if view.points >= view.points_to_win else FriendsKnown.TOTAL
    total = settled if view.sides_are_known else FriendsKnown.OPEN_TOTAL
    yield Fact(total, points=view.points, count=view.points_to_win)
    if view.hand:
        yield from _likely_friend(evaluator)
        yield from _counted(evaluator)


def _likely_friend(evaluator: PlayEvaluator) -> Iterator[Fact]:
    view, chances = evaluator.view, evaluator.guess.with_dealers
    undecided = [seat for seat in evaluator.count.others if view.roles[seat] is Role.UNDECIDED]
    ranked = sorted(undecided, key=lambda seat: -chances[seat])
    if len(ranked) > 1 and chances[ranked[0]] - chances[ranked[1]] >= MIN_LEAD:
        yield Fact(FriendsEstimate.LIKELY_FRIEND, seats=(ranked[0],), chance=chances[ranked[0]])


def _counted(evaluator: PlayEvaluator) -> Iterator[Fact]:
    count, suits = evaluator.count, evaluator.hand.suits
    yield Fact(Known.TRUMPS, count=len(suits[TRUMPS]), unseen=len(count.outstanding(TRUMPS)))
    # At a large table every void would fill the panel, so only the seat's long suits are listed.
    held = sorted(filter(suits.get, suits), key=lambda suit: -len(suits[suit]))
    out = [(suit, tuple(s for s in count.others if (s, suit) in count.voids)) for suit in held]
    listed = [Fact(FriendsKnown.SHOWN_OUT, suit=suit, seats=seats) for suit, seats in out if seats]
    yield from listed[:MAX_VOID_SUITS]

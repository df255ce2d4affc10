"""The position in a few sentences: the seat's side, the points, and what the count shows."""

from collections.abc import Iterator

from games.core.text import Text
from games.core.text import gettext_noop as _
from games.friends.bots.expert.playing import PlayEvaluator
from games.friends.coach.declarations import DeclarationExplainer
from games.friends.coach.facts import Estimate, Fact, Known
from games.friends.view import FriendsView, Role
from games.shengji.coach import declarations
from games.shengji.state import Phase
from games.shengji.trumps import TRUMPS, points

MIN_LEAD = 0.1
"""A seat is named as a likely friend only if its chance is this far above the next seat's."""
MAX_VOID_SUITS = 2

_ROLES = {Role.DEALER: Known.DEALER, Role.FRIEND: Known.FRIEND, Role.ATTACKER: Known.ATTACKER}


def overview(view: FriendsView) -> tuple[Text, ...]:
    if view.is_declaring:
        return _declaring(view)
    if view.phase is Phase.OVER:
        line = _("The attackers took %(taken)s points in tricks, and %(buried)s lay in the kitty.")
        return (Text(line, taken=view.trick_points, buried=points(view.kitty)),)
    if view.phase is Phase.BURYING:
        return (Text(_burying(view), count=view.rules.kitty_size),)
    if view.phase is Phase.CALLING:
        if view.prompt:
            return (Text(_("Call a high card of a suit that you can lead.")),)
        return (Text(_("The dealer is calling friends, and then leads.")),)
    return tuple(fact.text(view) for fact in facts(view))


def facts(view: FriendsView) -> Iterator[Fact]:
    """Yield the facts of a position in play."""
    evaluator = PlayEvaluator(view)
    if role := _ROLES.get(view.roles[view.me]):
        yield Fact(role)
    elif evaluator.called:
        yield Fact(Known.HOLDS_CALLED, tuple(c for c in view.hand if c in evaluator.called))
        if 0 < evaluator.guess.mine < 1:
            yield Fact(Estimate.WOULD_JOIN if evaluator.prefers_joining else Estimate.WOULD_STAY)
    else:
        yield Fact(Known.CANNOT_JOIN)
    total = Known.TOTAL if view.sides_are_known else Known.OPEN_TOTAL
    yield Fact(total, points=view.points, count=view.points_to_win)
    if view.hand:
        yield from _likely_friend(evaluator)
        yield from _counted(evaluator)


def _declaring(view: FriendsView) -> tuple[Text, ...]:
    explainer = DeclarationExplainer(view)
    best, *others = explainer.options
    # While the coach would wait it shows no options, so its reason belongs here.
    why = explainer.advantage(best, others[0]) if others and not best.action else []
    return (*declarations.overview(view, explainer.options), *(fact.text(view) for fact in why))


def _burying(view: FriendsView) -> str:
    if not view.prompt:
        return _("The dealer is burying %(count)s cards.")
    if view.rules.call_count:
        return _("Bury %(count)s cards. Keep a low card of a suit that you mean to call.")
    return _("Bury %(count)s cards. Emptying a suit lets you ruff it.")


def _likely_friend(evaluator: PlayEvaluator) -> Iterator[Fact]:
    view, chances = evaluator.view, evaluator.guess.with_dealers
    undecided = [seat for seat in evaluator.count.others if view.roles[seat] is Role.UNDECIDED]
    ranked = sorted(undecided, key=lambda seat: -chances[seat])
    if len(ranked) > 1 and chances[ranked[0]] - chances[ranked[1]] >= MIN_LEAD:
        yield Fact(Estimate.LIKELY_FRIEND, seats=(ranked[0],), chance=chances[ranked[0]])


def _counted(evaluator: PlayEvaluator) -> Iterator[Fact]:
    count, suits = evaluator.count, evaluator.hand.suits
    yield Fact(Known.TRUMPS, count=len(suits[TRUMPS]), unseen=len(count.outstanding(TRUMPS)))
    # At a large table every void would fill the panel, so only the seat's long suits are listed.
    held = sorted(filter(suits.get, suits), key=lambda suit: -len(suits[suit]))
    out = [(suit, tuple(s for s in count.others if (s, suit) in count.voids)) for suit in held]
    listed = [Fact(Known.SHOWN_OUT, suit=suit, seats=seats) for suit, seats in out if seats]
    yield from listed[:MAX_VOID_SUITS]

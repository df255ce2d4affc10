"""Facts about what a play does in this trick."""

from collections.abc import Iterator
from math import prod

from games.friends.bots import sides
from games.friends.bots.expert.playing import Cards, PlayEvaluator
from games.friends.coach.facts import FriendsEstimate, FriendsKnown
from games.friends.view import FriendsView
from games.shengji import units
from games.shengji.coach.calibration import calibrated
from games.shengji.coach.facts import Estimate, Fact, Known
from games.shengji.tricks import Trick
from games.shengji.trumps import TRUMPS


def describe(evaluator: PlayEvaluator, play: Cards) -> Iterator[Fact]:
    view, count, trick = evaluator.view, evaluator.count, evaluator.view.trick_after(play)
    if risks := evaluator.throw_risks(play):
        yield Fact(Estimate.THROW_STANDS, chance=prod(risks.values()))
        return
    yield from joining(view, play)
    if any(call.is_spent for call in sides.answered_by(view, play)):
        yield Fact(FriendsKnown.SPENDS_CALL)
    if not count.still_to_play(trick):
        yield from _last_to_play(evaluator, play)
        return
    if not view.trick and not count.rivals(units.split(play, view.trump)[0]):
        is_throw = len(units.shape(play, view.trump)) > 1
        yield Fact(Known.SAFE_THROW if is_throw else Known.TOP_LEAD, play)
    elif view.trick and trick.winner == view.me:
        yield Fact(FriendsKnown.GOES_AHEAD)
    yield Fact(Estimate.CHANCE, chance=calibrated(evaluator.chances(play).ours))


def ruff(evaluator: PlayEvaluator, play: Cards) -> list[Fact]:
    """Return the warning that a later seat may ruff a trick which this play is winning."""
    view, count, trick = evaluator.view, evaluator.count, evaluator.view.trick_after(play)
    if trick.winner != view.me or evaluator.throw_risks(play):
        return []
    suit, later = view.trump.suits[trick.lead[0]], count.still_to_play(trick)
    may_ruff = [s for s in later if (s, suit) in count.voids and (s, TRUMPS) not in count.voids]
    if may_ruff and _can_be_ruffed(evaluator, trick):
        return [Fact(FriendsKnown.MAY_RUFF, suit=suit, seats=tuple(may_ruff))]
    return []


def joining(view: FriendsView, play: Cards) -> list[Fact]:
    """Return the fact that the play makes the seat a friend, if it does."""
    answered = sides.answered_by(view, play)
    return [Fact(FriendsKnown.JOINS, (call.card,)) for call in answered if not call.is_spent]


def _can_be_ruffed(evaluator: PlayEvaluator, trick: Trick) -> bool:
    """Return whether a trump is unseen, and a higher one if the trick is ruffed already."""
    trump, unseen = evaluator.view.trump, evaluator.count.outstanding(TRUMPS)
    if trump.suits[trick.best[0]] != TRUMPS:
        return bool(unseen)
    return any(trump.steps[rival] > trump.steps[card] for rival in unseen for card in trick.best)


def _last_to_play(evaluator: PlayEvaluator, play: Cards) -> Iterator[Fact]:
    view, trick = evaluator.view, evaluator.view.trick_after(play)
    if trick.winner == view.me:
        yield Fact(Known.TAKES, play, points=trick.points)
        return
    with_dealer = {view.is_with_dealer(seat) for seat in (view.me, trick.winner)}
    is_partner = with_dealer == {True} or (view.sides_are_known and with_dealer == {False})
    claim = FriendsKnown.GOES_TO_PARTNER if is_partner else FriendsKnown.GOES_TO
    yield Fact(claim, seats=(trick.winner,), points=trick.points)
    if 0 < (chance := evaluator.guess_after(play).with_me[trick.winner]) < 1:
        yield Fact(FriendsEstimate.SAME_SIDE, seats=(trick.winner,), chance=chance)

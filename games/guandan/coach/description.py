"""What a move does, whatever the other moves are. The search says what it is worth."""

from collections.abc import Iterator

from games.core.coaching import Advice
from games.guandan.bots.expert.evaluation import Evaluator, ScoredPlay
from games.guandan.coach.context import LIKELY, OptionContext
from games.guandan.coach.counting import CardCount
from games.guandan.coach.facts import Estimate, Fact, Known
from games.guandan.coach.options import offer
from games.guandan.coach.reasons import MAX_REASONS
from games.guandan.coach.shape import effect
from games.guandan.coach.tactics import blocks, prospect, retake
from games.guandan.readings import Play

MAX_WATCHED_CARDS = 3
"""It is worth saying that an opponent cannot go out only if they hold this many cards or fewer."""
_DRAWBACKS = frozenset(
    {
        *(Known.BREAKS, Known.ADDS_PLAYS, Known.SPENDS_BOMB, Known.OVERTAKES, Known.YIELDS_LEAD),
        *(Estimate.LETS_OUT, Estimate.SHUTS_PARTNER_OUT),
    }
)
"""These claims argue against their move, so none is given as the reason for it."""


def describe(evaluator: Evaluator, count: CardCount, play: Play | None) -> Advice:
    facts = _facts(evaluator, count, play)
    badges = [Known.BOMB] if play and play.reading.is_bomb else [] if play else [Known.PASS]
    return offer(evaluator.view.me, play, facts[:MAX_REASONS], badges)


def contrast(
    evaluator: Evaluator, play: Play | None, better: Play | None
) -> tuple[list[Fact], Fact | None]:
    """Return what a move does and what counts against it, and a merit of the better one alone."""
    count = CardCount(evaluator.view)
    (first, *further), others = _facts(evaluator, count, play), _facts(evaluator, count, better)
    shared = {_gist(fact) for fact in (first, *further)} & set(map(_gist, others))
    faults = [fact for fact in further if fact.claim in _DRAWBACKS and _gist(fact) not in shared]
    merits = (f for f in others if f.claim not in _DRAWBACKS and _gist(f) not in shared)
    return [first, *faults[:1]], next(merits, None)


def _gist(fact: Fact) -> tuple[object, ...]:
    """Return what a fact says, apart from the name of its play."""
    return fact.claim, fact.seat, len(fact.rest) if fact.claim is Known.BREAKS_NOTHING else 0


def _facts(evaluator: Evaluator, count: CardCount, play: Play | None) -> list[Fact]:
    option = evaluator.evaluate(play) if play else ScoredPlay(None, evaluator.plan, {})
    context = OptionContext(evaluator, [option], option, count)
    return list(_of_a_play(context) if play else _of_a_pass(context))


def _of_a_play(context: OptionContext) -> Iterator[Fact]:
    yield effect(context)
    if not context.option.rest:
        return
    top = context.view.top
    if top and top.seat == context.odds.partner:
        yield context.fact(Known.OVERTAKES)
    yield from _last_cards(context)
    claim = prospect(context)
    if claim is not Estimate.COSTS_THEM:
        yield context.fact(claim)
    elif not context.play.reading.is_bomb:
        fact = retake(context)
        if fact and fact.group and context.odds.stands(fact.group.reading) >= LIKELY:
            yield fact


def _last_cards(context: OptionContext) -> Iterator[Fact]:
    """Yield what the play does to the seats that are about to go out."""
    view, odds, reading = context.view, context.odds, context.play.reading
    likeliest = max(odds.opponents, key=lambda seat: context.goes_out(seat, reading))
    shortest = min(odds.opponents, key=view.held.__getitem__)
    is_watched = not reading.is_bomb and view.held[shortest] <= MAX_WATCHED_CARDS
    if context.goes_out(likeliest, reading):
        yield context.fact(Estimate.LETS_OUT, likeliest)
    elif fact := blocks(context):
        yield fact
    elif is_watched and not context.count.may_go_out(shortest, reading):
        yield context.fact(Known.CANNOT_GO_OUT, shortest)
    if context.goes_out(odds.partner, reading):
        yield context.fact(Estimate.FEEDS, odds.partner)
    elif _partner_may_go_out(context):
        yield context.fact(Estimate.SHUTS_PARTNER_OUT, odds.partner)


def _partner_may_go_out(context: OptionContext) -> bool:
    partner, against = context.odds.partner, context.view.against
    is_waiting = partner in context.evaluator.yet_to_play
    return bool(against and is_waiting and context.goes_out(partner, against))


def _of_a_pass(context: OptionContext) -> Iterator[Fact]:
    view, partner = context.view, context.odds.partner
    assert view.top
    if not view.options:
        yield context.fact(Known.CANNOT_BEAT)
    elif view.top.seat == partner:
        yield context.fact(Known.LEAVES_PARTNER if view.held[partner] else Known.PARTNER_OUT)
    else:
        yield context.fact(Known.YIELDS_LEAD, context.evaluator.next_leader)
        if partner in context.evaluator.yet_to_play:
            yield context.fact(Known.PARTNER_TO_PLAY, partner)

"""The coach's verdict on a play or a pass."""

from collections import Counter

from games.core.coaching import Verdict
from games.guandan.bots.expert.evaluation import Evaluator, ScoredPlay
from games.guandan.coach.breaks import by_rank
from games.guandan.coach.comparison import deciding_reason
from games.guandan.coach.context import OptionContext
from games.guandan.coach.facts import Estimate, Fact, Known
from games.guandan.coach.reasons import objections, reasons
from games.guandan.coach.wording import statement
from games.guandan.readings import Kind, Play
from games.guandan.state import Turn
from games.guandan.view import GuandanView

MIN_SCORE_GAP = 0.2
"""A difference of score below this, in leads, is too small to call one option better."""
MAX_COST = 10
"""A verdict's cost is capped, because the score of going out serves only to rank it first."""


def verdict(view: GuandanView, turn: Turn) -> Verdict:
    """Return the verdict on a turn, given the view from which the seat made it."""
    if not view.options:
        return Verdict(True, statement(Fact(Known.FORCED_PASS), view.me))
    evaluator = Evaluator(view)
    ranked = evaluator.ranked()
    best = ranked[0]
    mine = evaluator.evaluate(turn.play) if turn.play else next(o for o in ranked if not o.play)
    # Any way of going out is as good as another.
    is_equal = not mine.rest or _differs_only_in_suits(view, mine.play, best)
    gap = 0 if is_equal else min(best.score - mine.score, MAX_COST)
    context, agrees = OptionContext(evaluator, ranked, best), gap < MIN_SCORE_GAP
    is_same = (mine.play and mine.play.reading) == (best.play and best.play.reading)
    claim: Known | Estimate
    why: tuple[Fact, ...] = ()
    if not agrees and is_same:
        claim, why = Estimate.OTHER_CARDS, _what_other_cards_save(context, mine)
    elif not agrees:
        claim, why = Known.OTHER_MOVE, objections(context, mine)
    elif is_same:
        claim, why = Known.SAME_MOVE, _why_best(context)
    else:
        claim = Estimate.BETTER_MOVE if gap < -MIN_SCORE_GAP else Estimate.AS_GOOD
    text, *said = (statement(f, view.me) for f in (Fact(claim, mine.play, best.play), *why))
    return Verdict(agrees, text, tuple(said), round(max(0, gap), 3))


def _why_best(context: OptionContext) -> tuple[Fact, ...]:
    second = context.runner_up
    return (deciding_reason(context, second),) if second else reasons(context)[:1]


def _differs_only_in_suits(view: GuandanView, play: Play | None, best: ScoredPlay) -> bool:
    """Return whether a play is the best one in other suits, which no straight flush needs."""
    if not (play and best.play and play.reading == best.play.reading):
        return False
    flushes = (each for each in best.rest if each.reading.kind is Kind.STRAIGHT_FLUSH)
    needed = Counter(card for each in (play, *flushes) for card in each.cards)
    is_alike = by_rank(play.cards, view.wild) == by_rank(best.play.cards, view.wild)
    return is_alike and needed <= Counter(view.hand)


def _what_other_cards_save(best: OptionContext, chosen: ScoredPlay) -> tuple[Fact, ...]:
    """Return the chosen cards' effect alone, since both plays would go by the same name."""
    mine = best.for_option(chosen)
    if mine.breaks and mine.breaks != best.breaks:
        return (mine.fact(Known.BREAKS, group=mine.breaks),)
    return ()

"""The few options that the coach shows, with their badges, and its verdict on the one taken."""

from collections.abc import Sequence

from games.core.coaching import Advice, Verdict
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.guandan import words
from games.guandan.bots.expert.evaluation import Evaluator, ScoredPlay
from games.guandan.coach.context import OptionContext
from games.guandan.coach.reasons import merit, objection, reasons
from games.guandan.readings import Play
from games.guandan.state import PASS, Turn
from games.guandan.view import GuandanView

MAX_OPTIONS = 6
RUNNERS_UP = 2
MIN_SCORE_GAP = 0.2
"""A difference of score below this, in leads, is too small to call one option better."""
MAX_COST = 10
"""A verdict's cost is capped, because the score of going out serves only to rank it first."""

RECOMMENDED = Text(_("Recommended"))
_SMALLEST, _LARGEST = Text(_("Smallest")), Text(_("Largest"))
_BOMB, _PASS = Text(_("Bomb")), Text(_("Pass"))


def advise(evaluator: Evaluator) -> list[Advice]:
    ranked = evaluator.ranked()
    badges = _badges(evaluator.view, ranked)
    return [
        offer(option.play, reasons(OptionContext(evaluator, ranked, option)), tuple(badges[index]))
        for index, option in enumerate(ranked)
        if index in badges
    ]


def offer(play: Play | None, why: tuple[Text, ...], badges: tuple[Text, ...] = ()) -> Advice:
    if not play:
        return Advice(PASS, why, Text(_("Play nothing")), (), badges)
    return Advice(play.action, why, words.play(play.reading), play.cards, badges)


def _badges(view: GuandanView, ranked: Sequence[ScoredPlay]) -> dict[int, list[Text]]:
    """Map the index of each option to show to its badges. Only a reading's best play is shown."""
    readings = [option.play and option.play.reading for option in ranked]
    distinct = {readings.index(reading): reading for reading in readings}
    plain = {i: r.height(view.level) for i, r in distinct.items() if r and not r.is_bomb}
    bombs = [i for i, reading in distinct.items() if reading and reading.is_bomb]
    badges = {0: [RECOMMENDED]}
    if len(set(plain.values())) > 1:
        badges.setdefault(min(plain, key=plain.__getitem__), []).append(_SMALLEST)
        badges.setdefault(max(plain, key=plain.__getitem__), []).append(_LARGEST)
    if None in readings:
        badges.setdefault(readings.index(None), []).append(_PASS)
    for index in (*bombs[:1], *list(distinct)[: 1 + RUNNERS_UP]):
        if len(badges) < MAX_OPTIONS:
            badges.setdefault(index, [])
    for index in badges.keys() & bombs:
        badges[index].append(_BOMB)
    return badges


def verdict(view: GuandanView, turn: Turn) -> Verdict:
    """Return the verdict on a turn, given the view from which the seat made it."""
    if not view.options:
        return Verdict(True, Text(_("You had nothing to beat it with, so passing was right.")))
    evaluator = Evaluator(view)
    ranked = evaluator.ranked()
    best = ranked[0]
    mine = evaluator.evaluate(turn.play) if turn.play else next(o for o in ranked if not o.play)
    # Any way of going out is as good as another.
    gap = min(best.score - mine.score, MAX_COST) if mine.rest else 0
    names = {"mine": _move_name(mine), "best": _move_name(best)}
    context, cost = OptionContext(evaluator, ranked, best), round(max(0, gap), 3)
    if names["mine"] == names["best"] and gap < MIN_SCORE_GAP:
        line = _("You chose %(mine)s, just as I would have.")
        return Verdict(True, Text(line, **names), reasons(context)[:1], cost)
    if gap < -MIN_SCORE_GAP:
        line = _("You chose %(mine)s. Well spotted: that is better than my idea, %(best)s.")
    elif gap < MIN_SCORE_GAP:
        line = _("You chose %(mine)s. That is about as good as my idea, %(best)s.")
    elif names["mine"] == names["best"]:
        line = _("You chose %(mine)s, as I would have, but other cards would have cost you less.")
    else:
        line = _("You chose %(mine)s. I would have chosen %(best)s.")
    if gap < MIN_SCORE_GAP:
        return Verdict(True, Text(line, **names), (), cost)
    why = objection(context.for_option(mine)) if best.rest or not mine.play else None
    return Verdict(False, Text(line, **names), (why,) if why else merit(context, mine), cost)


def _move_name(option: ScoredPlay) -> Text:
    if not option.play:
        return Text(_("to pass"))
    return Text(_("the %(play)s"), play=words.play(option.play.reading))

"""The few options that the coach shows, with their badges, and its verdict on the one taken."""

from collections.abc import Sequence

from games.core.coaching import Advice, Verdict
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.guandan import words
from games.guandan.bots.expert.evaluation import Expert, Weighed
from games.guandan.coach.context import Case
from games.guandan.coach.reasons import merit, objection, reasons
from games.guandan.readings import Play
from games.guandan.state import PASS, Turn
from games.guandan.view import GuandanView

MOST = 6
RUNNERS_UP = 2
CLOSE = 0.2
"""A difference of score, in leads, that is too small to call one option better."""
WORST = 10
"""The most that a decision costs. The score of going out only ranks it first, and is no measure."""

RECOMMENDED = Text(_("Recommended"))
_SMALLEST, _LARGEST = Text(_("Smallest")), Text(_("Largest"))
_BOMB, _PASS = Text(_("Bomb")), Text(_("Pass"))


def advise(expert: Expert) -> list[Advice]:
    ranked = expert.ranked()
    badges = _badges(expert.view, ranked)
    return [
        offer(option.play, reasons(Case(expert, ranked, option)), tuple(badges[index]))
        for index, option in enumerate(ranked)
        if index in badges
    ]


def offer(play: Play | None, why: tuple[Text, ...], badges: tuple[Text, ...] = ()) -> Advice:
    if not play:
        return Advice(PASS, why, Text(_("Play nothing")), (), badges)
    return Advice(play.action, why, words.play(play.reading), play.cards, badges)


def _badges(view: GuandanView, ranked: Sequence[Weighed]) -> dict[int, list[Text]]:
    """The options to show, by their place in the ranking: the best of each reading alone."""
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
        if len(badges) < MOST:
            badges.setdefault(index, [])
    for index in badges.keys() & bombs:
        badges[index].append(_BOMB)
    return badges


def verdict(view: GuandanView, turn: Turn) -> Verdict:
    """On what the seat did, from the view that it had then."""
    if not view.options:
        return Verdict(True, Text(_("You had nothing to beat it with, so passing was right.")))
    expert = Expert(view)
    ranked = expert.ranked()
    best = ranked[0]
    mine = expert.weigh(turn.play) if turn.play else next(o for o in ranked if not o.play)
    # Any way of going out is as good as another.
    gap = min(best.score - mine.score, WORST) if mine.rest else 0
    names = {"mine": _deed(mine), "best": _deed(best)}
    case, cost = Case(expert, ranked, best), round(max(0, gap), 3)
    if names["mine"] == names["best"] and gap < CLOSE:
        line = _("You chose %(mine)s, just as I would have.")
        return Verdict(True, Text(line, **names), reasons(case)[:1], cost)
    if gap < -CLOSE:
        line = _("You chose %(mine)s. Well spotted: that is better than my idea, %(best)s.")
    elif gap < CLOSE:
        line = _("You chose %(mine)s. That is about as good as my idea, %(best)s.")
    elif names["mine"] == names["best"]:
        line = _("You chose %(mine)s, as I would have, but other cards would have cost you less.")
    else:
        line = _("You chose %(mine)s. I would have chosen %(best)s.")
    if gap < CLOSE:
        return Verdict(True, Text(line, **names), (), cost)
    why = objection(case.of(mine)) if best.rest or not mine.play else None
    return Verdict(False, Text(line, **names), (why,) if why else merit(case, mine), cost)


def _deed(option: Weighed) -> Text:
    if not option.play:
        return Text(_("to pass"))
    return Text(_("the %(play)s"), play=words.play(option.play.reading))

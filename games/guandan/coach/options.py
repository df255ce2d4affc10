"""The few options that the coach shows, with their badges."""

from collections.abc import Iterable, Sequence

from games.core.coaching import Advice
from games.core.moves import Seat
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.guandan import words
from games.guandan.bots.expert.evaluation import Evaluator, ScoredPlay
from games.guandan.coach.context import OptionContext
from games.guandan.coach.facts import Fact, Known
from games.guandan.coach.reasons import reasons
from games.guandan.coach.wording import statement
from games.guandan.readings import Play
from games.guandan.state import PASS
from games.guandan.view import GuandanView

MAX_OPTIONS = 6
RUNNERS_UP, RUNNERS_UP_ON_LEAD = 2, 4


def advise(evaluator: Evaluator) -> list[Advice]:
    ranked = evaluator.ranked()
    best, me = OptionContext(evaluator, ranked, ranked[0]), evaluator.view.me
    return [
        offer(me, ranked[index].play, reasons(best.for_option(ranked[index])), badges)
        for index, badges in sorted(_badges(evaluator.view, ranked).items())
    ]


def offer(me: Seat, play: Play | None, why: Iterable[Fact], badges: Iterable[Known] = ()) -> Advice:
    said = tuple(statement(fact, me) for fact in why)
    marks = tuple(statement(Fact(badge, play), me) for badge in badges)
    if not play:
        return Advice(PASS, said, Text(_("Play nothing")), (), marks)
    return Advice(play.action, said, words.play(play.reading), play.cards, marks)


def _badges(view: GuandanView, ranked: Sequence[ScoredPlay]) -> dict[int, list[Known]]:
    """Map the index of each option to show to its badges. Only a reading's best play is shown."""
    readings = [option.play and option.play.reading for option in ranked]
    distinct = {readings.index(reading): reading for reading in readings}
    plain = {i: r.height(view.level) for i, r in distinct.items() if r and not r.is_bomb}
    bombs = [i for i, reading in distinct.items() if reading and reading.is_bomb]
    badges = {0: [Known.RECOMMENDED]}
    # Leads are of different kinds, so none of them is smaller or larger than another.
    if view.top and len(plain) > 1:
        badges.setdefault(min(plain, key=plain.__getitem__), []).append(Known.SMALLEST)
        badges.setdefault(max(plain, key=plain.__getitem__), []).append(Known.LARGEST)
    if None in readings:
        badges.setdefault(readings.index(None), []).append(Known.PASS)
    runners_up = RUNNERS_UP if view.top else RUNNERS_UP_ON_LEAD
    for index in (*bombs[:1], *list(distinct)[: 1 + runners_up]):
        if len(badges) < MAX_OPTIONS:
            badges.setdefault(index, [])
    for index in badges.keys() & bombs:
        badges[index].append(Known.BOMB)
    return badges

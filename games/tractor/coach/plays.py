"""The coach on leading and following: a few options with their reasons, and its verdict."""

from collections.abc import Sequence

from games.core.coaching import Advice, Verdict
from games.core.moves import Action
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.shengji.trumps import TRUMPS, points
from games.tractor import words
from games.tractor.bots.expert import Expert
from games.tractor.bots.weights import Weighed
from games.tractor.coach import keeping, trick, verdicts
from games.tractor.coach.labels import RECOMMENDED, label
from games.tractor.state import action
from games.tractor.view import TractorView

MOST = 4


def advise(view: TractorView) -> list[Advice]:
    assert view.prompt and view.prompt.select
    if forced := view.trump.in_order(view.prompt.select.forced):
        only = Text(_("The rules allow nothing but %(cards)s."), cards=words.named(forced))
        move = action("play", forced)
        return [Advice(move, (only,), label(view, move), forced, (RECOMMENDED,))]
    expert = Expert(view)
    ranked, advice = expert.ranked(), []
    for option in ranked[:MOST]:
        move, badges = action("play", option.cards), _badges(expert, option)
        if option is ranked[0]:
            reasons, badges = _for_best(expert, ranked), (RECOMMENDED, *badges)
        else:
            gap = ranked[0].score - option.score
            reasons = (*_reasons(expert, option, ranked[0]), verdicts.shortfall(gap))
        advice.append(Advice(move, reasons, label(view, move), option.cards, badges))
    return advice


def assess(view: TractorView, chosen: Action) -> Verdict | None:
    assert view.prompt and view.prompt.select
    if view.prompt.select.forced:
        return None
    expert, play = Expert(view), view.trump.in_order(chosen.split()[1:])
    ranked = expert.ranked()
    best = ranked[0]
    if play == best.cards:
        return verdicts.agree(words.named(play), _for_best(expert, ranked))
    mine = next((option for option in ranked if option.cards == play), None)
    mine = mine or expert.beside(play, best)
    my_way = Text(_("My way: %(reason)s"), reason=trick.prospect(expert, best.cards))
    why = (*_reasons(expert, mine, best), my_way)
    return verdicts.compare(
        words.named(play), words.named(best.cards), best.score - mine.score, why
    )


def _for_best(expert: Expert, ranked: Sequence[Weighed]) -> tuple[Text, ...]:
    return _reasons(expert, ranked[0], ranked[1] if len(ranked) > 1 else ranked[0])


def _reasons(expert: Expert, option: Weighed, rival: Weighed) -> tuple[Text, ...]:
    """What it does in this trick, then what most sets it apart from its rival."""
    told = [trick.prospect(expert, option.cards)]
    if expert.risks(option.cards):
        return tuple(told)
    told += trick.purpose(expert, option.cards)
    if option.sampled:
        return (*told, _played_out(option, rival))
    return (*told, *keeping.contrast(expert, option, rival))[:3]


def _played_out(option: Weighed, rival: Weighed) -> Text:
    assert option.sampled and rival.sampled
    if option.sampled.wins == rival.sampled.wins:
        line = _(
            "Played out on %(layouts)s layouts of the unseen cards, it leaves the attackers "
            "%(total)s points on average."
        )
    else:
        line = _(
            "Played out on %(layouts)s layouts of the unseen cards, it wins the hand in %(wins)s, "
            "and %(rival)s in %(others)s."
        )
    return Text(
        line,
        layouts=option.sampled.layouts,
        total=round(option.sampled.total),
        wins=option.sampled.wins,
        rival=words.named(rival.cards),
        others=rival.sampled.wins,
    )


def _badges(expert: Expert, option: Weighed) -> tuple[Text, ...]:
    view, play = expert.view, option.cards
    is_trumps = view.trump.common_suit(play) == TRUMPS
    if not view.trick:
        if len(expert.shape(play)) > 1:
            return (Text(_("Safe throw")),)
        return (Text(_("Draws trumps")),) if is_trumps and expert.count.outstanding(TRUMPS) else ()
    if view.trick.is_beaten_by(play, view.trump):
        ruffs = is_trumps and view.trump.suits[view.trick.lead[0]] != TRUMPS
        return (Text(_("Ruffs") if ruffs else _("Goes ahead")),)
    return (Text(_("%(points)s points"), points=points(play)),) if points(play) else ()

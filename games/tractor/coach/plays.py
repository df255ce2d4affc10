"""The coach on leading and following: a few options with their reasons, and its verdict."""

from collections.abc import Sequence

from games.core.coaching import Advice, Verdict
from games.core.moves import Action
from games.core.text import Text
from games.core.text import gettext_noop as _
from games.shengji import words
from games.shengji.coach import verdicts
from games.shengji.coach.labels import RECOMMENDED, forced_advice, label, play_badges
from games.shengji.state import action
from games.tractor.bots.expert.playing import PlayEvaluator
from games.tractor.bots.expert.weights import ScoredOption
from games.tractor.coach import hand_reasons, trick_reasons
from games.tractor.view import TractorView

MAX_OPTIONS = 4


def advise(view: TractorView) -> list[Advice]:
    if view.forced_play:
        return [forced_advice(view)]
    evaluator = PlayEvaluator(view)
    ranked, advice = evaluator.ranked(), []
    for option in ranked[:MAX_OPTIONS]:
        move, badges = action("play", option.cards), play_badges(view, option.cards)
        if option is ranked[0]:
            reasons, badges = _for_best(evaluator, ranked), (RECOMMENDED, *badges)
        else:
            gap = ranked[0].score - option.score
            reasons = (*_reasons(evaluator, option, ranked[0]), verdicts.cost_sentence(gap))
        advice.append(Advice(move, reasons, label(view, move), option.cards, badges))
    return advice


def assess(view: TractorView, chosen: Action) -> Verdict | None:
    if view.forced_play:
        return None
    evaluator, play = PlayEvaluator(view), view.trump.in_order(chosen.split()[1:])
    ranked = evaluator.ranked()
    best = ranked[0]
    if play == best.cards:
        return verdicts.agree(words.named(play), _for_best(evaluator, ranked))
    mine = next((option for option in ranked if option.cards == play), None)
    mine = mine or evaluator.score_like(play, best)
    my_way = Text(
        _("My way: %(reason)s"), reason=trick_reasons.expected_result(evaluator, best.cards)
    )
    why = (*_reasons(evaluator, mine, best), my_way)
    return verdicts.compare(
        words.named(play), words.named(best.cards), best.score - mine.score, why
    )


def _for_best(evaluator: PlayEvaluator, ranked: Sequence[ScoredOption]) -> tuple[Text, ...]:
    return _reasons(evaluator, ranked[0], ranked[1] if len(ranked) > 1 else ranked[0])


def _reasons(
    evaluator: PlayEvaluator, option: ScoredOption, rival: ScoredOption
) -> tuple[Text, ...]:
    """Return what the play does in this trick, then what most sets it apart from its rival."""
    sentences = [trick_reasons.expected_result(evaluator, option.cards)]
    if evaluator.throw_risks(option.cards):
        return tuple(sentences)
    sentences += trick_reasons.ruffs_and_draws(evaluator, option.cards)
    if option.rollouts:
        return (*sentences, _played_out(option, rival))
    return (*sentences, *hand_reasons.main_difference(evaluator, option, rival))[:3]


def _played_out(option: ScoredOption, rival: ScoredOption) -> Text:
    assert option.rollouts and rival.rollouts
    if option.rollouts.wins == rival.rollouts.wins:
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
        layouts=option.rollouts.layouts,
        total=round(option.rollouts.total),
        wins=option.rollouts.wins,
        rival=words.named(rival.cards),
        others=rival.rollouts.wins,
    )

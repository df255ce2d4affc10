"""What one move does, whatever the other moves are. Nothing here says how good it is."""

from games.core.moves import Action
from games.hongkong.bots.expert.evaluation import EvaluatedOption
from games.hongkong.coach import comparison, danger
from games.hongkong.coach.choices import Choices, is_kong
from games.hongkong.coach.facts import WORTH_CLAIMS, Fact, Known
from games.hongkong.coach.liability import describe_liability
from games.hongkong.coach.passed_win import describe_bar
from games.hongkong.coach.prospect import Prospect
from games.mahjong.claims import PASS

MAX_DETOUR = 2
"""An aim that is more tiles than this beyond the hand's own distance is too remote to describe."""


def move_facts(choices: Choices, action: Action) -> list[Fact]:
    """Return what the move gives up, the hand that it leaves, and what it risks."""
    evaluation, view = choices.evaluation, choices.view
    option = evaluation.options[action]
    if action == "win":
        patterns = evaluation.winning_score().patterns
        return [Fact(Known.WINS_NOW, action, patterns=patterns, chips=evaluation.winnings())]
    facts = _declined_win(choices, action)
    if view.flower_offer:
        return facts
    prospect, tile = _prospect(choices, option), None if is_kong(option) else option.discard
    found = (
        prospect.progress.sentence,
        describe_liability(evaluation, action, tile) if tile else None,
        danger.describe_danger(evaluation, option),
        comparison.extra_draw(choices, option),
        prospect.smallest_wins(),
    )
    return [*facts, *filter(None, found)]


def merit(choices: Choices, other: Action) -> Fact | None:
    """Return what the best of these choices has over the other move, or else its different aim."""
    best, rival = choices.best, choices.evaluation.options[other]
    if not (best.forecast and rival.forecast) or choices.view.flower_offer:
        return next(iter(move_facts(choices, best.action)), None)
    if (fact := comparison.advantage(choices, rival)).claim not in WORTH_CLAIMS:
        return fact
    ours, theirs = (_prospect(choices, option).progress for option in (best, rival))
    return ours.sentence if ours.aim != theirs.aim else None


def _prospect(choices: Choices, option: EvaluatedOption) -> Prospect:
    prospect = choices.prospect(option)
    if prospect.progress.away - prospect.progress.near <= MAX_DETOUR:
        return prospect
    forecaster, forecast = prospect.forecaster, prospect.forecast
    return Prospect.of(forecaster, forecast, option.action, option.discard, nearest=True)


def _declined_win(choices: Choices, action: Action) -> list[Fact]:
    evaluation, view = choices.evaluation, choices.view
    if "win" not in evaluation.options:
        return []
    facts = [Fact(Known.DECLINES_WIN, action, chips=evaluation.winnings())]
    if action == PASS and view.claiming and view.last:
        facts += describe_bar(view.rules, [view.last.tile], PASS)
    return facts

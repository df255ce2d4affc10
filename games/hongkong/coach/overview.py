"""The overview of a position: the hand's target, the main threat and the end of the wall."""

from games.hongkong.bots.expert.evaluation import Evaluation
from games.hongkong.coach import danger
from games.hongkong.coach.choices import Choices
from games.hongkong.coach.facts import Fact, Known
from games.hongkong.coach.liability import liability_signs
from games.hongkong.coach.passed_win import describe_bar
from games.hongkong.coach.prospect import Prospect
from games.mahjong.tiles import without

LOW_WALL_TILES = 12


def overview(evaluation: Evaluation, choices: Choices | None) -> list[Fact]:
    """Describe the position. On the seat's turn, the hand is the one that the best move leaves."""
    view = evaluation.view
    if view.turn is None:
        return [Fact(Known.OVER)]
    if view.prompt and view.flower_offer:
        return [Fact(Known.FLOWER_WIN)]
    if view.prompt and "win" in view.prompt.actions:
        return [Fact(Known.COMPLETE)]
    if choices and view.prompt and view.prompt.select:
        facts = _hand(choices.prospect(choices.best))
    else:
        forecast = evaluation.forecast_as_held()
        spare = next(iter(without(view.hand, forecast.hand)), None)
        facts = _hand(Prospect.of(evaluation.forecaster, forecast, None, spare))
        facts += describe_bar(view.rules, view.passed)
    if threat := danger.main_threat(evaluation):
        facts.append(danger.warning(evaluation, threat))
    facts += liability_signs(evaluation)
    if 0 < view.wall <= LOW_WALL_TILES:
        facts.append(Fact(Known.LOW_WALL, count=view.wall))
    return facts


def _hand(prospect: Prospect) -> list[Fact]:
    progress, rules = prospect.progress, prospect.forecast.setting.rules
    if not prospect.path:
        return [prospect.chances()]
    if progress.aim and progress.near:
        aim = progress.fact(Known.AIM if progress.away == progress.near else Known.FARTHER_AIM)
    elif progress.move:
        aim = progress.sentence
    else:
        aim = progress.fact(Known.HAND, progress.shape())
    return [aim, prospect.towards_minimum()] if rules.is_old_style and rules.min_fan else [aim]

"""The overview of a position: the hand's target, the main threat and the end of the wall."""

from games.core.text import Text
from games.core.text import gettext_noop as _
from games.hongkong.bots.expert.evaluation import Evaluation
from games.hongkong.bots.expert.forecast import Forecast
from games.hongkong.coach import danger
from games.hongkong.coach.intermediate import FLOWER_WIN
from games.hongkong.coach.liability import liability_signs
from games.hongkong.coach.passed_win import describe_bar
from games.hongkong.coach.progress import HandProgress, target_name

LOW_WALL_TILES = 12


def overview(evaluation: Evaluation) -> tuple[Text, ...]:
    view = evaluation.view
    if view.turn is None:
        return (Text(_("The hand is over.")),)
    if view.prompt and view.flower_offer:
        return (Text(FLOWER_WIN),)
    if view.prompt and "win" in view.prompt.actions:
        return (Text(_("The hand is complete and may win.")),)
    is_discarding = bool(view.prompt and view.prompt.select)
    forecast = evaluation.best.forecast if is_discarding else evaluation.forecast_as_held()
    assert forecast
    lines = _hand(evaluation, forecast)
    if not is_discarding:
        lines += describe_bar(view.rules, view.passed)
    if threat := danger.main_threat(evaluation):
        lines.append(danger.warning(evaluation, threat))
    lines += liability_signs(evaluation)
    if 0 < view.wall <= LOW_WALL_TILES:
        lines.append(Text(_("The wall is down to %(n)s."), n=view.wall))
    return tuple(lines)


def _hand(evaluation: Evaluation, forecast: Forecast) -> list[Text]:
    progress, rules = HandProgress.of(forecast, evaluation.unseen), evaluation.view.rules
    if not progress:
        return [Text(_("No win is left in reach: play safe."))]
    if progress.path.target:
        line = (
            _("Aim: %(aim)s, %(away)s from ready.") if progress.away else _("Aim: %(aim)s, ready.")
        )
        aim = Text(line, aim=target_name(progress.path, rules), away=progress.away)
    else:
        aim = Text(_("The hand is %(shape)s."), shape=progress.describe(evaluation.unseen))
    return [aim, progress.towards_minimum()] if rules.is_old_style and rules.min_fan else [aim]

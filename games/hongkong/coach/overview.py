"""The overview of a position: the hand's target, the main threat and the end of the wall."""

from games.core.text import Text
from games.core.text import gettext_noop as _
from games.hongkong.bots.expert.evaluation import Evaluation
from games.hongkong.bots.expert.forecast import Forecast
from games.hongkong.coach import danger
from games.hongkong.coach.progress import HandProgress, target_name

LOW_WALL_TILES = 12


def overview(evaluation: Evaluation) -> tuple[Text, ...]:
    view = evaluation.view
    if view.turn is None:
        return (Text(_("The hand is over.")),)
    if view.prompt and "win" in view.prompt.actions:
        return (Text(_("The hand is complete and may win.")),)
    forecast = (
        evaluation.best.forecast
        if view.prompt and view.prompt.select
        else evaluation.forecaster.forecast(view.hand, view.setting)
    )
    assert forecast
    lines = [_hand(evaluation, forecast)]
    if threat := danger.main_threat(evaluation):
        lines.append(danger.warning(evaluation, threat))
    if 0 < view.wall <= LOW_WALL_TILES:
        lines.append(Text(_("The wall is down to %(n)s."), n=view.wall))
    return tuple(lines)


def _hand(evaluation: Evaluation, forecast: Forecast) -> Text:
    progress = HandProgress.of(forecast, evaluation.unseen)
    if not progress:
        return Text(_("No win is left in reach: play safe."))
    if not progress.path.target:
        return Text(_("The hand is %(shape)s."), shape=progress.describe(evaluation.unseen))
    line = _("Aim: %(aim)s, %(away)s from ready.") if progress.away else _("Aim: %(aim)s, ready.")
    return Text(line, aim=target_name(progress.path.target), away=progress.away)

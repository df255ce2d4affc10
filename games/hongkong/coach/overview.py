"""The hand at a glance, and what most needs watching."""

from games.core.text import Text
from games.core.text import gettext_noop as _
from games.hongkong.bots.expert.outlook import Outlook
from games.hongkong.bots.expert.weighing import Evaluation
from games.hongkong.coach import danger
from games.hongkong.coach.shape import Shape, aim_name

LAST_TILES = 12


def overview(expert: Evaluation) -> tuple[Text, ...]:
    view = expert.view
    if view.turn is None:
        return (Text(_("The hand is over.")),)
    if view.prompt and "win" in view.prompt.actions:
        return (Text(_("The hand is complete and may win.")),)
    outlook = (
        expert.best.outlook
        if view.prompt and view.prompt.select
        else expert.forecast.outlook(view.hand, view.setting)
    )
    assert outlook
    lines = [_hand(expert, outlook)]
    if threat := danger.chief_threat(expert):
        lines.append(danger.warning(expert, threat))
    if 0 < view.wall <= LAST_TILES:
        lines.append(Text(_("The wall is down to %(n)s."), n=view.wall))
    return tuple(lines)


def _hand(expert: Evaluation, outlook: Outlook) -> Text:
    shape = Shape.of(outlook, expert.unseen)
    if not shape:
        return Text(_("No win is left in reach: play safe."))
    if not shape.hope.aim:
        return Text(_("The hand is %(shape)s."), shape=shape.told(expert.unseen))
    line = _("Aim: %(aim)s, %(away)s from ready.") if shape.away else _("Aim: %(aim)s, ready.")
    return Text(line, aim=aim_name(shape.hope.aim), away=shape.away)

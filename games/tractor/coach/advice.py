"""The coach's entry: each difficulty's advice, the overview and the verdict on a move."""

from dataclasses import replace

from games.core.coaching import Advice, Coaching, Verdict
from games.core.moves import Action
from games.shengji.coach.labels import label
from games.shengji.state import Phase
from games.tractor.coach import beginner, burials, declarations, intermediate, plays
from games.tractor.coach.overview import overview
from games.tractor.view import TractorView

_MODULE_BY_PHASE = {
    Phase.DEALING: declarations,
    Phase.LAST_CALL: declarations,
    Phase.BURYING: burials,
    Phase.PLAY: plays,
}


def advise(view: TractorView, level: str) -> list[Advice]:
    if not view.prompt or view.prompt.is_idle:
        return []
    if level == "expert":
        options: list[Advice] = _MODULE_BY_PHASE[view.phase].advise(view)
        return options
    options = beginner.advise(view) if level == "beginner" else intermediate.advise(view)
    return [replace(move, label=label(view, move.action)) for move in options[:1]] + options[1:]


def coach(view: TractorView) -> Coaching:
    return Coaching(overview(view), tuple(advise(view, "expert")))


def assess(view: TractorView, action: Action) -> Verdict | None:
    if not view.prompt or view.prompt.is_idle:
        return None
    verdict: Verdict | None = _MODULE_BY_PHASE[view.phase].assess(view, action)
    return verdict

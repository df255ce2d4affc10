"""The coach's entry points: each bot's moves with reasons, the overview and the verdict."""

from collections.abc import Sequence

from games.core.coaching import Advice, Coaching, Verdict
from games.core.moves import Action
from games.core.text import Text
from games.mahjong import coaching
from games.taojiang.bots.expert.evaluation import Evaluation
from games.taojiang.bots.expert.networks import trained
from games.taojiang.coach import beginner, intermediate
from games.taojiang.coach.description import facts_of, merit_of
from games.taojiang.coach.explainer import Explainer
from games.taojiang.coach.overview import overview
from games.taojiang.coach.wording import move_name, say_all
from games.taojiang.state import Phase
from games.taojiang.view import TaojiangView


def advise(view: TaojiangView, level: str) -> list[Advice]:
    if not view.prompt:
        return []
    if level == "expert":
        return Explainer(Evaluation(view, trained())).options()
    return beginner.advise(view) if level == "beginner" else intermediate.advise(view)


def describe(view: TaojiangView, actions: Sequence[Action]) -> list[Advice]:
    """Return what each of some legal actions does, with no comparison of their worth."""
    facts = facts_of(Evaluation(view, trained()), actions)
    return [
        coaching.advice(view, action, say_all(view, said), namer=move_name)
        for action, said in zip(actions, facts, strict=True)
    ]


def merit(view: TaojiangView, move: Action, other: Action) -> Text | None:
    fact = merit_of(Evaluation(view, trained()), move, other)
    return say_all(view, [fact])[0] if fact else None


def coach(view: TaojiangView) -> Coaching:
    is_playing = view.earth and view.seat is not None and view.phase not in (Phase.BIRD, Phase.OVER)
    evaluation = Evaluation(view, trained()) if is_playing else None
    options = Explainer(evaluation).options() if evaluation and view.prompt else []
    return Coaching(say_all(view, overview(view, evaluation)), tuple(options))


def assess(view: TaojiangView, action: Action) -> Verdict | None:
    if not (view.prompt and action in view.prompt.actions and len(view.prompt.actions) > 1):
        return None
    return Explainer(Evaluation(view, trained())).verdict(action)

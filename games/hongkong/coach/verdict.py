"""The verdict on a move that was played."""

from games.core.coaching import Verdict
from games.core.moves import Action
from games.hongkong.bots.expert.evaluation import Evaluation
from games.hongkong.coach.explainer import Explainer
from games.hongkong.coach.facts import Estimate, Fact, Known
from games.hongkong.coach.wording import say, say_all


def verdict(evaluation: Evaluation, action: Action) -> Verdict | None:
    """Return the verdict, or None if there was no choice or the action was not an option."""
    if len(evaluation.options) < 2 or action not in evaluation.options:
        return None
    explainer, best, view = Explainer(evaluation, action), evaluation.best, evaluation.view
    cost, reasons = best.value - evaluation.options[action].value, explainer.facts(action)
    if agrees := cost < explainer.choices.close:
        claim = Known.SAME_MOVE if action == best.action else Estimate.CLOSE_MOVE
        reasons = reasons[:1]
    else:
        claim = Estimate.WORSE_MOVE
        contrast = Fact(Known.MY_WAY, best.action, quoted=(explainer.facts(best.action)[0],))
        reasons = [*reasons[:2], contrast]
    text = say(view, Fact(claim, action, rival=best.action))
    return Verdict(agrees, text, tuple(say_all(view, reasons)), cost)

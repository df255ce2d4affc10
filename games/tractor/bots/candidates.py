"""The few actions that are worth a search, in the order of the expert's scores."""

from games.core.game import MAX_CANDIDATES
from games.core.moves import Action
from games.shengji.state import Phase, action
from games.tractor.bots.expert import declaring
from games.tractor.bots.expert.burying import BurialEvaluator
from games.tractor.bots.expert.playing import PlayEvaluator
from games.tractor.view import TractorView


def candidates(view: TractorView) -> list[Action]:
    if not view.prompt:
        return []
    if view.is_declaring:
        return [option.action for option in declaring.ranked(view) if option.action]
    if view.forced_play:
        return [action("play", view.forced_play)]
    if view.phase is Phase.BURYING:
        verb, options = "bury", BurialEvaluator(view).ranked()
    else:
        verb, options = "play", PlayEvaluator(view).ranked_without_rollouts()
    return [action(verb, option.cards) for option in options[:MAX_CANDIDATES]]

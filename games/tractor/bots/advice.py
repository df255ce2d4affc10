"""The bot's options at each stage of a hand, the best first."""

from games.tractor.bots import opening
from games.tractor.bots.tactics import Tactics
from games.tractor.state import Phase
from games.tractor.view import TractorView
from games.values import Advice


def advise(view: TractorView, level: str) -> list[Advice]:
    if not view.prompt:
        return []
    if view.is_declaring:
        return opening.declarations(view)
    return opening.burials(view) if view.phase is Phase.BURYING else Tactics(view).advice()

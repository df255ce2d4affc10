"""Every action that the rules allow a seat."""

from collections.abc import Iterator
from functools import partial

from games.core.moves import Action
from games.core.selections import selections
from games.shengji import following, leading
from games.tractor.rules import KITTY_SIZE
from games.tractor.state import Phase, action
from games.tractor.view import TractorView


def legal_actions(view: TractorView) -> Iterator[Action]:
    if not view.prompt:
        return iter(())
    if view.is_declaring:
        return iter(view.prompt.actions)
    if view.phase is Phase.BURYING:
        return map(partial(action, "bury"), selections(view.hand, KITTY_SIZE))
    if view.trick:
        plays = following.legal(view.hand, following.duty(view.hand, view.trick.lead, view.trump))
    else:
        plays = leading.legal(view.hand, view.trump, view.rules)
    return map(partial(action, "play"), plays)

"""Every action that the rules allow a seat."""

from collections.abc import Iterator
from functools import partial

from games.core.moves import Action
from games.core.selections import selections
from games.shengji import following, leading
from games.shengji.state import Phase, action
from games.shengji.view import ShengjiView


def legal_actions(view: ShengjiView) -> Iterator[Action]:
    if not view.prompt:
        return iter(())
    if not view.prompt.select:
        return iter(view.prompt.actions)
    if view.phase is Phase.BURYING:
        return map(partial(action, "bury"), selections(view.hand, view.rules.kitty_size))
    if view.trick:
        plays = following.legal(view.hand, view.duty)
    else:
        plays = leading.legal(view.hand, view.trump, view.rules)
    return map(partial(action, "play"), plays)

"""The selections that the Hint button (提示) steps through."""

from games.core.views import Hint
from games.shengji.hints import follows, leads
from games.tractor.state import Phase, plain_burial
from games.tractor.view import TractorView


def hints(view: TractorView) -> list[Hint]:
    if not (view.prompt and view.prompt.select):
        return []
    if view.phase is Phase.BURYING:
        return [Hint(tuple(plain_burial(view.hand, view.trump)))]
    if view.trick:
        return [Hint(cards) for cards in follows(view.hand, view.trick, view.trump)]
    return [Hint(cards) for cards in leads(view.hand, view.trump)]

"""The master's playouts, which follow the seat's own hand against a model of the other seats."""

from games.search.playouts import Playouts
from games.taojiang.bots.expert import Expert
from games.taojiang.bots.master.decision import TaojiangPlayouts
from games.taojiang.bots.master.lines import Lines
from games.taojiang.bots.master.networks import trained
from games.taojiang.state import Phase
from games.taojiang.view import TaojiangView


def playouts(view: TaojiangView) -> Playouts | None:
    """Return None for a forced move, and for a win on a kong's tile, which is always taken."""
    is_of_a_kong = view.phase is Phase.KONG_TILES or (view.last and view.last.adding)
    if not view.prompt or len(view.prompt.actions) < 2 or is_of_a_kong:
        return None
    expert_move = Expert().choose(view)
    assert expert_move
    return TaojiangPlayouts(Lines.of(view, trained()), expert_move)

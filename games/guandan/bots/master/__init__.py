"""The master's playouts. docs/developers/bots.md describes the method."""

from games.guandan.bots.expert.evaluation import Evaluator
from games.guandan.bots.master.dealing import MAX_HELD
from games.guandan.bots.master.heads_up import HeadsUp, is_solvable
from games.guandan.bots.master.preparation import stock_size
from games.guandan.bots.master.sampled import SampledPlayouts
from games.guandan.state import PASS, Phase
from games.guandan.view import GuandanView
from games.search.playouts import Playouts


def playouts(view: GuandanView) -> Playouts | None:
    """Return None for tribute, its return and a forced move, which are left to the expert."""
    if view.phase is not Phase.PLAY or len(view.options) + bool(view.top) == 1:
        return None
    # Compiled code checks no bounds, so it never gets a position that no deal could lead to.
    if max(view.held) > MAX_HELD or stock_size(view) < 0:
        return None
    ranked = Evaluator(view).ranked()
    if is_solvable(view):
        return HeadsUp(view, ranked[0].play.action if ranked[0].play else PASS)
    return SampledPlayouts(view, ranked)

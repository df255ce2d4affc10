"""Compiling a game's playouts, or loading them from disk, before anyone waits for them."""

from random import Random

from games.core.bot import Budget
from games.core.game import AnyGame
from games.core.moves import Action, Seat
from games.core.selfplay import play_out
from games.core.traits import MASTER
from games.core.views import View


def warm_up(game: AnyGame) -> None:
    """Play a hand in which the master makes the dealer's moves, on the least budget."""
    rules = game.rules()
    state, _ = game.start(game.deal(rules, range(max(game.sizes(rules))), None, Random(0)))

    def choose(seat: Seat, view: View) -> Action | None:
        difficulty = MASTER if seat == (view.dealer or 0) else game.traits.levels[0]
        return game.bot(difficulty).choose(view, Budget(iterations=1))

    play_out(game, state, choose)

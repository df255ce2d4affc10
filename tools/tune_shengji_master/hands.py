"""Seeded hands among the bots, at the tables that each game's numbers are fitted to."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from games.cards.deck import RANKS
from games.core.moves import TABLE
from games.core.switches import Switches
from games.registry import GAMES
from games.shengji.state import Phase, ShengjiState, timer
from games.shengji.view import ShengjiView

DECLARING_INTERVAL = 13
"""To save time, the seats are asked to declare only after each this many cards."""


def some_rules(game_id: str, rng: Random) -> Switches:
    """Return the usual table about half of the time, and otherwise any size of table."""
    switches: dict[str, Any] = {}
    if game_id == "friends" and rng.random() < 0.5:
        switches["players"] = players = rng.randint(4, 8)
        switches["teams"] = "fixed" if players % 2 == 0 and rng.random() < 0.3 else "friends"
        switches["decks"] = rng.choice(["usual", "usual", "usual", "2", "3", "4"])
    rules: Switches = GAMES[game_id].rules.from_json(switches)
    return rules


def decisions(
    game_id: str, seed: int, levels: Sequence[str]
) -> Iterator[tuple[ShengjiState, ShengjiView]]:
    """Yield each lead and follow of one hand, in which each seat has one of those levels."""
    game, rng = GAMES[game_id], Random(f"tuning/{seed}")
    rules = some_rules(game_id, rng)
    seats, level = range(max(game.sizes(rules))), rng.choice(RANKS)
    standing = {"levels": [level] * len(seats), "level0": level, "level1": level, "first": 0}
    state, _ = game.start(
        game.deal(rules, seats, standing | {"dealer": rng.choice([None, 0])}, rng)
    )
    bots = [game.bot(rng.choice(levels)) for _ in seats]
    while state.phase is not Phase.OVER:
        if state.is_declaring and len(state.stock.cards) % DECLARING_INTERVAL == 0:
            for seat in rng.sample(seats, len(seats)):
                move = bots[seat].choose(game.view(state, seat))
                if move and move.startswith("declare"):
                    game.apply(state, seat, move)
        if due := timer(state):
            game.apply(state, TABLE, due.action)
            continue
        view = game.view(state, state.turn)
        if state.phase is Phase.PLAY:
            yield state, view
        game.apply(state, view.me, bots[view.me].choose(view) or "")

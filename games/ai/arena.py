"""Measure one bot against another on the same deals, with the seats rotated."""

import logging
import math
import pkgutil
import statistics
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from random import Random
from time import perf_counter
from typing import Any, cast

from games.core import bot as bots
from games.core.coaching import Advice
from games.core.game import AnyGame
from games.core.inputs import BadInput, Json
from games.core.moves import Action, Actor, Seat
from games.core.selfplay import next_move
from games.core.switches import Switches
from games.core.text import Refused
from games.core.views import View

logger = logging.getLogger(__name__)

Bot = Callable[[View], object]
"""The arena calls a bot as a function, which returns an action, an `Advice`, or a list
of either.
"""
Memory = dict[tuple[Seat, tuple[tuple[Actor, Action], ...]], Action | None]
"""This holds the other bot's answers in one deal, by its seat and the moves that came before."""


@dataclass
class Played:
    """How the bot under test did in one hand."""

    deal: int
    score: float = 0
    won: bool = False
    illegal: int = 0
    seconds: list[float] = field(default_factory=list)
    drawn: bool = False
    """Nobody won the hand."""


def load_bot(game: AnyGame, name: str, budget: bots.Budget = bots.DEFAULT_BUDGET) -> Bot:
    if not game.traits.levels:
        raise BadInput(f"{game.id} has no bots")
    if name == "baseline" or name in game.traits.levels:
        return _with_budget(game.bot(name), budget)
    if ":" not in name:
        known = ", ".join([*game.traits.levels, "baseline"])
        raise BadInput(f"unknown bot {name!r}; use {known} or module:callable")
    try:
        bot = pkgutil.resolve_name(name)
        if isinstance(bot, type) and issubclass(bot, bots.Bot):
            bot = bot()
    except Exception as error:
        raise BadInput(f"cannot load the bot {name!r}: {error}") from error
    if isinstance(bot, bots.Bot):
        return _with_budget(bot, budget)
    if not callable(bot):
        raise BadInput(f"the bot {name!r} is not callable")
    return cast(Bot, bot)


def _with_budget(bot: bots.Bot[Any], default: bots.Budget) -> Bot:
    def choose(view: View, budget: bots.Budget = default) -> Action | None:
        return bot.choose(view, budget)

    return choose


def play(
    game: AnyGame, rules: Switches, tested: Bot, other: Bot, hands: int, seed: int
) -> Iterator[Played]:
    """Yield each hand's outcome. A deal is played once for every place that the tested bot can
    take.
    """
    return (play_one(game, rules, tested, other, number, seed) for number in range(hands))


def places(game: AnyGame, rules: Switches) -> Sequence[Sequence[Seat]]:
    """Return the teams, or else the single seats, that the tested bot takes in turn."""
    seating = game.seating(rules, max(game.sizes(rules)))
    return seating.teams or [(seat,) for seat in seating.seats]


def play_one(
    game: AnyGame,
    rules: Switches,
    tested: Bot,
    other: Bot,
    number: int,
    seed: int | str,
    memory: Memory | None = None,
) -> Played:
    seats, sides = range(max(game.sizes(rules))), places(game, rules)
    deal_number, rotation = divmod(number, len(sides))
    deal = game.deal(rules, seats, None, Random(f"{seed}/{deal_number}"))
    by_seat = {seat: tested if seat in sides[rotation] else other for seat in seats}
    return _play_hand(game, deal, by_seat, set(sides[rotation]), Played(deal_number), memory)


def summary(hands: Iterable[Played]) -> Json:
    played = list(hands)
    mean = statistics.fmean(hand.score for hand in played)
    millis = sorted(1000 * seconds for hand in played for seconds in hand.seconds) or [0.0]
    return {
        "hands": len(played),
        "win_rate": round(statistics.fmean(hand.won for hand in played), 4),
        "draw_rate": round(statistics.fmean(hand.drawn for hand in played), 4),
        "score_per_hand": round(mean, 3),
        "score_ci95": round(_half_width(played, mean), 3),
        "mean_ms": round(statistics.fmean(millis), 3),
        "p99_ms": round(millis[math.ceil(0.99 * len(millis)) - 1], 3),
        "illegal": sum(hand.illegal for hand in played),
    }


def _half_width(played: list[Played], mean: float) -> float:
    # A deal's rotations share their luck, so the deal is the sample, once there are two.
    several = played[-1].deal > 0
    residuals: dict[int, float] = defaultdict(float)
    for number, hand in enumerate(played):
        residuals[hand.deal if several else number] += hand.score - mean
    samples = len(residuals)
    squares = sum(residual**2 for residual in residuals.values())
    return 1.96 * math.sqrt(squares * samples / max(1, samples - 1)) / len(played)


def _play_hand(
    game: AnyGame,
    deal: Json,
    by_seat: dict[Seat, Bot],
    tested: set[Seat],
    played: Played,
    memory: Memory | None,
) -> Played:
    declined: set[Seat] = set()
    history: list[tuple[Actor, Action]] = []

    def choose(seat: Seat, view: View) -> Action | None:
        if seat in declined:
            return None
        if memory is not None and seat not in tested:
            if (position := (seat, tuple(history))) not in memory:
                memory[position] = _ask(by_seat[seat], view)
            return memory[position]
        began = perf_counter()
        action = _ask(by_seat[seat], view)
        if seat in tested:
            played.seconds.append(perf_counter() - began)
            played.illegal += action is None and bool(view.prompt and view.prompt.default)
        return action

    state, _ = game.start(deal)
    while not (result := game.result(state)):
        actor, action = next_move(game, state, choose)
        try:
            game.apply(state, actor, action)
            history.append((actor, action))
            declined.clear()
        except Refused:
            if actor is None or actor in declined:
                raise
            # The seat is not asked again, so its default is played.
            declined.add(actor)
            played.illegal += actor in tested
    shares = [share for share in result.shares if share.seat in tested]
    played.score = statistics.fmean(share.change for share in shares)
    played.won = any(share.won for share in shares)
    played.drawn = not any(share.won for share in result.shares)
    return played


def _ask(bot: Bot, view: View) -> Action | None:
    try:
        choice = bot(view)
    except Exception as error:
        logger.warning("A bot raised %r, and plays the default action", error)
        return None
    if isinstance(choice, list | tuple):
        choice = choice[0] if choice else None
    action = choice.action if isinstance(choice, Advice) else choice
    return action if isinstance(action, str) else None

"""The master's strength against the expert, and the time of its decisions and reviews."""

import json
import statistics
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random
from time import process_time
from timeit import timeit

from games.ai import arena, arena_runs
from games.ai.arena_runs import Run
from games.ai.jobs import bot_action
from games.ai.review import Record, judge
from games.core.game import AnyGame
from games.core.moves import Action
from games.core.selfplay import next_move
from games.core.traits import MASTER
from games.core.views import View
from games.registry import GAMES
from games.search.warm_up import warm_up

SEED = 2026
TABLE = (
    # Guandan's master was changed after a run on the usual seed, which is thus a tuning seed.
    ("guandan", '{"preset": "competition", "tribute": false}', "expert", 600, SEED + 1),
    ("tractor", "{}", "expert", 600, SEED),
    ("friends", '{"players": 5}', "expert", 1000, SEED),
    ("hongkong", "{}", "expert", 2000, SEED),
    ("hongkong", '{"preset": "old_style"}', "expert", 2000, SEED),
    ("taojiang", "{}", "expert", 2000, SEED),
    *(("hongkong", "{}", "baseline", 2000, SEED + later) for later in range(3)),
)
CHECKPOINTS = Path(__file__).resolve().parent.parent / ".venv/arenas"
TIMED_DECISIONS = 300
REVIEWED_HANDS = 10


def arenas() -> None:
    """Play the table, resuming where it stopped. Delete the checkpoints after changing a bot."""
    CHECKPOINTS.mkdir(parents=True, exist_ok=True)
    for row, (game_id, rules, other, hands, seed) in enumerate(TABLE):
        run = Run(game_id, rules, MASTER, other, seed, 0.5)
        saved = CHECKPOINTS / f"{row}.jsonl"
        figures = arena.summary(arena_runs.play(run, hands, workers=2, checkpoint=saved))
        print(f"arena {game_id} {rules} master,{other} {seed}: {json.dumps(figures)}", flush=True)


def decisions() -> None:
    """Time the decisions of a master among intermediates, by the processor."""
    for game in _warm_games():
        millis: list[float] = []
        master, other = partial(_timed_move, game, millis), game.bot("intermediate").choose
        number = 0
        while len(millis) < TIMED_DECISIONS:
            arena.play_one(game, game.rules(), master, other, number, f"{SEED}/{number}")
            number += 1
        mean, p99 = statistics.fmean(millis), statistics.quantiles(millis, n=100)[-1]
        print(f"{game.id}: {mean:.0f} ms mean, {p99:.0f} ms p99, {max(millis):.0f} ms at most")


def _timed_move(game: AnyGame, millis: list[float], view: View) -> Action | None:
    began = process_time()
    action = game.bot(MASTER).choose(view)
    # Optional prompts come with every card of a deal, and would hide the real decisions.
    if view.prompt and view.prompt.default:
        millis.append(1000 * (process_time() - began))
    return action


def reviews() -> None:
    """Time one seat's review of hands among intermediates, a move to a job as in the hall."""
    for game in _warm_games():
        rng, seconds = Random(SEED), []
        for _ in range(REVIEWED_HANDS):
            record = _play_hand(game, rng)
            mine = [number for number, (actor, _) in enumerate(record.moves, 1) if actor == 0]
            jobs = (partial(judge, record, [move]) for move in mine)
            seconds.append(sum(timeit(job, timer=process_time, number=1) for job in jobs))
        mean = statistics.fmean(seconds)
        print(f"reviewing {game.id}: {mean:.1f} s mean, {max(seconds):.1f} s at most")


def _warm_games() -> Iterator[AnyGame]:
    for game in GAMES.values():
        if MASTER in game.traits.levels:
            warm_up(game)
            yield game


def _play_hand(game: AnyGame, rng: Random) -> Record:
    deal = game.deal(game.rules(), range(max(game.sizes(game.rules()))), None, rng)
    (state, _), moves = game.start(deal), []
    while not game.result(state):
        moves.append(next_move(game, state, lambda _, v: bot_action(game.id, v, "intermediate")))
        game.apply(state, *moves[-1])
    return Record(game.id, deal, moves, seat=0, by_search=True)

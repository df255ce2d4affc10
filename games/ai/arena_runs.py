"""A whole run of `arena`: shared among processes by deal, and saved so that it can be resumed."""

import json
import multiprocessing
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from dataclasses import asdict, dataclass
from functools import cache, partial
from pathlib import Path

from games import registry
from games.ai import arena
from games.ai.worker import init_worker
from games.core import json_lines
from games.core.bot import Budget
from games.core.inputs import BadInput, Json, parse_object
from games.core.traits import MASTER
from games.search.warm_up import warm_up


@dataclass(frozen=True)
class Run:
    """All that decides a run's hands. It pickles, and heads the run's checkpoint."""

    game: str
    rules: str
    tested: str
    other: str
    seed: int
    budget: float

    def load_bots(self) -> tuple[arena.Bot, arena.Bot]:
        game, budget = registry.find(self.game), Budget(seconds=self.budget)
        return arena.load_bot(game, self.tested, budget), arena.load_bot(game, self.other, budget)


def play(
    run: Run, hands: int, workers: int = 1, checkpoint: Path | None = None
) -> Iterator[arena.Played]:
    """Yield the run's hands in order, beginning with those that the checkpoint holds."""
    saved = _read(checkpoint, run)[:hands] if checkpoint else []
    yield from saved
    game = registry.find(run.game)
    size = len(arena.places(game, game.rules.from_json(parse_object(run.rules))))
    starts = range(len(saved) // size * size, hands, size) if len(saved) < hands else ()
    deals = [range(max(start, len(saved)), min(start + size, hands)) for start in starts]
    with ExitStack() as stack:
        results: Iterable[list[arena.Played]] = map(partial(_play_deal, run), deals)
        if workers > 1:
            pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), init_worker)
            stack.callback(pool.shutdown, cancel_futures=True)
            results = pool.map(partial(_play_deal, run), deals)
        for played in results:
            if checkpoint:
                _append(checkpoint, played)
            yield from played


def _play_deal(run: Run, numbers: range) -> list[arena.Played]:
    game = registry.find(run.game)
    rules = game.rules.from_json(parse_object(run.rules))
    tested, other = _ready_bots(run)
    # A deal's rotations share many positions, and a built-in bot always answers one the same way.
    memory: arena.Memory | None = None if ":" in run.other else {}
    return [arena.play_one(game, rules, tested, other, n, run.seed, memory) for n in numbers]


@cache
def _ready_bots(run: Run) -> tuple[arena.Bot, arena.Bot]:
    if MASTER in (run.tested, run.other):
        warm_up(registry.find(run.game))
    return run.load_bots()


def _read(checkpoint: Path, run: Run) -> list[arena.Played]:
    """Return the hands that were saved, and begin the file if there is none."""
    try:
        if not checkpoint.exists():
            checkpoint.write_text(json.dumps(asdict(run)) + "\n", encoding="utf-8")
        heading, *hands = _objects(checkpoint)
        saved = Run(**heading), [arena.Played(**hand) for hand in hands]
    except OSError as error:
        raise BadInput(f"--checkpoint: cannot use {checkpoint}: {error.strerror}") from error
    except (BadInput, ValueError, TypeError) as error:
        raise BadInput(f"--checkpoint: {checkpoint} was not written by arena") from error
    if saved[0] != run:
        differing = ", ".join(key for key, value in asdict(run).items() if heading[key] != value)
        raise BadInput(f"--checkpoint: {checkpoint} is from a run that differs in: {differing}")
    return saved[1]


def _objects(checkpoint: Path) -> Iterator[Json]:
    with checkpoint.open("rb") as file:
        for _, found in json_lines.objects(file):
            if isinstance(found, BadInput):
                raise found
            yield found


def _append(checkpoint: Path, played: Sequence[arena.Played]) -> None:
    with checkpoint.open("a", encoding="utf-8") as file:
        file.write("".join(json.dumps(asdict(hand)) + "\n" for hand in played))

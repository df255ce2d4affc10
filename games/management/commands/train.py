import multiprocessing
import sys
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import asdict, fields, replace
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError
from rich.console import Console
from rich.progress import Progress

from games.ai import worker
from games.ai.training import checkpoint, courses, trainer
from games.ai.training.trainer import Mapper, Plan, Run
from games.core.inputs import BadInput, Json
from games.learning import weights
from games.learning.course import Course
from games.management.base import HallCommand, whole_number

DEFAULT_PLAN = Plan(seed=0, hands=25, trial=80)
DEFAULT_ROUNDS = 41
INTERRUPTED_EXIT_CODE = 130


class Command(HallCommand):
    help = "Train a game's expert by self-play, and write its weights."

    def add_arguments(self, parser: ArgumentParser) -> None:
        def number(
            flag: str, minimum: int, maximum: int, help_text: str, default: int | None = None
        ) -> None:
            kind = whole_number(minimum, maximum)
            parser.add_argument(flag, type=kind, default=default, metavar="N", help=help_text)

        parser.add_argument("game", help=", ".join(courses.COURSES))
        number("--seed", 0, 10**18, f"of all the run's chance ({DEFAULT_PLAN.seed})")
        number(
            "--rounds", 1, 10**4, f"of playing and then fitting ({DEFAULT_ROUNDS})", DEFAULT_ROUNDS
        )
        number("--hands", 1, 2000, f"of self-play in a round ({DEFAULT_PLAN.hands})")
        number(
            "--trial", 0, 10**5, f"hands against the baseline, for the curve ({DEFAULT_PLAN.trial})"
        )
        number("--workers", 1, 60, "processes that play (2)", 2)
        parser.add_argument("--out", type=Path, metavar="FILE", help="the weights (GAME.json)")
        parser.add_argument(
            "--checkpoint", type=Path, metavar="FILE", help="saved each round (beside --out, .npz)"
        )
        parser.add_argument("--resume", action="store_true", help="go on from the checkpoint")

    def handle(self, *args: Any, **options: Any) -> None:
        course, rounds = courses.find(options["game"]), options["rounds"]
        out = _writable(options["out"] or Path(f"{course.game_id}.json"))
        saved = _writable(options["checkpoint"] or out.with_suffix(".npz"))
        if saved.resolve() == out.resolve():
            raise BadInput("the weights and the checkpoint must be different files")
        run = _starting_point(course, saved, options)
        if run.rounds > rounds:
            raise BadInput(f"--rounds must be at least the {run.rounds} that {saved} has had")
        try:
            with _worker_pool(options["workers"], trainer.hands_left(run, rounds)) as mapper:
                for point in run.curve:
                    self._print_point(point)
                while run.rounds < rounds:
                    run = trainer.next_round(course, run, mapper)
                    checkpoint.save(saved, course, run)
                    self._print_point(run.curve[-1])
                last = trainer.last_point(course, run, mapper)
                self._print_point(last)
        except KeyboardInterrupt:
            advice = f"; --resume goes on from {saved}" if saved.exists() else ""
            raise CommandError(f"stopped{advice}", returncode=INTERRUPTED_EXIT_CODE) from None
        flags = " ".join(f"--{k} {v}" for k, v in (asdict(run.plan) | {"rounds": rounds}).items())
        about = {"command": f"train {course.game_id} {flags}", "curve": [*run.curve, last]}
        with checkpoint.replacing(out) as file:
            file.write(weights.dumps(run.networks, about).encode())
        self.stdout.write(f"Wrote {out}. The expert plays with {course.shipped}.")

    def _print_point(self, point: Json) -> None:
        parts = [f"{name} error {error:.4f}" for name, error in point.get("errors", {}).items()]
        if trial := point.get("trial"):
            line = "wins {win_rate:.0%} against the baseline, {score_per_hand:+} ± {score_ci95}"
            parts.append(line.format(**trial))
        self.stdout.write("  ".join([f"{point['hands']:6} hands", *parts]))
        self.stdout.flush()


def _writable(path: Path) -> Path:
    """Check the path now, so that a long run does not fail at its end."""
    if path.is_dir() or not path.parent.is_dir():
        raise BadInput(f"cannot write {path}: it must be a file in a folder that exists")
    return path


def _starting_point(course: Course, saved: Path, options: Json) -> Run:
    given = {f.name: options[f.name] for f in fields(Plan) if options[f.name] is not None}
    if not options["resume"]:
        if saved.exists():
            raise BadInput(f"{saved} exists: add --resume to go on from it, or remove it")
        return Run.begin(course, replace(DEFAULT_PLAN, **given))
    run = checkpoint.load(saved, course)
    for name, value in given.items():
        if value != (was := getattr(run.plan, name)):
            raise BadInput(f"{saved} was begun with --{name} {was}, not {value}")
    return run


@contextmanager
def _worker_pool(workers: int, hands: int) -> Iterator[Mapper]:
    """Yield a mapper that plays in that many processes, with a progress bar on standard error."""
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), worker.init_worker)
    # By default the bar would redirect the printed curve to standard error.
    bar = Progress(console=Console(stderr=True), redirect_stdout=sys.stdout.isatty())
    task = bar.add_task("Training", total=hands)

    def mapper(play: Callable[[int], Any], numbers: range) -> Iterator[Any]:
        for played in (pool.map if workers > 1 else map)(play, numbers):
            bar.advance(task)
            yield played

    try:
        with bar:
            yield mapper
    finally:
        pool.shutdown(cancel_futures=True)

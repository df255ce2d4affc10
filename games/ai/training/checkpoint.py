"""A training run on disk, as NumPy's archive of plain arrays with no pickle."""

import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import IO, Any
from zipfile import BadZipFile

import numpy as np

from games.ai.training.trainer import Plan, Run
from games.core.inputs import BadInput, parse_object, read, read_list
from games.learning import weights
from games.learning.course import Course
from games.learning.network import Examples


def save(path: Path, course: Course, run: Run) -> None:
    about = {"game": course.game_id, **asdict(run.plan), "curve": run.curve}
    remembered = {name: len(rounds) for name, rounds in run.memory.items()}
    header = weights.dumps(run.networks, about | {"remembered": remembered})
    arrays: dict[str, Any] = {
        f"{age}.{name}.{part}": array
        for name, rounds in run.memory.items()
        for age, examples in enumerate(rounds)
        for part, array in examples._asdict().items()
    }
    with replacing(path) as file:
        np.savez(file, header=np.frombuffer(header.encode(), np.uint8), **arrays)


def load(path: Path, course: Course) -> Run:
    try:
        with path.open("rb") as file:
            return _run(dict(np.lib.npyio.NpzFile(file)), course)
    except (OSError, EOFError, KeyError, ValueError, BadZipFile, zlib.error) as error:
        cause = f"it lacks {error}" if isinstance(error, KeyError) else error
        raise BadInput(f"{path} is not a checkpoint of {course.game_id}: {cause}") from error


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """Write to a temporary file and then rename it, so that an interruption loses nothing."""
    draft = path.with_name(path.name + ".part")
    try:
        with draft.open("wb") as file:
            yield file
        draft.replace(path)
    except OSError as error:
        raise BadInput(f"cannot write {path}: {error.strerror}") from error
    finally:
        draft.unlink(missing_ok=True)


def _run(arrays: dict[str, Any], course: Course) -> Run:
    header = parse_object(bytes(arrays["header"]))
    if (game := read(header, "game", str)) != course.game_id:
        raise BadInput(f"it is of {json.dumps(game)}")
    plan = Plan(*(read(header, key, int) for key in ("seed", "hands", "trial")))
    memory = {}
    for name, sizes in course.sizes.items():
        ages = range(read(read(header, "remembered", dict), name, int))
        memory[name] = tuple(_examples(arrays, f"{age}.{name}", sizes) for age in ages)
    networks = weights.networks_in(header, course.sizes)
    return Run(plan, networks, memory, tuple(read_list(header, "curve", dict)))


def _examples(arrays: dict[str, Any], key: str, sizes: tuple[int, ...]) -> Examples:
    inputs, targets = (np.asarray(arrays[f"{key}.{part}"], np.float32) for part in Examples._fields)
    if (inputs.shape[1:], targets.shape) != (sizes[:1], (*inputs.shape[:1], sizes[-1])):
        raise BadInput(f"the examples {key} do not fit the network")
    return Examples(inputs, targets)

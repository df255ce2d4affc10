"""Run each load of docs/developers/performance.md three times, and print the medians.

Each run is saved, so that this resumes where it stopped. Delete the file after changing the hall.
"""

import json
import statistics
import subprocess
import sys
from pathlib import Path

from games.core.inputs import Json
from tools import latency_curve

ROOT = Path(__file__).resolve().parent.parent
SAVED = ROOT / ".venv/loads.jsonl"
RUNS = 3
STEADY = "--seconds 30"
CURVE = {tables: f"--tables {tables} {STEADY}" for tables in (100, 200, 250, 300)}
OTHERS = (
    *(
        f"{load} {STEADY} --skip-bare"
        for load in (
            "--tables 200 --expert-tables 20 --review",
            "--tables 200 --expert-tables 20 --review --master-tables 5",
            "--tables 200 --visitors 200",
            "--tables 200 --visitors 200 --list-open",
            "--tables 1 --watchers 60 --interval 0.5",
            "--tables 100 --processes 1",
            "--tables 100 --processes 2",
        )
    ),
    "--tables 64 --tournament",
)


def main() -> None:
    loads = [*CURVE.values(), *OTHERS]
    # The runs of one load are far apart, so that a slow minute spoils only one of them.
    for number in range(RUNS):
        for load in loads:
            if len(_saved(load)) <= number:
                _run(load)
    for load in loads:
        runs = _saved(load)
        print(load, json.dumps(_median(runs)), "errors:", [run["errors"] for run in runs])
    medians = {tables: _median(_saved(load)) for tables, load in CURVE.items()}
    (ROOT / "docs/developers/latency.svg").write_text(latency_curve.plot(medians))


def _run(load: str) -> None:
    command = [sys.executable, str(ROOT / "manage.py"), "loadtest", *load.split(), "--json"]
    report = json.loads(subprocess.check_output(command, stderr=subprocess.DEVNULL))
    with SAVED.open("a") as saved:
        print(json.dumps({"load": load, "report": report}), file=saved)


def _saved(load: str) -> list[Json]:
    rows = map(json.loads, SAVED.read_text().splitlines() if SAVED.exists() else ())
    return [row["report"] for row in rows if row["load"] == load]


def _median(reports: list[Json]) -> Json:
    return {
        key: (_median if isinstance(first, dict) else statistics.median)([r[key] for r in reports])
        for key, first in reports[0].items()
    }

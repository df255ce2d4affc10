import json
import re
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from games import registry
from games.ai import arena, arena_runs
from games.core.bot import DEFAULT_BUDGET
from games.core.inputs import BadInput, parse_object
from games.management.base import HallCommand, progress, whole_number

MAX_WORKERS = 64
MAX_BUDGET_MS = 60_000

REPORT = """\
{tested} against {other}, {hands} hands
win rate        {win_rate:.1%}
drawn hands     {draw_rate:.1%}
score per hand  {score_per_hand:+.2f} ± {score_ci95:.2f} (95%)
decision time   {mean_ms:.2f} ms mean, {p99_ms:.2f} ms p99
illegal moves   {illegal}"""


class Command(HallCommand):
    help = "Play bot A against bot B on the same deals, with the seats rotated."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("game", help=", ".join(registry.GAMES))
        parser.add_argument(
            "--bots", required=True, metavar="A,B", help="each a level, baseline or module:name"
        )
        parser.add_argument("--hands", required=True, type=whole_number(1), metavar="N")
        parser.add_argument("--seed", default=0, type=whole_number(-(10**18)), metavar="S")
        parser.add_argument("--rules", default="{}", metavar="JSON", help="the game's switches")
        parser.add_argument(
            "--workers", default=1, type=whole_number(1, MAX_WORKERS), metavar="N", help="processes"
        )
        parser.add_argument(
            "--budget",
            default=round(1000 * (DEFAULT_BUDGET.seconds or 0)),
            type=whole_number(1, MAX_BUDGET_MS),
            metavar="MS",
            help="the milliseconds for a decision, which master turns into playouts",
        )
        parser.add_argument(
            "--checkpoint",
            type=Path,
            metavar="FILE",
            help="save the hands here, and resume",
        )
        parser.add_argument("--json", action="store_true", help="print one JSON object")

    def handle(self, *args: Any, **options: Any) -> None:
        game = registry.find(options["game"])
        try:
            rules = game.rules.from_json(parse_object(options["rules"]))
        except BadInput as error:
            raise BadInput(f"--rules: {error}") from error
        names = [name.strip() for name in re.split("[,，、]", options["bots"])]
        if len(names) != 2:
            raise BadInput("--bots takes two names with a comma between them")
        # As with `python -m`, a bot's module may lie in the current folder.
        sys.path.append(str(Path.cwd()))
        switches = json.dumps(rules.to_json(), sort_keys=True)
        run = arena_runs.Run(
            game.id, switches, names[0], names[1], options["seed"], options["budget"] / 1000
        )
        # A bot that cannot be loaded is refused before any process or file is made.
        run.load_bots()
        hands = arena_runs.play(run, options["hands"], options["workers"], options["checkpoint"])
        figures = arena.summary(progress(hands, options["hands"], "Playing"))
        if options["json"]:
            self.stdout.write(json.dumps(figures))
        else:
            self.stdout.write(REPORT.format(tested=names[0], other=names[1], **figures))

import json
from argparse import ArgumentParser
from typing import Any

from cardhall.stress.harness import sandbox
from cardhall.stress.harness.arguments import seconds
from games.management.base import HallCommand, whole_number

DEFAULT_INTERVAL_SECONDS = 2


class Command(HallCommand):
    help = "Play real hands over real sockets at a throwaway hall, and measure it."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("--tables", type=whole_number(1, 5000), required=True, metavar="N")
        add("--seconds", type=seconds(0.1, 86_400), required=True, metavar="S")
        add(
            "--interval",
            type=seconds(0, 600),
            default=DEFAULT_INTERVAL_SECONDS,
            metavar="X",
            help=f"seconds between a table's moves (default: {DEFAULT_INTERVAL_SECONDS})",
        )
        add(
            "--expert-tables",
            type=whole_number(0, 1000),
            default=0,
            metavar="N",
            help="more tables, at which expert bots play every seat",
        )
        add("--review", action="store_true", help="have one hand after another reviewed meanwhile")
        add(
            "--processes",
            type=whole_number(1, 8),
            metavar="N",
            help="serve with N processes on PostgreSQL and Redis, not one on SQLite",
        )
        add("--by-room", action="store_true", help="keep each table's sockets on one process")
        add("--json", action="store_true", help="print one JSON object")

    def handle(self, *args: Any, **options: Any) -> None:
        plan = {
            name: options[name]
            for name in ("tables", "seconds", "interval", "expert_tables", "review", "by_room")
        }
        # The table's own pauses must shrink with a short interval, or they would set the pace.
        pace = min(1, options["interval"] / DEFAULT_INTERVAL_SECONDS)
        self.stderr.write("Measuring the hall, and then the bare consumer ...", style_func=str)
        report = sandbox.run_scenario(
            "cardhall.stress.load.scenario.run", options["processes"], pace, **plan
        )
        if options["json"]:
            self.stdout.write(json.dumps(report))
            return
        self.stdout.write(f"{'':16}{'hall':>10}{'bare':>10}")
        for name, bare in report["bare"].items():
            self.stdout.write(f"{name:16}{report[name]!s:>10}{bare!s:>10}")
        for name in sorted(report.keys() & {"cpu_ratio", "reviews"}):
            self.stdout.write(f"{name:16}{report[name]!s:>10}")

import json
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import CommandError

from cardhall.stress.harness import sandbox
from cardhall.stress.harness.arguments import seconds
from games.core.inputs import Json
from games.management.base import HallCommand, whole_number
from lobby.events.tournament.pairs import MAX_PAIRS
from lobby.events.tournament.rounds import MIN_PAIRS

DEFAULT_INTERVAL_SECONDS = 2
LOADS = ("expert_tables", "master_tables", "review", "watchers", "visitors", "list_open", "by_room")


class Command(HallCommand):
    help = "Play real hands over real sockets at a throwaway hall, and measure it."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("--tables", type=whole_number(1, 5000), required=True, metavar="N")
        add("--seconds", type=seconds(0.1, 86_400), metavar="S")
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
        add(
            "--master-tables",
            type=whole_number(0, 1000),
            default=0,
            metavar="N",
            help="more tables, at which masters play every seat",
        )
        add(
            "--watchers",
            type=whole_number(0, 1000),
            default=0,
            metavar="N",
            help="spectators who follow one seat of the first table",
        )
        add(
            "--visitors",
            type=whole_number(0, 5000),
            default=0,
            metavar="N",
            help="guests who leave the home page open",
        )
        add("--list-open", action="store_true", help="the visitors have the list of tables open")
        add(
            "--tournament",
            action="store_true",
            help="time the start of a tournament round of N tables, in place of a steady load",
        )
        add("--review", action="store_true", help="have one hand after another reviewed meanwhile")
        add(
            "--processes",
            type=whole_number(1, 8),
            metavar="N",
            help="serve with N processes on PostgreSQL and Redis, not one on SQLite",
        )
        add("--by-room", action="store_true", help="keep each table's sockets on one process")
        add("--skip-bare", action="store_true", help="do not measure the bare consumer afterwards")
        add("--json", action="store_true", help="print one JSON object")

    def handle(self, *args: Any, **options: Any) -> None:
        report = self.start_a_round(options) if options["tournament"] else self.play(options)
        if options["json"]:
            self.stdout.write(json.dumps(report))
            return
        bare = report.pop("bare", {})
        self.stdout.write(f"{'':16}{'hall':>10}{'bare' if bare else '':>10}".rstrip())
        for name, figure in report.items():
            self.stdout.write(f"{name:16}{figure!s:>10}{bare.get(name, '')!s:>10}".rstrip())

    def start_a_round(self, options: dict[str, Any]) -> Json:
        least, most = MIN_PAIRS // 2, MAX_PAIRS // 2
        if not least <= options["tables"] <= most:
            raise CommandError(f"a tournament has from {least} to {most} tables")
        if extra := next((name for name in LOADS if options[name]), None):
            raise CommandError(f"--tournament cannot have --{extra.replace('_', '-')}")
        scenario = "cardhall.stress.load.tournament.run"
        return sandbox.run_scenario(scenario, options["processes"], 1, tables=options["tables"])

    def play(self, options: dict[str, Any]) -> Json:
        if options["seconds"] is None:
            raise CommandError("the following arguments are required: --seconds")
        plan = {name: options[name] for name in ("tables", "seconds", "interval", *LOADS)}
        plan["skip_bare"] = options["skip_bare"]
        # The table's own pauses must shrink with a short interval, or they would set the pace.
        pace = min(1, options["interval"] / DEFAULT_INTERVAL_SECONDS)
        self.stderr.write("Measuring ...", style_func=str)
        return sandbox.run_scenario(
            "cardhall.stress.load.scenario.run", options["processes"], pace, **plan
        )

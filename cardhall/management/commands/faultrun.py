import json
import sys
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import CommandError

from cardhall.stress.harness import sandbox
from cardhall.stress.harness.arguments import seconds
from games.management.base import HallCommand, whole_number

PACE = 0.05


class Command(HallCommand):
    help = "Break a throwaway hall while its tables play, then check that nothing was lost."

    def add_arguments(self, parser: ArgumentParser) -> None:
        for name, kind, default, meaning in [
            ("tables", whole_number(1, 1000), 20, "tables of four, besides those of the events"),
            ("kills", whole_number(0, 1000), 50, "times that a server is killed"),
            ("rounds", whole_number(0, 100), 3, "times that each other fault comes"),
            ("outage", seconds(0, 60), 20, "the most seconds that one of those lasts"),
            ("seed", whole_number(0), 0, "fixes the faults' order, targets and lengths"),
        ]:
            help_text = f"{meaning} (default: {default})"
            parser.add_argument(
                f"--{name}", type=kind, default=default, metavar="N", help=help_text
            )
        parser.add_argument(
            "--sqlite", action="store_true", help="one process, with no PostgreSQL or Redis"
        )
        parser.add_argument("--json", action="store_true", help="print one JSON object")

    def handle(self, *args: Any, **options: Any) -> None:
        if options["sqlite"] and options["rounds"] and not sys.platform.startswith("linux"):
            raise CommandError("only Linux can fail a server's writes; add --rounds 0")
        plan = {name: options[name] for name in ("tables", "kills", "rounds", "outage", "seed")}
        processes = None if options["sqlite"] else 2
        report = sandbox.run_scenario(
            "cardhall.stress.faults.scenario.run", processes, PACE, **plan
        )
        summary = (
            f"{sum(report['faults'].values())} faults, {report['moves']} moves, "
            f"{report['hands']} finished hands, {len(report['problems'])} problems."
        )
        lines = [json.dumps(report)] if options["json"] else [*report["problems"], summary]
        self.stdout.write("\n".join(lines))
        if report["problems"]:
            raise CommandError(f"problems: {len(report['problems'])}")

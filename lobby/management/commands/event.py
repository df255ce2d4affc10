import json
from argparse import ArgumentParser
from collections.abc import Iterator
from typing import Any

from django.core.management.base import CommandError

from games.core.inputs import Json
from games.management.base import HallCommand
from lobby.events import exports, opening
from lobby.management.database import migrate
from lobby.models import Event


class Command(HallCommand):
    help = "List the evenings and tournaments, or show the scores of one."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("action", type=str.lower, choices=["list", "show"])
        parser.add_argument("code", nargs="?", help="for show, the event's code or link")
        parser.add_argument("--json", action="store_true", dest="as_json", help="print JSON")

    def handle(
        self, *args: Any, action: str, code: str | None, as_json: bool, **options: Any
    ) -> None:
        if (action == "show") != bool(code):
            raise CommandError("use `event list`, or `event show CODE`")
        migrate()
        data: Any
        if code:
            if not (event := opening.find(code)):
                raise CommandError(f"no event has the code {code[:40]!r}; `event list` names them")
            data = exports.as_json(event)
            lines = _show(event, data)
        else:
            events = list(Event.objects.order_by("pk"))
            data, lines = list(map(exports.heading, events)), map(_line, events)
        self.stdout.write(json.dumps(data) if as_json else "\n".join(lines) or "No events yet.")


def _line(event: Event) -> str:
    state = "closed" if event.closed_at else "open"
    return f"{event.code}  {event.kind:10}  {state:6}  {event.created_at:%Y-%m-%d}  {event.name}"


def _show(event: Event, data: Json) -> Iterator[str]:
    yield _line(event)
    yield from (f"{points:8}  {name}" for name, points in exports.scores_in(data))
    for payment in data.get("payments", ()):
        yield "{from} gives {to} {points}".format_map(payment)
    for number, meetings in enumerate(data.get("rounds", ()), 1):
        played = (f"{one} v {other}" if other else f"{one} has a bye" for one, other in meetings)
        yield f"Round {number}: {'; '.join(played)}"

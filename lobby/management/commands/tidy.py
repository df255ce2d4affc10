from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management.base import CommandError

from games.management.base import HallCommand, whole_number
from lobby import cleanup
from lobby.management.database import migrate


class Command(HallCommand):
    help = "Close idle rooms and events, and delete idle guests who never played."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--days",
            type=whole_number(1, 36_500),
            metavar="N",
            help="how long is idle (default: $CARDHALL_IDLE_DAYS, or else 30)",
        )

    def handle(self, *args: Any, days: int | None, **options: Any) -> None:
        if not (idle := days or settings.IDLE_DAYS):
            raise CommandError("CARDHALL_IDLE_DAYS is 0, so nothing is idle; name --days")
        migrate()
        done = cleanup.tidy(idle)
        self.stdout.write(
            f"Rooms closed: {done.rooms_closed}. Rooms deleted: {done.rooms_deleted}. "
            f"Guests deleted: {done.guests_deleted}."
        )
        if done.events_closed or done.events_deleted:
            self.stdout.write(
                f"Events closed: {done.events_closed}. Events deleted: {done.events_deleted}."
            )
        if done.pads_deleted:
            self.stdout.write(f"Score pads deleted: {done.pads_deleted}.")

from typing import Any

from django.contrib.auth.management.commands import createsuperuser

from lobby.management.database import migrate


class Command(createsuperuser.Command):
    """Django's command, which migrates first because it may be the first that a new hall runs."""

    def execute(self, *args: Any, **options: Any) -> str | None:
        migrate()
        return super().execute(*args, **options)

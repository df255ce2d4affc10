import sys
from importlib import import_module
from typing import Any

from django.apps import AppConfig, apps
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder
from django.db.models.signals import pre_migrate

from cardhall.backups import archive


class CardhallConfig(AppConfig):
    name = "cardhall"

    def ready(self) -> None:
        import_module("cardhall.checks")
        # The signal is sent once for each app that has models.
        pre_migrate.connect(back_up_before_migrating, sender=apps.get_app_config("lobby"))


def back_up_before_migrating(plan: list[object], **kwargs: Any) -> None:
    """Back up a SQLite database before any command migrates it.

    If that fails, nothing is migrated.
    """
    if plan and connection.vendor == "sqlite" and MigrationRecorder(connection).has_table():
        path = archive.new_path("before-upgrade")
        archive.write(path)
        print(f"Upgrading the database. It is backed up as {path}", file=sys.stderr)

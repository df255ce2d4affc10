"""Readying the database for a command."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management import call_command
from django.core.management.base import CommandError
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor


def migrate() -> None:
    """Create the database or bring it up to date. This is quick when there is nothing to do."""
    try:
        with _one_at_a_time():
            executor = MigrationExecutor(connection)
            if executor.migration_plan(executor.loader.graph.leaf_nodes()):
                call_command("migrate", interactive=False, verbosity=0)
    except DatabaseError as error:
        name = connection.settings_dict["NAME"]
        raise CommandError(f"cannot use the database {name}: {error}") from error


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    """Hold a lock on PostgreSQL, where several processes may start together."""
    if connection.vendor != "postgresql":
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("select pg_advisory_lock(hashtext('cardhall migrate'))")
        try:
            yield
        finally:
            cursor.execute("select pg_advisory_unlock(hashtext('cardhall migrate'))")

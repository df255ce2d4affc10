"""The writes of every move, as prepared SQL. Building a query costs the ORM more than
running it.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections, models

from lobby.models import Room

_RAISE_VERSION = f"UPDATE {Room._meta.db_table} SET version = version + %s WHERE id = %s"


def lock(room_id: int, raise_by: int, expected: int) -> int:
    """Raise a room's version, which locks the room until the commit, and return the old version."""
    database = connections[DEFAULT_DB_ALIAS]
    with database.cursor() as cursor:
        if database.vendor == "postgresql":
            cursor.execute(f"{_RAISE_VERSION} RETURNING version", [raise_by, room_id])
            if not cursor.rowcount:
                raise Room.DoesNotExist
            return int(cursor.fetchone()[0]) - raise_by
        # Older releases of SQLite have no RETURNING.
        cursor.execute(f"{_RAISE_VERSION} AND version = %s", [raise_by, room_id, expected])
        if cursor.rowcount:
            return expected
    Room.objects.filter(pk=room_id).update(version=models.F("version") + raise_by)
    return Room.objects.values_list("version", flat=True).get(pk=room_id) - raise_by


def insert(row: models.Model) -> int:
    """Insert the row without sending model signals, and return its id."""
    database = connections[DEFAULT_DB_ALIAS]
    sql, fields = _insert_sql(type(row))
    with database.cursor() as cursor:
        if database.vendor == "sqlite":
            cursor.execute(sql, _prepared(row, fields, database))
            return int(cursor.lastrowid)
        cursor.execute(f"{sql} RETURNING id", _prepared(row, fields, database))
        return int(cursor.fetchone()[0])


def update(row: models.Model, names: Sequence[str]) -> None:
    """Write the named columns of the row, without sending model signals."""
    database = connections[DEFAULT_DB_ALIAS]
    sql, fields = _update_sql(type(row), tuple(names))
    with database.cursor() as cursor:
        cursor.execute(sql, [*_prepared(row, fields, database), row.pk])


def _prepared(row: models.Model, fields: Sequence[Any], database: Any) -> list[Any]:
    return [field.get_db_prep_save(getattr(row, field.attname), database) for field in fields]


@lru_cache
def _insert_sql(model: type[models.Model]) -> tuple[str, Sequence[Any]]:
    fields = [field for field in model._meta.concrete_fields if not field.primary_key]
    columns, marks = ", ".join(f'"{f.column}"' for f in fields), ", ".join("%s" for _ in fields)
    return f"INSERT INTO {model._meta.db_table} ({columns}) VALUES ({marks})", fields


@lru_cache
def _update_sql(model: type[models.Model], names: tuple[str, ...]) -> tuple[str, Sequence[Any]]:
    fields = [field for field in model._meta.concrete_fields if field.attname in names]
    settings = ", ".join(f'"{field.column}" = %s' for field in fields)
    return f"UPDATE {model._meta.db_table} SET {settings} WHERE id = %s", fields

"""Telling a database that cannot work just now from a fault in our own code."""

from django.db import InterfaceError, InternalError, OperationalError

DATABASE_OUTAGES = (OperationalError, InterfaceError, InternalError)
"""A database raises these errors when it is down, locked, full or read-only."""

"""The `cardhall` command, which is also `manage.py`."""

import os
import sys
from io import TextIOWrapper

RULES_ONLY = ("judge", "arena")
"""These commands need no database, data folder or secret key, and so get none."""


def main() -> None:
    # Django is imported here, because each bot worker process loads the main script again.
    from django.conf import settings
    from django.core.exceptions import ImproperlyConfigured
    from django.core.management import execute_from_command_line

    if isinstance(sys.stdout, TextIOWrapper):
        # A nickname may hold a character that the terminal's encoding lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    os.environ["DJANGO_SETTINGS_MODULE"] = "cardhall.settings"
    if len(sys.argv) > 1 and sys.argv[1] in RULES_ONLY:
        settings.configure(INSTALLED_APPS=["games"])
    try:
        errors = getattr(settings, "ENVIRONMENT_ERRORS", [])
    except ImproperlyConfigured as error:
        sys.exit(f"cardhall: {error}")
    # Most commands skip the system checks, and none may run on a fallback for a bad value.
    if errors and sys.argv[1:2] != ["check"]:
        sys.exit("\n".join(f"cardhall: {message}" for message in errors))
    try:
        execute_from_command_line(sys.argv)
    except BrokenPipeError:
        # The reader closed the pipe, as `head` does. Python must not flush to it again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)

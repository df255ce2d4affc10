"""The `cardhall` command, which is also `manage.py`."""

import os
import sys


def main() -> None:
    # Imported here, because each bot's worker process loads the main script again.
    from django.conf import settings
    from django.core.exceptions import ImproperlyConfigured
    from django.core.management import execute_from_command_line

    os.environ["DJANGO_SETTINGS_MODULE"] = "cardhall.settings"
    try:
        settings.INSTALLED_APPS  # noqa: B018 (reads the environment)
    except ImproperlyConfigured as error:
        sys.exit(f"cardhall: {error}")
    execute_from_command_line(sys.argv)

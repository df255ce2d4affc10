"""Collecting, compressing and serving the static files."""

import shutil
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import call_command
from servestatic import ServeStaticASGI

from cardhall import environment


def collect() -> None:
    """Collect this version of the files unless that is done, and delete the other versions."""
    root = Path(settings.STATIC_ROOT)
    finished = root / ".collected"
    # Two processes that start together must not both write the files.
    with environment.startup_lock(settings.DATA):
        if finished.exists():
            return
        for other in root.parent.glob("*"):
            if other != root:
                shutil.rmtree(other, ignore_errors=True)
        # The pages load only the minified builds of htmx 2, though django-htmx ships many.
        unused = ["*-4.js", "*-4.min.js", "*-2.js"]
        call_command("collectstatic", interactive=False, verbosity=0, ignore_patterns=unused)
        finished.touch()


def with_static_files(application: Any) -> Any:
    """Wrap an ASGI application in one that serves the collected files."""
    return ServeStaticASGI(
        application,
        Path(settings.STATIC_ROOT),
        settings.STATIC_URL,
        immutable_file_test=lambda path, url: True,
    )

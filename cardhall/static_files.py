"""Static files, collected and compressed once for each version of them."""

import shutil
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import call_command
from servestatic import ServeStaticASGI


def with_static_files(application: Any) -> Any:
    root = Path(settings.STATIC_ROOT)
    finished = root / ".collected"
    if not finished.exists():
        for other in root.parent.glob("*"):
            if other != root:
                shutil.rmtree(other, ignore_errors=True)
        # Of django-htmx's many builds, the pages load only the minified ones of htmx 2.
        unused = ["*-4.js", "*-4.min.js", "*-2.js"]
        call_command("collectstatic", interactive=False, verbosity=0, ignore_patterns=unused)
        finished.touch()
    return ServeStaticASGI(
        application, root, settings.STATIC_URL, immutable_file_test=lambda path, url: True
    )

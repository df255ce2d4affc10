"""Bring the catalogues up to date with the source, or with --check, fail if one lacks a message.

This needs GNU gettext, which only developers have to install.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import polib

ROOT = Path(__file__).resolve().parent.parent
SOURCES = ["accounts", "cardhall", "games", "lobby", "templates"]
CATALOGUES = "cardhall/locale/*/LC_MESSAGES/django.po"


def merged_catalogues(copy: Path) -> dict[Path, polib.POFile]:
    """Return each catalogue merged with the source, in a copy so that a check changes nothing."""
    for folder in SOURCES:
        shutil.copytree(ROOT / folder, copy / folder)
    command = ["makemessages", "--all", "--no-location", "--no-obsolete", "--verbosity=0"]
    subprocess.run(
        [sys.executable, "-m", "django", *command],
        cwd=copy,
        env={**os.environ, "DJANGO_SETTINGS_MODULE": "cardhall.settings"},
        check=True,
    )
    return {path.relative_to(copy): polib.pofile(str(path)) for path in copy.glob(CATALOGUES)}


def translation_problems(catalogue: polib.POFile) -> list[str]:
    found = []
    for entry in catalogue:
        if not entry.translated():
            found.append(f"not translated: {entry.msgid!r}")
        elif entry.msgstr and _placeholders(entry.msgstr) != _placeholders(entry.msgid):
            found.append(f"other placeholders than its source: {entry.msgid!r}")
    return found


def _placeholders(message: str) -> set[str]:
    return set(re.findall(r"%\(\w+\)\w", message))


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        catalogues = merged_catalogues(Path(folder))
    problems = [] if catalogues else ["no catalogue was found"]
    for path, catalogue in catalogues.items():
        problems += [f"{path}: {fault}" for fault in translation_problems(catalogue)]
        if "--check" not in sys.argv:
            catalogue.metadata.pop("POT-Creation-Date", None)
            catalogue.save(str(ROOT / path))
    print("\n".join(problems) or "Every message is translated.")
    return bool(problems)


if __name__ == "__main__":
    sys.exit(main())

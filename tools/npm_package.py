"""Reading files from a package of the npm registry, without installing it."""

import subprocess
import tarfile
import tempfile
from pathlib import Path


def read_files(package: str, *paths: str) -> list[bytes]:
    """Return the files at these paths of a package, which is named as `name@version`."""
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["npm", "pack", "--silent", package], cwd=folder, check=True)
        [archive] = Path(folder).iterdir()
        with tarfile.open(archive) as files:
            members = [files.extractfile(f"package/{path}") for path in paths]
            return [member.read() for member in members if member]

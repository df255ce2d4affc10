"""The real settings, on throwaway data."""

import atexit
import os
import shutil
import tempfile

for _name in [name for name in os.environ if name.startswith("CARDHALL_") or name == "REDIS_URL"]:
    del os.environ[_name]
os.environ["CARDHALL_DATA"] = tempfile.mkdtemp(prefix="cardhall-test-")
atexit.register(shutil.rmtree, os.environ["CARDHALL_DATA"], ignore_errors=True)

from cardhall.settings import *  # noqa: E402, F403
from cardhall.settings import DATA, DATABASES  # noqa: E402

# A file, because threads must meet SQLite's real locks.
DATABASES["default"]["TEST"] = {"NAME": DATA / "test.sqlite3"}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

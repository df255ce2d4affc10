"""The real settings, on throwaway data."""

import atexit
import os
import shutil
import tempfile

for _name in list(os.environ):
    if _name.startswith("CARDHALL_") or _name in ("DATABASE_URL", "REDIS_URL"):
        del os.environ[_name]
# `make shared` passes its throwaway servers under other names, so no test can reach a real hall.
for _name in ("DATABASE_URL", "REDIS_URL"):
    if _url := os.environ.get(f"THROWAWAY_{_name}"):
        os.environ[_name] = _url
# Searches compile for half a minute a game, so only the tests of searching turn them on.
os.environ["CARDHALL_SEARCH_WORKERS"] = "0"
os.environ["CARDHALL_DATA"] = tempfile.mkdtemp(prefix="cardhall-test-")
atexit.register(shutil.rmtree, os.environ["CARDHALL_DATA"], ignore_errors=True)

from cardhall.settings import *  # noqa: E402, F403
from cardhall.settings import DATA, DATABASES  # noqa: E402

# The servers that tests start choose their own database and Redis.
os.environ.pop("REDIS_URL", None)
if not os.environ.pop("DATABASE_URL", None):
    # The test database is a file, because threads must meet SQLite's real locks.
    DATABASES["default"]["TEST"] = {"NAME": DATA / "test.sqlite3"}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

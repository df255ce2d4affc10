"""Run a command, such as pytest, beside a throwaway PostgreSQL and Redis on loopback."""

import os
import subprocess
import sys

from cardhall.stress.harness.services import Postgres, Redis

if __name__ == "__main__":
    with Postgres() as postgres, Redis() as redis:
        urls = {"THROWAWAY_DATABASE_URL": postgres.url, "THROWAWAY_REDIS_URL": redis.url}
        sys.exit(subprocess.run(sys.argv[1:], env=os.environ | urls).returncode)

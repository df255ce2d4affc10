"""The rules, bots and coaches of every game. They use no Django, clock or database."""

import os

from games import compat

# The bots' matrices are small, and threads for them would only take cores from the tables.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

compat.install()

"""The games: pure rules behind one protocol, with no Django, clock or database."""

import os

# The bots' matrices are small, and threads for them would only take cores from the tables.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

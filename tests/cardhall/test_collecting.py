import sys

import pytest

from cardhall import collecting
from tests.servers import Hall, wait_until

TELLING = """
import gc
from cardhall import cli, collecting
collecting.LEAST_GAP = 0
gc.callbacks.append(
    lambda _, run: gc.get_freeze_count() and run["generation"] == 2 and print("FULL", flush=True)
)
cli.main()
"""


def test_the_longer_a_full_collection_takes_the_later_is_the_next(monkeypatch):
    now, cpu, costs, runs = [0], [0], [0.001, 0.1, 0.1], []

    def collect():
        cpu[0] += costs[len(runs)]
        runs.append(now[0])

    monkeypatch.setattr(collecting, "monotonic", lambda: now[0])
    monkeypatch.setattr(collecting, "thread_time", lambda: cpu[0])
    monkeypatch.setattr(collecting.gc, "collect", collect)
    timetable = collecting.Timetable()
    for now[0] in range(100):
        timetable.collect_if_due()
    assert runs == pytest.approx([10, 20, 70], abs=1)


@pytest.mark.journey
def test_a_real_server_keeps_the_timetable(tmp_path):
    with Hall(tmp_path, (sys.executable, "-c", TELLING)) as hall:
        assert wait_until(lambda: hall.log.read_text().count("FULL") >= 4, "two collections")

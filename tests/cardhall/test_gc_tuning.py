import sys
from urllib.request import ProxyHandler, build_opener

import psutil
import pytest

from cardhall import gc_tuning
from tests.support.servers import Hall, wait_until

SERVE_AND_LOG_COLLECTIONS = """
import gc
from cardhall import cli, gc_tuning
gc_tuning.MIN_GAP_SECONDS = 0
gc.callbacks.append(
    lambda _, run: gc.get_freeze_count() and run["generation"] == 2 and print("FULL", flush=True)
)
cli.main()
"""


@pytest.mark.parametrize(("sockets", "times"), [(4, [*range(10, 250, 10)]), (1000, [120, 240])])
def test_the_busier_the_hall_the_rarer_a_full_collection(monkeypatch, sockets, times):
    now, runs = [0], []
    monkeypatch.setattr(gc_tuning, "monotonic", lambda: now[0])
    monkeypatch.setattr(gc_tuning.gc, "collect", lambda: runs.append(now[0]))
    gc_schedule = gc_tuning.CollectionSchedule()
    for now[0] in range(250):
        gc_schedule.collect_if_due(sockets)
    assert runs == times


@pytest.mark.journey
def test_a_page_leaves_no_database_connection_open(tmp_path):
    with Hall(tmp_path) as hall:
        for _ in range(30):
            build_opener(ProxyHandler({})).open(hall.url).read()
        held = [file.path for file in psutil.Process(hall.process.pid).open_files()]
        assert 0 < sum(path.endswith("cardhall.sqlite3-wal") for path in held) <= 4


@pytest.mark.journey
def test_a_real_server_keeps_the_schedule(tmp_path):
    with Hall(tmp_path, (sys.executable, "-c", SERVE_AND_LOG_COLLECTIONS)) as hall:
        assert wait_until(lambda: hall.log.read_text().count("FULL") >= 4, "two collections")

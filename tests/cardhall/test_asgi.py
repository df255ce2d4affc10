"""`cardhall.asgi` does nothing on import, and starts the hall when an ASGI server calls it."""

import asyncio
import re
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from cardhall import asgi
from tests.cardhall.http_client import fetch, status
from tests.support.servers import ROOT, Hall

IMPORT = "import cardhall.asgi, threading; print(threading.active_count())"


class BareDaphne(Hall):
    """A hall that daphne's own command serves, without `cardhall serve`."""

    def start(self):
        options = ["--verbosity=0", f"--port={self.port}", "cardhall.asgi:application"]
        env = self.env | {"PYTHONPATH": str(ROOT)}
        return self.spawn([sys.executable, "-m", "daphne", *options], env)

    def refusal(self):
        """Send a request, which must get no answer, and return the line that the process prints."""
        with pytest.raises(ConnectionError):
            fetch(self.url)
        assert self.process.wait(30) == 1
        [line] = self.log.read_text().splitlines()
        return line


@pytest.mark.parametrize("env", [{}, {"CARDHALL_PACE": "fast", "TZ": "UTC+8"}])
def test_importing_opens_no_database_starts_no_thread_and_never_exits(tmp_path, env):
    hall = Hall(tmp_path, (sys.executable, "-c", IMPORT), PYTHONPATH=str(ROOT), **env)
    assert hall.run(check=True).stdout == "1\n"
    assert {path.name for path in tmp_path.iterdir()} == {"secret_key", "starting.lock"}


@pytest.mark.journey
def test_daphne_alone_serves_a_new_hall_and_registers_its_process_once(tmp_path):
    with BareDaphne(tmp_path) as hall:
        with ThreadPoolExecutor() as visitors:
            assert set(visitors.map(status, [hall.url] * 4)) == {200}
        assets = re.findall(r'(?:href|src)="(/static/[^"]+)"', fetch(hall.url).read().decode())
        assert {status(hall.url + asset) for asset in assets} == {200}
        with pytest.raises(InvalidStatus, match="403"):
            connect(f"ws://127.0.0.1:{hall.port}/ws/t/AAAAAA/", proxy=None)
        assert len(list((tmp_path / "cardhall.processes").iterdir())) == 1
        assert hall.run("serve", "--port", "0", timeout=120).stderr.startswith(
            "cardhall: another process"
        )


@pytest.mark.journey
def test_daphne_alone_exits_rather_than_serve_beside_a_process_that_it_cannot_hear(tmp_path):
    with BareDaphne(tmp_path) as second, Hall(tmp_path) as first:
        assert second.refusal().startswith("cardhall: another process")
        assert status(first.url) == 200


def test_daphne_alone_exits_at_a_failed_check(tmp_path):
    with BareDaphne(tmp_path, CARDHALL_PACE="fast") as hall:
        assert hall.refusal().startswith("cardhall: CARDHALL_PACE")


def test_daphne_alone_exits_if_the_database_is_damaged(tmp_path):
    (tmp_path / "cardhall.sqlite3").write_bytes(b"damaged" * 1000)
    with BareDaphne(tmp_path) as hall:
        assert hall.refusal().startswith("cardhall: cannot use the database")


def test_a_visitor_who_gives_up_does_not_cancel_the_start_up(monkeypatch):
    may_finish, starts, served = threading.Event(), [], []

    async def hall(scope, receive, send):
        served.append(scope)

    def slow_start_up():
        starts.append(may_finish.wait(30))
        return hall

    async def visit_twice():
        application = asgi.LazyApplication()
        first = asyncio.create_task(application("first", None, None))
        await asyncio.sleep(0)
        first.cancel()
        may_finish.set()
        await application("second", None, None)

    monkeypatch.setattr(asgi, "start_up", slow_start_up)
    asyncio.run(visit_twice())
    assert (starts, served) == ([True], ["second"])

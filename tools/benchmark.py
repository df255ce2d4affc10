"""Measure the figures of docs/performance.md, on loopback and throwaway data. Needs Chromium."""

import os
import shutil
import socket
import socketserver
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path

from playwright.sync_api import sync_playwright

MANAGE = [sys.executable, str(Path(__file__).resolve().parent.parent / "manage.py")]
LOOPBACK = "127.0.0.1"
STARTS = 7
ARENA_HANDS = 1000


@contextmanager
def serving() -> Iterator[tuple[int, float]]:
    """A server's port, and the seconds from launching it to its first home page."""
    began = time.perf_counter()
    with subprocess.Popen([*MANAGE, "serve", "--port=0"], stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            port = int(server.stdout.readline().rpartition(b":")[2].strip(b"/\r\n"))
            connection = HTTPConnection(LOOPBACK, port)
            connection.request("GET", "/")
            assert connection.getresponse().status == 200
            yield port, time.perf_counter() - began
        finally:
            server.terminate()


class Meter(socketserver.ThreadingTCPServer):
    """A relay that counts every byte in both directions: headers, bodies and socket frames."""

    daemon_threads = True

    def __init__(self, port: int) -> None:
        super().__init__((LOOPBACK, 0), socketserver.BaseRequestHandler)
        self.port = port
        self.chunks: list[int] = []
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def finish_request(self, request: object, client_address: object) -> None:
        assert isinstance(request, socket.socket)
        with socket.create_connection((LOOPBACK, self.port)) as server:
            threading.Thread(target=self.relay, args=(server, request), daemon=True).start()
            self.relay(request, server)

    def relay(self, source: socket.socket, sink: socket.socket) -> None:
        with suppress(OSError):
            while chunk := source.recv(65536):
                self.chunks.append(len(chunk))
                sink.sendall(chunk)
            sink.shutdown(socket.SHUT_WR)


def table_page_bytes(port: int) -> int:
    """A table opened with an empty cache, until it is live and has fetched all 42 faces."""
    meter = Meter(port)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        first = browser.new_page()
        first.goto(f"http://{LOOPBACK}:{port}/")
        first.fill("[name=nickname]", "Benchmark")
        first.click("[name=game][value=hongkong]")
        first.wait_for_selector("#hand button")
        cold = browser.new_page(storage_state=first.context.storage_state())
        cold.goto(first.url.replace(f":{port}/", f":{meter.server_address[1]}/"))
        cold.wait_for_selector("body[data-link=live]")
        cold.wait_for_load_state("networkidle")
        return sum(meter.chunks)


def arena(rules: str) -> str:
    bots = ["--bots=intermediate,baseline", f"--hands={ARENA_HANDS}", "--seed=2026"]
    output = subprocess.check_output(
        [*MANAGE, "arena", "hongkong", *bots, "--json", "--rules", rules]
    )
    return output.decode().strip()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["CARDHALL_DATA"] = folder
        with serving() as (port, seconds):
            print(f"first start, with set-up: {seconds:.2f} s")
            print(f"first table page: {table_page_bytes(port) / 1000:.0f} KB on the wire")
        times = []
        for _ in range(STARTS):
            with serving() as (_port, seconds):
                times.append(seconds)
        print(f"later starts: {statistics.median(times):.2f} s median, {max(times):.2f} s at most")
        for rules in ("{}", '{"min_fan": 3}'):
            print(f"arena with {rules}: {arena(rules)}")


if __name__ == "__main__":
    main()

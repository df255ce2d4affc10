"""Measure what oversized requests cost a table and the process, and how long SIGTERM takes."""

import asyncio
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import repeat
from socket import create_connection
from threading import Thread
from urllib.parse import quote

import psutil
from django.conf import settings

from cardhall.stress.harness import seating
from cardhall.stress.harness.players import Party
from cardhall.stress.harness.sandbox import Sandbox
from cardhall.stress.harness.services import LOOPBACK
from games.core.inputs import Json

COMBINING_MARKS = "a" + "\u0301\u0316" * 48_750
"""This is 195 KB of combining marks, in an order that normalising must sort."""
CSRF_TOKEN = "x" * 32
ROUNDS = 5
MB = 2**20


def run(sandbox: Sandbox) -> Json:
    [hall], [party] = sandbox.halls, seating.human_tables(1, sandbox.ports)
    assert hall.process
    return asyncio.run(_measure(party, hall.port, psutil.Process(hall.process.pid)))


async def _measure(party: Party, port: int, server: psutil.Process) -> Json:
    async with seating.connected([party]):
        # A process loads its templates at its first page, which must not be counted below.
        await asyncio.to_thread(_post_nickname, port, "x" * 21)
        for _ in range(20):
            await party.take_turn(wait=1, time_limit=60)
        party.latencies.clear()
        before = peak = server.memory_info().rss
        sending = asyncio.create_task(asyncio.to_thread(_send_all, port))
        while not sending.done():
            await party.take_turn(wait=1, time_limit=120)
            peak = max(peak, server.memory_info().rss)
        began = time.perf_counter()
        server.terminate()
        await asyncio.to_thread(server.wait)
        return {
            "refusals": sending.result(),
            "moves": len(party.latencies),
            "unanswered": party.unanswered,
            "slowest_move_ms": round(1000 * max(party.latencies)),
            "growth_mb": round((peak - before) / MB, 1),
            "sigterm_s": round(time.perf_counter() - began, 2),
        }


def _send_all(port: int) -> Json:
    """Return the status, and the median and slowest time, of each kind of request."""
    chunk = b"%x\r\n%s\r\n" % (MB, b"x" * MB)
    kinds: dict[str, Callable[[], tuple[float, int]]] = {
        "nickname": lambda: _post_nickname(port, COMBINING_MARKS),
        "nickname, percent-encoded": lambda: _post_nickname(port, quote(COMBINING_MARKS)),
        "100 MB": lambda: _post(port, f"Content-Length: {100 * MB}", repeat(b"x" * MB, 100)),
        "100 MB, chunked": lambda: _post(
            port, "Transfer-Encoding: chunked", [*repeat(chunk, 100), b"0\r\n\r\n"]
        ),
    }
    answers = {kind: [send() for _ in range(ROUNDS)] for kind, send in kinds.items()}
    return {kind: _summary(sorted(found)) for kind, found in answers.items()}


def _summary(answers: list[tuple[float, int]]) -> str:
    (median, _), (slowest, status) = answers[len(answers) // 2], answers[-1]
    return f"{status} in {median:.0f} ms, at most {slowest:.0f}"


def _post_nickname(port: int, nickname: str) -> tuple[float, int]:
    body = f"csrfmiddlewaretoken={CSRF_TOKEN}&game=hongkong&nickname={nickname}".encode()
    return _post(port, f"Content-Length: {len(body)}", [body])


def _post(port: int, length_header: str, body: Iterable[bytes]) -> tuple[float, int]:
    """Send the whole body, whatever the answer. Return the ms until the answer, and its status."""
    head = [
        *("POST / HTTP/1.1", f"Host: {LOOPBACK}:{port}", length_header, "Connection: close"),
        "Content-Type: application/x-www-form-urlencoded",
        f"Cookie: {settings.CSRF_COOKIE_NAME}={CSRF_TOKEN}",
    ]
    with create_connection((LOOPBACK, port)) as link:

        def send() -> None:
            with suppress(OSError):
                for part in ["\r\n".join([*head, "", ""]).encode(), *body]:
                    link.sendall(part)

        began, sender = time.perf_counter(), Thread(target=send)
        sender.start()
        status = int(link.recv(4096).split()[1])
        elapsed = 1000 * (time.perf_counter() - began)
        sender.join()
    return elapsed, status

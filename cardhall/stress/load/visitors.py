"""Simulated visitors, who leave the home page open and poll for its list as the page tells them."""

import asyncio
import re
import time
from collections.abc import Sequence
from itertools import cycle

from django.urls import reverse

from cardhall.stress.harness import http_client, seating

_INTERVALS = re.compile(r'id="rooms"[^>]*hx-trigger="every (\d+)s[^>]*data-open-seconds="(\d+)"')


class Visitors:
    def __init__(self, count: int, ports: Sequence[int], has_list_open: bool) -> None:
        self.guests = [(port, seating.new_session()) for _, port in zip(range(count), cycle(ports))]
        self.has_list_open = has_list_open
        self.polls = 0

    async def keep_polling(self) -> None:
        port, key = self.guests[0]
        found = _INTERVALS.search(await http_client.fetch(port, reverse("home"), key))
        assert found
        seconds = int(found[2 if self.has_list_open else 1])
        gap = seconds / len(self.guests)
        async with asyncio.TaskGroup() as group:
            for number, guest in enumerate(self.guests):
                group.create_task(self._poll(*guest, time.monotonic() + number * gap, seconds))

    async def _poll(self, port: int, key: str, due: float, seconds: float) -> None:
        while True:
            await asyncio.sleep(due - time.monotonic())
            await http_client.fetch(port, reverse("room_list"), key, is_htmx=True)
            self.polls += 1
            due = max(due + seconds, time.monotonic())

"""The simulated players of one table, who answer every prompt that their pages show."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import cycle

from channels.db import database_sync_to_async as in_database

from cardhall.stress.harness.hand_replica import HandReplica
from cardhall.stress.harness.page_state import Page
from games.core.moves import Action
from games.registry import GAMES
from lobby.models import Room


class Party:
    """The players of one table, with a record of what they sent and how long it took."""

    def __init__(self, room: Room, session_keys: Sequence[str], ports: Sequence[int]) -> None:
        """Make a page for each seat, and connect neighbouring seats to different processes."""
        self.room, self.replica = room, HandReplica(room.pk, GAMES[room.game])
        self.pages = [
            Page(room.code, key, [*ports[seat % len(ports) :], *ports[: seat % len(ports)]])
            for seat, key in enumerate(session_keys)
        ]
        self.watchers: list[Page] = []
        self.sent: Counter[tuple[str, int, Action]] = Counter()
        """The moves that were sent are counted by prompt id, seat and action."""
        self.latencies: list[float] = []
        """Each accepted move adds its latency, in seconds."""
        self.unanswered = 0
        self.is_over = False
        """This is set once the table has no more to play, as in a tournament."""
        self._changed = asyncio.Event()
        for page in self.pages:
            page.on_change = self._changed.set

    @property
    def all_pages(self) -> list[Page]:
        return self.pages + self.watchers

    def add_watcher(self, page: Page) -> None:
        page.on_change = self._changed.set
        self.watchers.append(page)

    def pin_to_port(self, port: int) -> None:
        """Connect every page to one process, as a proxy that routes by room would."""
        for page in self.all_pages:
            page.ports = cycle([port])

    async def until(self, condition: Callable[[], object], seconds: float) -> bool:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not condition():
                    self._changed.clear()
                    await self._changed.wait()
                return True
        return False

    async def take_turn(self, wait: float, time_limit: float) -> None:
        """Make a move if one is asked for within `wait`, or else go on to the next hand."""
        if not await self.until(lambda: any(map(_awaits_input, self.pages)), wait):
            return
        for seat, page in enumerate(self.pages):
            if page.socket and page.state.is_asked:
                await page.wait_to_send()
                await self._move(seat, page, time_limit)
                return
        for page in self.pages:
            await page.wait_to_send()
            if page.state.is_settled:
                await page.send(do=f"ready {page.state.hand_number}")
        await self.until(lambda: not any(page.state.is_settled for page in self.pages), time_limit)

    async def _move(self, seat: int, page: Page, time_limit: float) -> None:
        prompt_id, pages = page.state.prompt_id, self.all_pages
        action = await in_database(self.replica.choose)(seat, prompt_id)
        if action is None:
            await self.until(lambda: page.state.prompt_id != prompt_id, 0.1)
            return
        before = page.prompts, page.refusals, page.drops
        self.sent[prompt_id, seat, action] += 1
        sent_at = time.perf_counter()
        await page.send(prompt=prompt_id, action=action)
        await self.until(lambda: (page.prompts, page.refusals, page.drops) != before, time_limit)
        is_answered, is_next_step = page.prompts != before[0], page.state.prompt_id != prompt_id
        done_at = page.received_at
        if is_answered and is_next_step:
            is_answered = await self.until(
                lambda: all(p.state.prompt_id != prompt_id or not p.socket for p in pages),
                time_limit,
            )
            done_at = time.perf_counter()
        was_public = await in_database(self.replica.was_public)(seat, action)
        if is_answered and was_public and not is_next_step:
            # The move is public, so every page gets an update though the step has not changed.
            is_answered = await self.until(
                lambda: all(p.received_at > sent_at or not p.socket for p in pages),
                time_limit,
            )
            done_at = max(p.received_at for p in pages)
        if is_answered and was_public is not None:
            self.latencies.append(done_at - sent_at)
        else:
            self.unanswered += 1


def _awaits_input(page: Page) -> bool:
    return bool(page.socket) and (page.state.is_asked or page.state.is_settled)

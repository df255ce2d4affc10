"""The people at one table, who answer whatever their pages ask."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import cycle

from channels.db import database_sync_to_async as in_database

from cardhall.stress.hand_replica import Mirror
from cardhall.stress.page_state import Page
from games.core.moves import Action
from games.registry import GAMES
from lobby.models import Room


class Party:
    def __init__(self, room: Room, session_keys: Sequence[str], ports: Sequence[int]) -> None:
        """Neighbours open their pages at different processes."""
        self.room, self.mirror = room, Mirror(room.pk, GAMES[room.game])
        self.pages = [
            Page(room.code, key, [*ports[seat % len(ports) :], *ports[: seat % len(ports)]])
            for seat, key in enumerate(session_keys)
        ]
        self.sent: Counter[tuple[str, int, Action]] = Counter()
        """By prompt id, seat and action."""
        self.times: list[float] = []
        """Of each accepted move, in seconds."""
        self.unanswered = 0
        self._changed = asyncio.Event()
        for page in self.pages:
            page.on_change = self._changed.set

    def meet_at(self, port: int) -> None:
        """Have all its pages open at one process, as behind a proxy that chooses by the room."""
        for page in self.pages:
            page.ports = cycle([port])

    async def until(self, condition: Callable[[], object], seconds: float) -> bool:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not condition():
                    self._changed.clear()
                    await self._changed.wait()
                return True
        return False

    async def take_turn(self, wait: float, patience: float) -> None:
        """Make a move if one is asked for within `wait`, or else go on to the next hand."""
        if not await self.until(lambda: any(map(_is_called_on, self.pages)), wait):
            return
        for seat, page in enumerate(self.pages):
            if page.wire and page.sight.is_asked:
                await page.rest()
                await self._move(seat, page, patience)
                return
        for page in self.pages:
            await page.rest()
            if page.sight.is_settled:
                await page.send(do=f"ready {page.sight.hand_number}")
        await self.until(lambda: not any(page.sight.is_settled for page in self.pages), patience)

    async def _move(self, seat: int, page: Page, patience: float) -> None:
        prompt_id = page.sight.prompt_id
        action = await in_database(self.mirror.choose)(seat, prompt_id)
        if action is None:
            await self.until(lambda: page.sight.prompt_id != prompt_id, 0.1)
            return
        before = page.prompts, page.refusals, page.drops
        self.sent[prompt_id, seat, action] += 1
        sent_at = time.perf_counter()
        await page.send(prompt=prompt_id, action=action)
        await self.until(lambda: (page.prompts, page.refusals, page.drops) != before, patience)
        is_answered, is_next_step = page.prompts != before[0], page.sight.prompt_id != prompt_id
        done_at = page.heard_at
        if is_answered and is_next_step:
            is_answered = await self.until(
                lambda: all(p.sight.prompt_id != prompt_id or not p.wire for p in self.pages),
                patience,
            )
            done_at = time.perf_counter()
        was_told = await in_database(self.mirror.stored)(seat, action)
        if is_answered and was_told and not is_next_step:
            # Everyone saw it, though the table still waits for others.
            is_answered = await self.until(
                lambda: all(p.heard_at > sent_at or not p.wire for p in self.pages), patience
            )
            done_at = max(p.heard_at for p in self.pages)
        if is_answered and was_told is not None:
            self.times.append(done_at - sent_at)
        else:
            self.unanswered += 1


def _is_called_on(page: Page) -> bool:
    return bool(page.wire) and (page.sight.is_asked or page.sight.is_settled)

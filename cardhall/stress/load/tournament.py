"""A tournament's first round, in which everyone comes at once, and then is ready at once."""

import asyncio
import time
from collections.abc import Awaitable, Iterable, Sequence

from cardhall.stress.harness import events, seating
from cardhall.stress.harness.players import Party
from cardhall.stress.harness.sandbox import Sandbox
from games.core.inputs import Json
from lobby.events.tournament import rounds

TIMEOUT_SECONDS = 120


def run(sandbox: Sandbox, tables: int) -> Json:
    event = events.signed_up_tournament(tables)
    began = time.perf_counter()
    rounds.start(event.pk)
    paired_ms = _millis_since(began)
    report = asyncio.run(_measure(events.parties_of(event, sandbox.ports)))
    errors = sum(hall.log.read_text().count(" ERROR ") for hall in sandbox.halls)
    return {"tables": tables, "paired_ms": paired_ms, **report, "errors": report["errors"] + errors}


async def _measure(parties: Sequence[Party]) -> Json:
    pages, began = [page for party in parties for page in party.pages], time.perf_counter()
    async with seating.connected(parties, at_once=True):
        connected_ms = _millis_since(began)
        await asyncio.sleep(1)
        began = time.perf_counter()
        for page in pages:
            await page.send(do="ready 0")
        late = await _count_false(map(_is_dealt, parties))
        dealt_ms = _millis_since(began)
        errors = late + sum(page.drops + page.refusals for page in pages)
    return {"connected_ms": connected_ms, "dealt_ms": dealt_ms, "errors": errors}


async def _is_dealt(party: Party) -> bool:
    return await party.until(
        lambda: all(page.state.hand_number for page in party.pages), TIMEOUT_SECONDS
    )


async def _count_false(answers: Iterable[Awaitable[bool]]) -> int:
    return (await asyncio.gather(*answers)).count(False)


def _millis_since(began: float) -> int:
    return round(1000 * (time.perf_counter() - began))
